package terminal

import (
	"cmp"
	"os"
	"strings"

	"pondbot/commands"
)

// locale is the system's language, which stands in for a Discord user's: "cs" from "cs_CZ.UTF-8".
func locale() string {
	language, _, _ := strings.Cut(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), "_")
	return language
}

func phrase(key string, blanks ...commands.Blank) string {
	return commands.Phrase(locale(), key, blanks...)
}

func blank(name, value string) commands.Blank { return commands.Blank{Name: name, Value: value} }
