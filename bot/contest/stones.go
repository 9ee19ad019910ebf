package contest

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"

	"pondbot/engine/input"
	"pondbot/engine/stones"
)

// Stones plays one game against a judge. It reads k and k squares from a file or standard
// input, moves first, and exchanges moves as "index steps" until either side has made the last one.
type Stones struct {
	File    string `arg:"" default:"-" help:"The position (default: standard input, before the moves)."`
	Jumping bool   `help:"Let a stone jump to any free square on its left."`
}

// Run is `pondbot stones`.
func (s *Stones) Run(streams Streams) (err error) {
	judge := stonesJudge{rules: stones.Sliding, lines: bufio.NewScanner(streams.In)}
	if s.Jumping {
		judge.rules = stones.Jumping
	}
	var position stones.Position
	if s.File == standardInput {
		position, err = judge.readPosition()
	} else {
		position, err = read(s.File, streams, parseStonesFile)
		judge.started = true
	}
	if err != nil {
		return err
	}
	return judge.play(position, streams.Out)
}

// parseStonesFile reads HRA.IN, which holds the position and nothing else.
func parseStonesFile(file io.Reader) (stones.Position, error) {
	text, err := io.ReadAll(io.LimitReader(file, input.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	numbers, err := stones.ParseNumbers(string(text))
	switch {
	case err != nil:
		return nil, err
	case len(numbers) == 0:
		return nil, &input.Error{Cause: input.Empty}
	case numbers[0] != len(numbers)-1:
		return nil, fmt.Errorf("the file starts with the number of stones, %d, but the squares that follow number %d",
			numbers[0], len(numbers)-1)
	default:
		return stones.NewPosition(numbers[1:]...)
	}
}

// stonesJudge is the other end of the protocol. It reads a line only when it needs
// another number, so it never waits for input that depends on its own next move.
type stonesJudge struct {
	rules   stones.Rules
	lines   *bufio.Scanner
	line    int
	unread  []int
	started bool
}

func (j *stonesJudge) play(position stones.Position, out io.Writer) (err error) {
	for !position.Over() {
		move := j.rules.BestMove(position)
		index, _ := position.Index(move.From)
		if _, err := fmt.Fprintln(out, index, move.Steps()); err != nil {
			return fmt.Errorf("writing a move: %w", err)
		}
		position = position.After(move)
		if position.Over() {
			break
		}
		move, err = j.readMove(position)
		if err != nil {
			return err
		}
		position = position.After(move)
	}
	return nil
}

func (j *stonesJudge) readPosition() (stones.Position, error) {
	count, err := j.readNumber("the number of stones")
	if err != nil {
		return nil, err
	}
	if count > stones.MaxStones {
		return nil, j.blame(&stones.PositionError{Flaw: stones.TooManyStones})
	}
	squares := make([]int, count)
	for i := range squares {
		squares[i], err = j.readNumber(fmt.Sprintf("square %d of %d", i+1, count))
		if err != nil {
			return nil, err
		}
	}
	position, err := stones.NewPosition(squares...)
	if err != nil {
		return nil, j.blame(err)
	}
	return position, nil
}

func (j *stonesJudge) readMove(position stones.Position) (stones.Move, error) {
	index, err := j.readNumber("the opponent's move")
	if err != nil {
		return stones.Move{}, err
	}
	if index >= len(position) {
		err := fmt.Errorf("illegal move: stone %d, but the stones are numbered 0 to %d", index, len(position)-1)
		return stones.Move{}, j.blame(err)
	}
	steps, err := j.readNumber("the steps of the opponent's move")
	if err != nil {
		return stones.Move{}, err
	}
	move := stones.Move{From: position[index], To: position[index] - steps}
	if err := j.rules.Check(position, move); err != nil {
		return stones.Move{}, j.blame(fmt.Errorf("illegal move \"%d %d\": %w", index, steps, err))
	}
	return move, nil
}

// stonesTitle matches a line of words, such as HRA.IN.
var stonesTitle = regexp.MustCompile(`^[\s\x{FEFF}]*(\pL\S*\s*)+$`)

func (j *stonesJudge) readNumber(what string) (int, error) {
	for len(j.unread) == 0 {
		if !j.lines.Scan() {
			return 0, fmt.Errorf("reading %s: %w", what, cmp.Or(j.lines.Err(), errStonesInputEnded))
		}
		j.line++
		if !j.started && stonesTitle.Match(j.lines.Bytes()) {
			continue
		}
		var err error
		j.unread, err = stones.ParseNumbers(j.lines.Text())
		if err != nil {
			return 0, j.blame(err)
		}
	}
	number := j.unread[0]
	j.unread = j.unread[1:]
	j.started = true
	return number, nil
}

var errStonesInputEnded = errors.New("the input ended")

func (j *stonesJudge) blame(err error) error {
	return fmt.Errorf("line %d: %w", j.line, err)
}
