package app

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"pondbot/bot/discord/internal/encode"
	"pondbot/bot/discord/internal/rest"
	"pondbot/commands/chat"
)

// Scope is where an application's commands are registered: in one Server, or with none, everywhere.
type Scope struct{ Application, Server string }

func (s Scope) path() string {
	if s.Server == "" {
		return "applications/" + s.Application + "/commands"
	}
	return "applications/" + s.Application + "/guilds/" + s.Server + "/commands"
}

// Registered returns the bot's commands in the scope,
// and apart from them the entry point of an Activity, if there is one.
func (s Scope) Registered(
	ctx context.Context, client *rest.Client,
) (commands, entryPoints []encode.Command, err error) {
	all, err := rest.Get[[]json.RawMessage](ctx, client, s.path()+"?with_localizations=true")
	for _, listed := range all {
		var command encode.Command
		_ = json.Unmarshal(listed, &command) // what another program has registered may not fit, and is skipped
		if command.Type == encode.EntryPoint {
			entryPoints = append(entryPoints, command)
		} else {
			commands = append(commands, command)
		}
	}
	return commands, entryPoints, err
}

// Wanted returns what should be registered in the scope. A server's own commands take no installs.
func (s Scope) Wanted(table []chat.Command, settings Settings) []encode.Command {
	if s.Server != "" {
		return encode.Commands(table, nil)
	}
	return encode.Commands(table, settings.Installs())
}

// Register replaces the scope's commands with the table.
// It keeps an entry point, without which Discord refuses the lot.
func (s Scope) Register(
	ctx context.Context, client *rest.Client, table []chat.Command,
) (registered []encode.Command, err error) {
	var settings Settings
	var entryPoints []encode.Command
	if s.Server == "" {
		// If Discord will not say, commands for servers are still better than none.
		settings, err = Describe(ctx, client)
		if err != nil && rest.Failure(err).Passing() {
			return nil, err
		}
		_, entryPoints, err = s.Registered(ctx, client)
		if err != nil && rest.Failure(err).Passing() {
			return nil, err
		}
	}
	response, err := client.Do(ctx, rest.Call{
		Method: http.MethodPut, Path: s.path(), RetryUntil: rest.Briefly(),
		Body: rest.Encode(append(s.Wanted(table, settings), entryPoints...)),
	})
	_ = json.Unmarshal(response, &registered) // without their IDs they are registered all the same
	return registered, err
}

// CommandIDs gives what a mention of each command needs, by what a person types, as in "/frogs start".
func CommandIDs(registered []encode.Command) map[string]string {
	ids := map[string]string{}
	for _, command := range registered {
		if command.Type != int(discordgo.ChatApplicationCommand) || command.ID == "" {
			continue
		}
		name := "/" + command.Name
		ids[name] = command.ID
		for _, option := range command.Options {
			if option.Type == int(discordgo.ApplicationCommandOptionSubCommand) {
				ids[name+" "+option.Name] = command.ID
				delete(ids, name) // a group cannot be run
			}
		}
	}
	return ids
}
