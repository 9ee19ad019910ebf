package web

import (
	"context"

	"pondbot/commands/chat"
)

// This file makes the room the bot's chat.Courier and chat.Presence.

func (r *room) Post(_ context.Context, channel string, message chat.Message) error {
	if channel != r.channel {
		return chat.ErrRefused
	}
	r.announce("", message)
	return nil
}

// announce keeps a message for everybody, unless it tells what the views of its subject will show anyway.
func (r *room) announce(author string, message chat.Message) {
	if message.Subject == "" && message.About == "" {
		r.posts.Add(author, false, message)
	}
	signal(r.changed)
}

func (r *room) Edit(_ context.Context, _, id string, message chat.Message) error {
	if r.posts.Edit(id, message) == nil {
		return chat.ErrRefused
	}
	signal(r.changed)
	return nil
}

// Reaches keeps a state file from Discord from having anything of its own played out here.
func (r *room) Reaches(_, channel string) bool { return channel == r.channel || channel == "" }

func (*room) Left(string) bool { return false }
