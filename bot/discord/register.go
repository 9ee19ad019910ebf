package discord

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"pondbot/bot/discord/internal/rest"
	"pondbot/commands/chat"
)

const (
	// Replies need none of these. They are for files, and for results that are due after an interaction's token has expired.
	neededPermissions int64 = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
		discordgo.PermissionSendMessagesInThreads | discordgo.PermissionAttachFiles
	maxOptionLength = 6000
)

// introduce prints the invite link and registers the commands, trying until that works or cannot.
func (s *server) introduce(ctx context.Context, application string) {
	fmt.Fprintf(s.Out, "Add the bot to a server: https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d\n",
		application, neededPermissions)
	call := rest.Call{Method: http.MethodPut, Path: "applications/" + application + "/commands", Body: rest.Encode(encodeCommands(s.Commands))}
	if s.Config.GuildID != "" {
		call.Path = "applications/" + application + "/guilds/" + s.Config.GuildID + "/commands"
	}
	for {
		call.RetryUntil = time.Now().Add(s.timing.delivery)
		_, err := s.client.Do(ctx, call)
		failure := rest.Failure(err)
		switch {
		case ctx.Err() != nil:
			return
		case err == nil:
			s.Log.Info("registered the commands", "count", len(s.Commands))
			return
		case failure.Passing():
			s.Log.Warn("cannot register the commands yet; trying again", "error", err)
		case s.Config.GuildID != "" && (failure.Forbidden() || failure.Status == http.StatusNotFound):
			s.Log.Warn("cannot register the commands: add the bot to the server in DISCORD_GUILD_ID with the invite link, or correct the ID", "error", err)
		default:
			s.Log.Error("Discord refused the commands; those registered before still work", "error", err)
			return
		}
		if rest.Sleep(ctx, max(s.timing.registration, failure.RetryAfter)) != nil {
			return
		}
	}
}

// definition is a command, a subcommand or an option, which Discord describes alike.
type definition struct {
	Type         int          `json:"type"`
	Name         string       `json:"name"`
	Names        translations `json:"name_localizations,omitzero"`
	Description  string       `json:"description,omitempty"`
	Descriptions translations `json:"description_localizations,omitzero"`
	Options      []definition `json:"options,omitempty"`
	Required     bool         `json:"required,omitempty"`
	Choices      []choice     `json:"choices,omitempty"`
	Min          *int64       `json:"min_value,omitempty"`
	Max          *int64       `json:"max_value,omitempty"`
	MaxLength    int          `json:"max_length,omitempty"`
}

type choice struct {
	Name  string       `json:"name"`
	Names translations `json:"name_localizations,omitzero"`
	Value string       `json:"value"`
}

type translations struct {
	Czech string `json:"cs"`
}

var optionTypes = map[chat.Kind]discordgo.ApplicationCommandOptionType{
	chat.String:  discordgo.ApplicationCommandOptionString,
	chat.Integer: discordgo.ApplicationCommandOptionInteger,
	chat.Boolean: discordgo.ApplicationCommandOptionBoolean,
	chat.User:    discordgo.ApplicationCommandOptionUser,
	chat.Upload:  discordgo.ApplicationCommandOptionAttachment,
}

func encodeCommands(table []chat.Command) []definition {
	definitions := make([]definition, len(table))
	for i, command := range table {
		if command.MessageMenu {
			definitions[i] = definition{Type: int(discordgo.MessageApplicationCommand), Name: command.Name, Names: translations{command.Description.Czech}}
		} else {
			definitions[i] = encodeCommand(command, int(discordgo.ChatApplicationCommand))
		}
	}
	return definitions
}

func encodeCommand(command chat.Command, kind int) definition {
	encoded := describe(kind, command.Name, command.Description)
	for _, subcommand := range command.Subcommands {
		encoded.Options = append(encoded.Options, encodeCommand(subcommand, int(discordgo.ApplicationCommandOptionSubCommand)))
	}
	for _, parameter := range command.Parameters {
		encoded.Options = append(encoded.Options, encodeParameter(parameter))
	}
	return encoded
}

func encodeParameter(parameter chat.Parameter) definition {
	encoded := describe(int(optionTypes[parameter.Kind]), parameter.Name, parameter.Description)
	encoded.Required = parameter.Required
	for _, fixed := range parameter.Choices {
		encoded.Choices = append(encoded.Choices, choice{fixed.Name.English, translations{fixed.Name.Czech}, fixed.Value})
	}
	switch {
	case parameter.Kind == chat.String && len(parameter.Choices) == 0:
		encoded.MaxLength = maxOptionLength
	case parameter.Kind == chat.Integer && (parameter.Min != 0 || parameter.Max != 0):
		encoded.Min, encoded.Max = &parameter.Min, &parameter.Max
	}
	return encoded
}

func describe(kind int, name string, description chat.Localised) definition {
	return definition{Type: kind, Name: name, Description: description.English, Descriptions: translations{description.Czech}}
}
