package round

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// step is what a host can do with a night.
type step string

const (
	next step = "next"
	skip step = "skip"
	end  step = "end"
)

type nightStep struct {
	Round string
	Step  step
}

func (s step) Valid() bool { return s == next || s == skip || s == end }

func stepButton(say text.Language, r Round, s step) chat.Button {
	return nightControl.Button(say.Text(text.Variant("night.button_", s)), nightStep{r.ID, s})
}

func (h Handlers) stepTyped(s step) play.Handler {
	return func(c *play.Call) (chat.Reply, error) {
		var going []Round
		var planned plan
		err := c.Records.Read(func(tx *store.Tx) {
			going = nightsGoingOn(tx, c.Channel)
			planned = findPlan(tx, c.Channel)
		})
		latest, found := meant(c, going)
		switch {
		case err != nil:
			return chat.Reply{}, err
		case found:
			return h.advance(c.StartedIn(latest.Locale), latest, s)
		case planned.ID != "" && s == end:
			return cancelPlan(c, planned.ID)
		}
		return chat.Reply{}, c.Refuse("night.none")
	}
}

func (h Handlers) stepClicked(c *play.Call, pressed nightStep) (chat.Reply, error) {
	return withRound(c, pressed.Round, func(c *play.Call, r Round) (chat.Reply, error) {
		return h.advance(c, r, pressed.Step)
	})
}

// advance leaves a night's latest round, for the next one or for the podium.
func (h Handlers) advance(c *play.Call, r Round, s step) (chat.Reply, error) {
	if err := needHost(c, r.Host); err != nil {
		return chat.Reply{}, err
	}
	goesOn := s != end && r.Night.Number < r.Night.Of
	var after Round
	if goesOn {
		after = h.nextLeg(c, r)
		after.Night.Unplayed = 0
	}
	var notSkipped string
	err := c.Records.Write(func(tx *store.Tx) error {
		r, _ = findRound(tx, c.Channel, r.ID)
		switch {
		case !r.Current:
			return c.Refuse("night.moved_on")
		case !r.Closed:
			r.Skipped = s == skip
			r.Night.Auto = false // the host is here, so nothing is to happen by itself
		case s == skip:
			notSkipped = c.Say.Text("night.too_late_to_skip")
		}
		if !goesOn {
			r.finishNight(c, tx)
			return nil
		}
		if !r.Closed {
			r.close(c, tx)
		}
		return r.follow(c, tx, &after)
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case goesOn:
		return c.Reply(h.panel(c.Say, after, notSkipped, c.Say.Text("round.started")))
	}
	return c.Reply(h.panel(c.Say, r, notSkipped, c.Say.Text("night.final")))
}
