package class

import (
	"cmp"
	"time"
	"unicode/utf8"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/round"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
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
	if err := cmp.Or(c.NeedServer(), c.NeedModerator(), err); err != nil {
		return chat.Reply{}, err
	}
	var class roster.Class
	err = c.Records.Write(func(tx *store.Tx) error {
		store.AddMember(tx, c.Member.ID)
		tx.Exec(`INSERT OR IGNORE INTO classes (id, channel, name, until, teacher, locale) VALUES (?, ?, ?, ?, ?, ?)`,
			play.NewID(), c.Channel, name, play.KeptFrom(time.Now()), c.Member.ID, c.Locale())
		class, _ = roster.FindClass(tx, c.Channel)
		if name != "" && name != class.Name {
			return c.Refuse("class.already_open")
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	card := class.Invitation(c, "")
	card.About = play.ClassSubject.Named(class.ID)
	return c.Reply(card)
}

// askToClose hands over the marks first, since a reply that comes after erasing them could be lost.
func (h Handlers) askToClose(c *play.Call, r roster.Roster) (chat.Reply, error) {
	book, err := h.readBook(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Message(roster.Chalk,
		r.Heading(c.Say),
		show.Text(c.Say.Text("class.ask_close", text.Int("days", play.KeptDays))),
		book.files(c.Say),
		show.Buttons(show.Danger(closeControl.Button(c.Say.Text("class.button_confirm_close"), r.ID))),
	))
}

func closeClass(c *play.Call, r roster.Roster) (chat.Reply, error) {
	err := c.Records.Erase(func(tx *store.Tx) error {
		tx.Exec(`DELETE FROM classes WHERE id = ?`, r.ID)
		round.DeleteUnclassed(tx, c.Channel)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Note(c.Say.Text("class.closed")))
}
