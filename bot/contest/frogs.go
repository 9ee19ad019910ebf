package contest

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"

	"pondbot/engine/frogs"
	"pondbot/engine/input/typed"
)

// Frogs guesses a judge's codes: it prints a guess, reads "frogs snakes", and repeats until it wins.
type Frogs struct {
	Pegs    int  `default:"${pegs}" help:"The length of the code, ${pegRange}."`
	Colours int  `default:"${colours}" help:"The number of colours, ${colourRange}."`
	Games   int  `default:"1" help:"How many games to play in a row."`
	Forgive bool `help:"Find the code despite one wrong answer, and name that answer on standard error."`
}

// Run is `pondbot frogs`.
func (f *Frogs) Run(streams Streams) error {
	if f.Games < 1 {
		return fmt.Errorf("--games must be 1 or more, not %d", f.Games)
	}
	size := frogs.Size{Pegs: f.Pegs, Colours: f.Colours}
	if err := size.Validate(); err != nil {
		return err
	}
	judge := frogsJudge{
		size: size, games: f.Games, forgive: f.Forgive,
		lines: bufio.NewScanner(streams.In), out: streams.Out, remarks: streams.Err,
	}
	for judge.game = 1; judge.game <= f.Games; judge.game++ {
		if err := judge.play(); err != nil {
			return fmt.Errorf("%s%w", judge.whichGame(), err)
		}
	}
	return nil
}

// frogsJudge is the other end of the protocol.
type frogsJudge struct {
	size    frogs.Size
	games   int
	forgive bool

	game    int
	lines   *bufio.Scanner
	line    int
	out     io.Writer // not buffered, since the judge waits for each guess
	remarks io.Writer
}

func (j *frogsJudge) play() error {
	next := frogs.Next
	remark := j.remarkOnMiscount
	if j.forgive {
		next = frogs.NextForgiving
		remark = j.nameWrongRows
	}
	var rows []frogs.Row
	for {
		move, err := next(j.size, rows, 0)
		if err != nil {
			return j.blame(err)
		}
		answer, err := j.ask(move.Guess)
		if err != nil {
			return err
		}
		if answer == j.size.Win() {
			remark(rows, move.Guess)
			return nil
		}
		rows = append(rows, frogs.Row{Guess: move.Guess, Answer: answer})
	}
}

// remarkOnMiscount is not an error, since the protocol ends on a win whatever came before.
func (j *frogsJudge) remarkOnMiscount(rows []frogs.Row, code frogs.Code) {
	if i, ruledOut := frogs.RuledOutBy(rows, code); ruledOut {
		fmt.Fprintf(j.remarks, "line %d: if the code is %v, the answer to %v was %v, not %v\n",
			j.line, code, rows[i].Guess, frogs.Score(code, rows[i].Guess), rows[i].Answer)
	}
}

// nameWrongRows believes the win, as the judge has gone on to its next code.
func (j *frogsJudge) nameWrongRows(rows []frogs.Row, code frogs.Code) {
	for _, i := range frogs.WrongRows(rows, code) {
		fmt.Fprintf(j.remarks, "%srow %d was wrong: the code %v answers %v with %v, not %v\n",
			j.whichGame(), i+1, code, rows[i].Guess, frogs.Score(code, rows[i].Guess), rows[i].Answer)
	}
}

// whichGame starts a message, if there are several games.
func (j *frogsJudge) whichGame() string {
	if j.games == 1 {
		return ""
	}
	return fmt.Sprintf("game %d: ", j.game)
}

func (j *frogsJudge) ask(guess frogs.Code) (frogs.Answer, error) {
	if _, err := fmt.Fprintln(j.out, guess); err != nil {
		return frogs.Answer{}, fmt.Errorf("writing a guess: %w", err)
	}
	for j.lines.Scan() {
		j.line++
		if fields := typed.List(j.lines.Text(), nil); len(fields) > 0 {
			return j.parse(fields)
		}
	}
	if err := j.lines.Err(); err != nil {
		return frogs.Answer{}, fmt.Errorf("reading line %d: %w", j.line+1, err)
	}
	return frogs.Answer{}, fmt.Errorf("the input ended before the guess %v was answered", guess)
}

func (j *frogsJudge) parse(fields []string) (frogs.Answer, error) {
	if len(fields) == 2 {
		frogCount, frogsErr := strconv.Atoi(fields[0])
		snakeCount, snakesErr := strconv.Atoi(fields[1])
		if errors.Join(frogsErr, snakesErr) == nil {
			return frogs.Answer{Frogs: frogCount, Snakes: snakeCount}, nil
		}
	}
	return frogs.Answer{}, j.blame(fmt.Errorf(
		`expected two whole numbers, frogs then snakes, such as "1 2", but read %.40q`, j.lines.Text()))
}

func (j *frogsJudge) blame(err error) error { return fmt.Errorf("line %d: %w", j.line, err) }
