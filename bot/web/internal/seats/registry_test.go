package seats

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ncruces/go-sqlite3"

	"pondbot/commands/chat"
	"pondbot/commands/store"
)

func openStore(t *testing.T, path string) *store.Store {
	t.Helper()
	kept, err := store.Open(store.Options{Path: path})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = kept.Close() })
	return kept
}

func open(t *testing.T, path string) *Registry {
	t.Helper()
	r, err := Open(openStore(t, path), "pond")
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *Registry) seat(t *testing.T, name string) (Seat, string) {
	t.Helper()
	token, err := r.Join(Arrival{Code: r.Now().Code, Name: name})
	seat, found := r.Now().Holding(token)
	if err != nil || !found {
		t.Fatalf("%s has no seat: %v", name, err)
	}
	return seat, token
}

func TestNicknames(t *testing.T) {
	for typed, want := range map[string]string{
		"  pupil \u00a0 1 ": "pupil 1", "z\u030ca\u0301k": "žák", "ｐｕｐｉｌ": "pupil", "❤\ufe0f🐸": "❤🐸", "<b>": "<b>",
		strings.Repeat("ž", MaxName): strings.Repeat("ž", MaxName), strings.Repeat("a", MaxName+1): "",
		"": "", " ": "", "a\nb": "", "a\u202eb": "", "a\u200bb": "",
		"\u3164": "", "\u2800": "", "\u0301": "", "a\ufdd0": "",
	} {
		if got, err := nickname(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v, want %q", typed, got, err, want)
		}
	}
}

func TestTheRoomFillsUp(t *testing.T) {
	r := open(t, "")
	for i := range MaxPupils {
		r.seat(t, fmt.Sprint(i))
	}
	if _, err := r.Join(Arrival{Code: r.Now().Code, Name: "late"}); !errors.Is(err, ErrFull) {
		t.Errorf("got %v", err)
	}
	if err := r.Remove([]string{r.Now().Pupils()[0].ID}, nothingElse); err != nil {
		t.Fatal(err)
	}
	r.seat(t, "late")
}

func TestAPassExpiresOrIsReplaced(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := open(t, "")
		seat, _ := r.seat(t, "pupil1")
		first, _ := r.IssuePass(seat.ID)
		second, _ := r.IssuePass(seat.ID)
		if _, err := r.Join(Arrival{Code: first, Name: ""}); !errors.Is(err, ErrWrongCode) {
			t.Errorf("one that was replaced: got %v", err)
		}
		time.Sleep(PassLasts)
		if _, err := r.Join(Arrival{Code: second, Name: ""}); !errors.Is(err, ErrWrongCode) {
			t.Errorf("one that has expired: got %v", err)
		}
	})
}

func TestTheFileHasNoToken(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.db")
	r := open(t, path)
	seat, token := r.seat(t, "pupil1")
	if err := r.store.Close(); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	if !strings.Contains(string(data), "pupil1") || strings.Contains(string(data), token) {
		t.Error("want the name in the file, and not the token")
	}
	if again, _ := open(t, path).Now().Holding(token); again.Member != seat.Member {
		t.Errorf("got %v, want %v", again, seat)
	}
}

func TestAChangeThatTheDiskRefusesIsNotMade(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.db")
	r := open(t, path)
	seat, _ := r.seat(t, "pupil1")
	before := r.Now()

	// Another program's transaction stands in for a disk that takes nothing.
	synctest.Test(t, func(t *testing.T) {
		other, err := sqlite3.Open(path)
		err = errors.Join(err, other.Exec(`BEGIN IMMEDIATE`))
		if err != nil {
			t.Fatal(err)
		}
		defer other.Close() //nolint:errcheck // it wrote nothing
		_, joining := r.Join(Arrival{Code: before.Code, Name: "pupil2"})
		removing := r.Remove([]string{seat.ID}, nothingElse)
		for _, err := range []error{joining, removing, r.Lock(true), r.Rename(seat.ID, "x"), r.ChangeCode()} {
			if !errors.Is(err, store.ErrUnwritable) {
				t.Errorf("got %v", err)
			}
		}
	})
	if r.Now() != before {
		t.Errorf("the room is now %v", r.Now())
	}
}

func nothingElse(*store.Tx, chat.Member) error { return nil }
