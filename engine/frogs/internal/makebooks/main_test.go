package main

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pondbot/engine/frogs/internal/book"
	"pondbot/engine/frogs/internal/census"
	"pondbot/engine/frogs/internal/rules"
	"pondbot/engine/frogs/internal/search"
)

func TestSmallBooksAreReproducedByteForByte(t *testing.T) {
	dir := t.TempDir()
	for _, r := range allRecipes() {
		if r.size.Codes() > 625 && r.String() != "4x6" {
			continue
		}
		var log strings.Builder
		err := run(dir, []string{r.String()}, &log)
		if err != nil || !strings.Contains(log.String(), r.String()+": total ") {
			t.Fatalf("%v: %v, after printing %q", r, err, log.String())
		}
		made, err := os.ReadFile(filepath.Join(dir, book.FileName(r.size)))
		if err != nil || !bytes.Equal(made, book.Encode(r.size, book.Open(r.size))) {
			t.Errorf("%v differs from the embedded book (%v)", r, err)
		}
	}
}

func TestAnInterruptedBookComesOutTheSame(t *testing.T) {
	dir := t.TempDir()
	size := rules.Size{Pegs: 4, Colours: 6}
	r := recipe{size, efforts["4x6"]}
	journal, err := search.OpenJournal(filepath.Join(dir, r.journalName()))
	if err != nil {
		t.Fatal(err)
	}
	branch := census.Pool{
		Size: size, Clues: []rules.Clue{{Guess: book.Open(size).Guess.Tally(), Outcome: rules.NewOutcome(4, 2)}},
	}
	_, _, err = search.New(size, search.Options{Cap: r.cap, Journal: journal}).Best(branch.Indexes(), 1)
	if err := errors.Join(err, journal.Close()); err != nil {
		t.Fatal(err)
	}

	var log strings.Builder
	if err := run(dir, []string{r.String()}, &log); err != nil || !strings.Contains(log.String(), "resuming") {
		t.Fatalf("%v, after printing %q", err, log.String())
	}
	made, _ := os.ReadFile(filepath.Join(dir, book.FileName(size)))
	if left, _ := os.ReadDir(dir); len(left) != 1 || !bytes.Equal(made, book.Encode(size, book.Open(size))) {
		t.Errorf("the book differs, or is not alone: %v", left)
	}
}

func TestMistakesAreCaughtBeforeAnySearch(t *testing.T) {
	dir := t.TempDir()
	err := run(dir, []string{"5x8", "8x10"}, io.Discard)
	if err == nil || !strings.Contains(err.Error(), `"8x10" has no book`) {
		t.Errorf("a board without a book: got %v", err)
	}
	if err := run(filepath.Join(dir, "missing"), []string{"5x8"}, io.Discard); err == nil {
		t.Error("a missing directory: no error")
	}
}
