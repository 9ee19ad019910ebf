package judge

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"pondbot/engine/input"
)

// Decode turns an output into UTF-8 with plain line ends. Check does so itself.
func Decode(output []byte) string {
	const dosEndOfFile = "\x1a"
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", dosEndOfFile, "").Replace(input.Decode(string(output)))
}

// line is a line of output that is not blank.
type line struct {
	number int
	text   string
}

// firstLines returns up to most lines that are not blank.
func firstLines(text string, most int) []line {
	var lines []line
	number := 0
	for whole := range strings.Lines(text) {
		number++
		if trimmed := strings.TrimSpace(whole); trimmed != "" {
			lines = append(lines, line{number, trimmed})
			if len(lines) == most {
				break
			}
		}
	}
	return lines
}

// missingAfter is the mistake of an output that has only these lines.
func missingAfter(lines []line) Mistake {
	if len(lines) == 0 {
		return Mistake{Fault: MissingLine, Line: 1}
	}
	return Mistake{Fault: MissingLine, Line: lines[len(lines)-1].number + 1}
}

func (l line) mistake(fault Fault) Mistake {
	return Mistake{Fault: fault, Line: l.number, Got: shorten(l.text, 80)}
}

func (l line) strange(word string) Mistake {
	m := l.mistake(StrangeWord)
	m.Word = shorten(word, 24)
	return m
}

// says reports whether the line has the words of want, whatever their spacing, case and accents.
func (l line) says(want string) bool { return sameWords(l.text, want) }

// numbers reads the line, up to its first word that is not a whole number.
func (l line) numbers() (numbers []int, strange string) {
	for word := range strings.FieldsSeq(l.text) {
		number, err := strconv.ParseInt(word, 10, 32)
		if err != nil {
			return numbers, word
		}
		numbers = append(numbers, int(number))
	}
	return numbers, ""
}

func sameWords(got, want string) bool {
	wanted := strings.Fields(want)
	for word := range strings.FieldsSeq(got) {
		if len(wanted) == 0 || word != wanted[0] && !strings.EqualFold(withoutAccents(word), wanted[0]) {
			return false
		}
		wanted = wanted[1:]
	}
	return len(wanted) == 0
}

func withoutAccents(word string) string {
	stripping := transform.Chain(norm.NFD, runes.Remove(runes.In(unicode.Mn)))
	bare, _, _ := transform.String(stripping, word) // neither step can fail
	return bare
}

func shorten(text string, most int) string {
	for at := range text {
		most--
		if most < 0 {
			return text[:at] + "…"
		}
	}
	return strings.Clone(text)
}

// cuts yields the stretches to try dropping from a list: its halves, then its quarters, down to single items.
// It never yields the whole list.
func cuts(length int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for size := length / 2; size > 0; size /= 2 {
			for to := length; to > 0; to -= size {
				if !yield(max(0, to-size), to) {
					return
				}
			}
		}
	}
}

func without[T any](list []T, from, to int) []T { return slices.Concat(list[:from], list[to:]) }
