package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"pondbot/commands/store/internal/sqlite"
	"pondbot/commands/store/internal/upgrade"
)

// Backup copies one snapshot of a file, which may be in use, to a new file. The copy is in the present format,
// and is encrypted with copyKey unless that is empty.
func Backup(options Options, copyPath, copyKey string) error {
	source, found, err := inspect(options)
	if err == nil && found == absent {
		err = fs.ErrNotExist
	}
	if err != nil {
		return unusable(options.Path, err)
	}
	if err := source.backUp(found, copyPath, copyKey); err != nil {
		return fmt.Errorf("cannot back up %s to %s: %w", options.Path, copyPath, damaged(err))
	}
	return nil
}

func (f file) backUp(found kind, copyPath, copyKey string) error {
	if _, err := os.Lstat(copyPath); err == nil {
		return errors.New("that file exists already")
	}
	copied, err := locate(copyPath, copyKey)
	if err != nil {
		return err
	}
	return copied.replace(func(draft file) error { return f.copyTo(found, draft) })
}

// Check reads all of a file, which may be in use, and says why Open would refuse it or what is wrong inside.
func Check(options Options) error {
	f, found, err := inspect(options)
	if err == nil && found != absent {
		err = f.check(found)
	}
	if err != nil {
		return unusable(options.Path, err)
	}
	return nil
}

func (f file) check(found kind) error {
	switch {
	case f.isMounted():
		return errMounted
	case found == notSQLite:
		return upgrade.CheckFormat1(f.path)
	}
	return f.asFound(found).with(readOnly, func(conn *sqlite.Conn) error {
		return misshapen(conn.Read(func(tx *Tx) {
			upgrade.FormatOf(tx)
			quickCheck(tx, "1")
		}))
	})
}

func inspect(options Options) (file, kind, error) {
	f, err := locate(options.Path, options.Key)
	if err != nil {
		return f, absent, err
	}
	found, err := f.identify()
	return f, found, err
}
