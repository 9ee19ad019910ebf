package web

import (
	"context"

	"pondbot/commands/chat"
)

// This file makes the school the bot's chat.Courier and chat.Presence.

func (s *school) Post(_ context.Context, channel string, message chat.Message) error {
	r, found := s.roomOf(channel)
	if !found {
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

func (s *school) Edit(_ context.Context, channel, id string, message chat.Message) error {
	r, found := s.roomOf(channel)
	if !found || r.posts.Edit(id, message) == nil {
		return chat.ErrRefused
	}
	signal(r.changed)
	return nil
}

// Reaches keeps a state file from Discord from having anything of its own played out here.
func (s *school) Reaches(_, channel string) bool {
	_, found := s.roomOf(channel)
	return found || channel == ""
}

func (*school) Left(string) bool { return false }
