package session

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const key, otherKey = "the key of this pond", "the key of another pond"

func openWithKey(t testing.TB, path, key string) *Store {
	t.Helper()
	s, err := OpenDatabase(Options{Path: path, Key: key, Log: quiet})
	must(t, err)
	t.Cleanup(func() { _ = s.Close() }) // tests that care have closed it already
	return s
}

// crashed returns a file with "folded" in the file itself and "logged" only in its log, as kill -9 leaves it.
func crashed(t *testing.T, key string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "state.db")
	s := openWithKey(t, path, key)
	put(t, s, "1", "a", "folded", Terms{})
	must(t, s.Purge(t.Context()))
	put(t, s, "1", "b", "logged", Terms{})
	s.Flush(t.Context())
	return copyWithLog(t, path)
}

// contents has what a file and its log hold.
func contents(t testing.TB, path string) map[string]string {
	t.Helper()
	log, _ := os.ReadFile(path + "-wal") // none is as good as an empty one
	return map[string]string{"file": string(read(t, path)), "log": string(log)}
}

// folderHolds reports whether any file beside a database has one of the texts in it.
func folderHolds(t testing.TB, path string, texts ...string) bool {
	t.Helper()
	files, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	for _, file := range files {
		data := read(t, filepath.Join(filepath.Dir(path), file.Name()))
		for _, text := range texts {
			if bytes.Contains(data, []byte(text)) {
				return true
			}
		}
	}
	return false
}

func TestAKeyEncryptsAFileWithItsLogAndItsBackups(t *testing.T) {
	path := crashed(t, "")
	if !folderHolds(t, path, "logged") {
		t.Fatal("nothing was readable to begin with")
	}
	s := openWithKey(t, path, key)
	put(t, s, "1", "c", "afterwards", Terms{})
	s.Flush(t.Context())
	must(t, Backup(Options{Path: path, Key: key}, path+".backup"))
	if folderHolds(t, path, "folded", "logged", "afterwards", "SQLite format", "records") {
		t.Error("something is readable")
	}
	for _, copied := range []string{copyWithLog(t, path), path + ".backup"} {
		wantWords(t, openWithKey(t, copied, key), "1", "folded", "logged", "afterwards")
	}
}

func TestAWrongOrMissingKeyTouchesNothing(t *testing.T) {
	path := crashed(t, key)
	before := contents(t, path)
	for _, wrong := range []string{"", otherKey} {
		options := Options{Path: path, Key: wrong, Log: quiet}
		_, openErr := OpenDatabase(options)
		for _, err := range []error{openErr, Check(options), Backup(options, path+".backup")} {
			if !errors.Is(err, ErrKey) || strings.Contains(err.Error(), otherKey) || strings.Contains(err.Error(), "hexkey") {
				t.Errorf("with the key %q: %v", wrong, err)
			}
		}
		if _, err := os.Stat(path + ".backup"); err == nil || !maps.Equal(before, contents(t, path)) {
			t.Fatalf("the key %q changed something", wrong)
		}
	}
	wantWords(t, openWithKey(t, path, key), "1", "folded", "logged")
}

func TestSQLitesOwnErrorsDoNotShowTheKey(t *testing.T) {
	path := crashed(t, key)
	must(t, os.Remove(path+"-wal"))
	must(t, os.Mkdir(path+"-wal", 0o700))
	_, err := OpenDatabase(Options{Path: path, Key: key, Log: quiet})
	if err == nil || strings.Contains(err.Error(), key) || strings.Contains(err.Error(), "hexkey") {
		t.Errorf("got %v", err)
	}
}
