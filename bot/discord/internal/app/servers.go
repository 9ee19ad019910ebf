package app

import (
	"context"
	"fmt"

	"pondbot/bot/discord/internal/rest"
)

const serversPerPage = 200

// Server is one that the bot is a member of.
type Server struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Permissions are those of the bot's roles. A channel can override them.
	Permissions int64 `json:"permissions,string"`
}

// Servers lists all of the bot's servers, on every shard, or fails.
func Servers(ctx context.Context, client *rest.Client) ([]Server, error) {
	var all []Server
	for after := "0"; ; after = all[len(all)-1].ID {
		path := fmt.Sprintf("users/@me/guilds?limit=%d&after=%s", serversPerPage, after)
		page, err := rest.Get[[]Server](ctx, client, path)
		if err != nil {
			return nil, err
		}
		all = append(all, page...)
		if len(page) < serversPerPage {
			return all, nil
		}
	}
}

// ServerOf returns the server that a channel is in, or "" for a DM.
func ServerOf(ctx context.Context, client *rest.Client, channel string) (string, error) {
	described, err := rest.Get[struct {
		Server string `json:"guild_id"`
	}](ctx, client, "channels/"+channel)
	return described.Server, err
}
