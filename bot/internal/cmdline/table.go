// Package cmdline reads and completes commands that are typed on one line, as in Discord.
package cmdline

import (
	"slices"
	"strings"
	"unicode"

	"pondbot/commands/chat"
)

// Table is the command table as it is typed.
type Table struct {
	slash []chat.Command
	// MessageMenu names the entries of a message's menu, which are not typed.
	MessageMenu []string
}

// NewTable sorts the slash commands from the rest.
func NewTable(commands []chat.Command) Table {
	var t Table
	for _, command := range commands {
		if command.MessageMenu {
			t.MessageMenu = append(t.MessageMenu, command.Name)
		} else {
			t.slash = append(t.slash, command)
		}
	}
	return t
}

// Find returns the command that a line starts with, named by its whole path.
func (t Table) Find(line string) (command chat.Command, found bool) {
	path, command, _ := t.walk(line)
	command.Name = strings.Join(path, " ")
	return command, len(command.Subcommands) == 0
}

// walk follows the words of a line through the table as far as they lead. The
// command that it reaches still has Subcommands if the line names no whole command.
func (t Table) walk(line string) (path []string, command chat.Command, rest string) {
	command = chat.Command{Subcommands: t.slash}
	rest = strings.TrimPrefix(line, "/")
	for len(command.Subcommands) > 0 {
		word, after := CutWord(rest)
		i := slices.IndexFunc(command.Subcommands, func(c chat.Command) bool { return strings.EqualFold(c.Name, word) })
		if i < 0 {
			break
		}
		command = command.Subcommands[i]
		rest = after
		path = append(path, command.Name)
	}
	return path, command, rest
}

// CutWord parts the first word from the rest.
func CutWord(s string) (word, rest string) {
	s = strings.TrimSpace(s)
	if end := strings.IndexFunc(s, unicode.IsSpace); end >= 0 {
		return s[:end], strings.TrimSpace(s[end:])
	}
	return s, ""
}
