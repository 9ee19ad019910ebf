package terminal

import (
	"slices"
	"strings"
	"unicode"

	"pondbot/commands/chat"
)

// table is the command table as the prompt reads it.
type table struct {
	slash       []chat.Command
	messageMenu []string
}

func newTable(commands []chat.Command) table {
	var t table
	for _, command := range commands {
		if command.MessageMenu {
			t.messageMenu = append(t.messageMenu, command.Name)
		} else {
			t.slash = append(t.slash, command)
		}
	}
	return t
}

// walk follows the words of a line through the table as far as they lead. The
// command that it reaches still has Subcommands if the line names no whole command.
func (t table) walk(line string) (path []string, command chat.Command, rest string) {
	command, rest = chat.Command{Subcommands: t.slash}, strings.TrimPrefix(line, "/")
	for len(command.Subcommands) > 0 {
		word, after := cutWord(rest)
		i := slices.IndexFunc(command.Subcommands, func(c chat.Command) bool { return strings.EqualFold(c.Name, word) })
		if i < 0 {
			break
		}
		command, rest = command.Subcommands[i], after
		path = append(path, command.Name)
	}
	return path, command, rest
}

func cutWord(s string) (word, rest string) {
	s = strings.TrimSpace(s)
	if end := strings.IndexFunc(s, unicode.IsSpace); end >= 0 {
		return s[:end], strings.TrimSpace(s[end:])
	}
	return s, ""
}

// complete is a completer over commands, options and choices.
func (t table) complete(line string) (string, []string) {
	start := strings.LastIndex(line, " ") + 1
	before, word := line[:start], strings.ToLower(line[start:])
	if before == "" {
		word = "/" + strings.TrimPrefix(word, "/")
	}
	candidates := slices.DeleteFunc(t.nextWords(before, word), func(c string) bool { return !strings.HasPrefix(c, word) })
	switch len(candidates) {
	case 0:
		return line, nil
	case 1:
		return before + candidates[0], nil
	}
	common := candidates[0]
	for _, candidate := range candidates {
		for !strings.HasPrefix(candidate, common) {
			common = common[:len(common)-1]
		}
	}
	return before + common, candidates
}

func (t table) nextWords(before, word string) (words []string) {
	_, command, _ := t.walk(before)
	slash := ""
	if before == "" {
		slash = "/"
		for _, own := range ownCommands {
			words = append(words, slash+own+" ")
		}
	}
	for _, sub := range command.Subcommands {
		words = append(words, slash+sub.Name+" ")
	}
	for _, parameter := range command.Parameters {
		name := parameter.Name + ":"
		if !strings.HasPrefix(word, name) && !strings.Contains(before, " "+name) {
			words = append(words, name)
			continue
		}
		if !strings.HasPrefix(word, name) {
			continue
		}
		for _, choice := range parameter.Choices {
			words = append(words, name+choice.Value+" ")
		}
		if parameter.Kind == chat.Boolean {
			words = append(words, name+"true ", name+"false ")
		}
	}
	return words
}
