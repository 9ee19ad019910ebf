package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pondbot/engine/frogs/internal/book"
)

func TestSmallBooksAreReproducedByteForByte(t *testing.T) {
	dir := t.TempDir()
	for _, r := range allRecipes() {
		if r.size.Codes() > 625 && r.String() != "4x6" {
			continue
		}
		var log strings.Builder
		if err := run(dir, []string{r.String()}, &log); err != nil || !strings.Contains(log.String(), r.String()+": total ") {
			t.Fatalf("%v: %v, after printing %q", r, err, log.String())
		}
		made, err := os.ReadFile(filepath.Join(dir, book.FileName(r.size)))
		if err != nil || !bytes.Equal(made, book.Encode(r.size, book.Open(r.size))) {
			t.Errorf("%v differs from the embedded book (%v)", r, err)
		}
	}
}

func TestMistakesAreCaughtBeforeAnySearch(t *testing.T) {
	dir := t.TempDir()
	if err := run(dir, []string{"5x8", "8x10"}, io.Discard); err == nil || !strings.Contains(err.Error(), `"8x10" has no book`) {
		t.Errorf("a board without a book: got %v", err)
	}
	if err := run(filepath.Join(dir, "missing"), []string{"5x8"}, io.Discard); err == nil {
		t.Error("a missing directory: no error")
	}
}
