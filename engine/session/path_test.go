package session

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestAPathMayHoldWhatAURIWouldMisread(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such names")
	}
	for _, key := range []string{"", key} {
		folder := filepath.Join(t.TempDir(), "a b+c%20&žába")
		must(t, os.Mkdir(folder, 0o700))
		path := filepath.Join(folder, "state?mode=memory#1.db")
		s := openWithKey(t, path, key)
		put(t, s, "1", "a", "kept", Terms{})
		must(t, s.Close())
		must(t, Backup(Options{Path: path, Key: key}, path+" #2?"))
		wantWords(t, openWithKey(t, path+" #2?", key), "1", "kept")
	}
}

func TestALinkStaysALinkAndSharesTheLock(t *testing.T) {
	path, link := filepath.Join(t.TempDir(), "state.db"), filepath.Join(t.TempDir(), "link.db")
	if err := os.Symlink(path, link); err != nil {
		t.Skip("this system allows no links:", err)
	}
	s := open(t, link)
	put(t, s, "1", "a", "kept", Terms{})
	if _, err := Open(path, quiet); !errors.Is(err, ErrLocked) {
		t.Errorf("under its other name: %v", err)
	}
	must(t, s.Close())
	must(t, openWithKey(t, link, key).Close())
	if target, err := os.Readlink(link); target != path {
		t.Errorf("the link was replaced: %v", err)
	}
	wantWords(t, openWithKey(t, path, key), "1", "kept")
}
