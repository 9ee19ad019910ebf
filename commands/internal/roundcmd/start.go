package roundcmd

import (
	"time"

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

func (h Handlers) start(c *play.Call) (chat.Reply, error) {
	if err := c.NeedBot(); err != nil {
		return chat.Reply{}, err
	}
	r := rounds.Round{
		ID: play.NewSortedID(), Host: c.Member, Game: c.Text("game", ""), Variants: c.Bool("variants", true), Official: c.Moderator,
		Locale: c.Locale(), Clock: round.StartClock(time.Now(), time.Duration(c.Int("minutes", 0))*time.Minute),
	}
	var taskNote string
	err := c.Work(play.Medium, func() (err error) {
		taskNote, err = h.setTask(c, &r)
		return err
	})
	if err == nil {
		err = c.Update(func(tx *session.Tx) error { return open(c, tx, r) })
	}
	if err != nil {
		return chat.Reply{}, err
	}
	lines := []string{c.Say.Text("round.started"), taskNote, uncountedNote(c)}
	if !r.Clock.Short() && !h.Store.Durable() {
		lines = append(lines, c.Say.Text("round.not_durable"))
	}
	return h.started(c, r, lines...)
}

// setTask returns what the host should know about the task.
func (h Handlers) setTask(c *play.Call, r *rounds.Round) (note string, err error) {
	if c.Has("task") {
		if c.Has("seed") || c.Has("difficulty") {
			note = c.Say.Text("round.own_task")
		}
		r.Task, err = h.game(*r).ReadTask(c, c.Text("task", ""))
		return note, err
	}
	seed := c.Seed()
	r.Difficulty = round.Difficulty(c.Text("difficulty", string(round.Medium)))
	r.Task = h.game(*r).Set(seed.Number, r.Difficulty)
	return c.Say.Text("round.seed", text.Str("seed", text.Verbatim(seed.Name))), nil
}

// open stores a new round, with the jobs that post its card and run its clock.
func open(c *play.Call, tx *session.Tx, r rounds.Round) error {
	hosted := 0
	for other := range rounds.Open.All(tx, "") {
		if other.Host.ID == r.Host.ID {
			hosted++
		}
	}
	if hosted >= maxOpenRounds {
		return c.Limit("round.too_many_open", text.Int("limit", maxOpenRounds))
	}
	scheduler.Owe(c, tx, scheduler.Post{Kind: cardJob, Subject: r.ID})
	c.Later(tx, ClockJob, r.ID, nextLook(r))
	return rounds.Save(tx, r)
}

// started answers the host privately, and gives the channel the card.
func (h Handlers) started(c *play.Call, r rounds.Round, toHost ...string) (chat.Reply, error) {
	card := h.card(c.ToChannel, r)
	card.Owed = scheduler.Post{Kind: cardJob, Subject: r.ID}.Name()
	return chat.Reply{Placement: chat.Private, Message: h.panel(c, r, toHost...), FollowUps: []chat.Message{card}}, nil
}

func uncountedNote(c *play.Call) string {
	if c.Moderator {
		return ""
	}
	return c.Say.Text("round.uncounted")
}

func (h Handlers) play(c *play.Call, r rounds.Round) (chat.Reply, error) {
	return h.game(r).Enter(c, r.ID)
}
