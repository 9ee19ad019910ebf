package contest

import (
	"flag"
	"fmt"
	"io"
	"os"
)

// standardInput is the FILE that means no file.
const standardInput = "-"

// fileArgument takes flags on either side of an optional FILE, and returns its name.
func fileArgument(flags *flag.FlagSet, args []string, streams Streams) (string, error) {
	flags.SetOutput(streams.Err)
	flags.Usage = func() {
		fmt.Fprintf(streams.Err, "Usage: %s [flags] [FILE]\n", flags.Name())
		flags.PrintDefaults()
	}
	if err := flags.Parse(args); err != nil {
		return "", err
	}
	if flags.NArg() == 0 {
		return standardInput, nil
	}
	name := flags.Arg(0)
	if err := flags.Parse(flags.Args()[1:]); err != nil {
		return "", err
	}
	if flags.NArg() > 0 {
		return "", fmt.Errorf("%s reads one file, but got %q and %q", flags.Name(), name, flags.Arg(0))
	}
	return name, nil
}

// readFileArgument parses the FILE among the flags, or else standard input.
func readFileArgument[T any](flags *flag.FlagSet, args []string, streams Streams, parse func(io.Reader) (T, error)) (T, error) {
	name, err := fileArgument(flags, args, streams)
	if err != nil {
		var nothing T
		return nothing, err
	}
	if name == standardInput {
		return parse(streams.In)
	}
	return readFile(name, parse)
}

func readFile[T any](name string, parse func(io.Reader) (T, error)) (T, error) {
	file, err := os.Open(name)
	if err != nil {
		var nothing T
		return nothing, err
	}
	defer func() { _ = file.Close() }()
	return parse(file)
}
