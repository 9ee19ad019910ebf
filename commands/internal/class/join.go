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
		return c.Reply(welcome(c, r.Class, pupil.KnownAs, ""))
	}
	return c.Reply(r.Invitation(c, ""))
}

func welcome(c *play.Call, class roster.Class, knownAs, roundID string) chat.Message {
	say := c.Say
	rename := roster.JoinControl.Button(say.Text("class.button_rename"), roster.Joining{Class: class.ID, Round: roundID})
	return show.Message(roster.Chalk,
		class.Heading(say),
		show.Text(say.Text("class.joined", text.Str("name", text.Verbatim(knownAs)))),
		class.WhatIsKept(c),
		show.Buttons(show.Only(roundID != "", round.PlayButton(say, roundID)), rename),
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
		case knownAs == "":
			err = c.Refuse("class.name_missing")
		case sheet.Runs(knownAs):
			// Moodle's file must have the id exactly, so it cannot be guarded there.
			err = c.Refuse("typed.name_is_formula")
		default:
			err = c.Records.Write(func(tx *store.Tx) error { return addOrRename(c, tx, j.Class, knownAs) })
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return c.Reply(welcome(c, r.Class, knownAs, j.Round))
	})
}

func addOrRename(c *play.Call, tx *store.Tx, class, knownAs string) error {
	r := roster.Find(c, tx)
	pupil, joined := r.Pupil(c.Member.ID)
	folded := strings.ToLower(knownAs)
	const taken = `SELECT 1 FROM roster WHERE class = ? AND folded = ? AND number != ?`
	store.SetName(tx, c.Scope, c.Member)
	switch {
	case r.ID != class:
		return c.Refuse("class.gone")
	case !joined && len(r.Present()) >= roster.MaxPupils:
		return c.Limit("class.full", text.Int("limit", roster.MaxPupils))
	case tx.Query(taken, class, folded, pupil.Number).First():
		return c.Refuse("class.name_taken")
	case joined:
		tx.Exec(`UPDATE roster SET known_as = ?, folded = ? WHERE number = ?`, knownAs, folded, pupil.Number)
	default:
		tx.Exec(`INSERT INTO roster VALUES (NULL, ?, ?, ?, ?, ?)`, class, c.Member.ID, knownAs, folded, time.Now())
	}
	return nil
}
