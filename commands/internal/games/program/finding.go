package program

import (
	"strings"

	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/judge"
)

// finding is the first wrong line of an output.
// It has nothing that would give the line away, as its pupil may try again.
type finding struct {
	Fault judge.Fault `json:"fault"`
	Line  int         `json:"line"`
	// Word is the pupil's own, and short.
	Word string `json:"word,omitempty"`
	// Got is from the output and Want from the task: what they count depends on the Fault.
	Got   int `json:"got,omitempty"`
	Want  int `json:"want,omitempty"`
	Place int `json:"place,omitempty"`
	// Other is a second place, a line of the input, or the number of a move.
	Other int `json:"other,omitempty"`

	Kuru  *kuruFinding  `json:"kuru,omitempty"`
	Cards *cardsFinding `json:"cards,omitempty"`
}

func newFinding(m judge.Mistake) *finding {
	return &finding{Fault: m.Fault, Line: m.Line, Word: strings.ToValidUTF8(m.Word, "?")}
}

// kind is a Fault as a class's results count it. Its values are stored.
type kind string

const (
	badFormat  kind = "format"
	badVerdict kind = "verdict"
	badOrder   kind = "order"
	badCards   kind = "cards"
)

// slipKind is followed by a judge.Slip.
const slipKind = "slip/"

func (f finding) mistake() puzzle.Mistake {
	k := badVerdict
	switch {
	case f.Cards != nil && f.Cards.Slip != "":
		return puzzle.Mistake{Kind: slipKind + string(f.Cards.Slip)}
	case f.Fault.Format():
		k = badFormat
	case f.Cards != nil:
		k = badCards
	case f.Fault == judge.NoSuchAnimal, f.Fault == judge.RepeatedAnimal, f.Fault == judge.BrokenStatement:
		k = badOrder
	}
	return puzzle.Mistake{Kind: string(k)}
}

func (filePuzzle) Mistake(say text.Language, m puzzle.Mistake) string {
	if slip, isSlip := strings.CutPrefix(m.Kind, slipKind); isSlip {
		return wordSlip(say, judge.Slip(slip))
	}
	return say.Text(text.Variant("program.mistake_", kind(m.Kind)))
}

func (f finding) where(say text.Language) string {
	return text.Bold(say.Text("program.line", text.Int("line", f.Line)))
}

func (f finding) explain(say text.Language) string {
	var about, likely string
	if f.Kuru != nil {
		about = f.Kuru.about(say)
		likely = f.Kuru.likely(say)
	} else if f.Cards != nil {
		about = f.Cards.about(say)
		likely = f.Cards.likely(say)
	}
	why := say.Text(text.Variant("program.fault_", f.Fault), text.Str("word", text.Quote(f.Word)),
		text.Int("got", f.Got), text.Int("want", f.Want), text.Int("place", f.Place), text.Int("other", f.Other))
	return text.Lines(text.Join(" ", f.where(say), why, f.cause(say)), about, likely)
}
