package loopback

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"
)

// What follows has the fields that Discord documents, read or not, so that decoding costs what it would there.

const (
	botUser = `{"id":"` + Application + `","username":"pondbot","discriminator":"0001",` +
		`"global_name":null,"avatar":null,"bot":true,"public_flags":0}`
	moment = "2026-01-01T12:00:00.000000+00:00"
)

func (in *Interaction) encode(who Member, data object) object {
	channel := object{"id": who.Channel, "type": who.channelType(), "flags": 0, "last_message_id": in.id}
	event := object{
		"id": in.id, "application_id": Application, "type": in.kind, "token": in.token, "version": 1, "data": data,
		"channel_id": who.Channel, "channel": channel,
		"locale": cmp.Or(who.Locale, "en-US"), "entitlements": []object{},
		"app_permissions": (everyonesPermissions &^ who.BotLacks).encode(), "attachment_size_limit": maxFileSize,
		"context": who.context(), "authorizing_integration_owners": object{"0": cmp.Or(who.Guild, "0")},
	}
	if who.UserInstall {
		event["authorizing_integration_owners"] = object{"1": who.ID}
	}
	if in.source != nil {
		event["message"] = in.source.encode()
	}
	if who.Guild == "" {
		// Whatever a DM allows, Discord reports a fixed set there.
		event["user"] = who.encodeUser()
		event["app_permissions"] = AttachFiles.encode()
		return event
	}
	member := who.encodeMember()
	features := []string{}
	if who.ServerLocale != "" {
		features = append(features, "COMMUNITY")
	}
	member["user"] = who.encodeUser()
	event["member"] = member
	event["guild_id"] = who.Guild
	event["guild_locale"] = cmp.Or(who.ServerLocale, "en-US")
	event["guild"] = object{"id": who.Guild, "locale": event["guild_locale"], "features": features}
	channel["guild_id"] = who.Guild
	channel["name"] = "games"
	channel["permissions"] = member["permissions"]
	return event
}

// context is 0 in a server, 1 in the bot's DM, and 2 in any other.
func (m Member) context() int {
	switch {
	case m.Guild != "":
		return 0
	case m.UserInstall:
		return 2
	}
	return 1
}

func (p Permission) encode() string { return strconv.FormatInt(int64(p), 10) }

func (m Member) encodeUser() object {
	return object{
		"id": m.ID, "username": m.Username, "global_name": nullIfEmpty(m.GlobalName), "bot": m.Bot,
		"discriminator": "0", "avatar": "0123456789abcdef0123456789abcdef", "public_flags": 0,
	}
}

func (m Member) encodeMember() object {
	permissions := everyonesPermissions
	if m.Moderator {
		permissions |= manageMessages
	}
	if m.Manager {
		permissions |= manageServer
	}
	return object{
		"nick": nullIfEmpty(m.Nick), "permissions": permissions.encode(),
		"roles": append([]string{}, strings.Fields(m.Role)...), "joined_at": moment,
		"avatar": nil, "premium_since": nil, "communication_disabled_until": nil,
		"pending": false, "mute": false, "deaf": false, "flags": 0,
	}
}

func (m *Message) encode() object {
	flags := 0
	content := m.Text
	components := m.Rows
	if m.Layout != nil {
		flags = flagV2
		content = ""
		components = m.Layout
	}
	if m.Private() {
		flags |= flagEphemeral
	}
	return object{
		"id": m.ID, "channel_id": m.Channel, "type": 20, "flags": flags,
		"content": content, "components": append([]Component{}, components...),
		"author": json.RawMessage(botUser), "application_id": Application, "webhook_id": Application,
		"timestamp": moment, "edited_timestamp": nil,
		"attachments": []object{}, "embeds": []object{}, "mentions": []object{}, "mention_roles": []string{},
		"mention_everyone": false, "pinned": false, "tts": false,
	}
}

func nullIfEmpty(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
