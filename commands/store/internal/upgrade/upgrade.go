// Package upgrade has the tables of the present format, and brings every released format to it.
//
// All that it knows of an old format is frozen here: it writes through no type that the bot itself uses.
// Format 1 is first rewritten as format 2, which a script then makes format 3.
package upgrade

import (
	_ "embed" // for the scripts
	"errors"
	"fmt"
	"os"

	"pondbot/commands/store/internal/sqlite"
)

// Format is the number of the present format.
const Format = 3

// The reasons for which a file is left alone.
var (
	ErrDamaged = errors.New(
		"it is damaged, or is not a pondbot state file; restore a backup, or move it away to start empty")
	ErrNewer  = errors.New("a newer pondbot wrote it; upgrade pondbot, or restore a backup")
	ErrLocked = errors.New("it is locked by another process; stop that one, or give each its own state file")
	ErrKey    = errors.New("if it is encrypted, set STATE_KEY to the key that it was written with")
)

// A script that has been released never changes.
var (
	//go:embed format2.sql
	format2Tables string
	//go:embed format3.sql
	format3Tables string
	//go:embed format2to3.sql
	format2To3 string
)

// Create makes the tables of an empty database.
func Create(tx *sqlite.Tx) error {
	tx.Script(format3Tables)
	return nil
}

// FormatOf returns the format of an SQLite database, and fails the transaction if this release cannot read it.
func FormatOf(tx *sqlite.Tx) (format int) {
	tx.Query(`SELECT value FROM meta WHERE name = 'format'`).First(&format)
	if format > Format {
		tx.Fail(ErrNewer)
	} else if format < 2 {
		tx.Fail(ErrDamaged)
	}
	return format
}

// FromSQLite upgrades a copy of the state file at path, and takes in the seats that were kept beside that.
func FromSQLite(draft *sqlite.Conn, path, key string) error {
	var format int
	if err := draft.Read(func(tx *sqlite.Tx) { format = FormatOf(tx) }); err != nil || format == Format {
		return err
	}
	room, err := readSeats(path+seatsSuffix, key)
	if err != nil {
		return err
	}
	return fromFormat2(draft, room.insert)
}

// FromFormat1 fills an empty database from a file of format 1.
func FromFormat1(draft *sqlite.Conn, path string) error {
	old, err := openBolt(path)
	if err != nil {
		return err
	}
	defer old.close()
	err = draft.Write(func(tx *sqlite.Tx) error {
		tx.Script(format2Tables)
		tx.Exec(`INSERT INTO meta VALUES ('clock', ?)`, old.written.Unix())
		if err := old.records(func(r record) { r.put(tx) }); err != nil {
			return err
		}
		restateFormat1(tx)
		return nil
	})
	if err != nil {
		return err
	}
	return fromFormat2(draft, func(*sqlite.Tx) {})
}

// CheckFormat1 reads all of a file of format 1.
func CheckFormat1(path string) error {
	old, err := openBolt(path)
	if err != nil {
		return err
	}
	defer old.close()
	return old.records(func(record) {})
}

func fromFormat2(draft *sqlite.Conn, addSeats func(*sqlite.Tx)) error {
	// The keys are checked once, at the end, so that the order of the script does not matter to them.
	if err := draft.Exec(`PRAGMA foreign_keys = OFF`); err != nil {
		return err
	}
	err := draft.Write(func(tx *sqlite.Tx) error {
		for _, index := range namesInSchema(tx, "index") {
			tx.Script(`DROP INDEX ` + index)
		}
		oldTables := namesInSchema(tx, "table")
		for _, table := range oldTables {
			tx.Script(`ALTER TABLE ` + table + ` RENAME TO old_` + table)
		}
		tx.Script(format3Tables)
		tx.Script(format2To3)
		addSeats(tx)
		for _, table := range oldTables {
			tx.Script(`DROP TABLE old_` + table)
		}
		var orphaned string
		if tx.Query(`SELECT "table" FROM pragma_foreign_key_check`).First(&orphaned) {
			return fmt.Errorf("%w (a row of %s refers to nothing)", ErrDamaged, orphaned)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return draft.Exec(`VACUUM`)
}

// namesInSchema lists the tables or the indexes that pondbot can have made.
func namesInSchema(tx *sqlite.Tx, kind string) []string {
	return sqlite.Column[string](tx.Query(`SELECT name FROM sqlite_schema
		WHERE type = ? AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '*[^a-z_]*'`, kind))
}

// RemoveLeftovers deletes what old formats kept beside a state file that has been upgraded.
// Erasing would never reach those copies.
func RemoveLeftovers(path string) {
	for _, suffix := range []string{".new", seatsSuffix, seatsSuffix + ".new"} {
		_ = os.Remove(path + suffix) // usually there is none
	}
}
