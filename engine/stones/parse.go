package stones

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pondbot/engine/input"
	"pondbot/engine/internal/scan"
)

// Reading is a position that was typed, with what could have been read in another way.
type Reading struct {
	Position Position
	// FirstMayCount is true if the first square could also have been the number of the others.
	FirstMayCount bool
	// PassedOver is a number in a title, a comment or chat that may have been meant
	// as a square, with the rest of its line. It is untrusted.
	PassedOver string
}

// ParsePosition is ReadPosition for a caller that has nobody to tell how the text was read.
func ParsePosition(text string) (Position, error) {
	reading, err := ReadPosition(text)
	return reading.Position, err
}

var contestFile = regexp.MustCompile(`(?i)\S\.in(?:$|\PL)`)

// ReadPosition reads squares as people type or paste them: in any order, or as the
// contest's file, whose first number counts them. Its error is a *PositionError.
func ReadPosition(typed string) (Reading, error) {
	text, err := clean(typed)
	if err != nil {
		return Reading{}, err
	}
	var count string
	text.Body, count = cutCount(text.Body)
	text.Body = withoutSquareLabels(text.Body)
	words, passedOver := text.Words()
	firstAlone := words.WordsOnLine(2) == 1
	squares, err := numbers(words, MaxStones+1)
	if err != nil {
		return Reading{}, err
	}
	var reading Reading
	switch {
	case len(squares) < 2 || squares[0] != len(squares)-1, count == strconv.Itoa(len(squares)):
	case firstAlone, count == strconv.Itoa(squares[0]), contestFile.MatchString(typed):
		squares = squares[1:]
	case squares[0] >= squares[1] && slices.IsSorted(squares[1:]):
		return Reading{}, &PositionError{Flaw: CountOrSquare, Word: strconv.Itoa(squares[0])}
	default:
		reading.FirstMayCount = true
	}
	unlessCount := func(number string) string {
		if number == strconv.Itoa(len(squares)) {
			return ""
		}
		return number
	}
	reading.PassedOver = cmp.Or(unlessCount(count), unlessCount(passedOver))
	reading.Position, err = NewPosition(squares...)
	return reading, err
}

// ParseNumbers reads numbers from 0 to MaxSquare, such as a move or a line from a judge.
// Its error is a *PositionError.
func ParseNumbers(typed string) ([]int, error) {
	text, err := clean(typed)
	if err != nil {
		return nil, err
	}
	words, _ := text.Words()
	return numbers(words, len(typed))
}

func clean(typed string) (scan.Text, error) {
	text, err := scan.Read(strings.NewReader(typed), withoutLabels)
	refusal, refused := errors.AsType[*input.Error](err)
	switch {
	case !refused, refusal.Cause == input.Empty:
		return text, nil
	case refusal.Cause == input.NotUTF8:
		return text, &PositionError{Flaw: NotUTF8}
	}
	return text, &PositionError{Flaw: TooManyStones}
}

func numbers(words scan.Scanner, most int) (all []int, err error) {
	for !words.Done() {
		token := words.Next()
		switch refusal := token.Err(); {
		case refusal != nil:
			return nil, &PositionError{Flaw: NotANumber, Word: refusal.Word}
		case token.Value > MaxSquare:
			return nil, &PositionError{Flaw: OffTheStrip, Word: token.Refuse(input.NotANumber, 0).Word}
		case len(all) == most:
			return nil, &PositionError{Flaw: TooManyStones}
		}
		all = append(all, int(token.Value))
	}
	return all, nil
}
