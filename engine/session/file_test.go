package session

import (
	"bytes"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

var quiet = slog.New(slog.DiscardHandler)

func open(t testing.TB, path string) *Store {
	t.Helper()
	s, err := Open(path, quiet)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// copyWithLog copies what is on disk right now, which is what kill -9 would leave.
func copyWithLog(t *testing.T, path string) string {
	t.Helper()
	copied := filepath.Join(t.TempDir(), "copy.db")
	must(t, os.WriteFile(copied, read(t, path), 0o600))
	must(t, os.WriteFile(copied+"-wal", read(t, path+"-wal"), 0o600))
	return copied
}

func afterCrash(t *testing.T, path string) *Store {
	t.Helper()
	s := open(t, copyWithLog(t, path))
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func TestWhatIsFlushedSurvivesACrash(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.db")
	s := open(t, path)
	put(t, s, "1", "a", "old", Terms{})
	put(t, s, "1", "a", "game", Terms{OpenGame: true, Until: time.Now().Add(time.Hour)})
	put(t, s, "1", "b", "deleted", Terms{})
	put(t, s, "1", "c", "owned", Terms{Owner: "7"})
	put(t, s, "1", "d", "expired", Terms{Until: time.Now().Add(-time.Hour)})
	s.Visit("1", func(tx *Tx) { words.Delete(tx, "b") })
	s.Flush(t.Context())

	restored := afterCrash(t, path)
	wantWords(t, restored, "1", "game", "owned")
	restored.Visit("1", func(tx *Tx) { tx.EraseOwner("7") })
	wantWords(t, restored, "1", "game")
	if restored.OpenGames() != 1 {
		t.Errorf("%d open games", restored.OpenGames())
	}
	must(t, s.Close())
}

func TestScrubLeavesNoTraceOfWhatWasErased(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.db")
	s := open(t, path)
	put(t, s, "1", "a", "private-name", Terms{Owner: "7"})
	put(t, s, "1", "b", "kept", Terms{})
	s.Flush(t.Context())
	if !bytes.Contains(append(read(t, path), read(t, path+"-wal")...), []byte("private-name")) {
		t.Fatal("the name was never written")
	}
	s.Visit("1", func(tx *Tx) { tx.EraseOwner("7") })
	s.Scrub(t.Context())
	if bytes.Contains(append(read(t, path), read(t, path+"-wal")...), []byte("private-name")) {
		t.Error("the name lingers in the file")
	}
	put(t, s, "1", "c", "later", Terms{})
	s.Flush(t.Context())
	wantWords(t, afterCrash(t, path), "1", "kept", "later")
	must(t, s.Close())
}

// goodFile returns the path of a closed file with a few pages of records.
func goodFile(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "state.db")
	s := open(t, path)
	for i := range 300 {
		put(t, s, "1", strconv.Itoa(i), strings.Repeat("frog", 30), Terms{})
	}
	must(t, s.Close())
	return path
}

func TestABadFileStopsTheStartAndIsLeftAlone(t *testing.T) {
	editBytes := func(edit func([]byte) []byte) func(*testing.T, string) {
		return func(t *testing.T, path string) { must(t, os.WriteFile(path, edit(read(t, path)), 0o600)) }
	}
	newer := func(t *testing.T, path string) {
		s := open(t, path)
		s.Write(func(sql *SQL) { sql.SetMeta("format", 3) })
		must(t, s.Close())
	}
	twoPages := 2 * os.Getpagesize()
	cases := map[string]struct {
		spoil func(*testing.T, string)
		want  error
	}{
		"text":           {editBytes(func([]byte) []byte { return []byte("hello\n") }), ErrDamaged},
		"long text":      {editBytes(func([]byte) []byte { return bytes.Repeat([]byte("hello\n"), 9000) }), ErrDamaged},
		"cut off":        {editBytes(func(b []byte) []byte { return b[:2*twoPages] }), ErrDamaged},
		"zeroed pages":   {editBytes(func(b []byte) []byte { clear(b[twoPages:]); return b }), ErrDamaged},
		"changed letter": {editBytes(func(b []byte) []byte { return bytes.ReplaceAll(b, []byte(`"frog`), []byte(`"frig`)) }), ErrDamaged},
		"newer":          {newer, ErrNewer},
		"locked": {func(t *testing.T, path string) {
			holder := open(t, path)
			t.Cleanup(func() { must(t, holder.Close()) })
		}, ErrLocked},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := goodFile(t)
			c.spoil(t, path)
			before := read(t, path)
			if _, err := Open(path, quiet); !errors.Is(err, c.want) || !strings.Contains(err.Error(), path) {
				t.Errorf("got %v, want %v and the path", err, c.want)
			}
			if !bytes.Equal(before, read(t, path)) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestAMissingFolderIsNotCalledDamage(t *testing.T) {
	_, err := Open(filepath.Join(t.TempDir(), "missing", "state.db"), quiet)
	if !errors.Is(err, os.ErrNotExist) || errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyACrowdWaitsToShareACommit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, filepath.Join(t.TempDir(), "state.db"))
		waitAfter := func(together int) time.Duration {
			// While one commit is held up, the moves gather in the next.
			release := make(chan struct{})
			s.Write(func(*SQL) { <-release })
			synctest.Wait()
			for n := range together {
				put(t, s, strconv.Itoa(n), "game", "move", Terms{})
			}
			close(release)
			s.Flush(t.Context())
			begun := time.Now()
			put(t, s, "1", "game", "next move", Terms{})
			s.Flush(t.Context())
			return time.Since(begun)
		}
		if alone, crowded, again := waitAfter(1), waitAfter(10), waitAfter(1); alone != 0 || crowded == 0 || crowded > 10*time.Millisecond || again != 0 {
			t.Errorf("a move waited %v after one other, %v after a crowd, and then %v", alone, crowded, again)
		}
		must(t, s.Close())
	})
}

// BenchmarkCommit shows that a write's cost follows what changed, not how much is stored.
func BenchmarkCommit(b *testing.B) {
	for _, games := range []int{100, 100_000} {
		b.Run(strconv.Itoa(games), func(b *testing.B) {
			s := open(b, filepath.Join(b.TempDir(), "state.db"))
			for i := range games {
				put(b, s, strconv.Itoa(i), "game", strings.Repeat("x", 300), Terms{})
			}
			s.Flush(b.Context())
			for b.Loop() {
				put(b, s, "50", "game", strings.Repeat("y", 300), Terms{})
				s.Flush(b.Context())
			}
			must(b, s.Close())
		})
	}
}
