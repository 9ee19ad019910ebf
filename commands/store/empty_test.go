package store

import (
	"errors"
	"testing"
)

// check asks whether there is any member, and then does what is to happen before the read ends.
func check(t *testing.T, s *Store, key string, meanwhile ...func(*Tx)) (ran, found bool) {
	t.Helper()
	_ = s.ReadUnlessEmpty(t.Context(), key, func(tx *Tx) { // an error shows as nothing found
		ran = true
		found = tx.Query(`SELECT 1 FROM members`).First()
		for _, happen := range meanwhile {
			happen(tx)
		}
	})
	return ran, found
}

func wantFound(t *testing.T, s *Store) {
	t.Helper()
	for range 2 {
		if _, found := check(t, s, "a"); !found {
			t.Error("the row was missed")
		}
	}
}

func TestAnEmptyReadIsSkippedUntilTheNextWrite(t *testing.T) {
	for _, path := range []string{"", newPath(t)} {
		s := open(t, path, "")
		check(t, s, "a")
		must(t, s.Boards.Update("channel", putting("board")))
		s.Flush(t.Context())
		if ran, _ := check(t, s, "a"); ran {
			t.Error("it ran again after a mere move")
		}
		if ran, _ := check(t, s, "b"); !ran {
			t.Error("another key was skipped")
		}
		add(t, s, "1")
		wantFound(t, s)
	}
}

func TestAReadThatAWriteOvertookIsNotRemembered(t *testing.T) {
	s := open(t, newPath(t), "")
	check(t, s, "a", func(*Tx) { add(t, s, "1") })
	wantFound(t, s)
}

func TestARowIsFoundAsSoonAsItIsCommitted(t *testing.T) {
	s := open(t, newPath(t), "")
	check(t, s, "a")
	must(t, s.Write(t.Context(), func(tx *Tx) error {
		check(t, s, "a")
		tx.AfterCommit(func() { wantFound(t, s) })
		return adding("1")(tx)
	}))
}

func TestAReadThatFailedIsNotRemembered(t *testing.T) {
	s := open(t, "", "")
	check(t, s, "a", func(tx *Tx) { tx.Fail(errors.New("refused")) })
	if ran, _ := check(t, s, "a"); !ran {
		t.Error("it was skipped")
	}
}
