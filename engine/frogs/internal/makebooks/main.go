// Makebooks searches for the frogs strategies and writes them as books. From the top of the repository:
//
//	go run ./engine/frogs/internal/makebooks [-out DIR] [4x6 ...]
//
// With no boards named it rewrites every book byte for byte, and shows its progress. The result does not depend on
// the number of cores. Each board's cap, width and breadth are in recipes.go.
//
// Each verdict on 128 codes or more is appended to a .journal file beside the book. After an interruption the same
// command goes on from there, and writes the same book. Delete the journal if you have changed the search.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"pondbot/engine/frogs/internal/book"
	"pondbot/engine/frogs/internal/rules"
	"pondbot/engine/frogs/internal/search"
)

func main() {
	embedded := filepath.Join("engine", "frogs", "internal", "book", "books")
	dir := flag.String("out", embedded, "`directory` for the books")
	flag.Parse()
	if err := run(*dir, flag.Args(), os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "makebooks:", err)
		os.Exit(1)
	}
}

func run(dir string, boards []string, log io.Writer) error {
	chosen, err := recipesFor(boards)
	if err != nil {
		return err
	}
	if _, err := os.Stat(dir); err != nil {
		return fmt.Errorf("run this from the top of the repository, or give -out: %w", err)
	}
	for _, r := range chosen {
		start := time.Now()
		root, err := r.solve(filepath.Join(dir, r.journalName()), log)
		if err != nil {
			return fmt.Errorf("%v: %w", r, err)
		}
		data := book.Encode(r.size, root)
		if err := os.WriteFile(filepath.Join(dir, book.FileName(r.size)), data, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(log, "%v: total %d, average %.4f, worst %d, %d bytes, %v\n", r, root.Total,
			float64(root.Total)/float64(root.Codes), root.Worst, len(data), time.Since(start).Round(time.Millisecond))
	}
	return nil
}

// solve removes the journal once the strategy is whole.
func (r recipe) solve(journalPath string, log io.Writer) (*book.Position, error) {
	journal, err := search.OpenJournal(journalPath)
	if err != nil {
		return nil, err
	}
	if sets := journal.Sets(); sets > 0 {
		fmt.Fprintf(log, "%v: resuming with %d sets from %s\n", r, sets, journalPath)
	}
	solver := search.New(r.size, search.Options{
		Cap: r.cap, Width: r.width, Breadth: r.breadth,
		Journal: journal, Workers: runtime.GOMAXPROCS(0), Progress: progress(log, r),
	})
	root, err := book.Grow(r.size, func(set []uint16, played int) (rules.Code, error) {
		guess, _, err := solver.Best(set, played)
		return guess, err
	})
	if err := journal.Close(); err != nil {
		fmt.Fprintf(log, "%v: the journal was not kept: %v\n", r, err)
	}
	if err != nil {
		return nil, err
	}
	return root, os.Remove(journalPath)
}

// progress reports at most once a second, so quick boards print only their result.
func progress(log io.Writer, r recipe) func(rules.Code, int) {
	start := time.Now()
	last := start
	return func(opening rules.Code, codes int) {
		if time.Since(last) >= time.Second {
			last = time.Now()
			fmt.Fprintf(log, "%v: opening %v, %d of %d codes weighed, %v\n",
				r, opening, codes, r.size.Codes(), last.Sub(start).Round(time.Second))
		}
	}
}
