package class

import (
	"cmp"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file shows the class in a room, where its card is no message that could scroll away.

// Entries has the channel's class, if it has one.
func Entries(tx *store.Tx, channel string) []chat.Entry {
	class, found := roster.FindClass(tx, channel)
	if !found {
		return nil
	}
	title := play.Localise(func(say text.Language) string { return cmp.Or(class.Name, say.Text("class.title")) })
	return []chat.Entry{{
		Subject: play.ClassSubject.Named(class.ID), Kind: chat.Notice, Version: class.ID,
		Icon: "🎓", Colour: roster.Chalk, Title: title,
	}}
}

// View is what /class join shows the caller.
func View(c *play.Call, id string) (chat.Message, error) {
	reply, err := withClass(c, id, invite)
	reply.Subject = play.ClassSubject.Named(id)
	return reply.Message, err
}
