// Package chat is the vocabulary that front ends and commands share: a Request
// goes in, a Reply comes out, and neither knows about Discord or terminals.
package chat

import (
	"context"
	"io"
)

// Request is one thing that a person did. Exactly one of Command and Control is set.
type Request struct {
	// Command is a path such as "frogs answer", or the name of a message menu entry.
	Command string
	Options []Option
	// Completing names the option that is still being typed, and asks only for Suggestions.
	Completing string
	// Target is the message that a message menu entry was used on.
	Target Paste

	// Control is the ID of the button, menu or form that was used.
	Control string
	// Values holds a menu's choices, or a form's fields in order.
	Values []string
	// Origin is the message holding the control. It is zero for a form that a command opened.
	Origin Origin

	Member Member
	// Moderator is true for a member with Manage Messages, and for anyone in a DM.
	Moderator bool
	// Manager is true for a member with Manage Server.
	Manager bool
	// Roles has the IDs of the member's roles.
	Roles []string
	// Channel identifies a channel, a thread or a DM.
	Channel string
	// Server is empty in a DM.
	Server string
	// Invite is set where only a user has installed the bot, which can then say nothing unasked.
	// It is the link that adds it.
	Invite string
	// UserLocale and ServerLocale are tags such as "cs" or "en-GB". There is no ServerLocale
	// in a DM, or in a server that cannot choose one.
	UserLocale, ServerLocale string
	// Lacking lists permissions that a delivery to this channel has just failed for.
	Lacking []Permission
	// Reports promises that the front end calls the reply's Report.
	Reports bool
	// Room is set by a front end in which each member has a view of their own of every board and round.
	// Its server has one channel, no roles, and one moderator, who is called the host.
	Room bool
}

// Member is a person, or another bot. Name is untrusted text.
type Member struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Bot  bool   `json:"-"`
}

// Option is one argument of a command. Its Parameter's Kind says which field is set.
type Option struct {
	Name string
	// Text also carries integers, in decimal, and booleans, as "true" or "false".
	Text   string
	Member Member
	File   Attachment
}

// Attachment is a file that is fetched only if a handler asks for it.
type Attachment struct {
	Name string
	// Size is what the sender claims, so readers still cap what they take.
	Size int64
	Open func(context.Context) (io.ReadCloser, error)
}

// Paste is the text and the files of somebody's message.
type Paste struct {
	Text  string
	Files []Attachment
	// Controls has the IDs of the message's controls, if it is one of the bot's own.
	Controls []string
}

// Origin is a message that the bot sent earlier.
type Origin struct {
	ID      string
	Private bool
}

// Permission is something that a server must allow the bot.
type Permission string

// The permissions that the bot uses.
const (
	ViewChannel   Permission = "view_channel"
	SendMessages  Permission = "send_messages"
	SendInThreads Permission = "send_in_threads"
	AttachFiles   Permission = "attach_files"
	// ThreadMember is for a private thread, and Connect for the text of a voice channel.
	ThreadMember Permission = "thread_member"
	Connect      Permission = "connect"
)
