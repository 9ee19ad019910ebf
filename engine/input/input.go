// Package input turns saved bytes into text, and says why pasted or saved text was refused.
package input

import (
	"strconv"
	"strings"
)

// MaxBytes is the most text that is read.
const MaxBytes = 8 << 20

// Error is a refusal of some input. Its Cause says which of Word, Got and Want are set.
type Error struct {
	Cause Cause
	// Line and Puzzle count from 1, and are 0 where they do not apply.
	Line, Puzzle int
	// Word is the offending text, shortened. It is untrusted.
	Word      string
	Got, Want int64
}

// NewTooLong refuses input of more than MaxBytes.
func NewTooLong() *Error { return &Error{Cause: TooLong, Want: MaxBytes >> 20} }

// Cause is what was wrong. Its value is a stable name, fit for looking up a translation.
type Cause string

// The causes that any input can have.
const (
	TooLong    Cause = "too_long"
	NotUTF8    Cause = "not_utf8"
	Empty      Cause = "empty"
	NotANumber Cause = "not_a_number"
	Thousands  Cause = "thousands"
	LeftOver   Cause = "left_over"
)

// The causes that Kuru puzzles can have.
const (
	NoPuzzles         Cause = "no_puzzles"
	TooFewPuzzles     Cause = "too_few_puzzles"
	NoStatementCount  Cause = "no_statement_count"
	BadDoorCount      Cause = "bad_door_count"
	TooManyDoors      Cause = "too_many_doors"
	TooManyStatements Cause = "too_many_statements"
	TooFewStatements  Cause = "too_few_statements"
	BadKind           Cause = "bad_kind"
	BadLength         Cause = "bad_length"
	BadPlace          Cause = "bad_place"
	BadAnimal         Cause = "bad_animal"
	BadExtendedKind   Cause = "bad_extended_kind"
	SameAnimal        Cause = "same_animal"
	LargeExtended     Cause = "large_extended"
	TooManyExtended   Cause = "too_many_extended"
)

// The causes that card deals can have.
const (
	NoMoveCount  Cause = "no_move_count"
	TooManyMoves Cause = "too_many_moves"
	MissingHand  Cause = "missing_hand"
	OpenHand     Cause = "open_hand"
	EmptyHand    Cause = "empty_hand"
	TooManyCards Cause = "too_many_cards"
	CardTooHigh  Cause = "card_too_high"
)

var english = map[Cause]string{
	TooLong:    "the input is longer than {want} MiB",
	NotUTF8:    "the file is not UTF-8; in your editor, choose Save As and the encoding UTF-8",
	Empty:      "the input has no numbers",
	NotANumber: "{quoted} is not a whole number of 0 or more",
	Thousands:  "{quoted} looks like part of a long number; write 1000, not 1,000",
	LeftOver:   "numbers are left over, starting with {word}",

	NoPuzzles:         "the number of puzzles is 0",
	TooFewPuzzles:     "the number of puzzles is {word}, but the input ends after {got}",
	NoStatementCount:  "the number of statements is missing",
	BadDoorCount:      "{word} doors, but a puzzle has 1 to {want}",
	TooManyDoors:      "the puzzles have more than {want} doors in all",
	TooManyStatements: "{word} statements, but a puzzle has at most {want}",
	TooFewStatements:  "too few statements: found {got} of {want}",
	BadKind:           "a statement starts with 1 or 2, not {word}",
	BadLength:         "a statement that starts with {word} has {want} numbers, not {got}",
	BadPlace:          "door {word}, but this puzzle has {doors}",
	BadAnimal:         "animal {word}, but this puzzle has {doors}",
	BadExtendedKind:   "a statement starts with 1, 2, 3, 4 or 5, not {word}",
	SameAnimal:        "a statement that starts with {word} needs two different animals",
	LargeExtended:     "{got} doors, but a puzzle with statements 3, 4 or 5 has at most {want}",
	TooManyExtended:   "more than {want} puzzles have statements 3, 4 or 5",

	NoMoveCount:  "the first line must be the number of moves, alone",
	TooManyMoves: "{word} moves, but the most is {want}",
	MissingHand:  "a deal has two hands, but this has {got}",
	OpenHand:     "cannot tell where a hand ends; close each with 0, or give each one line",
	EmptyHand:    "a hand has no cards; 0 closes a hand and is not a card",
	TooManyCards: "a hand has more than {want} cards",
	CardTooHigh:  "card {word}, but the highest is {want}",
}

func (e *Error) Error() string {
	want := strconv.FormatInt(e.Want, 10)
	doors := want + " doors"
	if e.Want == 1 {
		doors = "1 door"
	}
	text := strings.NewReplacer(
		"{word}", e.Word, "{quoted}", strconv.Quote(e.Word),
		"{got}", strconv.FormatInt(e.Got, 10), "{want}", want, "{doors}", doors,
	).Replace(english[e.Cause])
	if e.Line > 0 {
		text = "line " + strconv.Itoa(e.Line) + ": " + text
	}
	if e.Puzzle > 0 {
		text = "puzzle " + strconv.Itoa(e.Puzzle) + ", " + text
	}
	return text
}
