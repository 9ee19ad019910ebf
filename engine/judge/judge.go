// Package judge makes test inputs for pupils' programs, and says why an output is wrong.
// It runs nothing and words nothing: a mistake is a typed value for a front end to phrase.
//
// A round in chat needs three calls, and keeps only the seed:
//
//	in := judge.KuruFile(seed)  // or judge.CardsFile(moves, seed)
//	send(in.String())           // the pupil's input file
//	mistake := in.Check(upload) // nil if the output is right
//
// The same seed gives the same input on every machine. Everything is safe for concurrent use.
package judge

// Set is the inputs that together earn one point. A program is run once for each.
type Set[Input any] struct {
	// Name is lower-case words with hyphens, fit for a file's name.
	Name   string
	Inputs []Input
}

// Fault is the kind of a mistake. Its value is a stable name, fit for looking up a translation.
type Fault string

// The faults that any output can have.
const (
	MissingLine Fault = "missing_line" // the output ends too soon, or is empty
	ExtraLine   Fault = "extra_line"   // it goes on after a whole right answer
	StrangeWord Fault = "strange_word" // Word is neither a number nor a word of the format
	LineBreaks  Fault = "line_breaks"  // every word is right, but the lines are broken elsewhere
)

// Format reports whether the fault is in how an answer is written rather than in what it says.
func (f Fault) Format() bool {
	switch f {
	case MissingLine, ExtraLine, StrangeWord, LineBreaks, WrongLength, NoPlaceholder, ClosingZero:
		return true
	default:
		return false
	}
}

// Mistake is the first wrong line of an output.
type Mistake struct {
	Fault Fault
	// Line counts from 1 as an editor does, blank lines included. For a missing line it is where that belongs.
	Line int
	// Got is that line and Word the offending part of it. Both are shortened, and untrusted.
	Got, Word string
}
