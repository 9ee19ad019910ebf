package cmdline

import (
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"pondbot/commands/chat"
)

// A word with a colon is an option's name, or a mistake for one, or a label in a game's input: "moves: 2".

// label finds "name:" at the start of a word. A single letter is a Windows drive.
var label = regexp.MustCompile(`(?:^|\s)([A-Za-z_]{2,}):`)

// quoted is a value in quotes, with the character before it if there is one.
var quoted = regexp.MustCompile(`(?:^|[\s:])"[^"]*"`)

// labelAt is a label and where it is. Its value starts at end.
type labelAt struct {
	name       string
	start, end int
}

// labelsIn lists the labels that are not inside quotes.
func labelsIn(text string) (labels []labelAt) {
	unquoted := quoted.ReplaceAllStringFunc(text, func(value string) string {
		return value[:1] + strings.Repeat("-", len(value)-1)
	})
	for _, at := range label.FindAllStringSubmatchIndex(unquoted, -1) {
		labels = append(labels, labelAt{text[at[2]:at[3]], at[2], at[1]})
	}
	return labels
}

func isFreeText(parameter chat.Parameter) bool {
	return parameter.Kind == chat.String && len(parameter.Choices) == 0
}

// gameInputs are the options that a game reads. It knows its own labels, and refuses a word that does not fit.
// Any other text, such as a title, would swallow "deadline: friday" without a word.
var gameInputs = []string{"code", "position", "puzzle", "deal", "task"}

// belongsToInput reports whether a label that names no option may stay in the value of a parameter.
func belongsToInput(l labelAt, value string, parameter chat.Parameter, command chat.Command) bool {
	if !slices.Contains(gameInputs, parameter.Name) {
		return false
	}
	// What a file could hold is read whole, and "puzzles: 1" is no mistake for the option "puzzle".
	takesFile := slices.ContainsFunc(command.Parameters, func(p chat.Parameter) bool { return p.Kind == chat.Upload })
	if takesFile {
		return true
	}
	// A label at the start may be skipped as a caption, so that "count:3" would be the position 3.
	isFirst := strings.TrimSpace(value[:l.start]) == ""
	touchesValue := l.end < len(value) && value[l.end] != ' '
	looksLikeOption := isFirst && touchesValue || isMisspeltOption(l.name, command)
	return !looksLikeOption
}

// isMisspeltOption allows for about one slip in four letters.
func isMisspeltOption(name string, command chat.Command) bool {
	return slices.ContainsFunc(command.Parameters, func(p chat.Parameter) bool {
		return levenshtein.ComputeDistance(strings.ToLower(name), p.Name) <= (len(p.Name)+2)/4
	})
}
