package grade

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"

	"pondbot/bot/judge/internal/program"
	"pondbot/bot/judge/internal/words"
)

// protocol names what a program prints in its turn, such as "guess", and says in a sentence how that is written.
type protocol struct{ turn, form words.Text }

// dialogue is the judge's side of a game that is played in turns.
type dialogue struct {
	protocol
	run    program.Run
	out    *bufio.Reader
	limits program.Limits
	// turns counts those that the program has finished.
	turns int
	// heard is the words of a turn that was never finished, and cutOff is true if the last may go on.
	heard  []string
	cutOff bool
}

func newDialogue(run program.Run, limits program.Limits, protocol protocol) *dialogue {
	return &dialogue{protocol: protocol, run: run, out: bufio.NewReader(run), limits: limits}
}

// word reads up to the next space, which it leaves unread.
func (d *dialogue) word() (string, error) {
	const longest = 40
	var word []rune
	for len(word) < longest {
		r, _, err := d.out.ReadRune()
		switch {
		case err != nil:
			return string(word), err
		case !unicode.IsSpace(r) && r != '\ufeff':
			word = append(word, r)
		case len(word) > 0:
			return string(word), d.out.UnreadRune()
		}
	}
	return string(word), nil
}

// restOfLine is as much of the current line as has arrived.
func (d *dialogue) restOfLine() string {
	arrived, _ := d.out.Peek(d.out.Buffered()) // it asks for no more than there is
	rest, _, _ := bytes.Cut(arrived, []byte("\n"))
	return strings.TrimRightFunc(string(rest), unicode.IsSpace)
}

// hear reads a turn of so many numbers, however they are spaced.
// It returns nil and no failure if the program fell silent.
func (d *dialogue) hear(count int, plausible func(word string) bool) ([]int64, *Failure) {
	var numbers []int64
	d.heard = nil
	for len(numbers) < count {
		word, err := d.word()
		if word != "" {
			d.heard = append(d.heard, word)
		}
		d.cutOff = word != "" && err != nil
		endsTheOutput := d.cutOff && errors.Is(err, io.EOF)
		if err != nil && !endsTheOutput {
			return nil, nil
		}
		number, err := strconv.ParseInt(word, 10, 64)
		if err != nil || !plausible(word) {
			return nil, d.misspoken()
		}
		numbers = append(numbers, number)
	}
	if d.restOfLine() != "" {
		return nil, d.misspoken()
	}
	d.turns++
	return numbers, nil
}

func (d *dialogue) misspoken() *Failure {
	printed := strings.Join(d.heard, " ") + d.restOfLine()
	return fail(BadFormat, words.Say("dialogue.misspoken", quoted(printed), d.turn, d.form))
}

// abandon stops a game that is not over. Its failure is nil if the program fell silent.
func (d *dialogue) abandon(failure *Failure) (*Failure, program.Ending) {
	ending := d.run.Stop()
	if failure == nil {
		failure = d.silence(ending)
	}
	return failure, ending
}

func (d *dialogue) silence(ending program.Ending) *Failure {
	timedOut := ending.Excess == program.OverTime
	stopped := badEnding(ending, d.limits)
	switch {
	case stopped != nil && !timedOut:
		return stopped
	case timedOut && d.cutOff:
		return fail(BadFormat, words.Say("dialogue.no_newline", quoted(strings.Join(d.heard, " ")), d.form))
	case len(d.heard) > 0:
		return d.misspoken()
	case ending.Waiting:
		return fail(TooSlow, d.whyItWaits(ending)...)
	case timedOut:
		return stopped
	default:
		return fail(Wrong, words.Say("dialogue.left", d.turn))
	}
}

// whyItWaits tells a program that holds its turn back from one that has not got as far as printing it.
func (d *dialogue) whyItWaits(ending program.Ending) []words.Text {
	withheld, _, _ := strings.Cut(strings.TrimSpace(ending.Withheld), "\n")
	shown := quoted(strings.TrimSpace(withheld))
	howToFlush := words.Say("dialogue.how_to_flush")
	switch {
	case ending.ReadsAhead:
		return []words.Text{words.Say("dialogue.reads_ahead", d.turn, shown), words.Say("dialogue.how_to_read")}
	case d.turns > 0:
		return []words.Text{words.Say("dialogue.reads_more", d.turn), words.Say("dialogue.one_line", d.turn)}
	case withheld != "":
		return []words.Text{words.Say("dialogue.unflushed", d.turn, shown), howToFlush, words.Say("dialogue.reads_all")}
	default:
		return []words.Text{words.Say("dialogue.both_wait", d.limits.Time, d.turn), howToFlush}
	}
}

// close ends a game that the program has won. All that is left for it to do is to exit.
func (d *dialogue) close() (*Failure, program.Ending) {
	d.run.CloseInput()
	more, _ := d.word() // the ending says what went wrong
	more += d.restOfLine()
	ending := d.run.Stop()
	if more != "" {
		return fail(BadFormat, words.Say("dialogue.boasts", quoted(more))), ending
	}
	failure := badEnding(ending, d.limits)
	// A program that needs too much memory or time has used it on the game, and not after it.
	if failure != nil && (ending.Waiting || ending.Excess == 0) {
		failure.Why = append([]words.Text{words.Say("dialogue.stays")}, failure.Why...)
	}
	return failure, ending
}
