package roundcmd

import (
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

const (
	defaultNightRounds  = 6
	maxNightRounds      = 20
	defaultNightMinutes = 4
	maxNightMinutes     = 60
)

// nights holds, under the ID of each night that is going on, its latest round as that was opened.
const nights = session.Shelf[rounds.Round]("night")

func saveNight(tx *session.Tx, latest rounds.Round) error {
	return nights.Put(tx, latest.Night.ID, latest, session.Terms{Until: latest.KeptUntil(), Owner: latest.Host.ID})
}

// awaitsHost reports whether a night is going on, and has got no further than this round.
func awaitsHost(c *play.Call, r rounds.Round) (awaits bool) {
	c.Visit(func(tx *session.Tx) { awaits = isLatest(tx, r) })
	return awaits
}

func isLatest(tx *session.Tx, r rounds.Round) bool {
	latest, _ := nights.Get(tx, r.Night.ID)
	return latest.ID == r.ID
}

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

func (h Handlers) startNight(c *play.Call) (chat.Reply, error) {
	if err := c.NeedBot(); err != nil {
		return chat.Reply{}, err
	}
	r := rounds.Round{Host: c.Member, Official: c.Moderator, Locale: c.Locale()}
	r.Night.ID, r.Night.Of, r.Clock.Length = play.NewID(), c.Int("rounds", defaultNightRounds), time.Duration(c.Int("minutes", defaultNightMinutes))*time.Minute
	r = nextRound(c, r, h.Games[c.Rand.IntN(len(h.Games))])
	err := c.Update(func(tx *session.Tx) error {
		for latest := range nights.All(tx, "") {
			if latest.Host.ID != c.Member.ID {
				continue
			}
			if _, underWay := rounds.Open.Get(tx, latest.ID); underWay {
				return c.Refuse("night.already_on")
			}
			nights.Delete(tx, latest.Night.ID) // they left it between rounds
		}
		return openLeg(c, tx, r)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return h.started(c, r, c.Say.Text("night.started"), uncountedNote(c))
}

// nextRound follows a night's round with another. They rise evenly from easy to hard.
func nextRound(c *play.Call, last rounds.Round, game puzzle.Game) rounds.Round {
	r := rounds.Round{
		ID: play.NewSortedID(), Host: last.Host, Game: game.Info().Name, Variants: true, Official: last.Official,
		Night: last.Night, Locale: last.Locale, Clock: round.StartClock(time.Now(), last.Clock.Length),
	}
	rising := []round.Difficulty{round.Easy, round.Medium, round.Hard}
	r.Difficulty = rising[min(r.Night.Number*len(rising)/max(1, r.Night.Of-1), len(rising)-1)]
	r.Task = game.Set(c.Rand.Uint64(), r.Difficulty)
	r.Night.Number++
	return r
}

func openLeg(c *play.Call, tx *session.Tx, r rounds.Round) error {
	if err := open(c, tx, r); err != nil {
		return err
	}
	return saveNight(tx, r)
}

func (h Handlers) stepTyped(s step) play.Handler {
	return func(c *play.Call) (chat.Reply, error) {
		var going []rounds.Round
		c.Visit(func(tx *session.Tx) { going = slices.Collect(nights.All(tx, "")) })
		slices.SortFunc(going, byAge)
		latest, found := ownOrNewest(c, going)
		if !found {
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
		game := slices.IndexFunc(h.Games, func(g puzzle.Game) bool { return g.Info().Name == r.Game })
		after = nextRound(c, r, h.Games[(game+1)%len(h.Games)])
	}
	var wasOpen bool
	reply, err := h.announcing(c, func(tx *session.Tx) (posts []scheduler.Post, err error) {
		if !isLatest(tx, r) {
			return nil, c.Refuse("night.moved_on")
		}
		var current rounds.Round
		if current, wasOpen = rounds.Open.Get(tx, r.ID); wasOpen {
			current.Skipped, current.Night.Final = s == skip, !goesOn
			posts = closeRound(c, tx, current)
		} else if !goesOn {
			posts = endNight(tx, r)
			scheduler.Owe(c, tx, posts...)
		}
		if goesOn {
			return append(posts, scheduler.Post{Kind: cardJob, Subject: after.ID}), openLeg(c, tx, after)
		}
		return posts, nil
	})
	if err == nil && s == skip && !wasOpen {
		reply = inTurn(append([]chat.Message{show.Note(c.Say.Text("night.too_late_to_skip")), reply.Message}, reply.FollowUps...))
	}
	return reply, err
}

func endNight(tx *session.Tx, last rounds.Round) []scheduler.Post {
	nights.Delete(tx, last.Night.ID)
	return []scheduler.Post{{Kind: PodiumJob, Subject: last.ID}}
}
