package encode

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"pondbot/commands/chat"
)

// EntryPoint is the type of the command that Discord makes for an application with Activities.
const EntryPoint = 4

const maxOptionLength = 6000

// Install is an integration type: who has installed the application.
type Install int

// The installs.
const (
	ServerInstall Install = iota
	UserInstall
)

// Context is a kind of place where a command can be used.
type Context int

// The contexts.
const (
	InServer Context = iota
	InBotDM
	InOtherDM
)

// Command is a command, a subcommand or an option, which Discord describes alike.
type Command struct {
	Type         int          `json:"type"`
	Name         string       `json:"name"`
	Names        translations `json:"name_localizations,omitempty"`
	Description  string       `json:"description,omitempty"`
	Descriptions translations `json:"description_localizations,omitempty"`
	Options      []Command    `json:"options,omitempty"`
	Required     bool         `json:"required,omitempty"`
	Autocomplete bool         `json:"autocomplete,omitempty"`
	Choices      []choice     `json:"choices,omitempty"`
	Min          *int64       `json:"min_value,omitempty"`
	Max          *int64       `json:"max_value,omitempty"`
	MaxLength    int          `json:"max_length,omitempty"`
	Installs     []Install    `json:"integration_types,omitempty"`
	Contexts     []Context    `json:"contexts,omitempty"`

	// The rest is only read from Discord, so that an entry point goes back as it came.
	ID            string `json:"id,omitempty"`
	Handler       int    `json:"handler,omitempty"`
	Permissions   string `json:"default_member_permissions,omitempty"`
	AgeRestricted bool   `json:"nsfw,omitempty"`
}

type choice struct {
	Name  string       `json:"name"`
	Names translations `json:"name_localizations,omitempty"`
	Value string       `json:"value"`
}

var optionTypes = map[chat.Kind]discordgo.ApplicationCommandOptionType{
	chat.String:  discordgo.ApplicationCommandOptionString,
	chat.Integer: discordgo.ApplicationCommandOptionInteger,
	chat.Boolean: discordgo.ApplicationCommandOptionBoolean,
	chat.User:    discordgo.ApplicationCommandOptionUser,
	chat.Upload:  discordgo.ApplicationCommandOptionAttachment,
}

// Commands encodes the table, for use wherever the installs allow. With none, it does not say where.
func Commands(table []chat.Command, installs []Install) []Command {
	var contexts []Context
	if slices.Contains(installs, UserInstall) {
		contexts = []Context{InServer, InBotDM, InOtherDM}
	} else if len(installs) > 0 {
		contexts = []Context{InServer, InBotDM}
	}
	commands := make([]Command, len(table))
	for i, command := range table {
		if command.MessageMenu {
			commands[i] = Command{
				Type:  int(discordgo.MessageApplicationCommand),
				Name:  command.Name,
				Names: translate(command.Description),
			}
		} else {
			commands[i] = encodeCommand(command, int(discordgo.ChatApplicationCommand))
		}
		commands[i].Installs = installs
		commands[i].Contexts = contexts
	}
	return commands
}

func encodeCommand(command chat.Command, kind int) Command {
	encoded := describe(kind, command.Name, command.Description)
	for _, subcommand := range command.Subcommands {
		option := encodeCommand(subcommand, int(discordgo.ApplicationCommandOptionSubCommand))
		encoded.Options = append(encoded.Options, option)
	}
	for _, parameter := range command.Parameters {
		encoded.Options = append(encoded.Options, encodeParameter(parameter))
	}
	return encoded
}

func encodeParameter(parameter chat.Parameter) Command {
	encoded := describe(int(optionTypes[parameter.Kind]), parameter.Name, parameter.Description)
	encoded.Required = parameter.Required
	encoded.Autocomplete = parameter.Suggests
	for _, fixed := range parameter.Choices {
		encoded.Choices = append(encoded.Choices, choice{fixed.Name.In("en"), translate(fixed.Name), fixed.Value})
	}
	switch {
	case parameter.Kind == chat.String && len(parameter.Choices) == 0:
		encoded.MaxLength = maxOptionLength
	case parameter.Kind == chat.Integer && (parameter.Min != 0 || parameter.Max != 0):
		encoded.Min, encoded.Max = &parameter.Min, &parameter.Max
	}
	return encoded
}

func describe(kind int, name string, description chat.Localised) Command {
	return Command{Type: kind, Name: name, Description: description.In("en"), Descriptions: translate(description)}
}
