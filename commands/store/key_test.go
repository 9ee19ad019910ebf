package store

import (
	"errors"
	"os"
	"strings"
	"testing"
)

func TestAKeyEncryptsAFileWithItsLog(t *testing.T) {
	path := killed(t, "")
	if !folderHolds(t, path, "logged") {
		t.Fatal("nothing was readable to begin with")
	}
	add(t, open(t, path, key), "afterwards")
	if folderHolds(t, path, "folded", "logged", "afterwards", "SQLite format", "members") {
		t.Error("something is readable")
	}
	wantMembers(t, open(t, afterKill(t, path), key), "afterwards", "folded", "logged")
}

func TestABackupKeepsChangesOrRemovesTheKey(t *testing.T) {
	path := killed(t, key)
	for _, copyKey := range []string{key, otherKey, ""} {
		copied := newPath(t)
		must(t, Backup(Options{Path: path, Key: key}, copied, copyKey))
		if folderHolds(t, copied, "logged") != (copyKey == "") {
			t.Errorf("under %q, want it readable only with no key", copyKey)
		}
		wantMembers(t, open(t, copied, copyKey), "folded", "logged")
	}
}

func TestAWrongOrMissingKeyTouchesNothing(t *testing.T) {
	path := killed(t, key)
	before := contentsOf(t, path)
	for _, wrong := range []string{"", otherKey} {
		options := Options{Path: path, Key: wrong}
		_, openErr := Open(options)
		for _, err := range []error{openErr, Check(options), Backup(options, path+".backup", wrong)} {
			if !errors.Is(err, ErrKey) {
				t.Errorf("with the key %q: %v", wrong, err)
			} else if strings.Contains(err.Error(), otherKey) || strings.Contains(err.Error(), "hexkey") {
				t.Errorf("the error gives the key away: %v", err)
			}
		}
		if _, err := os.Stat(path + ".backup"); err == nil || contentsOf(t, path) != before {
			t.Fatalf("the key %q changed something", wrong)
		}
	}
	wantMembers(t, open(t, path, key), "folded", "logged")
}

func TestSQLitesOwnErrorsDoNotShowTheKey(t *testing.T) {
	path := killed(t, key)
	must(t, os.Remove(path+"-wal"))
	must(t, os.Mkdir(path+"-wal", 0o700))
	_, err := Open(Options{Path: path, Key: key})
	if err == nil || strings.Contains(err.Error(), key) || strings.Contains(err.Error(), "hexkey") {
		t.Errorf("got %v", err)
	}
}
