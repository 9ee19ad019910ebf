package search

import (
	"os"
	"path/filepath"
	"testing"

	"pondbot/engine/frogs/internal/rules"
)

func TestAKilledSearchGoesOnFromItsJournal(t *testing.T) {
	size := rules.Size{Pegs: 4, Colours: 6}
	path := filepath.Join(t.TempDir(), "journal")
	run := func() (guess rules.Code, work int64) {
		t.Helper()
		journal, err := OpenJournal(path)
		if err != nil {
			t.Fatal(err)
		}
		solver := New(size, Options{Journal: journal})
		guess, total, err := solver.Best(fitting(size, nil), 0)
		if closeErr := journal.Close(); total != 5625 || closeErr != nil {
			t.Fatalf("got %d, %v, %v", total, err, closeErr)
		}
		return guess, solver.main.work
	}
	want, fromNothing := run()
	whole, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	// A kill may cut a record short, and a power cut may leave zeros in its place.
	cut := len(whole)/2 | 1
	for _, left := range [][]byte{whole[:cut], append(whole[:cut:cut], make([]byte, 5000)...)} {
		if err := os.WriteFile(path, left, 0o600); err != nil {
			t.Fatal(err)
		}
		if got, work := run(); got != want || work >= fromNothing {
			t.Errorf("resumed to %v with work %d, against %v with %d", got, work, want, fromNothing)
		}
		if got, work := run(); got != want || work > lookupCost {
			t.Errorf("the finished journal gave %v with work %d", got, work)
		}
	}
}
