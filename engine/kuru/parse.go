package kuru

import (
	"math"

	"pondbot/engine/input"
	"pondbot/engine/internal/scan"
)

// manner is how a text is parsed.
type manner struct {
	keep     bool // the puzzles, and not only check them
	extended bool // statements may be of any Kind
}

// fit finds the reading that fits some words.
func (m manner) fit(words scan.Scanner) (reading, *input.Error) {
	if first := words.WordsOnLine(3); first < 3 {
		return m.fitLines(words, first == 1)
	}
	return m.fitRunOn(words)
}

// fitLines reads text whose first line shows whether it has a count. Line breaks
// mean nothing more unless the text is refused: then they help to find the first slip.
func (m manner) fitLines(words scan.Scanner, counted bool) (reading, *input.Error) {
	if fitting, err := m.parse(words, counted); err == nil {
		return fitting, nil
	}
	return (&parser{manner: m, words: words, mindLines: true}).all(counted)
}

// fitRunOn prefers the reading with a count. If neither fits, it blames the one that is
// likelier to be meant: the one that gets further when any place and animal will do.
func (m manner) fitRunOn(words scan.Scanner) (reading, *input.Error) {
	with, errWith := m.parse(words, true)
	if errWith == nil && with.extended == 0 {
		return with, nil
	}
	without, errWithout := m.parse(words, false)
	switch {
	case errWithout == nil && without.extended == 0:
		return without, nil // what the contest's format can read never means anything else
	case errWith == nil:
		return with, nil
	case errWithout == nil || m.unread(words, false) < m.unread(words, true):
		return without, errWithout
	}
	return reading{}, errWith
}

func (m manner) parse(words scan.Scanner, counted bool) (reading, *input.Error) {
	return (&parser{manner: m, words: words}).all(counted)
}

// unread is how many bytes a reading leaves when any place and animal will do, or -1 if it fits.
func (m manner) unread(words scan.Scanner, counted bool) int {
	p := parser{manner: manner{extended: m.extended}, words: words, anyAnimal: true}
	if _, err := p.all(counted); err == nil {
		return -1
	}
	return p.words.Remaining()
}

type parser struct {
	manner
	words                scan.Scanner
	mindLines, anyAnimal bool
	line                 int // of the last word taken
	doors                int // in all puzzles so far
	extendedPuzzles      int // so far
}

func (p *parser) all(counted bool) (reading, *input.Error) {
	fitting := reading{words: p.words, counted: counted}
	count := scan.Token{Value: 1}
	if counted {
		count = p.next()
		if err := count.Err(); err != nil {
			return reading{}, err
		}
		if count.Value == 0 {
			return reading{}, count.Refuse(input.NoPuzzles, 0)
		}
	}
	if p.keep {
		const shortestPuzzle = len("1 0 ")
		fitting.puzzles = make([]Puzzle, 0, min(count.Value, int64(p.words.Remaining()/shortestPuzzle+1)))
	}
	for found := range count.Value {
		if p.words.Done() {
			err := count.Refuse(input.TooFewPuzzles, 0)
			err.Got = found
			return reading{}, err
		}
		puzzle, err := p.puzzle(found+1 == count.Value)
		if err != nil {
			err.Puzzle = int(found) + 1
			return reading{}, err
		}
		if p.keep {
			fitting.puzzles = append(fitting.puzzles, puzzle)
		}
	}
	if !p.words.Done() {
		extra := p.next()
		if err := extra.Err(); err != nil {
			return reading{}, err
		}
		return reading{}, extra.Refuse(input.LeftOver, 0)
	}
	fitting.count = int(count.Value)
	fitting.doors = p.doors
	fitting.extended = p.extendedPuzzles
	return fitting, nil
}

func (p *parser) puzzle(last bool) (Puzzle, *input.Error) {
	doors, count, err := p.header()
	if err != nil {
		return Puzzle{}, err
	}
	if p.anyAnimal {
		doors = math.MaxInt
	}
	var statements []Statement
	if p.keep {
		const shortestStatement = len("1 1 1")
		statements = make([]Statement, 0, min(count, p.words.Remaining()/shortestStatement))
	}
	extended := false
	for found := range count {
		nextHeader := !last && p.wordsOnFreshLine() == 2
		if p.words.Done() || nextHeader {
			return Puzzle{}, &input.Error{
				Cause: input.TooFewStatements, Line: p.line, Got: int64(found), Want: int64(count),
			}
		}
		statement, err := p.statement(doors)
		if err != nil {
			return Puzzle{}, err
		}
		if statement.Kind != OneOf && !extended {
			extended = true
			if err := p.countExtended(doors); err != nil {
				return Puzzle{}, err
			}
		}
		if p.keep {
			statements = append(statements, statement)
		}
	}
	return Puzzle{Doors: doors, Statements: statements}, nil
}

// countExtended holds a puzzle that turns out to be Extended to the limits of those.
func (p *parser) countExtended(doors int) *input.Error {
	p.extendedPuzzles++
	switch {
	case p.anyAnimal:
		return nil
	case doors > MaxExtendedDoors:
		return &input.Error{Cause: input.LargeExtended, Line: p.line, Got: int64(doors), Want: MaxExtendedDoors}
	case p.extendedPuzzles > MaxExtendedPuzzles:
		return &input.Error{Cause: input.TooManyExtended, Line: p.line, Want: MaxExtendedPuzzles}
	}
	return nil
}

func (p *parser) header() (doors, statements int, err *input.Error) {
	doors, err = p.number(1, MaxDoors, input.BadDoorCount)
	if err != nil {
		return 0, 0, err
	}
	p.doors += doors
	if p.doors > MaxTotalDoors {
		return 0, 0, &input.Error{Cause: input.TooManyDoors, Line: p.line, Want: MaxTotalDoors}
	}
	if p.words.Done() {
		return 0, 0, &input.Error{Cause: input.NoStatementCount, Line: p.line}
	}
	statements, err = p.number(0, maxStatements, input.TooManyStatements)
	return doors, statements, err
}

// A layout is the kind that a statement's first number stands for, and how many numbers it has in all.
type layout struct {
	kind   Kind
	length int
}

var layouts = [...]layout{1: {OneOf, 3}, 2: {OneOf, 4}, 3: {Not, 3}, 4: {Before, 3}, 5: {NextTo, 3}}

func (p *parser) layout(first scan.Token) (layout, *input.Error) {
	switch {
	case first.Value == 1 || first.Value == 2:
	case first.Err() != nil:
		return layout{}, first.Err()
	case !p.extended:
		return layout{}, first.Refuse(input.BadKind, 0)
	case first.Value < 1 || first.Value >= int64(len(layouts)):
		return layout{}, first.Refuse(input.BadExtendedKind, 0)
	}
	return layouts[first.Value], nil
}

func (p *parser) statement(doors int) (Statement, *input.Error) {
	onLine := p.wordsOnFreshLine()
	first := p.next()
	l, err := p.layout(first)
	if err != nil {
		return Statement{}, err
	}
	var numbers [4]int
	for i := 1; i < l.length; i++ {
		if p.words.Done() || (i == onLine && i > 1) {
			return Statement{}, l.badLength(first, i)
		}
		cause := input.BadAnimal
		if i == 1 && !l.kind.relates() {
			cause = input.BadPlace
		}
		numbers[i], err = p.number(1, doors, cause)
		if err != nil {
			return Statement{}, err
		}
	}
	if l.length < onLine && onLine < twoStatements {
		if err := p.next().Err(); err != nil {
			return Statement{}, err
		}
		return Statement{}, l.badLength(first, onLine)
	}
	if !l.kind.relates() {
		return Statement{Kind: l.kind, Place: numbers[1], Animal: numbers[2], Other: numbers[l.length-1]}, nil
	}
	if numbers[1] == numbers[2] {
		return Statement{}, first.Refuse(input.SameAnimal, 0)
	}
	return Statement{Kind: l.kind, Animal: numbers[1], Other: numbers[2]}, nil
}

func (l layout) badLength(first scan.Token, got int) *input.Error {
	err := first.Refuse(input.BadLength, int64(l.length))
	err.Got = int64(got)
	return err
}

// twoStatements is the fewest words on a line that may hold more than one statement.
const twoStatements = 6

// wordsOnFreshLine counts the words of the line that starts here, if lines are minded.
func (p *parser) wordsOnFreshLine() int {
	if !p.mindLines {
		return 0
	}
	if ahead := p.words; ahead.Done() || ahead.Next().Line == p.line {
		return 0
	}
	return p.words.WordsOnLine(twoStatements)
}

func (p *parser) number(least, most int, cause input.Cause) (int, *input.Error) {
	token := p.next()
	if int64(least) <= token.Value && token.Value <= int64(most) {
		return int(token.Value), nil
	}
	if err := token.Err(); err != nil {
		return 0, err
	}
	return 0, token.Refuse(cause, int64(most))
}

func (p *parser) next() scan.Token {
	token := p.words.Next()
	p.line = token.Line
	return token
}
