package terminal

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pondbot/commands/chat"
)

// optionName finds "name:" at the start of a word. A single letter is a Windows drive.
var optionName = regexp.MustCompile(`(?:^|\s)([A-Za-z_]{2,}):`)

// parse reads a line as typed in Discord. Values with no name fill the options in order.
func (t table) parse(line string) (chat.Request, error) {
	path, command, rest := t.walk(line)
	if len(command.Subcommands) > 0 {
		return chat.Request{}, unknownCommand(line, path, command)
	}
	r := optionReader{command: command, request: chat.Request{Command: strings.Join(path, " ")}}

	names := optionName.FindAllStringSubmatchIndex(rest, -1)
	for _, at := range slices.Backward(names) {
		if err := r.addNamed(rest[at[2]:at[3]], rest[at[1]:]); err != nil {
			return chat.Request{}, err
		}
		rest = rest[:at[0]]
	}
	err := r.addUnnamed(rest)
	return r.request, err
}

func unknownCommand(line string, path []string, group chat.Command) error {
	var known []string
	for _, sub := range group.Subcommands {
		known = append(known, "/"+strings.Join(append(slices.Clip(path), sub.Name), " "))
	}
	return mistake(phrase("prompt.unknown_command", blank("typed", excerpt(line)), blank("commands", strings.Join(known, ", "))))
}

type optionReader struct {
	command chat.Command
	request chat.Request
}

func (r *optionReader) addNamed(name, value string) error {
	var known []string
	for _, parameter := range r.command.Parameters {
		if strings.EqualFold(parameter.Name, name) {
			return r.add(parameter, value)
		}
		known = append(known, parameter.Name)
	}
	if len(known) == 0 {
		return r.leftOver(name + ":" + value)
	}
	return mistake(phrase("prompt.unknown_option",
		blank("command", "/"+r.request.Command), blank("option", excerpt(name)), blank("options", strings.Join(known, ", "))))
}

func (r *optionReader) addUnnamed(words string) error {
	words = strings.TrimSpace(words)
	for _, parameter := range r.command.Parameters {
		if words == "" || r.has(parameter) {
			continue
		}
		value, rest := cutWord(words)
		if freeText := parameter.Kind == chat.String && len(parameter.Choices) == 0; freeText {
			value, rest = words, ""
		}
		if err := r.add(parameter, value); err != nil {
			return err
		}
		words = rest
	}
	if words != "" {
		return r.leftOver(words)
	}
	return nil
}

func (r *optionReader) leftOver(words string) error {
	return mistake(phrase("prompt.left_over", blank("command", "/"+r.request.Command), blank("typed", excerpt(words))))
}

func (r *optionReader) has(parameter chat.Parameter) bool {
	return slices.ContainsFunc(r.request.Options, func(o chat.Option) bool { return o.Name == parameter.Name })
}

func (r *optionReader) add(parameter chat.Parameter, value string) (err error) {
	if r.has(parameter) {
		return mistake(phrase("prompt.option_twice", blank("option", parameter.Name)))
	}
	value = unquote(strings.TrimSpace(value))
	option := chat.Option{Name: parameter.Name, Text: value}
	switch {
	case parameter.Kind == chat.User:
		option.Member = member(value)
	case parameter.Kind == chat.Upload:
		option.File, err = localFile(value)
	case parameter.Kind == chat.Boolean, len(parameter.Choices) > 0:
		option.Text = strings.ToLower(value)
	}
	r.request.Options = append(r.request.Options, option)
	return err
}

func unquote(s string) string {
	if last := len(s) - 1; last > 0 && s[0] == s[last] && (s[0] == '"' || s[0] == '\'') {
		return s[1:last]
	}
	return s
}

func localFile(path string) (chat.Attachment, error) {
	info, err := os.Stat(path)
	if err != nil {
		return chat.Attachment{}, mistake(phrase("prompt.unreadable", blank("cause", err.Error())))
	}
	open := func(context.Context) (io.ReadCloser, error) { return os.Open(path) }
	return chat.Attachment{Name: filepath.Base(path), Size: info.Size(), Open: open}, nil
}
