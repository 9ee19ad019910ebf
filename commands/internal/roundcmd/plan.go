package roundcmd

import (
	"errors"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// plan is a night that starts at a set time.
type plan struct {
	ID string `json:"id"`
	// Settings is a round with only its host and settings.
	Settings rounds.Round `json:"settings"`
	At       time.Time    `json:"at"`
	// Weekly is set for a night that repeats, at this time of day whatever the clocks do.
	Weekly *timeOfDay `json:"weekly,omitempty"`
}

type timeOfDay struct {
	Hour   int `json:"hour"`
	Minute int `json:"minute"`
}

const (
	// plans has a channel's one plan.
	plans = session.Shelf[plan]("night-plan")
	// A night that could not start within tooLate of its time is left out, as its guests have gone.
	tooLate       = time.Hour
	furthestAhead = 4 * 7
)

func savePlan(tx *session.Tx, p plan) error {
	return plans.Put(tx, "", p, session.Terms{Until: p.At.AddDate(0, 0, history.KeptDays), Owner: p.Settings.Host.ID})
}

func plannedHere(c *play.Call) (p plan, planned bool) {
	c.Visit(func(tx *session.Tx) { p, planned = plans.Get(tx, "") })
	return p, planned
}

func (h Handlers) planNight(c *play.Call, settings rounds.Round, weekly bool) (chat.Reply, error) {
	at, dayOnly, err := readMoment(c, c.Text("at", ""))
	switch {
	case err != nil:
		return chat.Reply{}, err
	case dayOnly:
		return chat.Reply{}, c.Refuse("night.needs_hour")
	case at.After(time.Now().AddDate(0, 0, furthestAhead)):
		return chat.Reply{}, c.Refuse("night.too_far", text.Int("days", furthestAhead))
	}
	p := plan{ID: play.NewID(), Settings: settings, At: at}
	if weekly {
		p.Weekly = &timeOfDay{at.Hour(), at.Minute()}
	}
	var replaced string
	posts, err := h.owing(c, func(tx *session.Tx) ([]scheduler.Post, error) {
		if earlier, planned := plans.Get(tx, ""); planned {
			if earlier.Settings.Host.ID != c.Member.ID && (earlier.Settings.Official || !c.Moderator) {
				return nil, c.Refuse("night.already_planned", text.Str("name", play.Name(c.ToUser, earlier.Settings.Host)), text.Str("when", text.Date(earlier.At)))
			}
			replaced = c.Say.Text("night.replaces", text.Str("when", text.Date(earlier.At)))
		}
		notice := scheduler.Post{Kind: noticeJob, Subject: p.ID}
		scheduler.Owe(c, tx, notice)
		c.Later(tx, planJob, p.ID, at)
		return []scheduler.Post{notice}, savePlan(tx, p)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Placement: chat.Private, FollowUps: posts, Message: show.Message(gold,
		show.Text(c.Say.Text("night.planned", text.Str("when", text.Bold(calendar.Words(c.Say, at)))), replaced, uncountedNote(c), c.UndurableNote()),
		show.Small(zoneNote(c)), show.Buttons(show.Danger(cancelControl.Button(c.Say.Text("night.button_cancel"), p.ID))),
	)}, nil
}

// noticePost tells the channel of a plan.
func (h Handlers) noticePost(c *play.Call, id string) (chat.Message, error) {
	p, planned := plannedHere(c)
	if !planned || p.ID != id {
		return chat.Message{}, scheduler.ErrGone
	}
	return h.notice(c.StartedIn(p.Settings.Locale).ToChannel, p), nil
}

func (h Handlers) notice(say text.Language, p plan) chat.Message {
	night, title, teams := p.Settings.Night, say.Text("night.notice"), ""
	if p.Weekly != nil {
		title = say.Text("night.notice_weekly")
	}
	if night.Teams > 0 {
		teams = say.Count("night.in_teams", int64(night.Teams))
	}
	return show.Message(gold,
		show.Heading(title), show.Text(text.Date(p.At), "⏳ "+text.Countdown(p.At), h.gameList(say, night.Games)),
		show.Small(text.Facts(say.Count("night.rounds", int64(night.Of)), teams, say.Text("round.hosted_by", text.Str("name", play.Name(say, p.Settings.Host))))),
	)
}

func cancelPlan(c *play.Call, id string) (chat.Reply, error) {
	err := c.Update(func(tx *session.Tx) error {
		p, planned := plans.Get(tx, "")
		if !planned || p.ID != id {
			return c.Refuse("night.not_planned")
		}
		plans.Delete(tx, "")
		return needHost(c, p.Settings.Host)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Note(c.Say.Text("night.cancelled")))
}

// startPlanned starts a night at its time, and plans next week's. While another night has the channel, it waits.
func (h Handlers) startPlanned(c *play.Call, id string, now scheduler.Conditions) (again time.Time, err error) {
	p, planned := plannedHere(c)
	switch {
	case !planned || p.ID != id:
		return again, scheduler.ErrGone
	case !now.Reachable || time.Now().Before(p.At):
		return p.At, nil
	case time.Since(p.At) >= tooLate && now.LeaptOver(p.At.AddDate(0, 0, -furthestAhead), p.At):
		return time.Now().Add(time.Minute), nil // a wrong clock must not use the plan up
	}
	first := h.firstLeg(c, p.Settings)
	err = c.Update(func(tx *session.Tx) error {
		if stored, _ := plans.Get(tx, ""); stored.ID != id {
			return scheduler.ErrGone
		}
		if time.Since(p.At) < tooLate {
			if _, err := openNight(c, tx, first); err != nil {
				return err
			}
		}
		if plans.Delete(tx, ""); p.Weekly == nil {
			return nil
		}
		p.At = p.nextWeek(c.Settings.Zone())
		again = p.At
		return savePlan(tx, p)
	})
	if _, refused := errors.AsType[*play.Interruption](err); refused {
		return time.Now().Add(time.Minute), nil
	}
	return again, err
}

// nextWeek is the first of a weekly night's times that is still to come.
func (p plan) nextWeek(zone *time.Location) time.Time {
	day := calendar.DayOf(p.At, zone) + 7
	for !day.At(p.Weekly.Hour, p.Weekly.Minute, zone).After(time.Now()) {
		day += 7
	}
	return day.At(p.Weekly.Hour, p.Weekly.Minute, zone)
}
