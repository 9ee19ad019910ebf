// Package app asks Discord about the bot's application: its settings, its servers and its commands.
package app

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"pondbot/bot/discord/internal/encode"
	"pondbot/bot/discord/internal/rest"
)

// Permissions are what the invite link asks for. Replies need none of them: they are for files, cards and results.
const Permissions int64 = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionSendMessagesInThreads | discordgo.PermissionAttachFiles

// Invite returns the link that adds the bot to a server.
func Invite(application string) string {
	const link = "https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d"
	return fmt.Sprintf(link, application, Permissions)
}

// Settings are what the developer portal says of the application.
type Settings struct {
	ID              string                      `json:"id"`
	Name            string                      `json:"name"`
	InteractionsURL string                      `json:"interactions_endpoint_url"`
	PrivacyURL      string                      `json:"privacy_policy_url"`
	NeedsCodeGrant  bool                        `json:"bot_require_code_grant"`
	InstallConfig   map[encode.Install]struct{} `json:"integration_types_config"`
}

// Describe fetches the settings of the application that the token belongs to.
func Describe(ctx context.Context, client *rest.Client) (Settings, error) {
	return rest.Get[Settings](ctx, client, "applications/@me")
}

// Installs lists the ways in which the application can be installed. One that states none is for servers.
func (s Settings) Installs() []encode.Install {
	_, byServer := s.InstallConfig[encode.ServerInstall]
	_, byUser := s.InstallConfig[encode.UserInstall]
	switch {
	case !byUser:
		return []encode.Install{encode.ServerInstall}
	case !byServer:
		return []encode.Install{encode.UserInstall}
	}
	return []encode.Install{encode.ServerInstall, encode.UserInstall}
}
