package loopback

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// Member is a person in a channel.
type Member struct {
	ID, Username, GlobalName, Nick string
	// Guild is empty in a DM.
	Guild, Channel string
	// A ServerLocale makes the server a Community. Any other reports en-US.
	Locale, ServerLocale    string
	Moderator, Manager, Bot bool
	// Role is the one that the member has, if any.
	Role string
	// The bot is no member of a private thread, though its permissions do not show that.
	InThread, InPrivateThread, InVoice bool
	// BotLacks is what the channel denies the bot.
	BotLacks Permission
	// UserInstall puts the member in a server, or somebody's DM, where only the member has installed the bot.
	UserInstall bool
}

// Option is an argument of a slash command. Its registered type says which field counts.
type Option struct {
	Name, Value string
	Member      Member
	File        File
}

// Paste is somebody's message.
type Paste struct {
	Text      string
	Files     []File
	Forwarded bool
	// Modern makes it a Components V2 message, which is newer than discordgo.
	Modern bool
	// Rows are its controls. They are another bot's, unless it is Own.
	Rows []Component
	Own  bool
}

// Slash runs a command such as "frogs start". It panics on one that Discord's client would not send.
func (s *Server) Slash(who Member, path string, options ...Option) *Interaction {
	s.mu.Lock()
	defer s.mu.Unlock()
	name, subcommand, nested := strings.Cut(path, " ")
	command, known := find(s.commands, name)
	if nested {
		command, known = find(command.Options, subcommand)
	}
	if !known {
		panic("no command /" + path + " is registered")
	}
	s.requireOffered(name, who)
	given := []object{}
	resolved := map[string]object{"users": {}, "members": {}, "attachments": {}}
	for _, option := range options {
		definition, known := find(command.Options, option.Name)
		if !known || !definition.accepts(option.Value) {
			panic(fmt.Sprintf("/%s does not take %s:%s", path, option.Name, option.Value))
		}
		value := s.resolve(option, definition.Type, resolved)
		given = append(given, object{"name": option.Name, "type": definition.Type, "value": value})
	}
	if nested {
		given = []object{{"name": subcommand, "type": Subcommand, "options": given}}
	}
	data := object{"id": Application, "name": name, "type": SlashCommand, "options": given}
	if len(resolved["users"])+len(resolved["attachments"]) > 0 {
		data["resolved"] = resolved
	}
	return s.interact(who, commandUsed, nil, data)
}

// resolve returns an option's value, and files whatever that refers to.
func (s *Server) resolve(option Option, kind int, resolved map[string]object) any {
	switch kind {
	case StringOption:
		return option.Value
	case UserOption:
		resolved["users"][option.Member.ID] = option.Member.encodeUser()
		resolved["members"][option.Member.ID] = option.Member.encodeMember()
		return option.Member.ID
	case FileOption:
		id, attachment := s.host(option.File)
		resolved["attachments"][id] = attachment
		return id
	default:
		return json.RawMessage(option.Value)
	}
}

// host puts a file on the file host.
func (s *Server) host(file File) (id string, attachment object) {
	id = s.newID()
	s.files[id] = file.Data
	url := s.URL + "/attachments/" + id + "/" + file.Name + "?ex=1&is=2&hm=3&"
	return id, object{"id": id, "filename": file.Name, "size": len(file.Data), "url": url, "proxy_url": url}
}

// MessageMenu uses an entry of a message's menu.
func (s *Server) MessageMenu(who Member, name string, paste Paste) *Interaction {
	s.mu.Lock()
	defer s.mu.Unlock()
	if entry, _ := find(s.commands, name); entry.Type != MessageEntry {
		panic("no message menu entry " + name + " is registered")
	}
	s.requireOffered(name, who)
	target := s.encodePaste(paste)
	if paste.Forwarded {
		target = object{"content": "", "attachments": []object{}, "message_snapshots": []object{{"message": target}}}
	}
	id := s.newID()
	target["id"] = id
	target["channel_id"] = who.Channel
	target["author"] = who.encodeUser()
	if paste.Own {
		target["author"] = json.RawMessage(botUser)
	}
	return s.interact(who, commandUsed, nil, object{
		"id": Application, "name": name, "type": MessageEntry,
		"target_id": id, "resolved": object{"messages": object{id: target}},
	})
}

func (s *Server) encodePaste(paste Paste) object {
	attachments := []object{}
	parts := []any{}
	for line := range strings.SplitSeq(paste.Text, "\n") {
		parts = append(parts, object{"type": 9, "components": []object{{"type": 10, "content": line}}})
	}
	for _, file := range paste.Files {
		_, attachment := s.host(file)
		attachments = append(attachments, attachment)
		source := object{"url": attachment["url"]}
		parts = append(parts, object{"type": 13, "name": file.Name, "size": len(file.Data), "file": source})
	}
	if !paste.Modern {
		return object{"content": paste.Text, "attachments": attachments, "components": paste.Rows}
	}
	for _, row := range paste.Rows {
		parts = append(parts, row)
	}
	container := object{"type": 17, "components": parts}
	return object{"content": "", "attachments": []object{}, "flags": flagV2, "components": []object{container}}
}

// Use presses a button, or chooses a value from a menu, on the member's copy of a message, which may be out of date.
func (s *Server) Use(who Member, message Message, control Component, values ...string) *Interaction {
	if message.Private() && message.Viewer != who.ID {
		panic(who.ID + " cannot see message " + message.ID)
	}
	data := object{"custom_id": control.ID, "component_type": control.Type}
	if control.Type != Button {
		data["values"] = values
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.interact(who, controlUsed, &message, data)
}

// interact sends an interaction to the shard of the member's server. Without a session there, it is lost.
func (s *Server) interact(who Member, kind int, source *Message, data object) *Interaction {
	const tokenLength = 214
	in := &Interaction{
		server:  s,
		id:      s.newID(),
		kind:    kind,
		member:  who,
		data:    data,
		source:  source,
		changed: make(chan struct{}, 1),
	}
	in.token = TokenMark + in.id + strings.Repeat("x", tokenLength-len(TokenMark)-len(in.id))
	s.visit(who)
	s.gateway.stats.Interactions++
	s.interactions[in.token] = in
	in.sent = time.Now()
	in.dispatch()
	return in
}

// Repeat delivers the interaction's event once more, as Discord may.
func (in *Interaction) Repeat() {
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	in.dispatch()
}

func (in *Interaction) dispatch() {
	if session := in.server.gateway.sessionFor(in.member.Guild); session != nil {
		session.dispatch("INTERACTION_CREATE", in.encode(in.member, in.data))
	}
}
