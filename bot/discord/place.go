package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"pondbot/commands/chat"
)

// place is a channel, a thread or a DM, as an interaction describes it.
type place struct {
	channel string
	kind    discordgo.ChannelType
	// denied holds the permission bits that the bot is known to lack.
	denied int64
	// foreign is set where only a user has installed the bot, so that only tokens work.
	foreign bool
}

func (p place) lacks(permission int64) bool { return p.denied&permission != 0 }

func (p place) thread() bool { return (&discordgo.Channel{Type: p.kind}).IsThread() }

func (p place) lacksConnect() bool { return p.voice() && p.lacks(discordgo.PermissionVoiceConnect) }

func (p place) voice() bool {
	return p.kind == discordgo.ChannelTypeGuildVoice || p.kind == discordgo.ChannelTypeGuildStageVoice
}

// open reports whether nothing is known that would stop a post to the channel.
func (p place) open() bool {
	send := int64(discordgo.PermissionSendMessages)
	if p.thread() {
		send = discordgo.PermissionSendMessagesInThreads
	}
	return !p.foreign && !p.lacks(discordgo.PermissionViewChannel|send) && !p.lacksConnect()
}

// surelyOpen leaves out private threads, as permissions do not show whether the bot is a member of one.
func (p place) surelyOpen() bool {
	return p.open() && p.kind != discordgo.ChannelTypeGuildPrivateThread
}

// denials are the ways in which Discord has turned down deliveries to a channel.
// Which permission would help depends on the kind of channel, which only the next interaction tells.
type denials uint8

const (
	noAccess denials = 1 << iota
	noSending
	noFiles
)

// remedies names the permissions that would end the denials here.
func (p place) remedies(seen denials) (permissions []chat.Permission) {
	if p.foreign {
		return nil // no permission can be given to a bot that is not there
	}
	if seen&noAccess != 0 {
		permissions = p.accessRemedies()
	}
	switch {
	case seen&noSending == 0:
	case p.thread():
		permissions = append(permissions, chat.SendInThreads)
	default:
		permissions = append(permissions, chat.SendMessages)
	}
	if seen&noFiles != 0 {
		permissions = append(permissions, chat.AttachFiles)
	}
	return permissions
}

func (p place) accessRemedies() (permissions []chat.Permission) {
	unseen := p.lacks(discordgo.PermissionViewChannel)
	switch {
	case p.kind == discordgo.ChannelTypeGuildPrivateThread:
		permissions = []chat.Permission{chat.ThreadMember}
	case p.lacksConnect() || p.voice() && !unseen:
		permissions = []chat.Permission{chat.Connect}
	}
	if unseen || permissions == nil {
		permissions = slices.Insert(permissions, 0, chat.ViewChannel)
	}
	return permissions
}
