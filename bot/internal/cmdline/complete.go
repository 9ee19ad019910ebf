package cmdline

import (
	"slices"
	"strings"

	"pondbot/commands/chat"
)

// Candidate is something that the last word of a line may become.
type Candidate struct {
	// Word ends in a space if it is whole.
	Word  string
	About chat.Localised
}

// Candidates returns a line without its last word, and the commands, options or choices that start like that word.
// own names the front end's own commands.
func (t Table) Candidates(line string, own ...string) (before string, candidates []Candidate) {
	start := strings.LastIndex(line, " ") + 1
	before = line[:start]
	word := strings.ToLower(line[start:])
	slash := ""
	if before == "" {
		slash = "/"
		word = slash + strings.TrimPrefix(word, slash)
		for _, name := range own {
			candidates = append(candidates, Candidate{Word: slash + name + " "})
		}
	}
	_, command, _ := t.walk(before)
	for _, sub := range command.Subcommands {
		candidates = append(candidates, Candidate{slash + sub.Name + " ", sub.Description})
	}
	for _, parameter := range command.Parameters {
		if name := parameter.Name + ":"; strings.HasPrefix(word, name) {
			candidates = append(candidates, values(parameter)...)
		} else if !strings.Contains(before, " "+name) {
			candidates = append(candidates, Candidate{name, parameter.Description})
		}
	}
	startsOtherwise := func(c Candidate) bool { return !strings.HasPrefix(c.Word, word) }
	return before, slices.DeleteFunc(candidates, startsOtherwise)
}

func values(parameter chat.Parameter) (candidates []Candidate) {
	name := parameter.Name + ":"
	if parameter.Kind == chat.Boolean {
		return []Candidate{{Word: name + "true "}, {Word: name + "false "}}
	}
	for _, choice := range parameter.Choices {
		candidates = append(candidates, Candidate{name + choice.Value + " ", choice.Name})
	}
	return candidates
}

// Unfinished returns the named option whose value a line ends in, and that value so far.
func (t Table) Unfinished(line string) (parameter chat.Parameter, typed string, found bool) {
	command, _ := t.Find(line)
	for _, l := range slices.Backward(labelsIn(line)) {
		if parameter, found := parameterNamed(command, l.name); found {
			return parameter, line[l.end:], true
		}
	}
	return chat.Parameter{}, "", false
}
