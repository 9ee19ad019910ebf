package cmdline

import (
	"slices"
	"strings"

	"pondbot/commands"
	"pondbot/commands/chat"
)

// Mistake is an error in what was typed, worded for whoever typed it.
type Mistake string

func (m Mistake) Error() string { return string(m) }

// Typist is what only a front end knows about a line: its language, and whom or what a name in it means.
type Typist struct {
	Locale string
	Member func(name string) (chat.Member, error)
	File   func(name string) (chat.Attachment, error)
}

// Parse reads a line. Values with no name fill the options in order.
func (t Table) Parse(line string, typist Typist) (chat.Request, error) {
	path, command, rest := t.walk(line)
	if len(command.Subcommands) > 0 {
		return chat.Request{}, unknownCommand(typist.Locale, line, path, command)
	}
	r := optionReader{Typist: typist, command: command, request: chat.Request{Command: strings.Join(path, " ")}}

	for _, l := range slices.Backward(labelsIn(rest)) {
		parameter, known := parameterNamed(command, l.name)
		if !known {
			continue
		}
		if err := r.addNamed(parameter, rest[l.end:]); err != nil {
			return chat.Request{}, err
		}
		rest = rest[:l.start]
	}
	err := r.addUnnamed(rest)
	return r.request, err
}

func unknownCommand(locale, line string, path []string, group chat.Command) error {
	var known []string
	for _, sub := range group.Subcommands {
		known = append(known, "/"+strings.Join(append(slices.Clip(path), sub.Name), " "))
	}
	return Mistake(commands.Phrase(locale, "prompt.unknown_command",
		commands.Blank{Name: "typed", Value: Excerpt(line)},
		commands.Blank{Name: "commands", Value: strings.Join(known, ", ")}))
}

type optionReader struct {
	Typist
	command chat.Command
	request chat.Request
}

func (r *optionReader) addNamed(parameter chat.Parameter, value string) error {
	for _, l := range labelsIn(value) {
		followsOwnColon := l.start == 0
		if followsOwnColon || belongsToInput(l, value, parameter, r.command) {
			continue
		}
		mistake := r.unknownOption(l.name)
		if isFreeText(parameter) && !isMisspeltOption(l.name, r.command) {
			mistake += Mistake("\n" + commands.Phrase(r.Locale, "prompt.quote_colon"))
		}
		return mistake
	}
	return r.add(parameter, value)
}

func (r *optionReader) addUnnamed(words string) error {
	words = strings.TrimSpace(words)
	for _, parameter := range r.command.Parameters {
		if words == "" || r.has(parameter) {
			continue
		}
		value, rest := CutWord(words)
		if isFreeText(parameter) {
			value, rest = words, ""
		}
		if err := r.addNamed(parameter, " "+value); err != nil {
			return err
		}
		words = rest
	}
	if labels := labelsIn(words); len(labels) > 0 && len(r.command.Parameters) > 0 {
		return r.unknownOption(labels[0].name)
	}
	if words != "" {
		return Mistake(commands.Phrase(r.Locale, "prompt.left_over",
			commands.Blank{Name: "command", Value: "/" + r.request.Command},
			commands.Blank{Name: "typed", Value: Excerpt(words)}))
	}
	return nil
}

func (r *optionReader) unknownOption(name string) Mistake {
	var known []string
	for _, parameter := range r.command.Parameters {
		known = append(known, parameter.Name)
	}
	return Mistake(commands.Phrase(r.Locale, "prompt.unknown_option",
		commands.Blank{Name: "command", Value: "/" + r.request.Command},
		commands.Blank{Name: "option", Value: Excerpt(name)},
		commands.Blank{Name: "options", Value: strings.Join(known, ", ")}))
}

func (r *optionReader) has(parameter chat.Parameter) bool {
	return slices.ContainsFunc(r.request.Options, func(o chat.Option) bool { return o.Name == parameter.Name })
}

func (r *optionReader) add(parameter chat.Parameter, value string) (err error) {
	if r.has(parameter) {
		return Mistake(commands.Phrase(r.Locale, "prompt.option_twice",
			commands.Blank{Name: "option", Value: parameter.Name}))
	}
	value = unquote(strings.TrimSpace(value))
	option := chat.Option{Name: parameter.Name, Text: value}
	switch {
	case parameter.Kind == chat.User:
		option.Member, err = r.Member(value)
	case parameter.Kind == chat.Upload:
		option.File, err = r.File(value)
	case parameter.Kind == chat.Boolean, len(parameter.Choices) > 0:
		option.Text = strings.ToLower(value)
	}
	r.request.Options = append(r.request.Options, option)
	return err
}

func unquote(s string) string {
	last := len(s) - 1
	if last > 0 && s[0] == s[last] && (s[0] == '"' || s[0] == '\'') {
		return s[1:last]
	}
	return s
}

func parameterNamed(command chat.Command, name string) (chat.Parameter, bool) {
	for _, parameter := range command.Parameters {
		if strings.EqualFold(parameter.Name, name) {
			return parameter, true
		}
	}
	return chat.Parameter{}, false
}

// Excerpt is the start of something typed, for a message about it.
func Excerpt(s string) string {
	const limit = 40
	if runes := []rune(s); len(runes) > limit {
		return string(runes[:limit]) + "…"
	}
	return s
}
