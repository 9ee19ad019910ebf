package classcmd

import (
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/sheet"
	"pondbot/engine/session"
)

// joining has the round that the pupil was on their way to, if any.
type joining struct{ Class, Round string }

// Invitation has the only Join button, so nobody joins without having been told what that means.
func (r Roster) Invitation(c *play.Call, roundID string) chat.Message {
	say, lead := c.Say, c.Say.Text("class.invitation")
	if roundID != "" {
		lead = say.Text("class.join_first")
	}
	return show.Message(chalk, r.heading(say), show.Text(lead), r.terms(c),
		show.Buttons(show.Primary(joinControl.Button(say.Text("class.button_join"), joining{r.ID, roundID}))))
}

func (r Roster) terms(c *play.Call) show.Part {
	return append(show.Divider(), show.Text(c.Say.Text("class.terms", text.Str("when", r.lastDay(c))))...)
}

func invite(c *play.Call, r Roster) (chat.Reply, error) {
	if pupil, joined := r.Pupil(c.Member.ID); joined {
		return c.Reply(r.welcome(c, pupil, ""))
	}
	return c.Reply(r.Invitation(c, ""))
}

func (r Roster) welcome(c *play.Call, pupil history.Pupil, roundID string) chat.Message {
	say := c.Say
	return show.Message(chalk, r.heading(say), show.Text(say.Text("class.joined", text.Str("name", text.Verbatim(pupil.KnownAs)))), r.terms(c),
		show.Buttons(show.Only(roundID != "", show.Primary(rounds.PlayControl.Button(say.Text("round.button_play"), roundID))),
			joinControl.Button(say.Text("class.button_rename"), joining{r.ID, roundID})))
}

// askName uses a form, as a command's options can be seen by others.
func askName(c *play.Call, j joining) (chat.Reply, error) {
	return chat.Reply{Form: &chat.Form{ID: enrolControl.ID(j), Title: c.ToUser.Text("class.form_title"), Fields: []chat.Field{
		{Label: c.ToUser.Text("class.field_name"), Placeholder: c.ToUser.Text("class.field_hint")},
	}}}, nil
}

func enrol(c *play.Call, j joining) (chat.Reply, error) {
	return named(func(c *play.Call, _ Roster) (chat.Reply, error) {
		knownAs, err := readName(c, c.Value(0))
		if err == nil && knownAs == "" {
			err = c.Refuse("class.name_missing")
		} else if sheet.Runs(knownAs) {
			// Moodle's file must have the id exactly, so it cannot be guarded there.
			err = c.Refuse("typed.name_is_formula")
		}
		if err != nil {
			return chat.Reply{}, err
		}
		wanted := history.Pupil{Member: c.Member, KnownAs: knownAs, Joined: time.Now()}
		c.Write(func(sql *session.SQL) { history.Enrol(sql, j.Class, wanted) })
		// A whole class joins at once, so only the stored roster says who got in.
		r, err := load(c)
		if err != nil {
			return chat.Reply{}, err
		}
		switch pupil, joined := r.Pupil(c.Member.ID); {
		case pupil.KnownAs == knownAs:
			return c.Reply(r.welcome(c, pupil, j.Round))
		case !joined && len(r.Present()) >= history.MaxPupils:
			return chat.Reply{}, c.Limit("class.full", text.Int("limit", history.MaxPupils))
		}
		return chat.Reply{}, c.Refuse("class.name_taken")
	})(c, j.Class)
}
