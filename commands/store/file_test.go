package store

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"pondbot/commands/store/internal/sqlite"
)

func TestABadFileStopsTheStartAndIsLeftAlone(t *testing.T) {
	good := newPath(t)
	must(t, open(t, good, "").Close())
	whole := read(t, good)
	for name, data := range map[string][]byte{
		"text":      []byte("DISCORD_TOKEN=1\n"),
		"cut short": whole[:len(whole)/3],
		"a header":  whole[:100],
	} {
		path := newPath(t)
		must(t, os.WriteFile(path, data, ownerOnly))
		if _, err := Open(Options{Path: path}); !errors.Is(err, ErrDamaged) || string(read(t, path)) != string(data) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := Open(Options{Path: filepath.Join(good+".missing", "state.db")}); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("in a missing folder: got %v", err)
	}
}

func TestANewerFileKeepsItsLog(t *testing.T) {
	for _, key := range []string{"", key} {
		path := newPath(t)
		must(t, open(t, path, "").Write(t.Context(), func(tx *Tx) error {
			setMeta(tx, "format", 4)
			return nil
		}))
		path = afterKill(t, path)
		before := contentsOf(t, path)
		if _, err := Open(Options{Path: path, Key: key}); !errors.Is(err, ErrNewer) || contentsOf(t, path) != before {
			t.Errorf("got %v, or the file was changed", err)
		}
	}
}

func TestSQLitesOwnToolReadsAndCopiesTheFile(t *testing.T) {
	if _, err := exec.LookPath("sqlite3"); err != nil {
		t.Skip("there is no sqlite3")
	}
	for _, command := range []string{".tables", ".backup copy.db", "VACUUM INTO 'copy.db'"} {
		path := killed(t, "")
		tool := exec.CommandContext(t.Context(), "sqlite3", path, command)
		tool.Dir = filepath.Dir(path)
		if output, err := tool.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v: %s", command, err, output)
		}
		wantMembers(t, open(t, path, ""), "folded", "logged")
		if strings.Contains(command, "copy.db") {
			wantMembers(t, open(t, filepath.Join(tool.Dir, "copy.db"), ""), "folded", "logged")
		}
	}
}

func TestOnlyItsOwnerCanReadAnyOfTheFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	path := newPath(t)
	add(t, open(t, path, ""), "a")
	must(t, Backup(Options{Path: path}, path+".backup", ""))
	for _, suffix := range []string{"", "-wal", "-shm", ".backup"} {
		if info, err := os.Stat(path + suffix); err != nil || info.Mode().Perm() != ownerOnly {
			t.Errorf("%q: %v, %v", suffix, info, err)
		}
	}
}

func TestAPathMayHoldWhatAURIWouldMisread(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such names")
	}
	for _, key := range []string{"", key} {
		folder := filepath.Join(t.TempDir(), "a b+c%20&žába")
		must(t, os.Mkdir(folder, 0o700))
		path := filepath.Join(folder, "state?mode=memory#1.db")
		add(t, open(t, path, key), "kept")
		must(t, Backup(Options{Path: path, Key: key}, path+" #2?", key))
		wantMembers(t, open(t, path+" #2?", key), "kept")
	}
}

func TestALinkStaysALinkAndSharesTheLock(t *testing.T) {
	path, link := newPath(t), newPath(t)
	if err := os.Symlink(path, link); err != nil {
		t.Skip("this system allows no links:", err)
	}
	s := open(t, link, "")
	add(t, s, "kept")
	if _, err := Open(Options{Path: path}); !errors.Is(err, ErrLocked) {
		t.Errorf("under its other name: %v", err)
	}
	must(t, s.Close())
	must(t, open(t, link, key).Close())
	if target, err := os.Readlink(link); target != path {
		t.Errorf("the link was replaced: %v", err)
	}
	wantMembers(t, open(t, path, key), "kept")
}

// A new file or a restored backup has a rollback journal until its first start has given it a log.
func TestAFileThatWasKilledWithARollbackJournalOpens(t *testing.T) {
	for _, key := range []string{"", key} {
		path := newPath(t)
		must(t, Backup(Options{Path: killed(t, key), Key: key}, path, key))
		restored, err := locate(path, key)
		must(t, err)
		interrupted := newPath(t)
		must(t, restored.with(readWrite, func(conn *sqlite.Conn) error {
			// With so small a cache, pages reach the file before the commit.
			err := conn.Exec(`PRAGMA cache_size = 1; BEGIN; INSERT INTO members VALUES (hex(zeroblob(200000)))`)
			for _, suffix := range []string{"", "-journal"} {
				must(t, os.WriteFile(interrupted+suffix, read(t, path+suffix), ownerOnly))
			}
			return err
		}))
		wantMembers(t, open(t, interrupted, key), "folded", "logged")
	}
}
