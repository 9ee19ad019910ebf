package roundcmd

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/classcmd"
	"pondbot/commands/internal/history"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

// maxOpenRounds is for each host in a channel, so that nobody can crowd out a teacher's rounds.
const maxOpenRounds = 10

// hostedRound is what any round of the caller's starts from, if they may host.
func hostedRound(c *play.Call) (rounds.Round, error) {
	r := rounds.Round{Host: c.Member, Official: c.Moderator, Locale: c.Locale()}
	if c.InServer() {
		r.Community = c.Community
	}
	if role := c.Settings.HostRole; role != "" && !c.Moderator && !c.Manager && !slices.Contains(c.Roles, role) {
		return r, c.Refuse("round.hosts_only", text.Str("role", text.Role(role)))
	}
	return r, c.NeedBot()
}

const longestTitle = 60

// askedFor is the round that the options describe, but for its task.
func askedFor(c *play.Call) (rounds.Round, error) {
	r, err := hostedRound(c)
	r.ID, r.Game, r.Variants = play.NewSortedID(), c.Text("game", ""), c.Bool("variants", true)
	r.Title = text.OneLine(c.Text("title", ""))
	r.Clock = round.StartClock(time.Now(), time.Duration(c.Int("minutes", 0))*time.Minute)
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

// enter numbers a round after those so far and, if it is a moderator's, puts it in the channel's class.
func enter(c *play.Call, r *rounds.Round) error {
	open := openRounds(c)
	var class history.Class
	var inClass int
	err := c.Read(func(sql *session.SQL) {
		r.Number = history.HighestRoundNumber(sql, c.Channel) + 1
		class, _ = history.FindClass(sql, c.Channel)
		inClass = history.CountClassRounds(sql, class.ID)
	})
	if numberAfter(r, open); err != nil || !r.Official || class.ID == "" {
		return err
	}
	if r.Class = class.ClassTerm; inClass >= history.MaxClassRounds {
		return c.Limit("class.too_many_rounds", text.Int("limit", history.MaxClassRounds))
	}
	return nil
}

func numberAfter(r *rounds.Round, others []rounds.Round) {
	for _, other := range others {
		r.Number = max(r.Number, other.Number+1)
	}
}

func (h Handlers) start(c *play.Call) (chat.Reply, error) {
	r, err := askedFor(c)
	if err == nil {
		err = enter(c, &r)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	lines := []string{c.Say.Text("round.started")}
	if c.Has("due") {
		lines = append(lines, c.Say.Text("round.due_on", text.Str("when", calendar.Words(c.Say, r.Clock.Due)))+" "+zoneNote(c))
	}
	if r.Class.ID != "" {
		lines = append(lines, c.Say.Text("class.round_is_marked"))
	}
	err = c.Work(play.Medium, func() error {
		note, err := h.setTask(c, &r)
		if lines = append(lines, note); err == nil && r.Variants && !h.game(r).Varies(r.Task, c.Rand) {
			r.Variants, lines = false, append(lines, c.Say.Text("round.one_version"))
		}
		return err
	})
	var card scheduler.Post
	if err == nil {
		err = c.Update(func(tx *session.Tx) (err error) {
			numberAfter(&r, slices.Collect(rounds.Open.All(tx, ""))) // another may have opened meanwhile
			card, err = open(c, tx, r)
			return err
		})
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if lines = append(lines, uncountedNote(c)); !r.Clock.Short() {
		lines = append(lines, c.UndurableNote())
	}
	posted := h.card(c.ToChannel, r)
	posted.Owed = card.Name()
	return chat.Reply{Placement: chat.Private, Message: h.panel(c, r, lines...), FollowUps: []chat.Message{posted}}, nil
}

// setTask returns what the host should know about the task.
func (h Handlers) setTask(c *play.Call, r *rounds.Round) (note string, err error) {
	if c.Has("task") {
		if c.Has("seed") || c.Has("difficulty") {
			note = c.Say.Text("round.own_task")
		}
		// Closing it at once would show the solution.
		if err := h.game(*r).Info().BarSolvers(c); err != nil {
			return "", err
		}
		r.Task, err = h.game(*r).ReadTask(c, c.Text("task", ""))
		return note, err
	}
	game, isTyped := h.game(*r), strings.TrimSpace(c.Text("seed", "")) != ""
	r.Difficulty = round.Difficulty(c.Text("difficulty", string(round.Medium)))
	var seed play.Seed
	// It is the seed that is drawn again, so that the one which the host is shown gives this task.
	for r.Task == "" || (!isTyped && !game.Instructive(r.Task)) {
		seed = c.Seed()
		r.Task = game.Set(seed.Number, r.Difficulty)
	}
	return c.Say.Text("round.seed", text.Str("seed", text.Verbatim(seed.Name))), nil
}

// open stores a new round, with the jobs that post its card and run its clock.
func open(c *play.Call, tx *session.Tx, r rounds.Round) (card scheduler.Post, err error) {
	hosted := 0
	for other := range rounds.Open.All(tx, "") {
		if other.Host.ID == r.Host.ID {
			hosted++
		}
	}
	if hosted >= maxOpenRounds {
		return card, c.Limit("round.too_many_open", text.Int("limit", maxOpenRounds))
	}
	card = scheduler.Post{Kind: cardJob, Subject: r.ID}
	scheduler.Owe(c, tx, card)
	c.Later(tx, history.ClockJob, r.ID, nextLook(r))
	return card, rounds.Save(tx, r)
}

func uncountedNote(c *play.Call) string {
	if c.Moderator {
		return ""
	}
	return c.Say.Text("round.uncounted")
}

// play lets nobody but moderators into a class's round before they have joined, and so been told what is kept.
func (h Handlers) play(c *play.Call, r rounds.Round) (chat.Reply, error) {
	if c.Moderator || r.Closed {
		return h.game(r).Enter(c, r.ID)
	}
	class, err := classcmd.Of(c, r)
	if _, joined := class.Pupil(c.Member.ID); err == nil && (joined || class.ID == "") {
		return h.game(r).Enter(c, r.ID)
	}
	if err == nil && !c.Origin.Private {
		// Their next Play is on a private message, which would leave the card's count behind.
		err = c.Update(func(tx *session.Tx) error {
			open, found := rounds.Open.Get(tx, r.ID)
			if open.Card = c.Origin.ID; !found {
				return nil
			}
			return rounds.Save(tx, open)
		})
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(class.Invitation(c, r.ID))
}
