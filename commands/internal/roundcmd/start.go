package roundcmd

import (
	"slices"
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

func (h Handlers) start(c *play.Call) (chat.Reply, error) {
	r, err := hostedRound(c)
	if err != nil {
		return chat.Reply{}, err
	}
	r.ID, r.Game, r.Variants = play.NewSortedID(), c.Text("game", ""), c.Bool("variants", true)
	r.Clock = round.StartClock(time.Now(), time.Duration(c.Int("minutes", 0))*time.Minute)
	lines := []string{c.Say.Text("round.started")}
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
	seed := c.Seed()
	r.Difficulty = round.Difficulty(c.Text("difficulty", string(round.Medium)))
	r.Task = h.game(*r).Set(seed.Number, r.Difficulty)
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
	c.Later(tx, ClockJob, r.ID, nextLook(r))
	return card, rounds.Save(tx, r)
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
