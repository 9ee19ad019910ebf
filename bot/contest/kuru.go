package contest

import (
	"bufio"
	"fmt"

	"pondbot/engine/kuru"
)

// Kuru solves the puzzles in a file or on standard input, and prints a line for each.
type Kuru struct {
	File  string `arg:"" default:"-" help:"The puzzles (default: standard input)."`
	Count bool   `help:"Print the number of solutions in place of each verdict."`
}

// Run is `pondbot kuru`.
func (k *Kuru) Run(streams Streams) error {
	puzzles, err := read(k.File, streams, kuru.ParseBatch)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(streams.Out)
	for i, puzzle := range puzzles.All() {
		if k.Count {
			solutions, err := puzzle.Count()
			if err == nil {
				fmt.Fprintln(out, solutions)
				continue
			}
			fmt.Fprintf(streams.Err, "puzzle %d gets only its verdict: %v\n", i+1, err)
		}
		fmt.Fprintln(out, puzzle.Solve())
	}
	return out.Flush()
}
