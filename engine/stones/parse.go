package stones

import (
	"errors"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// heading matches what may stand above the numbers: the start of a code fence
// with its language, and a title such as HRA.IN.
var heading = regexp.MustCompile("^[\\s\uFEFF]*(?:```\\pL*\\s*\n)?(?:\\pL[\\pL\\d._-]*\\s*\n)?")

// ParsePosition reads squares as people type or paste them: in any order, with any
// of the separators of Numbers, or as the contest's file, whose first line counts them.
// Its error is a *PositionError.
func ParsePosition(text string) (Position, error) {
	text = text[len(heading.FindString(text)):]
	var squares []int
	for square, err := range Numbers(text) {
		if err != nil {
			return nil, err
		}
		if len(squares) > MaxStones {
			return nil, &PositionError{Flaw: TooManyStones}
		}
		squares = append(squares, square)
	}
	if len(squares) < 2 || squares[0] != len(squares)-1 {
		return NewPosition(squares...)
	}
	firstLine, _, _ := strings.Cut(strings.TrimFunc(text, isSeparator), "\n")
	switch {
	case len(strings.FieldsFunc(firstLine, isSeparator)) == 1:
		return NewPosition(squares[1:]...)
	case squares[0] >= squares[1] && slices.IsSorted(squares[1:]):
		return nil, &PositionError{Flaw: CountOrSquare, Word: strconv.Itoa(squares[0])}
	}
	return NewPosition(squares...)
}

// Numbers yields the numbers in a text, each from 0 to MaxSquare or else a *PositionError.
// Spaces of any kind, commas, semicolons, brackets and backticks separate them.
func Numbers(text string) iter.Seq2[int, error] {
	return func(yield func(int, error) bool) {
		for word := range strings.FieldsFuncSeq(text, isSeparator) {
			if !yield(parseNumber(word)) {
				return
			}
		}
	}
}

func isSeparator(r rune) bool {
	const byteOrderMark, dosEndOfFile = '\uFEFF', '\x1a'
	return unicode.IsSpace(r) || strings.ContainsRune(",;`()[]{}", r) || r == byteOrderMark || r == dosEndOfFile
}

func parseNumber(word string) (int, error) {
	number, err := strconv.ParseInt(word, 10, 32)
	// The "000" of "1,000" must not become a stone on square 0.
	thousands := len(word) == 3 && word[0] == '0'
	switch {
	case errors.Is(err, strconv.ErrSyntax) || thousands:
		return 0, &PositionError{Flaw: NotANumber, Word: shorten(word)}
	case err != nil || number < 0:
		return 0, &PositionError{Flaw: OffTheStrip, Word: shorten(word)}
	}
	return int(number), nil
}

func shorten(word string) string {
	const longest = 20
	if letters := []rune(word); len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return word
}
