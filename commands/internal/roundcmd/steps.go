package roundcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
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

func stepButton(say text.Language, r rounds.Round, s step) chat.Button {
	return nightControl.Button(say.Text(text.Variant("night.button_", s)), nightStep{r.ID, s})
}

func (h Handlers) stepTyped(s step) play.Handler {
	return func(c *play.Call) (chat.Reply, error) {
		latest, found := meant(c, nightsHere(c))
		if plan, planned := plannedHere(c); !found && planned && s == end {
			return cancelPlan(c, plan.ID)
		} else if !found {
			return chat.Reply{}, c.Refuse("night.none")
		}
		return h.advance(c.StartedIn(latest.Locale), latest, s)
	}
}

func (h Handlers) stepClicked(c *play.Call, pressed nightStep) (chat.Reply, error) {
	return h.onNamed(func(c *play.Call, r rounds.Round) (chat.Reply, error) { return h.advance(c, r, pressed.Step) })(c, pressed.Round)
}

// advance leaves a night's latest round, for the next one or for the podium.
func (h Handlers) advance(c *play.Call, r rounds.Round, s step) (chat.Reply, error) {
	if err := needHost(c, r.Host); err != nil {
		return chat.Reply{}, err
	}
	goesOn := s != end && r.Night.Number < r.Night.Of
	var after rounds.Round
	if goesOn {
		after = h.nextLeg(c, r)
		after.Night.Unplayed = 0
	}
	var wasOpen bool
	reply, err := h.announcing(c, func(tx *session.Tx) (posts []scheduler.Post, err error) {
		if !isLatest(tx, r) {
			return nil, c.Refuse("night.moved_on")
		}
		var current rounds.Round
		if current, wasOpen = rounds.Open.Get(tx, r.ID); wasOpen {
			// The host is here, so nothing is to happen by itself.
			current.Skipped, current.Night.Final, current.Night.Auto = s == skip, !goesOn, false
			posts = closeRound(c, tx, current)
		} else if !goesOn {
			posts = []scheduler.Post{endNight(c, tx, r)}
			scheduler.Owe(c, tx, posts...)
		}
		if !goesOn {
			return posts, nil
		}
		card, err := openLeg(c, tx, after)
		return append(posts, card), err
	})
	if err == nil && s == skip && !wasOpen {
		reply = inTurn(append([]chat.Message{show.Note(c.Say.Text("night.too_late_to_skip")), reply.Message}, reply.FollowUps...))
	}
	return reply, err
}
