package commands

import (
	"cmp"
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

// Table describes every command, for a front end to register or complete.
func Table() []chat.Command {
	var table []chat.Command
	for _, routes := range allRoutes(Settings{}, nil) {
		for _, command := range routes.Commands {
			table = describe(table, command, routes.Groups)
		}
	}
	return table
}

// describe adds a command to the table, under its group if it has one.
func describe(table []chat.Command, command play.Command, groups []play.Group) []chat.Command {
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
		about := groups[slices.IndexFunc(groups, func(g play.Group) bool { return g.Name == group })].About
		table = append(table, chat.Command{Name: group, Description: localise(about)})
	}
	described.Name = name
	table[i].Subcommands = append(table[i].Subcommands, described)
	return table
}

func describeOption(option play.Option) chat.Parameter {
	parameter := chat.Parameter{
		Name: option.Name, Description: localise(option.About),
		Kind: option.Kind, Required: option.Required, Min: option.Min, Max: option.Max, Suggests: option.Suggest != nil,
	}
	for _, choice := range option.Choices {
		name := localiseWith(func(say text.Language) string { return cmp.Or(choice.In, say).Text(choice.Name) })
		parameter.Choices = append(parameter.Choices, chat.Choice{Value: choice.Value, Name: name})
	}
	return parameter
}

func localise(key text.Key) chat.Localised {
	return localiseWith(func(say text.Language) string { return say.Text(key) })
}

func localiseWith(word func(text.Language) string) chat.Localised {
	texts := map[string]string{}
	for _, say := range text.Languages {
		texts[string(say)] = text.Bare(word(say))
	}
	return texts
}
