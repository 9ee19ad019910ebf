package class

import (
	"slices"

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
func link(c *play.Call, tx *store.Tx, line int64, member string) {
	r := roster.Find(c, tx)
	earlier, _ := r.First(func(p roster.Pupil) bool { return p.ID == member && p.Number != line })
	tx.Exec(`UPDATE roster SET member = NULL WHERE number = ?`, earlier.Number)
	tx.Exec(`UPDATE roster SET member = ?, removed = FALSE WHERE number = ?`, member, line)
	round.CountWorkFor(tx, r.ID, member, earlier.Number, line)
	if earlier.Number == 0 || earlier.Listed {
		return
	}
	for _, table := range []string{"results", "marks", "extensions", "aliases"} {
		tx.Exec(`UPDATE OR IGNORE `+table+` SET line = ? WHERE line = ?`, line, earlier.Number)
	}
	tx.Exec(`UPDATE roster SET joined = min(joined, ?) WHERE number = ?`, earlier.Joined, line)
	tx.Exec(`DELETE FROM roster WHERE number = ?`, earlier.Number)
}

// linking is a link that waits for the teacher's yes.
type linking struct {
	Class  string
	Line   int64
	Member string
}

// otherLines lists those, beside a given one, that a member holds or has worked for.
func otherLines(tx *store.Tx, r roster.Roster, line int64, member string) []roster.Pupil {
	workedFor := round.LinesWorkedFor(tx, member)
	return r.Where(func(p roster.Pupil) bool {
		return p.Number != line && (p.ID == member || slices.Contains(workedFor, p.Number))
	})
}

// linkTyped asks first if the member is another pupil too, as picking the wrong one would take that pupil's marks.
func linkTyped(c *play.Call, r roster.Roster) (chat.Reply, error) {
	pupil, err := r.Named(c)
	if err != nil {
		return chat.Reply{}, err
	}
	account, _ := c.Option("member")
	if account.Member.Bot {
		return chat.Reply{}, c.Refuse("class.link_bot")
	}
	var others []roster.Pupil
	err = c.Records.Write(func(tx *store.Tx) error {
		others = otherLines(tx, roster.Find(c, tx), pupil.Number, account.Member.ID)
		if len(others) == 0 {
			store.SetName(tx, c.Scope, account.Member)
			link(c, tx, pupil.Number, account.Member.ID)
		}
		return nil
	})
	pupil.Member = account.Member
	switch {
	case err != nil:
		return chat.Reply{}, err
	case len(others) > 0:
		return c.Reply(askToLink(c.Say, r, pupil, others))
	}
	return c.Reply(linked(c.Say, pupil))
}

func askToLink(say text.Language, r roster.Roster, pupil roster.Pupil, others []roster.Pupil) chat.Message {
	const mostNamed = 5
	var names []string
	var merged string
	for _, other := range others {
		names = append(names, text.Verbatim(other.Label()))
		if other.ID == pupil.ID && !other.Listed {
			merged = say.Text("class.link_merges", nameOf(other))
		}
	}
	member := text.Str("member", play.Name(say, pupil.Member))
	question := say.Text("class.ask_link", member, text.Str("names", say.ListSome(names, mostNamed)), nameOf(pupil))
	agree := linkControl.Button(say.Text("class.button_link"), linking{r.ID, pupil.Number, pupil.ID})
	return show.Message(roster.Chalk, show.Text(question, merged), show.Buttons(show.Danger(agree)))
}

// linkAgreed moves all of the member's work, so that two pupils who joined as each other can be swapped.
func linkAgreed(c *play.Call, wanted linking) (chat.Reply, error) {
	return withClass(c, wanted.Class, forTeacher(func(c *play.Call, _ roster.Roster) (chat.Reply, error) {
		var pupil roster.Pupil
		err := c.Records.Write(func(tx *store.Tx) error {
			r := roster.Find(c, tx)
			pupil, _ = r.Line(wanted.Line)
			others := otherLines(tx, r, wanted.Line, wanted.Member)
			if pupil.Erased() || (len(others) == 0 && pupil.ID != wanted.Member) {
				return c.Refuse("class.no_such_pupil")
			}
			for _, other := range others {
				round.CountWorkFor(tx, r.ID, wanted.Member, other.Number, wanted.Line)
			}
			link(c, tx, wanted.Line, wanted.Member)
			pupil, _ = roster.Find(c, tx).Line(wanted.Line)
			return nil
		})
		if err != nil {
			return chat.Reply{}, err
		}
		return c.Reply(linked(c.Say, pupil))
	}))
}

func linked(say text.Language, pupil roster.Pupil) chat.Message {
	news := say.Text("class.linked", nameOf(pupil), text.Str("member", play.Name(say, pupil.Member)))
	return show.Message(roster.Chalk, show.Text(news), show.Buttons(marksButton(say, pupil)))
}

func nameOf(pupil roster.Pupil) text.Arg { return text.Str("name", text.Verbatim(pupil.Label())) }
