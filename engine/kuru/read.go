package kuru

import (
	"io"
	"iter"
	"regexp"
	"strings"
	"unicode"

	"pondbot/engine/input"
	"pondbot/engine/internal/scan"
)

// Parse reads puzzles in the contest format, or one puzzle without the count line.
// It refuses text with an *input.Error.
func Parse(r io.Reader) ([]Puzzle, error) {
	fitting, err := manner{keep: true}.read(r)
	return fitting.puzzles, err
}

// Batch is the puzzles of an input that is known to be right. It holds only their text,
// which for small puzzles is far less than what Parse returns.
type Batch struct{ fitting reading }

// ParseBatch is Parse for a caller that needs one puzzle at a time.
func ParseBatch(r io.Reader) (Batch, error) {
	fitting, err := manner{}.read(r)
	return Batch{fitting}, err
}

// ParseExtended is ParseBatch with the three kinds of statement that the contest does not have.
func ParseExtended(r io.Reader) (Batch, error) {
	fitting, err := manner{extended: true}.read(r)
	return Batch{fitting}, err
}

// Len is the number of puzzles.
func (b Batch) Len() int { return b.fitting.count }

// Doors is the number of doors in all the puzzles.
func (b Batch) Doors() int { return b.fitting.doors }

// First is the first puzzle.
func (b Batch) First() (first Puzzle) {
	for _, first = range b.All() {
		break
	}
	return first
}

// All reads the puzzles again, with their indexes. The caller may keep them.
func (b Batch) All() iter.Seq2[int, Puzzle] {
	return func(yield func(int, Puzzle) bool) {
		p := parser{manner: manner{keep: true, extended: true}, words: b.fitting.words}
		if b.fitting.counted {
			p.next()
		}
		for i := range b.fitting.count {
			puzzle, _ := p.puzzle(false) // ParseBatch found no mistake
			if !yield(i, puzzle) {
				return
			}
		}
	}
}

// reading is a way to read a text that fits it.
type reading struct {
	words        scan.Scanner
	counted      bool
	count, doors int
	extended     int      // how many of the puzzles are Extended
	puzzles      []Puzzle // if they were kept
}

// label matches the words of "n = 3, m = 2" and "3 doors, 2 statements".
var label = regexp.MustCompile(`(?i)\b(?:number of |po[čc]et )?` +
	`(?:(?:[nm]|input|vstup|puzzles|doors?|statements?|hlavolam(?:y|ov))\b|hlavolam[ůu]|` +
	`dve[řr][eií]|tvrzen[ií]|tvrden(?:ie|ia|[ií])) *[:=]?`)

func withoutLabels(text string) string { return label.ReplaceAllString(text, " ") }

// read tries labels first, since as a title their line would lose its numbers.
func (m manner) read(r io.Reader) (reading, error) {
	text, err := scan.Read(r, withoutLabels)
	if err != nil {
		return reading{}, err
	}
	var labelledErr *input.Error
	if bare, labelled := unlabelled(text); labelled {
		fitting, refusal := m.fit(bare)
		if refusal == nil {
			return fitting, nil
		}
		// "doors: 3" may have a line to itself, and still be no count.
		if fitting, err := m.parse(bare, false); err == nil {
			return fitting, nil
		}
		labelledErr = refusal
	}
	words, _ := text.Words()
	fitting, refusal := m.fit(words)
	switch {
	case refusal == nil:
		return fitting, nil
	case labelledErr != nil:
		return reading{}, labelledErr
	}
	return reading{}, refusal
}

// unlabelled returns the words of a text whose first lines label their numbers, without the labels.
func unlabelled(text scan.Text) (words scan.Scanner, labelled bool) {
	const headLength = 256
	head := text.Body[:min(len(text.Body), headLength)]
	if !strings.ContainsFunc(head, unicode.IsLetter) {
		return words, false
	}
	for line := range strings.Lines(head) {
		if rest := withoutLabels(line); rest != line && !strings.ContainsFunc(rest, unicode.IsLetter) {
			text.Body = withoutLabels(head) + text.Body[len(head):]
			words, _ = text.Words()
			return words, !words.Done()
		}
	}
	return words, false
}
