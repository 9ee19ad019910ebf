package kuru

import (
	"math"

	"pondbot/engine/input"
	"pondbot/engine/internal/scan"
)

// fit finds the reading that fits some words.
func fit(words scan.Scanner, keep bool) (reading, *input.Error) {
	if first := words.WordsOnLine(3); first < 3 {
		return fitLines(words, first == 1, keep)
	}
	return fitRunOn(words, keep)
}

// fitLines reads text whose first line shows whether it has a count. Line breaks
// mean nothing more unless the text is refused: then they help to find the first slip.
func fitLines(words scan.Scanner, counted, keep bool) (reading, *input.Error) {
	if fitting, err := (&parser{words: words, keep: keep}).all(counted); err == nil {
		return fitting, nil
	}
	return (&parser{words: words, keep: keep, mindLines: true}).all(counted)
}

// fitRunOn prefers the reading with a count. If neither fits, it blames the one that is
// likelier to be meant: the one that gets further when any place and animal will do.
func fitRunOn(words scan.Scanner, keep bool) (reading, *input.Error) {
	fitting, errWith := (&parser{words: words, keep: keep}).all(true)
	if errWith == nil {
		return fitting, nil
	}
	fitting, errWithout := (&parser{words: words, keep: keep}).all(false)
	if errWithout == nil || unread(words, false) < unread(words, true) {
		return fitting, errWithout
	}
	return reading{}, errWith
}

// unread is how many bytes a reading leaves when any place and animal will do, or -1 if it fits.
func unread(words scan.Scanner, counted bool) int {
	p := parser{words: words, anyAnimal: true}
	if _, err := p.all(counted); err == nil {
		return -1
	}
	return p.words.Remaining()
}

type parser struct {
	words                scan.Scanner
	mindLines, anyAnimal bool
	keep                 bool // the puzzles, and not only check them
	line                 int  // of the last word taken
	doors                int  // in all puzzles so far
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
	fitting.count, fitting.doors = int(count.Value), p.doors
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
		if p.keep {
			statements = append(statements, statement)
		}
	}
	return Puzzle{Doors: doors, Statements: statements}, nil
}

func (p *parser) header() (doors, statements int, err *input.Error) {
	if doors, err = p.number(1, MaxDoors, input.BadDoorCount); err != nil {
		return 0, 0, err
	}
	if p.doors += doors; p.doors > MaxTotalDoors {
		return 0, 0, &input.Error{Cause: input.TooManyDoors, Line: p.line, Want: MaxTotalDoors}
	}
	if p.words.Done() {
		return 0, 0, &input.Error{Cause: input.NoStatementCount, Line: p.line}
	}
	statements, err = p.number(0, MaxStatements, input.TooManyStatements)
	return doors, statements, err
}

func (p *parser) statement(doors int) (Statement, *input.Error) {
	onLine := p.wordsOnFreshLine()
	kind := p.next()
	if err := kind.Err(); err != nil {
		return Statement{}, err
	}
	if kind.Value != 1 && kind.Value != 2 {
		return Statement{}, kind.Refuse(input.BadKind, 0)
	}
	length := int(kind.Value) + 2
	var numbers [4]int
	cause := input.BadPlace
	for i := 1; i < length; i++ {
		if p.words.Done() {
			return Statement{}, badLength(kind, i)
		}
		if i == onLine && i > 1 {
			return Statement{}, badLength(kind, onLine)
		}
		var err *input.Error
		if numbers[i], err = p.number(1, doors, cause); err != nil {
			return Statement{}, err
		}
		cause = input.BadAnimal
	}
	if length < onLine && onLine < twoStatements {
		if err := p.next().Err(); err != nil {
			return Statement{}, err
		}
		return Statement{}, badLength(kind, onLine)
	}
	return Statement{Place: numbers[1], Animal: numbers[2], Other: numbers[length-1]}, nil
}

func badLength(kind scan.Token, got int) *input.Error {
	err := kind.Refuse(input.BadLength, kind.Value+2)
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
