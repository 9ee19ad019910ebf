package discord

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"

	"pondbot/bot/discord/internal/app"
	"pondbot/bot/discord/internal/encode"
	"pondbot/commands/chat"
)

// interaction holds the parts of an INTERACTION_CREATE that the bot reads. discordgo's
// type lacks some, and stays empty if a message has a component that it does not know.
type interaction struct {
	ID          string                    `json:"id"`
	Application string                    `json:"application_id"`
	Type        discordgo.InteractionType `json:"type"`
	Token       string                    `json:"token"`
	Guild       string                    `json:"guild_id"`
	ChannelID   string                    `json:"channel_id"`
	Channel     struct {
		ID   string                `json:"id"`
		Type discordgo.ChannelType `json:"type"`
	} `json:"channel"`
	Server struct {
		Features []string `json:"features"`
	} `json:"guild"`
	Context    encode.Context            `json:"context"`
	Installers map[encode.Install]string `json:"authorizing_integration_owners"`
	// Permissions are the bot's own in the channel.
	Permissions string `json:"app_permissions"`
	// In a server the caller is Member.User, and in a DM it is User.
	Member       member          `json:"member"`
	User         user            `json:"user"`
	Locale       string          `json:"locale"`
	ServerLocale string          `json:"guild_locale"`
	Message      sentMessage     `json:"message"`
	Data         interactionData `json:"data"`
}

// decodeInteraction skips a field of a surprising type, and still decodes the others.
// It uses go-json, as encoding/json would take an eighth of a reply's time.
func decodeInteraction(payload []byte) *interaction {
	in := new(interaction)
	_ = json.Unmarshal(payload, in)
	return in
}

type interactionData struct {
	Name     string   `json:"name"`
	Options  []option `json:"options"`
	Target   string   `json:"target_id"`
	Resolved struct {
		Users       map[string]user       `json:"users"`
		Members     map[string]member     `json:"members"`
		Attachments map[string]attachment `json:"attachments"`
		Messages    map[string]paste      `json:"messages"`
	} `json:"resolved"`
	Control string    `json:"custom_id"`
	Values  []string  `json:"values"`
	Form    []formRow `json:"components"`
}

type member struct {
	User        user     `json:"user"`
	Nick        string   `json:"nick"`
	Roles       []string `json:"roles"`
	Permissions string   `json:"permissions"`
}

type user struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

type option struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   scalar                                 `json:"value"`
	Options []option                               `json:"options"`
	Focused bool                                   `json:"focused"`
}

// scalar is a string's value, or a number or a boolean as it was written.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(data)
	return nil
}

type attachment struct {
	Name string `json:"filename"`
	Size int64  `json:"size"`
	URL  string `json:"url"`
}

// sentMessage is a message of the bot's own.
type sentMessage struct {
	ID    string                 `json:"id"`
	Flags discordgo.MessageFlags `json:"flags"`
}

func (m sentMessage) private() bool { return m.Flags&discordgo.MessageFlagsEphemeral != 0 }

func (m sentMessage) form() underlying {
	if m.Flags&encode.LaidOut != 0 {
		return laidOutMessage
	}
	return plainMessage
}

// foreign reports whether only a user has installed the bot here, so that it has no member to speak as.
func (in *interaction) foreign() bool {
	if in.Guild == "" {
		return in.Context == encode.InOtherDM
	}
	_, byServer := in.Installers[encode.ServerInstall]
	return !byServer && len(in.Installers) > 0
}

func (in *interaction) place() place {
	where := place{channel: cmp.Or(in.ChannelID, in.Channel.ID), kind: in.Channel.Type, foreign: in.foreign()}
	// In a DM the permissions are a fixed set that says nothing of posting.
	granted, err := strconv.ParseInt(in.Permissions, 10, 64)
	if err == nil && in.Guild != "" && granted&discordgo.PermissionAdministrator == 0 {
		where.denied = ^granted
	}
	return where
}

// serverLocale is empty for a server that is no Community, as that cannot choose one and reports en-US.
func (in *interaction) serverLocale() string {
	if in.ServerLocale == string(discordgo.EnglishUS) && !slices.Contains(in.Server.Features, "COMMUNITY") {
		return ""
	}
	return in.ServerLocale
}

func (in *interaction) request(downloads downloader) chat.Request {
	request := chat.Request{
		Command: in.Data.Name,
		Control: in.Data.Control, Values: in.Data.Values,
		Origin:     chat.Origin{ID: in.Message.ID, Private: in.Message.private()},
		Member:     cmp.Or(in.Member.User, in.User).named(in.Member.Nick),
		Moderator:  in.Guild == "" || in.Member.may(discordgo.PermissionManageMessages),
		Manager:    in.Member.may(discordgo.PermissionManageServer),
		Channel:    cmp.Or(in.ChannelID, in.Channel.ID),
		Server:     in.Guild,
		UserLocale: in.Locale, ServerLocale: in.serverLocale(),
		Reports: true,
	}
	request.Roles = append(request.Roles, in.Member.Roles...)
	if in.foreign() {
		request.Invite = app.Invite(in.Application)
	}
	options := in.Data.Options
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		request.Command += " " + options[0].Name
		options = options[0].Options
	}
	for _, given := range options {
		request.Options = append(request.Options, in.Data.resolve(given, downloads))
		if given.Focused {
			request.Completing = given.Name
		}
	}
	in.Data.readForm(&request, downloads)
	if in.Data.Target != "" {
		request.Target = in.Data.Resolved.Messages[in.Data.Target].decode(in.Application, downloads)
	}
	return request
}

func (d *interactionData) resolve(given option, downloads downloader) chat.Option {
	resolved := chat.Option{Name: given.Name}
	value := string(given.Value)
	switch given.Type {
	case discordgo.ApplicationCommandOptionUser:
		resolved.Member = d.Resolved.Users[value].named(d.Resolved.Members[value].Nick)
		resolved.Member.ID = value
	case discordgo.ApplicationCommandOptionAttachment:
		resolved.File = downloads.lazily(d.Resolved.Attachments[value])
	default:
		resolved.Text = value
	}
	return resolved
}

func (u user) named(nick string) chat.Member {
	return chat.Member{ID: u.ID, Name: cmp.Or(nick, u.GlobalName, u.Username), Bot: u.Bot}
}

func (m member) may(permission uint64) bool {
	permissions, err := strconv.ParseUint(m.Permissions, 10, 64)
	return err == nil && permissions&(permission|discordgo.PermissionAdministrator) != 0
}
