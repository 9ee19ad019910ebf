package stones

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"pondbot/engine/input"
	"pondbot/engine/internal/scan"
)

// ParsePosition reads squares as people type or paste them: in any order, or as the
// contest's file, whose first line counts them. Its error is a *PositionError.
func ParsePosition(text string) (Position, error) {
	squares, firstAlone, err := scanNumbers(text, MaxStones+1)
	switch {
	case err != nil:
		return nil, err
	case len(squares) < 2 || squares[0] != len(squares)-1:
		return NewPosition(squares...)
	case firstAlone:
		return NewPosition(squares[1:]...)
	case squares[0] >= squares[1] && slices.IsSorted(squares[1:]):
		return nil, &PositionError{Flaw: CountOrSquare, Word: strconv.Itoa(squares[0])}
	}
	return NewPosition(squares...)
}

// ParseNumbers reads numbers from 0 to MaxSquare, such as a move or a line from a judge.
// Its error is a *PositionError.
func ParseNumbers(text string) ([]int, error) {
	numbers, _, err := scanNumbers(text, len(text))
	return numbers, err
}

var brackets = strings.NewReplacer("[", " ", "]", " ", "(", " ", ")", " ", "{", " ", "}", " ")

// scanNumbers also reports whether the first number has a line to itself.
func scanNumbers(text string, most int) (numbers []int, firstAlone bool, err error) {
	words, err := scan.Read(strings.NewReader(brackets.Replace(text)))
	if refusal, ok := errors.AsType[*input.Error](err); ok && refusal.Cause == input.Empty {
		return nil, false, nil
	} else if err != nil {
		return nil, false, &PositionError{Flaw: TooManyStones}
	}
	firstAlone = words.WordsOnLine(2) == 1
	for !words.Done() {
		token := words.Next()
		switch refusal := token.Err(); {
		case refusal != nil:
			return nil, false, &PositionError{Flaw: NotANumber, Word: refusal.Word}
		case token.Value > MaxSquare:
			return nil, false, &PositionError{Flaw: OffTheStrip, Word: token.Refuse(input.NotANumber, 0).Word}
		case len(numbers) == most:
			return nil, false, &PositionError{Flaw: TooManyStones}
		}
		numbers = append(numbers, int(token.Value))
	}
	return numbers, firstAlone, nil
}
