package play

import (
	"unicode/utf8"

	"pondbot/commands/chat"
	"pondbot/commands/internal/text"
)

// Fit attaches a text that is too long for a message, so that nothing is ever cut.
// Handlers page or attach what they expect to be long; this catches the rest.
func Fit(say text.Language, message chat.Message) chat.Message {
	if utf8.RuneCountInString(message.Text) > chat.MaxText {
		message.Files = append(message.Files, chat.File{Name: "message.txt", Data: []byte(message.Text)})
		message.Text = say.Text("general.attached")
	}
	return message
}
