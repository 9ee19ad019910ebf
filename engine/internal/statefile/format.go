package statefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strconv"
	"strings"

	"github.com/ncruces/go-sqlite3"
)

// formatVersion covers baseSchema. The caller's migrations are counted in SQLite's user_version.
const formatVersion = 2

const baseSchema = `
	CREATE TABLE meta (name TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;
	INSERT INTO meta VALUES ('format', 2);
	CREATE TABLE records (
		channel TEXT NOT NULL, key TEXT NOT NULL,
		owner TEXT NOT NULL, until INTEGER NOT NULL, open_game INTEGER NOT NULL, data TEXT NOT NULL,
		PRIMARY KEY (channel, key)
	)`

// kind is what a location holds.
type kind int

const (
	absent kind = iota
	format1
	plain
	encrypted
)

// identify reads a file's header, and nothing else: with a wrong key, SQLite would take a good log for rubbish.
func (l location) identify() (kind, error) {
	file, err := os.Open(l.path)
	if errors.Is(err, fs.ErrNotExist) {
		return absent, nil
	} else if err != nil {
		return absent, err
	}
	const magic = "SQLite format 3\x00"
	header, err := io.ReadAll(io.LimitReader(file, int64(len(magic))))
	switch err = errors.Join(err, file.Close()); {
	case err != nil || len(header) == 0:
		return absent, err
	case string(header) == magic:
		return plain, nil
	case l.hexKey != "" && l.decrypts():
		return encrypted, nil
	}
	return format1, nil
}

func (l location) decrypts() bool {
	conn, err := sqlite3.Open(l.uri("immutable"))
	if err == nil {
		err = conn.Exec(`PRAGMA user_version`)
		_ = conn.Close() // nothing was written
	}
	// The file alone may well look corrupt while its log has the rest.
	return err == nil || errors.Is(err, sqlite3.CORRUPT)
}

// convert leaves a database of format 2 at the location, under the location's key.
func (l location) convert(schema Schema) error {
	found, err := l.identify()
	switch {
	case err != nil:
		return err
	case found == absent:
		return l.replace(func(draft location) error { return draft.build(schema, func(*Tx) {}) })
	case found == format1:
		return l.convertFormat1(schema)
	case found == plain && l.hexKey != "":
		return l.replace(func(draft location) error { return l.as(plain).copyTo(draft, "rw", schema) })
	}
	return nil
}

func (l location) convertFormat1(schema Schema) error {
	old, err := openFormat1(l.path)
	if err != nil {
		return err
	}
	defer old.close()
	_ = os.Remove(l.path + ".new") // a copy that format 1 may have left, which erasing would never reach
	return l.replace(func(draft location) error {
		if runtime.GOOS == "windows" {
			defer old.close() // it cannot replace an open file
		}
		return draft.build(schema, func(tx *Tx) {
			tx.SetMeta(ClockMeta, old.written.Unix())
			tx.SetMeta(unadoptedMeta, 1)
			tx.Fail(old.records(tx.PutRecord))
		})
	})
}

// build writes a new database. It needs no journal, as a draft that fails is thrown away.
func (l location) build(schema Schema, fill func(*Tx)) error {
	tx, err := l.connect("rw")
	if err != nil {
		return err
	}
	_, err = tx.conn.FileControl("main", sqlite3.FCNTL_RESERVE_BYTES, checksumSize)
	if err == nil {
		err = tx.conn.Exec(`PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF;` + baseSchema)
	}
	if err == nil {
		err = tx.run("COMMIT", fill)
	}
	if err == nil {
		err = migrate(tx, schema)
	}
	return errors.Join(err, tx.close())
}

// copyTo copies one snapshot. In mode "rw" it also folds the source's log into the source.
func (l location) copyTo(draft location, mode string, schema Schema) error {
	source, err := l.connect(mode)
	if err != nil {
		return damaged(err)
	}
	if err = checkVersion(source, schema); err == nil {
		err = damaged(source.conn.Backup("main", draft.uri("rw")))
	}
	if err == nil && mode == "rw" {
		err = source.emptyLog()
	}
	if err != nil {
		return errors.Join(err, source.abandon())
	}
	return source.close()
}

func checkVersion(tx *Tx, schema Schema) error {
	var format int64
	var migrated int
	err := tx.run("ROLLBACK", func(tx *Tx) {
		format = tx.Meta("format")
		First(tx.Rows(`PRAGMA user_version`), &migrated)
	})
	switch {
	case errors.Is(err, sqlite3.ERROR):
		return fmt.Errorf("%w (%w)", ErrDamaged, err)
	case err != nil:
		return damaged(err)
	case format > formatVersion || (schema.Migrations != nil && migrated > len(schema.Migrations)):
		return ErrNewer
	}
	return nil
}

// checkVital reads every page that a start will, before anything is written.
func checkVital(tx *Tx, schema Schema) error {
	if err := checkVersion(tx, schema); err != nil {
		return err
	}
	return damaged(tx.run("ROLLBACK", func(tx *Tx) {
		for _, table := range append([]string{"records"}, schema.Vital...) {
			if First(tx.Rows(`SELECT 1 FROM sqlite_schema WHERE name = ?`, table)) {
				tx.quickCheck(table)
			}
		}
	}))
}

// quickCheck reads a table and its indexes or, given "1" for the number of faults to find, the whole file.
func (tx *Tx) quickCheck(scope string) {
	var verdict string
	if First(tx.Rows(`PRAGMA quick_check(`+scope+`)`), &verdict) && verdict != "ok" {
		tx.Fail(fmt.Errorf("%w (%s)", ErrDamaged, strings.Join(strings.Fields(verdict), " ")))
	}
}

// damaged adds ErrDamaged to those of SQLite's errors that mean it.
func damaged(err error) error {
	if errors.Is(err, sqlite3.CORRUPT) || errors.Is(err, sqlite3.NOTADB) || errors.Is(err, sqlite3.IOERR_DATA) {
		return fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	return err
}

func migrate(tx *Tx, schema Schema) error {
	return tx.run("COMMIT", func(tx *Tx) {
		var done int
		for First(tx.Rows(`PRAGMA user_version`), &done); done < len(schema.Migrations); done++ {
			schema.Migrations[done](tx)
			tx.Script(`PRAGMA user_version = ` + strconv.Itoa(done+1))
		}
		if schema.AdoptFormat1 != nil && tx.Meta(unadoptedMeta) != 0 {
			schema.AdoptFormat1(tx)
			tx.SetMeta(unadoptedMeta, 0)
		}
	})
}

// The names in the table meta.
const (
	// ClockMeta is the latest time that is believed, in Unix seconds.
	ClockMeta = "clock"
	// DoubtMeta is for how many seconds of running the system's clock has been far ahead of that.
	DoubtMeta = "doubt"
	// unadoptedMeta is 1 while the records are those of format 1.
	unadoptedMeta = "unadopted"
)

// Meta returns a number kept about the file as a whole, or 0.
func (tx *Tx) Meta(name string) (value int64) {
	First(tx.Rows(`SELECT value FROM meta WHERE name = ?`, name), &value)
	return value
}

// SetMeta stores such a number.
func (tx *Tx) SetMeta(name string, value int64) {
	tx.Exec(`INSERT OR REPLACE INTO meta VALUES (?, ?)`, name, value)
}
