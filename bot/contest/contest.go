// Package contest speaks the four olympiad formats on standard input and output.
package contest

import "io"

// Streams are a program's standard streams. Out carries contest output and nothing else.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}
