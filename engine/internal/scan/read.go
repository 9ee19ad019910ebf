package scan

import (
	"io"
	"strings"

	"pondbot/engine/input"
)

// Read takes all of r and cleans it. It refuses text that is too long, has no words, or has data that is not UTF-8.
// The text of a *strings.Reader is not copied, unless it needs cleaning.
func Read(r io.Reader, own Vocabulary) (Text, error) {
	var raw pieces
	if _, err := io.Copy(&raw, r); err != nil {
		return Text{}, err
	}
	typed := input.Decode(strings.Join(raw.all, ""))
	text := Clean(typed, own)
	text.garbledLine = firstGarbledLine(typed)
	if refusal := text.NotUTF8(); refusal != nil && text.hasGarbledData() {
		return Text{}, refusal
	}
	if words := New(text.Body); words.Done() {
		return Text{}, &input.Error{Cause: input.Empty}
	}
	return text, nil
}

// pieces keeps what is written as it comes, where a growing buffer would copy it again and again.
type pieces struct {
	all  []string
	size int
}

func (p *pieces) Write(piece []byte) (int, error) {
	return p.WriteString(string(piece[:min(len(piece), input.MaxBytes+1)]))
}

func (p *pieces) WriteString(piece string) (int, error) {
	p.size += len(piece)
	if p.size > input.MaxBytes {
		return 0, input.NewTooLong()
	}
	p.all = append(p.all, piece)
	return len(piece), nil
}
