// Package contest speaks the four olympiad formats on standard input and output.
// Each is a subcommand, whose tagged fields are its flags and arguments.
package contest

import (
	"fmt"
	"io"

	"pondbot/engine/cards"
	"pondbot/engine/frogs"
)

// Streams are a program's standard streams. Out carries contest output and nothing else.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// TagValues fills each ${name} in the subcommands' tags with what the engines say.
var TagValues = map[string]string{
	"pegs":        fmt.Sprint(frogs.Classic.Pegs),
	"pegRange":    fmt.Sprint(frogs.MinPegs, " to ", frogs.MaxPegs),
	"colours":     fmt.Sprint(frogs.Classic.Colours),
	"colourRange": fmt.Sprint(frogs.MinColours, " to ", frogs.MaxColours),
	"budget":      fmt.Sprint(cards.Budget),
}
