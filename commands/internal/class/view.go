package class

import (
	"cmp"
	"fmt"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file shows the class in a room, where its card is no message that could scroll away.

// AddTo adds the channel's class, if it has one, and its teacher's page. The epoch changes with every write.
func AddTo(overview *chat.Overview, tx *store.Tx, channel string, epoch int64) {
	class, found := roster.FindClass(tx, channel)
	if !found {
		return
	}
	card := chat.Entry{
		Subject: play.ClassSubject.Named(class.ID), Kind: chat.Notice, Version: class.ID,
		Icon: "🎓", Colour: roster.Chalk,
		Title: play.Localise(func(say text.Language) string { return cmp.Or(class.Name, say.Text("class.title")) }),
	}
	if isEnding(class) {
		card.Icon = "⚠️"
	}
	page := chat.Entry{
		Subject: play.GradebookSubject.Named(class.ID), Kind: chat.Unlisted,
		Version: class.ID, Progress: fmt.Sprint(epoch),
	}
	overview.Class = card.Title
	overview.Entries = append(overview.Entries, card, page)
}

// View shows a teacher their page, a pupil their marks, and anybody else how to join.
func (h Handlers) View(c *play.Call, id string) (chat.Message, error) {
	reply, err := withClass(c, id, func(c *play.Call, r roster.Roster) (chat.Reply, error) {
		if _, joined := r.Pupil(c.Member.ID); joined || c.Moderator {
			return h.gradebook(c, r)
		}
		return invite(c, r)
	})
	reply.Subject = cmp.Or(reply.Subject, play.ClassSubject.Named(id))
	return reply.Message, err
}
