package terminal

import (
	"pondbot/bot/internal/locale"
	"pondbot/commands"
)

func phrase(key string, blanks ...commands.Blank) string {
	return commands.Phrase(locale.System(), key, blanks...)
}

func blank(name, value string) commands.Blank { return commands.Blank{Name: name, Value: value} }
