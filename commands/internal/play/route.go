// Package play is what every handler is written with: the entries of the command
// table, typed controls, and the Call that carries a request and its services.
package play

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/text"
)

// Handler answers a call. An error from Call.Refuse reaches the caller
// privately; any other is logged and apologised for.
type Handler func(*Call) (chat.Reply, error)

// Routes are the ways into a part of the bot.
type Routes struct {
	Groups   []Group
	Commands []Command
	Controls []ControlRoute
}

// Group describes a command, such as /frogs, that only holds others.
type Group struct {
	Name  string
	About text.Key
}

// Command is a slash command or an entry in a message's menu.
type Command struct {
	// Path is "help", "frogs start", or a message menu entry's English name.
	Path string
	// About is the description, or a message menu entry's name.
	About       text.Key
	MessageMenu bool
	Options     []Option
	Private     bool
	// PrivateWith names an option that makes the reply private.
	PrivateWith string
	// OpensForm says that the command opens a form when it is given no options.
	OpensForm bool
	Run       Handler
}

// Option is checked against its Kind, Choices and bounds before a handler runs.
type Option struct {
	Name     string
	About    text.Key
	Kind     chat.Kind
	Required bool
	Choices  []Choice
	Min, Max int64
	// Suggest, if set, completes what has been typed so far. It must be quick.
	Suggest func(c *Call, typed string) []chat.Item
}

// Choice is a fixed value of an option.
type Choice struct {
	Value string
	Name  text.Key
	// In is the language of the name, if it is the same for every reader.
	In text.Language
}

// OneOf returns choices that are named by a family of messages.
func OneOf[S ~string](family text.Prefix, values ...S) (choices []Choice) {
	for _, value := range values {
		choices = append(choices, Choice{Value: string(value), Name: text.Variant(family, value)})
	}
	return choices
}

// ControlRoute is a Control with its handler.
type ControlRoute struct {
	Name string
	// Shape is the ID with "" for each string and 0 for each number.
	Shape     string
	Placement chat.Placement
	OpensForm bool
	Run       Handler
}
