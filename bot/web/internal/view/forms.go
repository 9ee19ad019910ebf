package view

import (
	"pondbot/bot/web/internal/seats"
	"pondbot/commands/chat"
)

const (
	// MaxUpload is the most bytes of files in one form.
	MaxUpload = 8 << 20
	// OptionField starts the name of an option's field.
	OptionField = "option-"
)

var kindNames = map[chat.Kind]string{
	chat.Integer: "integer", chat.Boolean: "boolean", chat.User: "user", chat.Upload: "upload",
}

// Opener is the command, or else the press, that a form answers.
type Opener struct {
	Command       string
	From, Control string
	Values        []string
}

// Form is the bot's, for the page's dialog.
func (l *Language) Form(form chat.Form, opener Opener) string {
	return draw(l, "form", struct {
		chat.Form
		Opener
	}{form, opener})
}

type panel struct {
	Icon, Command string
	Title         chat.Localised
	Main, More    []question
}

type question struct {
	chat.Question
	Is, Field, Command string
	Seats              []seats.Seat
}

func questions(command string, all []chat.Question, members []seats.Seat) (drawn []question) {
	for _, q := range all {
		drawn = append(drawn, question{q, kindNames[q.Kind], OptionField + q.Name, command, members})
	}
	return drawn
}

// Panel asks a launcher's questions. The members are those that one may name.
func (l *Language) Panel(launcher chat.Launcher, members []seats.Seat) string {
	return draw(l, "panel", panel{
		Icon: launcher.Icon, Command: launcher.Command, Title: launcher.Title,
		Main: questions(launcher.Command, launcher.Panel, members),
		More: questions(launcher.Command, launcher.More, members),
	})
}

// CommandForm has a field for each of a command's options.
func (l *Language) CommandForm(command chat.Command, members []seats.Seat) string {
	launcher := chat.Launcher{Command: command.Name, Title: command.Description}
	for _, parameter := range command.Parameters {
		launcher.Panel = append(launcher.Panel, chat.Question{Parameter: parameter})
	}
	return l.Panel(launcher, members)
}

// Suggestions are the inside of a datalist.
func Suggestions(items []chat.Item) string { return draw(english(), "suggestions", items) }

// Completion offers to make the command line Line.
type Completion struct{ Line, Word, About string }

// Completions go under the command line.
func Completions(completions []Completion) string { return draw(english(), "completions", completions) }
