package contest

import (
	"io"
	"os"
)

// standardInput is the FILE that means no file.
const standardInput = "-"

// read parses the named file, or standard input.
func read[T any](name string, streams Streams, parse func(io.Reader) (T, error)) (T, error) {
	if name == standardInput {
		return parse(streams.In)
	}
	file, err := os.Open(name)
	if err != nil {
		var nothing T
		return nothing, err
	}
	defer func() { _ = file.Close() }()
	return parse(file)
}
