// Package play is what a game's commands are written with: the entries of the
// command table, the Call that a handler gets, and boards that outlive it.
package play

import (
	"strings"

	"pondbot/commands/chat"
)

// Handler answers a call. An error from Call.Refuse reaches the caller
// privately; any other is logged and apologised for.
type Handler func(*Call) (chat.Reply, error)

// Routes are the ways into a part of the bot.
type Routes struct {
	Commands []Command
	Controls []Control
}

// Game is one line of the command table. Its catalogue has NAME.name, the
// game's name as a title, and NAME.about, the description of /NAME.
type Game struct {
	Name string
	Routes
	// Help gives the rules, a worked example and a button to try it. It is shown privately.
	Help func(*Call) chat.Message
	// Boards is set by a game that /game show and /game stop apply to.
	Boards Drawer
	// Challenge is set by a game that rounds can be played in.
	Challenge Challenge
}

// Command is a slash command or an entry in a message's menu.
type Command struct {
	// Path is "help", "frogs start", or a message menu entry's English name.
	Path string
	// About is the catalogue key of the description, or of a message menu entry's name.
	About       string
	MessageMenu bool
	Options     []Option
	Private     bool
	// OpensForm says that the command opens a form when it is given no options.
	OpensForm bool
	Run       Handler
}

// Option is checked against its Kind, Choices and bounds before a handler runs.
type Option struct {
	Name string
	// About is the catalogue key of the description.
	About    string
	Kind     chat.Kind
	Required bool
	Choices  Choices
	Min, Max int64
}

// Choices are the fixed values of an option.
type Choices struct {
	Values []string
	// Key gives the catalogue key of a value's name.
	Key func(value string) string
}

// OneOf returns choices whose names have the catalogue keys keyPrefix + value.
func OneOf[S ~string](keyPrefix string, values ...S) Choices {
	choices := Choices{Key: func(value string) string { return keyPrefix + value }}
	for _, value := range values {
		choices.Values = append(choices.Values, string(value))
	}
	return choices
}

// GameChoices offers the games that pass a test.
func GameChoices(games []Game, offered func(Game) bool) Choices {
	choices := Choices{Key: NameKey}
	for _, game := range games {
		if offered(game) {
			choices.Values = append(choices.Values, game.Name)
		}
	}
	return choices
}

// NameKey is the catalogue key of a game's name.
func NameKey(game string) string { return game + ".name" }

// Control handles the buttons, menus and forms whose IDs start with its Name.
// Buttons outlive releases, so a name and its arguments never change meaning.
type Control struct {
	Name      string
	Placement chat.Placement
	// OpensForm says that the handler may open a form, and so must be quick.
	OpensForm bool
	Run       Handler
}

const argumentSeparator = ":"

// ID makes a control's ID, of at most 100 characters. Arguments hold no colon.
func ID(control string, args ...string) string {
	return strings.Join(append([]string{control}, args...), argumentSeparator)
}

// SplitID is the reverse of ID.
func SplitID(id string) (control string, args []string) {
	parts := strings.Split(id, argumentSeparator)
	return parts[0], parts[1:]
}

// Rows lays out buttons perRow to a row.
func Rows(perRow int, buttons ...chat.Button) []chat.Row {
	var rows []chat.Row
	for start := 0; start < len(buttons); start += perRow {
		end := min(start+perRow, len(buttons))
		rows = append(rows, chat.Row{Buttons: buttons[start:end:end]})
	}
	return rows
}
