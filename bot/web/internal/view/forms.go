package view

import (
	"pondbot/bot/web/internal/roster"
	"pondbot/commands/chat"
)

const (
	// MaxUpload is the most bytes of files in one form.
	MaxUpload = 8 << 20
	// OptionField starts the name of an option's field.
	OptionField = "option-"
)

var kindNames = map[chat.Kind]string{chat.Integer: "integer", chat.Boolean: "boolean", chat.User: "user", chat.Upload: "upload"}

// Form is the bot's, for the page's dialog.
func (l *Language) Form(form chat.Form) string { return draw(l, "form", form) }

type optionField struct {
	chat.Parameter
	Is, Field string
}

// CommandForm has a field for each of a command's options.
func (l *Language) CommandForm(command chat.Command, seats []roster.Seat) string {
	form := struct {
		chat.Command
		Fields []optionField
		Seats  []roster.Seat
	}{Command: command, Seats: seats}
	for _, parameter := range command.Parameters {
		form.Fields = append(form.Fields, optionField{parameter, kindNames[parameter.Kind], OptionField + parameter.Name})
	}
	return draw(l, "command form", form)
}

// Suggestions are the inside of a datalist.
func Suggestions(items []chat.Item) string { return draw(english(), "suggestions", items) }

// Completion offers to make the command line Line.
type Completion struct{ Line, Word, About string }

// Completions go under the command line.
func Completions(completions []Completion) string { return draw(english(), "completions", completions) }
