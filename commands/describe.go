package commands

import (
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/roundcmd"
	"pondbot/commands/internal/text"
)

// Table describes every command, for a front end to register or complete.
func Table() []chat.Command {
	var table []chat.Command
	for _, routes := range allRoutes(roundcmd.NewDesk(games, nil, nil)) {
		for _, command := range routes.Commands {
			table = describe(table, command)
		}
	}
	return table
}

// describe adds a command to the table, under its group if it has one.
func describe(table []chat.Command, command play.Command) []chat.Command {
	described := chat.Command{Name: command.Path, Description: localise(command.About), MessageMenu: command.MessageMenu}
	for _, option := range command.Options {
		described.Parameters = append(described.Parameters, describeOption(option))
	}
	group, name, grouped := strings.Cut(command.Path, " ")
	if !grouped || command.MessageMenu {
		return append(table, described)
	}
	i := slices.IndexFunc(table, func(c chat.Command) bool { return c.Name == group })
	if i < 0 {
		i = len(table)
		table = append(table, chat.Command{Name: group, Description: localise(group + ".about")})
	}
	described.Name = name
	table[i].Subcommands = append(table[i].Subcommands, described)
	return table
}

func describeOption(option play.Option) chat.Parameter {
	parameter := chat.Parameter{
		Name: option.Name, Description: localise(option.About),
		Kind: option.Kind, Required: option.Required, Min: option.Min, Max: option.Max,
	}
	for _, value := range option.Choices.Values {
		parameter.Choices = append(parameter.Choices, chat.Choice{Value: value, Name: localise(option.Choices.Key(value))})
	}
	return parameter
}

func localise(key string) chat.Localised {
	return chat.Localised{English: text.English.Text(key), Czech: text.Czech.Text(key)}
}
