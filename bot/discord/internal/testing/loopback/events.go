package loopback

import (
	"encoding/json"
	"strconv"
)

// What follows has the fields that Discord documents, read or not, so that decoding costs what it would there.

const (
	botUser = `{"id":"` + Application + `","username":"pondbot","discriminator":"0001","global_name":null,"avatar":null,"bot":true,"public_flags":0}`
	moment  = "2026-01-01T12:00:00.000000+00:00"

	everyonesPermissions int64 = 1<<10 | 1<<11 | 1<<15 | 1<<31 | 1<<38
	manageMessages             = 1 << 13
)

func (in *Interaction) encode(who Member, data object) object {
	channel := object{"id": who.Channel, "type": 1, "flags": 0, "last_message_id": in.id}
	event := object{
		"id": in.id, "application_id": Application, "type": in.kind, "token": in.token, "version": 1, "data": data,
		"channel_id": who.Channel, "channel": channel, "locale": who.Locale, "entitlements": []object{},
		"app_permissions": strconv.FormatInt(everyonesPermissions, 10), "attachment_size_limit": maxFileSize,
	}
	if in.source != nil {
		event["message"] = in.source.encode()
	}
	if who.Guild == "" {
		event["user"], event["context"], event["authorizing_integration_owners"] = who.encodeUser(), 1, object{"0": "0"}
		return event
	}
	member := who.encodeMember()
	member["user"] = who.encodeUser()
	event["member"], event["context"], event["authorizing_integration_owners"] = member, 0, object{"0": who.Guild}
	event["guild_id"], event["guild_locale"] = who.Guild, who.ServerLocale
	event["guild"] = object{"id": who.Guild, "locale": who.ServerLocale, "features": []string{}}
	channel["type"], channel["guild_id"], channel["name"], channel["permissions"] = 0, who.Guild, "games", member["permissions"]
	if who.InThread {
		channel["type"] = 11
	}
	return event
}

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
	return object{
		"nick": nullIfEmpty(m.Nick), "permissions": strconv.FormatInt(permissions, 10), "roles": []string{}, "joined_at": moment,
		"avatar": nil, "premium_since": nil, "communication_disabled_until": nil, "pending": false, "mute": false, "deaf": false, "flags": 0,
	}
}

func (m *Message) encode() object {
	flags := 0
	if m.Private() {
		flags = flagEphemeral
	}
	return object{
		"id": m.ID, "channel_id": m.Channel, "type": 20, "flags": flags, "content": m.Text, "components": append([]Component{}, m.Rows...),
		"author": json.RawMessage(botUser), "application_id": Application, "webhook_id": Application, "timestamp": moment, "edited_timestamp": nil,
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
