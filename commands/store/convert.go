package store

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/ncruces/go-sqlite3"

	"pondbot/commands/store/internal/sqlite"
	"pondbot/commands/store/internal/upgrade"
)

// This file tells what a state file holds, and rewrites it in the present format and under the wanted key.

// kind is what is found at a path.
type kind int

const (
	absent kind = iota
	plain
	encrypted
	// notSQLite is format 1, a file under another key, or rubbish.
	notSQLite
)

// identify reads a file's header, and nothing else: with a wrong key, SQLite would take a good log for rubbish.
func (f file) identify() (kind, error) {
	opened, err := os.Open(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return absent, nil
	} else if err != nil {
		return absent, err
	}
	const magic = "SQLite format 3\x00"
	header, err := io.ReadAll(io.LimitReader(opened, int64(len(magic))))
	err = errors.Join(err, opened.Close())
	switch {
	case err != nil || len(header) == 0:
		return absent, err
	case string(header) == magic:
		return plain, nil
	case f.hexKey != "" && f.decrypts():
		return encrypted, nil
	}
	return notSQLite, nil
}

func (f file) decrypts() bool {
	err := f.with(withoutLog, func(conn *sqlite.Conn) error { return conn.Exec(`PRAGMA user_version`) })
	// The file alone may well look corrupt while its log has the rest.
	return err == nil || errors.Is(err, sqlite3.CORRUPT)
}

// asFound drops the key of a file that has not been encrypted yet.
func (f file) asFound(found kind) file {
	if found == plain {
		f.hexKey = ""
	}
	return f
}

// format returns the number of an SQLite file's format, or ErrNewer.
func (f file) format() (format int, err error) {
	err = f.with(readOnly, func(conn *sqlite.Conn) error {
		return conn.Read(func(tx *Tx) { format = upgrade.FormatOf(tx) })
	})
	return format, misshapen(err)
}

// bringUpToDate leaves a database of the present format at the path, under the file's key.
func (f file) bringUpToDate() error {
	found, err := f.identify()
	if err != nil {
		return err
	}
	upToDate := false
	if found == encrypted || found == plain {
		format, err := f.asFound(found).format()
		if err != nil {
			return err
		}
		upToDate = format == upgrade.Format && f.asFound(found) == f
	}
	if !upToDate {
		if err := f.replace(func(draft file) error { return f.convert(found, draft) }); err != nil {
			return err
		}
	}
	upgrade.RemoveLeftovers(f.givenPath)
	return nil
}

func (f file) convert(found kind, draft file) error {
	if err := f.copyTo(found, draft); err != nil || found == absent || found == notSQLite {
		return err
	}
	// The old log is deleted just before the draft takes over, so the old file must be whole without it.
	return f.asFound(found).with(readWrite, (*sqlite.Conn).Checkpoint)
}

// copyTo writes one snapshot, in the present format and under the draft's key. It changes nothing in the file.
func (f file) copyTo(found kind, draft file) error {
	if found == plain || found == encrypted {
		err := f.asFound(found).with(readOnly, func(conn *sqlite.Conn) error {
			return conn.Exec(`VACUUM INTO ?`, draft.uri(readWrite))
		})
		if err != nil {
			return err
		}
	}
	return draft.with(readWrite, func(conn *sqlite.Conn) error {
		// A draft that fails is thrown away, so it needs no syncing on the way.
		if err := conn.Exec(`PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF`); err != nil {
			return err
		}
		switch found {
		case absent:
			return conn.Write(upgrade.Create)
		case notSQLite:
			return upgrade.FromFormat1(conn, f.path)
		}
		return misshapen(upgrade.FromSQLite(conn, f.givenPath, f.key))
	})
}
