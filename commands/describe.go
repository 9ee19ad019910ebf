package commands

import (
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

// Table describes every command, for a front end to register or complete.
func Table() []chat.Command { return describeAll(false) }

// RoomTable is Table in the words of a room.
func RoomTable() []chat.Command { return describeAll(true) }

func describeAll(inRoom bool) []chat.Command {
	var table []chat.Command
	var groups []play.Group
	for _, routes := range allRoutes(Settings{}, nil) {
		groups = append(groups, routes.Groups...)
		for _, command := range routes.Commands {
			table = describe(table, command, groups, inRoom)
		}
	}
	return table
}

// describe adds a command to the table, under its group if it has one.
func describe(table []chat.Command, command play.Command, groups []play.Group, inRoom bool) []chat.Command {
	described := chat.Command{
		Name: command.Path, Description: localise(command.About, inRoom), MessageMenu: command.MessageMenu,
	}
	for _, option := range command.Options {
		described.Parameters = append(described.Parameters, describeOption(option, inRoom))
	}
	group, name, grouped := strings.Cut(command.Path, " ")
	if !grouped || command.MessageMenu {
		return append(table, described)
	}
	i := slices.IndexFunc(table, func(c chat.Command) bool { return c.Name == group })
	if i < 0 {
		i = len(table)
		about := groups[slices.IndexFunc(groups, func(g play.Group) bool { return g.Name == group })].About
		table = append(table, chat.Command{Name: group, Description: localise(about, inRoom)})
	}
	described.Name = name
	table[i].Subcommands = append(table[i].Subcommands, described)
	return table
}

func describeOption(option play.Option, inRoom bool) chat.Parameter {
	parameter := chat.Parameter{
		Name: option.Name, Description: localise(option.About, inRoom),
		Kind: option.Kind, Required: option.Required, Min: option.Min, Max: option.Max,
		Suggests: option.Suggest != nil,
	}
	for _, choice := range option.Choices {
		name := localise(choice.Name, inRoom)
		if choice.In != "" {
			name = play.Localise(func(text.Language) string { return choice.In.Text(choice.Name) })
		}
		parameter.Choices = append(parameter.Choices, chat.Choice{Value: choice.Value, Name: name})
	}
	return parameter
}

func localise(key text.Key, inRoom bool) chat.Localised {
	return play.Localise(func(say text.Language) string {
		if inRoom {
			say = say.InRoom()
		}
		return say.Text(key)
	})
}
