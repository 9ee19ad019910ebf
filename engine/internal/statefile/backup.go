package statefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// Backup copies one snapshot of a file, which may be in use, to a new file under the same key.
func Backup(options Options, path string) error {
	source, found, err := inspect(options)
	switch {
	case err != nil:
		return err
	case found == absent:
		return unusable(options.Path, fs.ErrNotExist)
	}
	copied, err := locate(path, "")
	if _, statErr := os.Lstat(path); err == nil && statErr == nil {
		err = errors.New("that file exists already")
	}
	if err == nil {
		copied.hexKey = source.hexKey
		err = copied.replace(func(draft location) error { return source.backUp(found, draft, options.Schema) })
	}
	if err != nil {
		return fmt.Errorf("cannot back up to %s: %w", path, err)
	}
	return nil
}

func (l location) backUp(found kind, draft location, schema Schema) error {
	if found != format1 {
		return l.as(found).copyTo(draft, "ro", schema)
	}
	// The copy stays in format 1, so that it serves to go back to the release that wrote it.
	old, err := openFormat1(l.path)
	if err != nil {
		return err
	}
	defer old.close()
	if err := old.records(func(string, Record) {}); err != nil {
		return err
	}
	return old.copyTo(draft.path)
}

// Check reads all of a file, which may be in use, and says why Open would refuse it or what is wrong inside.
func Check(options Options) error {
	l, found, err := inspect(options)
	if err != nil || found == absent {
		return err
	}
	if err := l.check(found, options.Schema); err != nil {
		return unusable(options.Path, err)
	}
	return nil
}

func (l location) check(found kind, schema Schema) error {
	if isMounted(l.path) {
		return ErrMounted
	}
	if found == format1 {
		old, err := openFormat1(l.path)
		if err != nil {
			return err
		}
		defer old.close()
		return old.records(func(string, Record) {})
	}
	tx, err := l.as(found).connect("ro")
	if err != nil {
		return damaged(err)
	}
	if err = checkVersion(tx, schema); err == nil {
		err = damaged(tx.run("ROLLBACK", func(tx *Tx) { tx.quickCheck("1") }))
	}
	return errors.Join(err, tx.close())
}

func inspect(options Options) (l location, found kind, err error) {
	if l, err = locate(options.Path, options.Key); err == nil {
		found, err = l.identify()
	}
	if err != nil {
		err = unusable(options.Path, err)
	}
	return l, found, err
}

// as drops the key for a file that has not been encrypted yet.
func (l location) as(found kind) location {
	if found == plain {
		l.hexKey = ""
	}
	return l
}
