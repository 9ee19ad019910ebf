package contest

import (
	"bufio"
	"flag"
	"fmt"

	"pondbot/engine/kuru"
)

// Kuru solves the puzzles in a file or on standard input, and prints a line for each.
func Kuru(args []string, streams Streams) error {
	flags := flag.NewFlagSet("pondbot kuru", flag.ContinueOnError)
	count := flags.Bool("count", false, "print the number of solutions in place of each verdict")
	puzzles, err := readFileArgument(flags, args, streams, kuru.ParseBatch)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(streams.Out)
	for i, puzzle := range puzzles.All() {
		if *count {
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
