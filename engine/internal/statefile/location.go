package statefile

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
)

// location is a database file, and the key that it is or will be written with.
type location struct {
	path, hexKey string
}

// locate follows links, so that every name of a file leads to one lock, and replacing the file leaves a link a link.
func locate(path, key string) (l location, err error) {
	if l.path, err = resolve(path); err != nil || key == "" {
		return l, err
	}
	const rounds, keyBytes = 100_000, 32
	raw, err := pbkdf2.Key(sha256.New, key, []byte("pondbot state file"), rounds, keyBytes)
	l.hexKey = hex.EncodeToString(raw)
	return l, err
}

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
func lock(path string) (*flock.Flock, error) {
	if isMounted(path) {
		return nil, ErrMounted
	}
	// A process that is just exiting gets a second to let go.
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	held := flock.New(path + ".lock")
	if _, err := held.TryLockContext(ctx, 50*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, ErrLocked
	} else if err != nil {
		return nil, err
	}
	return held, nil
}

// isMounted is false where the system cannot tell.
func isMounted(path string) bool {
	mounted, _ := mountinfo.Mounted(path)
	return mounted
}

// uri takes SQLite's "rw" or "ro" as the mode, or "immutable" to look at the file alone and leave its log untouched.
func (l location) uri(mode string) string {
	query := url.Values{"vfs": {plainVFS}, "mode": {mode}, "modeof": {l.path}}
	if mode == "immutable" {
		query.Set("mode", "ro")
		query.Set("immutable", "1")
	}
	if l.hexKey != "" {
		query.Set("vfs", encryptedVFS)
		query.Set("hexkey", l.hexKey)
	}
	// SQLite does not take a plus for a space.
	return "file:" + (&url.URL{Path: filepath.ToSlash(l.path)}).EscapedPath() + "?" + strings.ReplaceAll(query.Encode(), "+", "%20")
}

func (l location) connect(mode string) (*Tx, error) { return dial(l.uri(mode)) }

func dial(uri string) (*Tx, error) {
	conn, err := sqlite3.Open(uri)
	if err != nil {
		return nil, err
	}
	tx := &Tx{conn: conn, prepared: map[string]*sqlite3.Stmt{}}
	// Temporary tables stay in memory, where they need no key.
	if err := conn.Exec(`PRAGMA busy_timeout=100; PRAGMA secure_delete=ON; PRAGMA temp_store=MEMORY; PRAGMA foreign_keys=ON`); err != nil {
		return nil, errors.Join(err, tx.abandon())
	}
	return tx, nil
}

// replace has fill write a new database, and puts it at the location in one step.
func (l location) replace(fill func(draft location) error) error {
	draft := location{l.path + "-unfinished", l.hexKey}
	defer os.Remove(draft.path) //nolint:errcheck // it is gone already if all went well
	for _, leftOver := range []string{"", "-wal", "-shm", "-journal"} {
		_ = os.Remove(draft.path + leftOver)
	}
	if err := os.WriteFile(draft.path, nil, 0o600); err != nil {
		return err
	}
	if err := errors.Join(fill(draft), syncFile(draft.path, os.O_RDWR)); err != nil {
		return err
	}
	// A log that belonged to some earlier file of this name would be taken for this one's.
	for _, stale := range []string{"-wal", "-shm"} {
		_ = os.Remove(l.path + stale)
	}
	if err := os.Rename(draft.path, l.path); err != nil {
		return err
	}
	_ = syncFile(filepath.Dir(l.path), os.O_RDONLY) // not every system can sync a folder
	return nil
}

func syncFile(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
