package roster

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func open(t *testing.T, settings Settings) *Roster {
	t.Helper()
	r, err := Open(settings)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *Roster) seat(t *testing.T, name string) (Seat, string) {
	t.Helper()
	token, err := r.Join(r.Now().Code, name)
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
		"": "", " ": "", "a\nb": "", "a\u202eb": "", "a\u200bb": "", "\u3164": "", "\u2800": "", "\u0301": "", "a\ufdd0": "",
	} {
		if got, err := nickname(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v, want %q", typed, got, err, want)
		}
	}
}

func TestTheRoomFillsUp(t *testing.T) {
	r := open(t, Settings{})
	for i := range MaxPupils {
		r.seat(t, fmt.Sprint(i))
	}
	if _, err := r.Join(r.Now().Code, "late"); !errors.Is(err, ErrFull) {
		t.Errorf("got %v", err)
	}
	if err := r.Remove(r.Now().Pupils()[0].ID); err != nil {
		t.Fatal(err)
	}
	r.seat(t, "late")
}

func TestAPassExpiresOrIsReplaced(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := open(t, Settings{})
		seat, _ := r.seat(t, "pupil1")
		first, _ := r.IssuePass(seat.ID)
		second, _ := r.IssuePass(seat.ID)
		if _, err := r.Join(first, ""); !errors.Is(err, ErrWrongCode) {
			t.Errorf("one that was replaced: got %v", err)
		}
		time.Sleep(PassLasts)
		if _, err := r.Join(second, ""); !errors.Is(err, ErrWrongCode) {
			t.Errorf("one that has expired: got %v", err)
		}
	})
}

func TestTheFileIsPrivateAndFollowsTheKey(t *testing.T) {
	path := filepath.Join(t.TempDir(), "seats")
	seat, token := open(t, Settings{Path: path}).seat(t, "pupil1")
	if data, _ := os.ReadFile(path); !strings.Contains(string(data), "pupil1") || strings.Contains(string(data), token) {
		t.Errorf("with no key it has %s", data)
	}
	for range 2 {
		if again, _ := open(t, Settings{Path: path, Key: "first"}).Now().Holding(token); again.Member != seat.Member {
			t.Errorf("got %v, want %v", again, seat)
		}
	}
	sealed, _ := os.ReadFile(path)
	if info, _ := os.Stat(path); strings.Contains(string(sealed), "pupil1") || info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("with a key it has %s, and the mode %v", sealed, info.Mode())
	}
	for _, key := range []string{"", "second"} {
		if _, err := Open(Settings{Path: path, Key: key}); !errors.Is(err, errKey) {
			t.Errorf("with the key %q: got %v", key, err)
		}
	}
}

func TestADamagedFileIsNeverOverwritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), "seats")
	for _, damaged := range []string{"", "{", "{}", `{"list":{"seats":[]}}`} {
		if err := os.WriteFile(path, []byte(damaged), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := Open(Settings{Path: path})
		if data, _ := os.ReadFile(path); err == nil || string(data) != damaged {
			t.Errorf("%q: got %v, and the file has %q", damaged, err, data)
		}
	}
}

func TestPupilsStillJoinWhenTheDiskFails(t *testing.T) {
	var log strings.Builder
	folder := t.TempDir()
	r := open(t, Settings{Path: filepath.Join(folder, "seats"), Log: slog.New(slog.NewTextHandler(&log, nil))})
	if err := os.RemoveAll(folder); err != nil {
		t.Fatal(err)
	}
	if r.seat(t, "pupil1"); !strings.Contains(log.String(), "will not survive") {
		t.Errorf("the log has %q", &log)
	}
}
