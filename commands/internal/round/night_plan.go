package round

import (
	"errors"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// plan is a night that starts at a set time. A channel has one at most.
type plan struct {
	ID string `json:"id"`
	// Settings is a round with only its host and settings.
	Settings Round     `json:"settings"`
	At       time.Time `json:"at"`
	// Weekly is set for a night that repeats, at this time of day whatever the clocks do.
	Weekly *timeOfDay `json:"weekly,omitempty"`
}

type timeOfDay struct {
	Hour   int `json:"hour"`
	Minute int `json:"minute"`
}

const (
	// A night that could not start within tooLate of its time is left out, as its guests have gone.
	tooLate = time.Hour
	// furthestAhead is in days.
	furthestAhead = 4 * 7
)

// findPlan has no ID if nothing is planned.
func findPlan(tx *store.Tx, channel string) (p plan) {
	host := &p.Settings.Host
	tx.Query(`SELECT coalesce(host, ''), coalesce(name, ''), official, details
		FROM plans JOIN channels ON id = channel LEFT JOIN names ON member = host AND names.scope = channels.scope
		WHERE channel = ?`, channel).First(&host.ID, &host.Name, &p.Settings.Official, store.JSON(&p))
	return p
}

func plannedHere(c *play.Call) (plan, error) {
	return play.Read(c, func(tx *store.Tx) plan { return findPlan(tx, c.Channel) })
}

func (p plan) save(tx *store.Tx, channel string) {
	tx.Exec(`INSERT OR REPLACE INTO plans VALUES (?, ?, ?, ?, ?)`, channel, store.NullIfEmpty(p.Settings.Host.ID),
		p.Settings.Official, p.At.AddDate(0, 0, play.KeptDays), store.JSON(p))
}

func deletePlan(tx *store.Tx, channel string) {
	tx.Exec(`DELETE FROM plans WHERE channel = ?`, channel)
}

func (p plan) when() text.Arg { return text.Str("when", text.Date(p.At)) }

func planNight(c *play.Call, settings Round, weekly bool) (chat.Reply, error) {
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
	if local := at.In(c.Settings.Zone()); weekly {
		p.Weekly = &timeOfDay{local.Hour(), local.Minute()}
	}
	var replaced string
	err = c.Records.Write(func(tx *store.Tx) error {
		if earlier := findPlan(tx, c.Channel); earlier.ID != "" {
			host := earlier.Settings.Host
			if host.ID != c.Member.ID && (earlier.Settings.Official || !c.Moderator) {
				return c.Refuse("night.already_planned", text.Str("name", play.Name(c.ToUser, host)), earlier.when())
			}
			replaced = c.Say.Text("night.replaces", earlier.when())
		}
		store.SetName(tx, c.Scope, c.Member)
		p.save(tx, c.Channel)
		scheduler.Post(c, tx, noticeJob, p.ID)
		scheduler.Add(c, tx, scheduler.Job{Channel: c.Channel, Kind: planJob, Subject: p.ID}, at)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	planned := c.Say.Text("night.planned", text.Str("when", text.Bold(calendar.Words(c.Say, at))))
	return c.Reply(show.Message(gold,
		show.Text(planned, replaced, uncountedNote(c)),
		show.Small(zoneNote(c)),
		show.Buttons(show.Danger(cancelControl.Button(c.Say.Text("night.button_cancel"), p.ID))),
	))
}

// noticePost tells the channel of a plan.
func (h Handlers) noticePost(c *play.Call, id string) (chat.Message, error) {
	p, err := plannedHere(c)
	if err == nil && p.ID != id {
		err = scheduler.ErrGone
	}
	if err != nil {
		return chat.Message{}, err
	}
	return h.notice(c.StartedIn(p.Settings.Locale).ToChannel, p), nil
}

func (h Handlers) notice(say text.Language, p plan) chat.Message {
	night := p.Settings.Night
	title := say.Text("night.notice")
	if p.Weekly != nil {
		title = say.Text("night.notice_weekly")
	}
	rounds := say.Count("night.rounds", int64(night.Of))
	notice := show.Message(gold,
		show.Heading(title),
		show.Text(text.Date(p.At), "⏳ "+text.Countdown(p.At), h.gameList(say, night.Games)),
		show.Small(text.Facts(rounds, night.inTeams(say), p.Settings.hostedBy(say))),
	)
	notice.About = p.subject()
	return notice
}

// cancelPlan tells the channel, which was told of the plan.
func cancelPlan(c *play.Call, id string) (chat.Reply, error) {
	err := c.Records.Write(func(tx *store.Tx) error {
		p := findPlan(tx, c.Channel)
		if p.ID == "" || p.ID != id {
			return c.Refuse("night.not_planned")
		}
		deletePlan(tx, c.Channel)
		scheduler.Post(c, tx, cancelledJob, p.ID+subjectSeparator+p.Settings.Locale)
		return needHost(c, p.Settings.Host)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Note(c.Say.Text("night.cancelled")))
}

func cancelledPost(c *play.Call, subject string) (chat.Message, error) {
	_, locale := cutSubject(subject)
	return show.Note(c.StartedIn(locale).ToChannel.Text("night.cancelled")), nil
}

// startPlanned starts a night at its time, and plans next week's. While another night has the channel, it waits.
func (h Handlers) startPlanned(c *play.Call, id string, reachable bool) (again time.Time, err error) {
	p, err := plannedHere(c)
	switch {
	case err != nil:
		return again, err
	case p.ID != id:
		return again, scheduler.ErrGone
	case !reachable || (time.Now().Before(p.At) && !p.isTooFarOff()):
		return p.At, nil
	}
	first := h.firstLeg(c, p.Settings)
	err = c.Records.Write(func(tx *store.Tx) error {
		p := findPlan(tx, c.Channel)
		if p.ID != id {
			return scheduler.ErrGone
		}
		if late := time.Since(p.At); late >= 0 && late < tooLate {
			if err := openNight(c, tx, &first); err != nil {
				return err
			}
		}
		deletePlan(tx, c.Channel)
		if p.Weekly != nil {
			p.At = p.nextWeekly(c.Settings.Zone())
			p.save(tx, c.Channel)
			again = p.At
		}
		return nil
	})
	if _, refused := errors.AsType[*play.Interruption](err); refused {
		return time.Now().Add(time.Minute), nil
	}
	return again, err
}

// isTooFarOff reports whether a weekly night was moved on by a clock that has been set back since.
func (p plan) isTooFarOff() bool {
	return p.Weekly != nil && p.At.After(time.Now().AddDate(0, 0, furthestAhead))
}

// nextWeekly is the first of a weekly night's times that is still to come.
func (p plan) nextWeekly(zone *time.Location) time.Time {
	const week = 7
	planned, today := calendar.DayOf(p.At, zone), calendar.DayOf(time.Now(), zone)
	day := today + ((planned-today)%week+week)%week
	if !day.At(p.Weekly.Hour, p.Weekly.Minute, zone).After(time.Now()) || day == planned {
		day += week
	}
	return day.At(p.Weekly.Hour, p.Weekly.Minute, zone)
}
