package deduce

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"pondbot/engine/frogs"
	"pondbot/engine/internal/scan"
)

// Flaw says why a text is not a task.
type Flaw string

// The flaws.
const (
	NoSize       Flaw = "no_size"
	BadSize      Flaw = "bad_size"
	NotARow      Flaw = "not_a_row"
	BadGuess     Flaw = "bad_guess"
	BadAnswer    Flaw = "bad_answer"
	GivenAway    Flaw = "given_away"
	TooManyRows  Flaw = "too_many_rows"
	NoCode       Flaw = "no_code"
	SeveralCodes Flaw = "several_codes"
)

// ParseError reports a text that is not a task.
type ParseError struct {
	Flaw Flaw
	// Row counts from 1, and is 0 for a flaw of the whole.
	Row int
	// Codes has two that fit, for SeveralCodes.
	Codes []frogs.Code
}

func (e *ParseError) Error() string { return fmt.Sprintf("not a task: %s (row %d)", e.Flaw, e.Row) }

var (
	sizePattern = regexp.MustCompile(`(?i)^\PN*?(\d+) ?[x×] ?(\d+)`)
	rowPattern  = regexp.MustCompile(`^[ ,;:|]*(\d(?:[ ,]*\d)*) ?[=:] ?(\d)[ ,;/]+(\d)\b`)
)

// Parse reads what String writes, as people type or paste it. Its error is a *ParseError.
func Parse(typed string) (Task, error) {
	t, err := parseRows(strings.Join(strings.Fields(scan.Clean(typed, nil).Body), " "))
	if err != nil {
		return Task{}, err
	}
	switch codes := t.fitting(2); len(codes) {
	case 0:
		return Task{}, &ParseError{Flaw: NoCode}
	case 2:
		return Task{}, &ParseError{Flaw: SeveralCodes, Codes: codes}
	}
	return t, nil
}

// Restore is the reverse of String, and panics on anything else.
func Restore(written string) Task {
	t, err := parseRows(written)
	if err != nil {
		panic(err)
	}
	return t
}

func parseRows(text string) (t Task, err error) {
	size := sizePattern.FindStringSubmatch(text)
	if size == nil {
		return t, &ParseError{Flaw: NoSize}
	}
	t.Size = frogs.Size{Pegs: number(size[1]), Colours: number(size[2])}
	if t.Size.Validate() != nil || t.Size.Pegs > MaxPegs || t.Size.Colours > MaxColours {
		return t, &ParseError{Flaw: BadSize}
	}
	for rest := text[len(size[0]):]; strings.TrimFunc(rest, isFiller) != ""; {
		if len(t.Rows) == MaxRows {
			return t, &ParseError{Flaw: TooManyRows}
		}
		match := rowPattern.FindStringSubmatch(rest)
		row, flaw := parseRow(t.Size, match)
		if flaw != "" {
			return t, &ParseError{Flaw: flaw, Row: len(t.Rows) + 1}
		}
		t.Rows = append(t.Rows, row)
		rest = rest[len(match[0]):]
	}
	return t, nil
}

func isFiller(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }

// parseRow takes a match of rowPattern, or nil.
func parseRow(size frogs.Size, match []string) (frogs.Row, Flaw) {
	if match == nil {
		return frogs.Row{}, NotARow
	}
	var colours []int
	for _, digit := range match[1] {
		if unicode.IsDigit(digit) {
			colours = append(colours, int(digit-'0'))
		}
	}
	guess, err := size.NewCode(colours)
	answer := frogs.Answer{Frogs: number(match[2]), Snakes: number(match[3])}
	switch {
	case err != nil:
		return frogs.Row{}, BadGuess
	case size.CheckAnswer(answer) != nil:
		return frogs.Row{}, BadAnswer
	case answer == size.Win():
		return frogs.Row{}, GivenAway
	}
	return frogs.Row{Guess: guess, Answer: answer}, ""
}

// number gives the largest int for too many digits.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
