package class

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/round"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// link makes a member the pupil of a line, in place of whoever was. The line keeps its marks, and gains the
// member's own work. A line that they had made by joining under another name is merged into it.
func link(c *play.Call, tx *store.Tx, line int64, member chat.Member) {
	r := roster.Find(c, tx)
	earlier, _ := r.First(func(p roster.Pupil) bool { return p.ID == member.ID && p.Number != line })
	store.SetName(tx, c.Scope, member)
	tx.Exec(`UPDATE roster SET member = NULL WHERE number = ?`, earlier.Number)
	tx.Exec(`UPDATE roster SET member = ?, removed = FALSE WHERE number = ?`, member.ID, line)
	round.CountWorkFor(tx, r.ID, member.ID, earlier.Number, line)
	if earlier.Number == 0 || earlier.Listed {
		return
	}
	for _, table := range []string{"results", "marks", "extensions", "aliases"} {
		tx.Exec(`UPDATE OR IGNORE `+table+` SET line = ? WHERE line = ?`, line, earlier.Number)
	}
	tx.Exec(`UPDATE roster SET joined = min(joined, ?) WHERE number = ?`, earlier.Joined, line)
	tx.Exec(`DELETE FROM roster WHERE number = ?`, earlier.Number)
}

func linkTyped(c *play.Call, r roster.Roster) (chat.Reply, error) {
	pupil, err := r.Named(c)
	if err != nil {
		return chat.Reply{}, err
	}
	account, _ := c.Option("member")
	if account.Member.Bot {
		return chat.Reply{}, c.Refuse("class.link_bot")
	}
	err = c.Records.Write(func(tx *store.Tx) error {
		link(c, tx, pupil.Number, account.Member)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	linked := c.Say.Text("class.linked", nameOf(pupil), text.Str("member", play.Name(c.Say, account.Member)))
	return c.Reply(show.Message(roster.Chalk, show.Text(linked), show.Buttons(marksButton(c.Say, pupil))))
}

func nameOf(pupil roster.Pupil) text.Arg { return text.Str("name", text.Verbatim(pupil.Label())) }
