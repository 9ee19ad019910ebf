package store

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

const key, otherKey = "the key of this pond", "the key of another pond"

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newPath(t testing.TB) string { return filepath.Join(t.TempDir(), "state.db") }

func open(t testing.TB, path, key string) *Store {
	t.Helper()
	s, err := Open(Options{Path: path, Key: key})
	must(t, err)
	t.Cleanup(func() { _ = s.Close() }) // tests that care have closed it already
	return s
}

// adding makes a change that adds members, who stand for any rows.
func adding(ids ...string) func(*Tx) error {
	return func(tx *Tx) error {
		for _, id := range ids {
			tx.Exec(`INSERT INTO members VALUES (?)`, id)
		}
		return nil
	}
}

func add(t testing.TB, s *Store, ids ...string) {
	t.Helper()
	must(t, s.Write(t.Context(), adding(ids...)))
}

func wantMembers(t testing.TB, s *Store, want ...string) {
	t.Helper()
	var got []string
	must(t, s.Read(t.Context(), func(tx *Tx) { got = Column[string](tx.Query(`SELECT id FROM members ORDER BY id`)) }))
	if !slices.Equal(got, want) {
		t.Errorf("the members are %q, want %q", got, want)
	}
}

func putting(id string) func([]*Board) (Edit, error) {
	board := Board{ID: id, State: []byte(`{}`), Until: time.Now().Add(time.Hour).Unix()}
	return func([]*Board) (Edit, error) { return Edit{Put: []Board{board}}, nil }
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

type contents struct{ file, log string }

func contentsOf(t testing.TB, path string) contents {
	t.Helper()
	log, _ := os.ReadFile(path + "-wal") // none is as good as an empty one
	return contents{string(read(t, path)), string(log)}
}

// afterKill copies a file that is in use, as kill -9 would leave it.
func afterKill(t testing.TB, path string) string {
	t.Helper()
	left, copied := contentsOf(t, path), newPath(t)
	must(t, os.WriteFile(copied, []byte(left.file), ownerOnly))
	must(t, os.WriteFile(copied+"-wal", []byte(left.log), ownerOnly))
	return copied
}

// killed returns a file with the member "folded" in the file itself, and "logged" only in its log.
func killed(t testing.TB, key string) string {
	t.Helper()
	path := newPath(t)
	s := open(t, path, key)
	must(t, s.Erase(t.Context(), adding("folded")))
	add(t, s, "logged")
	return afterKill(t, path)
}

// folderHolds reports whether any file beside a database has one of the texts in it.
func folderHolds(t testing.TB, path string, texts ...string) bool {
	t.Helper()
	files, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	return slices.ContainsFunc(files, func(file os.DirEntry) bool {
		data := read(t, filepath.Join(filepath.Dir(path), file.Name()))
		return slices.ContainsFunc(texts, func(text string) bool { return bytes.Contains(data, []byte(text)) })
	})
}
