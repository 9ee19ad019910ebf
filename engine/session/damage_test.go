package session

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"testing"
)

var notes = Schema{Migrations: []func(*SQL){func(sql *SQL) { sql.Script(`CREATE TABLE notes (note TEXT UNIQUE)`) }}}

func addNote(note string) func(*SQL) {
	return func(sql *SQL) { sql.Exec(`INSERT INTO notes VALUES (?)`, note) }
}

func TestARefusedFileKeepsItsLog(t *testing.T) {
	for _, key := range []string{"", key} {
		path := filepath.Join(t.TempDir(), "state.db")
		s := openWithKey(t, path, "")
		s.Write(func(sql *SQL) { sql.SetMeta("format", 3) })
		s.Flush(t.Context())
		path = copyWithLog(t, path)
		before := contents(t, path)
		if _, err := OpenDatabase(Options{Path: path, Key: key, Log: quiet}); !errors.Is(err, ErrNewer) {
			t.Errorf("got %v", err)
		}
		if !maps.Equal(before, contents(t, path)) {
			t.Error("the file or its log was changed")
		}
	}
}

func TestDamageToTheHistoryIsReportedAndCostsNoMove(t *testing.T) {
	options := Options{Path: filepath.Join(t.TempDir(), "state.db"), Schema: notes, Log: quiet}
	s, err := OpenDatabase(options)
	must(t, err)
	s.Write(addNote("old news"))
	must(t, s.Close())
	must(t, os.WriteFile(options.Path, bytes.ReplaceAll(read(t, options.Path), []byte("old news"), []byte("odd news")), 0o600))
	for _, err := range []error{Check(options), Backup(options, options.Path+".backup")} {
		if !errors.Is(err, ErrDamaged) {
			t.Errorf("reading all of it: %v", err)
		}
	}

	s, err = OpenDatabase(options)
	must(t, err)
	s.Write(func(sql *SQL) { sql.Exec(`DELETE FROM notes`) })
	put(t, s, "1", "a", "move", Terms{})
	if err := s.Purge(t.Context()); !errors.Is(err, ErrDamaged) || !errors.Is(s.Err(), ErrDamaged) {
		t.Errorf("erasing gave %v, and the state is %v", err, s.Err())
	}
	wantWords(t, afterCrash(t, options.Path), "1", "move")
	_ = s.Close()
}

func TestAWrongStatementIsLeftOutWholeAndIsNeverCalledDone(t *testing.T) {
	s, err := OpenDatabase(Options{Schema: notes, Log: quiet})
	must(t, err)
	s.Visit("1", func(tx *Tx) {
		tx.Write(addNote("before"))
		tx.Write(func(sql *SQL) { addNote("half")(sql); addNote("before")(sql) })
		tx.Write(addNote("after"))
	})
	var kept string
	must(t, s.Read(t.Context(), func(sql *SQL) { First(sql.Rows(`SELECT group_concat(note ORDER BY rowid) FROM notes`), &kept) }))
	if err := s.Purge(t.Context()); kept != "before,after" || err == nil {
		t.Errorf("kept %q, and erasing gave %v", kept, err)
	}
}
