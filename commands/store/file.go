package store

import (
	"context"
	"crypto/pbkdf2"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/moby/sys/mountinfo"
	"github.com/ncruces/go-sqlite3"

	"pondbot/commands/store/internal/sqlite"
)

const ownerOnly = 0o600

// file is where a database is, and the key that it is or will be written with.
type file struct {
	path string
	// key is the operator's text, and hexKey what the database is encrypted with.
	key, hexKey string
	// givenPath is the path before links were followed.
	givenPath string
}

// locate follows links, so that every name of a file leads to one lock, and replacing the file leaves a link a link.
func locate(path, key string) (f file, err error) {
	f = file{givenPath: path, key: key}
	f.path, err = resolve(path)
	if err != nil || key == "" {
		return f, err
	}
	const rounds, keyBytes = 100_000, 32
	raw, err := pbkdf2.Key(sha256.New, key, []byte("pondbot state file"), rounds, keyBytes)
	f.hexKey = hex.EncodeToString(raw)
	return f, err
}

// resolve also follows a link to a file that does not exist yet.
func resolve(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	if resolved, err := filepath.EvalSymlinks(path); !errors.Is(err, fs.ErrNotExist) {
		return resolved, err
	}
	folder, err := filepath.EvalSymlinks(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	target, err := os.Readlink(path)
	switch {
	case err != nil:
		return filepath.Join(folder, filepath.Base(path)), nil
	case filepath.IsAbs(target):
		return resolve(target)
	}
	return resolve(filepath.Join(folder, target))
}

// lock takes a file beside the database, which unlike the database is never replaced.
func (f file) lock() (*flock.Flock, error) {
	if f.isMounted() {
		return nil, errMounted
	}
	// A process that is just exiting gets a second to let go.
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	held := flock.New(f.path + ".lock")
	if _, err := held.TryLockContext(ctx, 50*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, ErrLocked
	} else if err != nil {
		return nil, err
	}
	return held, nil
}

// isMounted is false where the system cannot tell.
func (f file) isMounted() bool {
	mounted, _ := mountinfo.Mounted(f.path)
	return mounted
}

// access is the part of a URI that says what a connection may do.
type access string

const (
	readWrite access = "mode=rw"
	readOnly  access = "mode=ro"
	// withoutLog looks at the file alone.
	withoutLog access = "mode=ro&immutable=1"
)

func (f file) uri(mode access) string {
	query := url.Values{"vfs": {"os"}, "modeof": {f.path}}
	if f.hexKey != "" {
		query.Set("vfs", "adiantum")
		query.Set("hexkey", f.hexKey)
	}
	path := (&url.URL{Path: filepath.ToSlash(f.path)}).EscapedPath()
	// SQLite does not take a plus for a space.
	return "file:" + path + "?" + string(mode) + "&" + strings.ReplaceAll(query.Encode(), "+", "%20")
}

// hideLogIndex makes the -shm file before the driver does, which would let anybody read it.
func (f file) hideLogIndex() error {
	index, err := os.OpenFile(f.path+"-shm", os.O_CREATE|os.O_RDONLY, ownerOnly)
	if err != nil {
		return err
	}
	_ = index.Chmod(ownerOnly) // one that is there already may be another user's, or on a disk with no permissions
	return index.Close()
}

// with uses a connection of its own, and leaves the log as it is.
func (f file) with(mode access, use func(*sqlite.Conn) error) error {
	err := f.connect(mode, use)
	if errors.Is(err, sqlite3.READONLY_ROLLBACK) {
		// A kill has left a rollback journal. Nothing can be read until a connection that may write has played it back.
		return f.connect(readWrite, use)
	}
	return err
}

func (f file) connect(mode access, use func(*sqlite.Conn) error) error {
	conn, err := sqlite.Open(f.uri(mode))
	if err != nil {
		return err
	}
	return errors.Join(use(conn), conn.Close())
}

// replace has fill write a new database, and puts it in the file's place in one step.
func (f file) replace(fill func(draft file) error) error {
	draft := f
	draft.path += "-unfinished"
	draft.remove()
	defer draft.remove()
	if err := os.WriteFile(draft.path, nil, ownerOnly); err != nil {
		return err
	}
	if err := fill(draft); err != nil {
		return err
	}
	if err := syncFile(draft.path, os.O_RDWR); err != nil {
		return err
	}
	// A log that belonged to some earlier file of this name would be taken for this one's.
	f.removeLogs()
	if err := os.Rename(draft.path, f.path); err != nil {
		return err
	}
	_ = syncFile(filepath.Dir(f.path), os.O_RDONLY) // not every system can sync a folder
	return nil
}

func (f file) remove() {
	_ = os.Remove(f.path)
	f.removeLogs()
}

func (f file) removeLogs() {
	for _, suffix := range []string{"-wal", "-shm", "-journal"} {
		_ = os.Remove(f.path + suffix)
	}
}

func syncFile(path string, flag int) error {
	opened, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(opened.Sync(), opened.Close())
}
