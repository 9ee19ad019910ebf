package grade

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"

	"pondbot/bot/judge/internal/program"
)

// dialogue is the judge's side of a game that is played in turns.
type dialogue struct {
	run   program.Run
	out   *bufio.Reader
	limit time.Duration
	// turn names what the program prints, and form says how: "guess", "four colours…".
	turn, form string
	// heard is the words of a turn that was never finished, and cutOff is true if the last may go on.
	heard  []string
	cutOff bool
}

func newDialogue(run program.Run, limit time.Duration, turn, form string) *dialogue {
	return &dialogue{run: run, out: bufio.NewReader(run), limit: limit, turn: turn, form: form}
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

// hear reads a turn of so many numbers, however they are spaced. It returns nil and no failure if the program fell silent.
func (d *dialogue) hear(count int, plausible func(word string) bool) ([]int64, *Failure) {
	var numbers []int64
	for d.heard = nil; len(numbers) < count; {
		word, err := d.word()
		if word != "" {
			d.heard = append(d.heard, word)
		}
		if d.cutOff = word != "" && err != nil; err != nil && (word == "" || !errors.Is(err, io.EOF)) {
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
	return numbers, nil
}

func (d *dialogue) misspoken() *Failure {
	return fail(BadFormat, fmt.Sprintf("The program printed %.60q where a %s belongs. A %s is %s. Anything else belongs on standard error.",
		strings.Join(d.heard, " ")+d.restOfLine(), d.turn, d.turn, d.form))
}

// abandon stops a game that is not over. Its failure is nil if the program fell silent.
func (d *dialogue) abandon(failure *Failure) (*Failure, program.Ending) {
	ending := d.run.Stop()
	if failure == nil {
		failure = d.silence(ending)
	}
	return failure, ending
}

const howToFlush = "Flush after every line: print(..., flush=True) in Python, fflush(stdout) in C, endl in C++, flush(output) in Pascal."

func (d *dialogue) silence(ending program.Ending) *Failure {
	withheld, _, _ := strings.Cut(strings.TrimSpace(ending.Withheld), "\n")
	heard := strings.Join(d.heard, " ")
	switch {
	case ending.Flooded || ending.Crash != "":
		return badEnding(ending, d.limit)
	case ending.TimedOut && d.cutOff:
		return fail(BadFormat, fmt.Sprintf("The program printed %q and did not end the line. A %s is %s, and then a newline.", heard, d.turn, d.form))
	case heard != "":
		return d.misspoken()
	case withheld != "":
		return fail(TooSlow, fmt.Sprintf("The program forgot to flush: its %s %.40q came out only when the judge gave up waiting and closed its input.", d.turn, strings.TrimSpace(withheld)),
			howToFlush, "If it does flush, then it waits for more input than the judge has sent. Read a line at a time, never to the end of the input.")
	case ending.Waiting:
		return fail(TooSlow, fmt.Sprintf("The judge waited %v for a %s while the program was waiting too. Most likely it forgot to flush, or it reads when it should print.", d.limit, d.turn), howToFlush)
	case ending.TimedOut:
		return badEnding(ending, d.limit)
	default:
		return fail(Wrong, fmt.Sprintf("The program ended before the game did, when the judge expected a %s.", d.turn))
	}
}

// close ends a game that the program has won. All that is left for it to do is to exit.
func (d *dialogue) close() (*Failure, program.Ending) {
	const rule = "It must exit with status 0 as soon as the game is over."
	d.run.CloseInput()
	more, _ := d.word() // the ending says what went wrong
	more += d.restOfLine()
	ending := d.run.Stop()
	if more != "" {
		return fail(BadFormat, fmt.Sprintf("The program won, but then printed %.60q. %s", more, rule)), ending
	}
	failure := badEnding(ending, d.limit)
	if failure != nil {
		failure.Why = append([]string{"The program won, but did not stop there. " + rule}, failure.Why...)
	}
	return failure, ending
}
