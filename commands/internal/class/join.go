package class

import (
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/round"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/sheet"
	"pondbot/commands/store"
)

func invite(c *play.Call, r roster.Roster) (chat.Reply, error) {
	if pupil, joined := r.Pupil(c.Member.ID); joined {
		return c.Reply(welcome(c, r.Class, pupil, ""))
	}
	return c.Reply(r.Invitation(c, ""))
}

func welcome(c *play.Call, class roster.Class, pupil roster.Pupil, roundID string) chat.Message {
	say := c.Say
	joining := roster.Joining{Class: class.ID, Round: roundID}
	rename := roster.JoinControl.Button(say.Text("class.button_rename"), joining)
	name := text.Verbatim(text.Facts(pupil.ListedName, pupil.KnownAs))
	return show.Message(roster.Chalk,
		class.Heading(say),
		show.Text(say.Text("class.joined", text.Str("name", name))),
		roster.WhatIsKept(c),
		show.Buttons(
			show.Only(roundID != "", round.PlayButton(say, roundID)),
			gradebookControl.Button(say.Text("class.button_my_marks"), class.ID),
			show.Only(!pupil.Listed, rename)),
	)
}

// askName uses a form, as a command's options can be seen by others.
func askName(c *play.Call, j roster.Joining) (chat.Reply, error) {
	say := c.ToUser
	field := chat.Field{Label: say.Text("class.field_name"), Placeholder: say.Text("class.field_hint")}
	form := chat.Form{ID: enrolControl.ID(j), Title: say.Text("class.form_title"), Fields: []chat.Field{field}}
	return chat.Reply{Form: &form}, nil
}

func enrol(c *play.Call, j roster.Joining) (chat.Reply, error) {
	return withClass(c, j.Class, func(c *play.Call, r roster.Roster) (chat.Reply, error) {
		knownAs, err := readName(c, c.Value(0))
		switch {
		case err != nil:
			return chat.Reply{}, err
		case knownAs == "":
			return chat.Reply{}, c.Refuse("class.name_missing")
		case sheet.Runs(knownAs):
			// Moodle's file must have the id exactly, so it cannot be guarded there.
			return chat.Reply{}, c.Refuse("typed.name_is_formula")
		}
		var pupil roster.Pupil
		err = c.Records.Write(func(tx *store.Tx) error {
			store.SetName(tx, c.Scope, c.Member)
			err := join(c, tx, j.Class, knownAs)
			pupil, _ = roster.Find(c, tx).Pupil(c.Member.ID)
			return err
		})
		if err != nil {
			return chat.Reply{}, err
		}
		return c.Reply(welcome(c, r.Class, pupil, j.Round))
	})
}

func join(c *play.Call, tx *store.Tx, class, knownAs string) error {
	r := roster.Find(c, tx)
	own, _ := r.First(func(p roster.Pupil) bool { return p.ID == c.Member.ID })
	isNew := own.Number == 0 || own.Removed
	switch {
	case r.ID != class:
		return c.Refuse("class.gone")
	case r.HasList() || own.Listed:
		return joinAsListed(c, tx, r, own, knownAs)
	case isNew && len(r.Present()) >= roster.MaxPupils:
		return c.Limit("class.full", text.Int("limit", roster.MaxPupils))
	}
	_, taken := r.First(func(p roster.Pupil) bool {
		return p.Number != own.Number && !p.Removed && strings.EqualFold(p.KnownAs, knownAs)
	})
	if taken {
		return c.Refuse("class.name_taken")
	}
	if own.Number == 0 {
		const add = `INSERT INTO roster (class, known_as, joined) VALUES (?, ?, ?) RETURNING number`
		tx.Query(add, class, knownAs, time.Now()).First(&own.Number)
	}
	tx.Exec(`UPDATE roster SET known_as = ? WHERE number = ?`, knownAs, own.Number)
	link(c, tx, own.Number, c.Member.ID)
	return nil
}

// joinAsListed gives the caller a line only while it has no marks, so typing somebody's id never claims theirs.
func joinAsListed(c *play.Call, tx *store.Tx, r roster.Roster, own roster.Pupil, typed string) error {
	isOpen := func(p roster.Pupil) bool { return p.Listed && (!p.Removed || p.Number == own.Number) }
	meant := r.Where(func(p roster.Pupil) bool { return isOpen(p) && strings.EqualFold(p.KnownAs, typed) })
	if len(meant) == 0 {
		meant = r.Where(func(p roster.Pupil) bool { return isOpen(p) && p.IsCalled(typed) })
	}
	switch {
	case len(meant) == 0:
		return c.Refuse("class.not_on_list")
	case len(meant) > 1:
		return c.Refuse("class.use_id")
	case meant[0].Number == own.Number:
	case meant[0].HasCode:
		return c.Refuse("class.use_code")
	case own.Listed || meant[0].ID != "" || hasMarks(c, tx, meant[0].Number):
		return c.Refuse("class.line_taken")
	}
	link(c, tx, meant[0].Number, c.Member.ID)
	return nil
}

func hasMarks(c *play.Call, tx *store.Tx, line int64) bool {
	return round.HasWork(tx, c.Channel, line) || tx.Query(`SELECT 1 FROM marks WHERE line = ?`, line).First()
}
