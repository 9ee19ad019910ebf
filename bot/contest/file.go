package contest

import (
	"flag"
	"fmt"
	"io"
	"os"
)

// readFileArgument takes flags on either side of an optional FILE, and parses that file or else standard input.
func readFileArgument[T any](flags *flag.FlagSet, args []string, streams Streams, parse func(io.Reader) (T, error)) (T, error) {
	var nothing T
	flags.SetOutput(streams.Err)
	flags.Usage = func() {
		fmt.Fprintf(streams.Err, "Usage: %s [flags] [FILE]\n", flags.Name())
		flags.PrintDefaults()
	}
	if err := flags.Parse(args); err != nil {
		return nothing, err
	}
	if flags.NArg() == 0 {
		return parse(streams.In)
	}
	name := flags.Arg(0)
	if err := flags.Parse(flags.Args()[1:]); err != nil {
		return nothing, err
	}
	if flags.NArg() > 0 {
		return nothing, fmt.Errorf("%s reads one file, but got %q and %q", flags.Name(), name, flags.Arg(0))
	}
	if name == "-" {
		return parse(streams.In)
	}
	file, err := os.Open(name)
	if err != nil {
		return nothing, err
	}
	defer func() { _ = file.Close() }()
	return parse(file)
}
