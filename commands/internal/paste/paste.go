// Package paste gets the text that somebody pasted or uploaded, words what is
// wrong with it, and hands back output that may be too long for a message.
package paste

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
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

// Sample shows the Example.
func (f Format[T]) Sample() show.Part { return show.Listing(strings.TrimSpace(f.Example)) }

// Form asks for the text, or a file of it.
func (f Format[T]) Form(c *play.Call, id string, title, label text.Key) (chat.Reply, error) {
	return chat.Reply{Form: &chat.Form{ID: id, Title: c.ToUser.Text(title), Fields: []chat.Field{
		{Label: c.ToUser.Text(label), Placeholder: f.Example, Multiline: true, Optional: true},
		{Label: c.ToUser.Text("general.field_file"), Upload: FileOption, Optional: true},
	}}}, nil
}

// Answerer replies to input that has been parsed. It is told the effort that work in proportion to the text needs.
type Answerer[T any] func(*play.Call, T, play.Effort) (chat.Reply, error)

// Answer parses what the call brings: an option, a file, a form's field or a message. It hands that
// on, and a file keeps its share of memory meanwhile.
func (f Format[T]) Answer(c *play.Call, answer Answerer[T]) (reply chat.Reply, err error) {
	parse := func(data string) error {
		var parsed T
		err := c.Work(Effort(len(data)), func() (err error) {
			parsed, err = f.Parse(strings.NewReader(data))
			return err
		})
		if err == nil {
			reply, err = answer(c, parsed, Effort(len(data)))
		}
		return err
	}
	file, err := f.chooseFile(c.Request)
	switch {
	case err != nil:
	case file == nil:
		err = parse(c.Text(f.Option, c.Value(0)+c.Target.Text))
	case file.Size > input.MaxBytes:
		err = input.NewTooLong()
	default:
		err = c.WithUpload(cmp.Or(file.Size, input.MaxBytes), func() error {
			data, err := download(c.Request, *file, input.MaxBytes)
			if err != nil {
				return err
			}
			return parse(data)
		})
	}
	return reply, f.refuse(c.Request, err)
}

// ReadTyped parses a short text.
func (f Format[T]) ReadTyped(c *play.Request, typed string) (T, error) {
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
func (f Format[T]) refuse(c *play.Request, err error) error {
	refusal, ok := errors.AsType[*input.Error](err)
	if !ok {
		return err
	}
	say := c.ToUser
	where := say.Text("paste.cannot_read")
	line := text.Int("line", refusal.Line)
	switch {
	case refusal.Puzzle > 0:
		where = say.Text("paste.in_puzzle", line, text.Int("puzzle", refusal.Puzzle))
	case refusal.Line > 0:
		where = say.Text("paste.on_line", line)
	}
	explanation := show.Text(where, Cause(say, refusal), say.Text("paste.example"))
	return play.RefusalWith(show.Message(0, explanation, f.Sample()))
}

// Cause says in a sentence what was wrong, but not where.
func Cause(say text.Language, refusal *input.Error) string {
	return say.Text(text.Variant("paste.cause_", refusal.Cause), text.Str("word", text.Quote(refusal.Word)),
		text.Str("got", say.Number(refusal.Got)), text.Str("want", say.Number(refusal.Want)),
		text.Str("doors", say.Count("paste.doors", refusal.Want)))
}
