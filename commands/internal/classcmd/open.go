package classcmd

import (
	"cmp"
	"time"
	"unicode/utf8"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// longestName is for a class and for a pupil, who may be known by an e-mail address.
const longestName = 60

func readName(c *play.Call, typed string) (string, error) {
	name := text.OneLine(typed)
	if utf8.RuneCountInString(name) > longestName {
		return "", c.Refuse("class.name_too_long", text.Int("limit", longestName))
	}
	return name, nil
}

// open posts the card of the channel's class, which it opens if there is none.
func open(c *play.Call) (chat.Reply, error) {
	name, err := readName(c, c.Text("name", ""))
	if err = cmp.Or(c.NeedServer(), c.NeedModerator(), err); err != nil {
		return chat.Reply{}, err
	}
	channel, id, now := c.Channel, play.NewID(), time.Now()
	c.Write(func(sql *session.SQL) { history.OpenClass(sql, channel, id, name, now) })
	return here(func(c *play.Call, r Roster) (chat.Reply, error) {
		if name != "" && name != r.Name {
			return chat.Reply{}, c.Refuse("class.already_open")
		}
		return c.Reply(show.AboveSmallPrint(r.Invitation(c, ""), show.Text(c.UndurableNote())))
	})(c)
}

func (r Roster) heading(say text.Language) show.Part {
	if r.Name == "" {
		return show.Heading("🎓 " + say.Text("class.title"))
	}
	return show.Heading("🎓 " + text.Verbatim(r.Name))
}

func (r Roster) lastDay(c *play.Call) string { return text.Date(r.Until.In(c.Settings.Zone())) }

// askToClose hands over the marks first, since a reply that comes after erasing them could be lost.
func (h Handlers) askToClose(c *play.Call, r Roster) (chat.Reply, error) {
	files, _, err := h.gradebookFiles(c, r)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Message(chalk, r.heading(c.Say), show.Text(c.Say.Text("class.ask_close", text.Int("days", history.KeptDays))), files,
		show.Buttons(show.Danger(closeControl.Button(c.Say.Text("class.button_confirm_close"), r.ID)))))
}

func closeClass(c *play.Call, r Roster) (chat.Reply, error) {
	now := time.Now()
	c.Write(func(sql *session.SQL) { history.CloseClass(sql, r.ID, now) })
	if c.Purge() != nil {
		return chat.Reply{}, c.Limit("forget.not_written")
	}
	return c.Reply(show.Note(c.Say.Text("class.closed")))
}
