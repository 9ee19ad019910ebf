package round

import (
	"slices"
	"time"
	"unicode/utf8"

	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

const (
	// maxOpenRounds is for each host in a channel, so that nobody can crowd out a teacher's rounds.
	maxOpenRounds = 10
	longestTitle  = 60
)

// hostedRound is what any round of the caller's starts from, if they may host.
func hostedRound(c *play.Call) (Round, error) {
	r := Round{Channel: c.Channel, Host: c.Member, Official: c.Moderator, Locale: c.Locale()}
	r.Staged = c.Room && c.Moderator
	if c.InServer() {
		r.Community = c.Community
	}
	if role := c.Settings.HostRole; role != "" && !c.Moderator && !c.Manager && !slices.Contains(c.Roles, role) {
		return r, c.Refuse("round.hosts_only", text.Str("role", text.Role(role)))
	}
	return r, c.NeedBot()
}

// askedFor is the round that the options describe, but for its task.
func askedFor(c *play.Call) (Round, error) {
	r, err := hostedRound(c)
	r.ID = play.NewSortedID()
	r.Game = c.Text("game", "")
	r.Variants = c.Bool("variants", true)
	r.Title = text.OneLine(c.Text("title", ""))
	r.Clock = startClock(time.Now(), time.Duration(c.Int("minutes", 0))*time.Minute)
	switch {
	case err != nil:
	case utf8.RuneCountInString(r.Title) > longestTitle:
		err = c.Refuse("round.title_too_long", text.Int("limit", longestTitle))
	case c.Has("due") && c.Has("minutes"):
		err = c.Refuse("round.due_or_minutes")
	case c.Has("due"):
		r.Clock.Due, err = readDue(c, r.Clock)
	}
	return r, err
}

func (h Handlers) start(c *play.Call) (chat.Reply, error) {
	r, err := askedFor(c)
	if err != nil {
		return chat.Reply{}, err
	}
	var aboutTask string
	err = c.Work(play.Medium, func() (err error) {
		aboutTask, err = h.setTasks(c, &r)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	err = c.Records.Write(func(tx *store.Tx) error {
		store.SetName(tx, c.Scope, c.Member)
		if err := r.joinClass(c, tx); err != nil {
			return err
		}
		return r.open(c, tx)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	var due, marked string
	if c.Has("due") {
		due = c.Say.Text("round.due_on", text.Str("when", calendar.Words(c.Say, r.Clock.Due))) + " " + zoneNote(c)
	}
	if r.Class != "" {
		marked = c.Say.Text("class.round_is_marked")
	}
	return c.Reply(h.panel(c.Say, r, c.Say.Text("round.started"), due, marked, aboutTask, uncountedNote(c)))
}

// joinClass puts a moderator's round in the channel's class, if it has one.
func (r *Round) joinClass(c *play.Call, tx *store.Tx) error {
	class, found := roster.FindClass(tx, c.Channel)
	if !found || !r.Official {
		return nil
	}
	if len(roundRows(tx, `WHERE class = ?`, class.ID)) >= maxClassRounds {
		return c.Limit("class.too_many_rounds", text.Int("limit", maxClassRounds))
	}
	r.Class = class.ID
	r.Schoolwork = r.isHomework()
	class.NoteWork(tx, c.Member.ID)
	return nil
}

// open stores a new round, with the jobs that post its card and run its clock.
func (r *Round) open(c *play.Call, tx *store.Tx) error {
	hosted := where(openRounds(tx, r.Channel), func(other Round) bool { return other.Host.ID == r.Host.ID })
	if len(hosted) >= maxOpenRounds {
		return c.Limit("round.too_many_open", text.Int("limit", maxOpenRounds))
	}
	r.holdClock()
	r.insert(tx)
	scheduler.Post(c, tx, cardJob, r.ID)
	scheduler.Add(c, tx, r.job(clockJob), r.nextLook())
	return nil
}

func uncountedNote(c *play.Call) string {
	if c.Moderator {
		return ""
	}
	return c.Say.Text("round.uncounted")
}
