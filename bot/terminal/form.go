package terminal

import (
	"context"
	"errors"
	"io"
	"strconv"
	"strings"

	"pondbot/commands/chat"
)

const formPrompt = "...> "

// fillIn asks for each field of a form but its uploads, for which commands have a file option.
// An empty answer to a field that needs one, or to them all, closes the form unsent.
func (p *prompt) fillIn(form chat.Form) ([]string, error) {
	var values []string
	if form.Title != "" {
		p.screen.print(form.Title + "\n")
	}
	for _, field := range form.Fields {
		if field.Upload != "" {
			continue
		}
		value, err := p.ask(field)
		if err != nil {
			return nil, err
		}
		if strings.TrimSpace(value) == "" {
			if !field.Optional {
				return nil, mistake(phrase("prompt.form_closed"))
			}
			value = ""
		}
		values = append(values, value)
	}
	if strings.Join(values, "") == "" {
		return nil, mistake(phrase("prompt.form_closed"))
	}
	return values, nil
}

func (p *prompt) ask(field chat.Field) (string, error) {
	question := field.Label
	if field.Placeholder != "" {
		question += " (" + strings.ReplaceAll(field.Placeholder, "\n", " ⏎ ") + ")"
	}
	p.screen.print(question + "\n")
	if !field.Multiline {
		return p.console.readLine(formPrompt)
	}

	// Puzzles hold empty lines, so one cannot end the field.
	p.screen.print(phrase("prompt.form_lines") + "\n")
	var lines []string
	for {
		line, err := p.console.readLine(formPrompt)
		if errors.Is(err, io.EOF) || strings.TrimSpace(line) == "." {
			return strings.Join(lines, "\n"), nil
		}
		if err != nil {
			return "", err
		}
		lines = append(lines, line)
	}
}

// useMessageMenu stands in for posting a message and opening its menu.
func (p *prompt) useMessageMenu(ctx context.Context) error {
	var entries []string
	for i, name := range p.table.MessageMenu {
		entries = append(entries, numbered(i+1, name))
	}
	values, err := p.fillIn(chat.Form{Fields: []chat.Field{
		{Label: phrase("prompt.paste_message"), Multiline: true},
		{Label: strings.Join(entries, "  ")},
	}})
	if err != nil {
		return err
	}
	number, _ := strconv.Atoi(strings.TrimSpace(values[1]))
	if number < 1 || number > len(entries) {
		return noSuchButton(values[1])
	}
	return p.send(ctx, chat.Request{Command: p.table.MessageMenu[number-1], Target: chat.Paste{Text: values[0]}})
}
