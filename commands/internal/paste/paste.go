// Package paste gets the text that somebody pasted or uploaded, words what is
// wrong with it, and hands back output that may be too long for a message.
package paste

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/input"
)

// Format is one kind of pasted text.
type Format[T any] struct {
	// Option names the option that carries the text itself.
	Option string
	Parse  func(io.Reader) (T, error)
	// Example is a correct input, shown with every refusal.
	Example string
}

// Read parses what the call brings: an option, a file, a form's field or a message.
// It also returns the effort that work in proportion to that text needs.
func (f Format[T]) Read(c *play.Call) (parsed T, effort play.Effort, err error) {
	file, err := f.chooseFile(c)
	if err != nil {
		return parsed, effort, err
	}
	data := []byte(c.Text(f.Option, c.Value(0)+c.Target.Text))
	if file != nil {
		if err := downloads.enter(c); err != nil {
			return parsed, effort, err
		}
		defer downloads.leave(c)
		if data, err = download(c, *file); err != nil {
			return parsed, effort, f.refuse(c, err)
		}
	}
	effort = Effort(len(data))
	err = c.Work(effort, func() (err error) {
		parsed, err = f.Parse(bytes.NewReader(data))
		return err
	})
	return parsed, effort, f.refuse(c, err)
}

// ReadTyped parses a short text.
func (f Format[T]) ReadTyped(c *play.Call, typed string) (T, error) {
	parsed, err := f.Parse(strings.NewReader(typed))
	return parsed, f.refuse(c, err)
}

// Effort is what it takes to work through so many bytes of input.
func Effort(size int) play.Effort {
	switch {
	case size <= 32<<10:
		return play.Light
	case size <= 512<<10:
		return play.Medium
	}
	return play.Heavy
}

// refuse words an input error, and passes any other on.
func (f Format[T]) refuse(c *play.Call, err error) error {
	refusal, ok := errors.AsType[*input.Error](err)
	if !ok {
		return err
	}
	say := c.ToUser
	where := say.Text("paste.cannot_read")
	switch line := text.Int("line", refusal.Line); {
	case refusal.Puzzle > 0:
		where = say.Text("paste.in_puzzle", line, text.Int("puzzle", refusal.Puzzle))
	case refusal.Line > 0:
		where = say.Text("paste.on_line", line)
	}
	return play.Refusal(text.Lines(where, Cause(say, refusal), say.Text("paste.example"), Block(f.Example)))
}

// Cause says in a sentence what was wrong, but not where.
func Cause(say text.Language, refusal *input.Error) string {
	return say.Text("paste.cause_"+string(refusal.Cause), text.Str("word", text.Quote(refusal.Word)),
		text.Str("got", say.Number(refusal.Got)), text.Str("want", say.Number(refusal.Want)),
		text.Str("doors", say.Count("paste.doors", refusal.Want)))
}
