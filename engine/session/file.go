package session

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// The reasons for which Open leaves a file alone.
var (
	ErrDamaged = errors.New("it is damaged, or is not a pondbot state file; restore a backup, or move it away to start empty")
	ErrNewer   = errors.New("a newer pondbot wrote it; upgrade pondbot, or restore a backup")
	ErrLocked  = errors.New("it is locked by another process; stop that one, or give each its own STATE_FILE")
)

// lockWait lets a process that is just exiting release the file.
const lockWait = time.Second

type file struct {
	path string
	db   *bbolt.DB
}

func openFile(path string, restore func(string, record)) (*file, error) {
	f := &file{path: path}
	err := f.load(restore)
	if err == nil {
		// A rewrite replaces the file, which must not turn a link into a copy.
		f.path, err = filepath.EvalSymlinks(path)
	}
	if err != nil {
		_ = f.close()
		return nil, fmt.Errorf("cannot use the state file %s: %w", path, err)
	}
	return f, nil
}

func openBolt(path string) (*bbolt.DB, error) {
	return bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait, FreelistType: bbolt.FreelistMapType})
}

func (f *file) load(restore func(string, record)) (err error) {
	// bbolt trusts its pages: a broken one is a panic, and a cut-off one a memory fault.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w (%v)", ErrDamaged, cause)
		}
	}()

	f.db, err = openBolt(f.path)
	if _, denied := errors.AsType[*fs.PathError](err); denied {
		return err
	}
	if errors.Is(err, bolterrors.ErrTimeout) {
		return ErrLocked
	}
	if err == nil {
		err = f.db.View(func(tx *bbolt.Tx) error { return readAll(tx, restore) })
	}
	if err != nil && !errors.Is(err, ErrNewer) {
		return fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	return err
}

func readAll(tx *bbolt.Tx, restore func(string, record)) error {
	const lastIDOfNewFile = 1
	if tx.ID() <= lastIDOfNewFile {
		return nil
	}
	meta, records := tx.Bucket(metaBucket), tx.Bucket(recordsBucket)
	if meta == nil {
		return errors.New("no format version")
	}
	version, err := strconv.Atoi(string(meta.Get(versionKey)))
	if version > formatVersion {
		return fmt.Errorf("%w (format %d, and this one reads %d)", ErrNewer, version, formatVersion)
	}
	if err != nil || version < 1 || records == nil {
		return errors.New("unknown layout")
	}

	digest := storedChecksum(meta.Get(digestKey))
	err = records.ForEach(func(key, value []byte) error {
		channel, r, err := decodeRecord(key, value)
		if err == nil {
			digest ^= storedChecksum(value)
			restore(channel, r)
		}
		return err
	})
	if err == nil && digest != 0 {
		return errors.New("records are missing")
	}
	return err
}

func (f *file) write(changes []change) error { return commit(f.db, changes) }

func commit(db *bbolt.DB, changes []change) error {
	return db.Update(func(tx *bbolt.Tx) error {
		meta, metaErr := tx.CreateBucketIfNotExists(metaBucket)
		records, recordsErr := tx.CreateBucketIfNotExists(recordsBucket)
		if err := errors.Join(metaErr, recordsErr); err != nil {
			return err
		}
		digest := storedChecksum(meta.Get(digestKey))
		for _, c := range changes {
			key := encodeKey(c.channel, c.key)
			digest ^= storedChecksum(records.Get(key))
			var err error
			if c.data == nil {
				err = records.Delete(key)
			} else {
				value := encodeValue(key, c.record)
				digest ^= storedChecksum(value)
				err = records.Put(key, value)
			}
			if err != nil {
				return err
			}
		}
		return errors.Join(
			meta.Put(versionKey, []byte(strconv.Itoa(formatVersion))),
			meta.Put(digestKey, binary.BigEndian.AppendUint32(nil, digest)),
		)
	})
}

func (f *file) draftPath() string { return f.path + ".new" }

func (f *file) draft(records iter.Seq[change]) error {
	_ = os.Remove(f.draftPath()) // a crash may have left one
	return f.addToDraft(slices.Collect(records))
}

// addToDraft removes the draft if it fails, to give the room back.
func (f *file) addToDraft(changes []change) error {
	const perCommit = 10_000 // bbolt holds a whole transaction in memory
	db, err := openBolt(f.draftPath())
	if err == nil {
		for start := 0; err == nil && (start == 0 || start < len(changes)); start += perCommit {
			err = commit(db, changes[start:min(start+perCommit, len(changes))])
		}
		err = errors.Join(err, db.Close())
	}
	if err != nil {
		_ = os.Remove(f.draftPath())
	}
	return err
}

func (f *file) adopt(missed []change) (err error) {
	if err := f.addToDraft(missed); err != nil {
		return err
	}
	// Windows cannot replace an open file.
	swapErr := errors.Join(f.close(), os.Rename(f.draftPath(), f.path))
	syncDirectory(filepath.Dir(f.path))
	f.db, err = openBolt(f.path)
	return errors.Join(swapErr, err)
}

// syncDirectory makes a rename outlast a power cut, on systems that can.
func syncDirectory(path string) {
	if dir, err := os.Open(path); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
}

func (f *file) close() error {
	if f.db == nil {
		return nil
	}
	return f.db.Close()
}
