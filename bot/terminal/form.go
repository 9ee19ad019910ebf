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

// fillIn asks for a form's fields, and for an upload's path.
// Where either text or a file will do, it takes the first that is given.
// An empty answer to a field that needs one, or to them all, closes the form unsent.
func (p *prompt) fillIn(form chat.Form) (filled chat.Request, err error) {
	if form.Title != "" {
		p.screen.print(form.Title + "\n")
	}
	for _, field := range form.Fields {
		var value string
		isUpload := field.Upload != ""
		if needless := field.Optional && (filled.Options != nil || (isUpload && !isBlank(filled))); !needless {
			value, err = p.ask(field)
			if err != nil {
				return filled, err
			}
		}
		if strings.TrimSpace(value) == "" {
			if !field.Optional {
				return filled, mistake(phrase("prompt.form_closed"))
			}
			value = ""
		}
		if !isUpload {
			filled.Values = append(filled.Values, value)
		} else if value != "" {
			file, err := localFile(strings.Trim(value, ` "'`)) // a file that is dragged in comes in quotes
			if err != nil {
				return filled, err
			}
			filled.Options = append(filled.Options, chat.Option{Name: field.Upload, File: file})
		}
	}
	if isBlank(filled) {
		return filled, mistake(phrase("prompt.form_closed"))
	}
	return filled, nil
}

func isBlank(filled chat.Request) bool {
	return filled.Options == nil && strings.Join(filled.Values, "") == ""
}

func (p *prompt) ask(field chat.Field) (string, error) {
	question := field.Label
	if field.Upload != "" {
		question += " (" + phrase("prompt.form_path") + ")"
	} else if field.Placeholder != "" {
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
	filled, err := p.fillIn(chat.Form{Fields: []chat.Field{
		{Label: phrase("prompt.paste_message"), Multiline: true},
		{Label: strings.Join(entries, "  ")},
	}})
	if err != nil {
		return err
	}
	values := filled.Values
	number, _ := strconv.Atoi(strings.TrimSpace(values[1]))
	if number < 1 || number > len(entries) {
		return noSuchButton(values[1])
	}
	return p.send(ctx, chat.Request{Command: p.table.MessageMenu[number-1], Target: chat.Paste{Text: values[0]}})
}
