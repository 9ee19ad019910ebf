package roundcmd

import (
	"cmp"
	"slices"
	"time"

	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

const (
	// breather is the time to read a result in a night that advances by itself.
	breather = 30 * time.Second
	// Such a night ends after mostUnplayed rounds running that nobody came to.
	mostUnplayed = 2
	// A night that has waited for its host for longer than abandonedAfter gives way to any other.
	abandonedAfter = 30 * time.Minute
)

// nights holds, under the ID of the night that is going on, its latest round.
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

// firstLeg begins a night from a round that has only its host and settings. Any of its games may come first.
func (h Handlers) firstLeg(c *play.Call, settings rounds.Round) rounds.Round {
	games := h.Games.Quick(settings.Night.Games...)
	beforeFirst := games[(c.Rand.IntN(len(games))+len(games)-1)%len(games)]
	settings.Night.ID, settings.Game = play.NewID(), beforeFirst.Info().Name
	return h.nextLeg(c, settings)
}

// nextLeg follows a night's round with one of the next game. Unless the host fixed it, the difficulty rises evenly.
func (h Handlers) nextLeg(c *play.Call, last rounds.Round) rounds.Round {
	games := h.Games.Quick(last.Night.Games...)
	game := games[(slices.IndexFunc(games, func(g puzzle.Game) bool { return g.Info().Name == last.Game })+1)%len(games)]
	r := rounds.Round{
		ID: play.NewSortedID(), Host: last.Host, Game: game.Info().Name, Variants: true, Official: last.Official, Community: last.Community,
		Night: last.Night, Locale: last.Locale, Clock: round.StartClock(time.Now(), last.Clock.Length),
	}
	r.Difficulty = cmp.Or(r.Night.Difficulty, difficulties[min(r.Night.Number*len(difficulties)/max(1, r.Night.Of-1), len(difficulties)-1)])
	for r.Task == "" || !game.Instructive(r.Task) {
		r.Task = game.Set(c.Rand.Uint64(), r.Difficulty)
	}
	r.Night.Number, r.Night.NextAt = r.Night.Number+1, time.Time{}
	return r
}

var difficulties = []round.Difficulty{round.Easy, round.Medium, round.Hard}

func openLeg(c *play.Call, tx *session.Tx, r rounds.Round) (card scheduler.Post, err error) {
	if card, err = open(c, tx, r); err != nil {
		return card, err
	}
	return card, saveNight(tx, r)
}

// openNight opens a night's first round, once the channel has no other night. A moderator's displaces a member's.
func openNight(c *play.Call, tx *session.Tx, first rounds.Round) (posts []scheduler.Post, err error) {
	for rival := range nights.All(tx, "") {
		current, underWay := rounds.Open.Get(tx, rival.ID)
		switch own := rival.Host.ID == first.Host.ID; {
		case !underWay && (own || time.Since(rival.Clock.Deadline()) > abandonedAfter):
			nights.Delete(tx, rival.Night.ID)
		case own:
			return nil, c.Refuse("night.already_on")
		case rival.Official || !first.Official:
			return nil, c.Refuse("night.taken", text.Str("name", play.Name(c.ToUser, rival.Host)))
		case underWay:
			current.Night.Final = true
			posts = append(posts, closeRound(c, tx, current)...)
		default:
			posts = append(posts, endNight(c, tx, rival))
			scheduler.Owe(c, tx, posts[len(posts)-1])
		}
	}
	card, err := openLeg(c, tx, first)
	return append(posts, card), err
}

// afterLeg is how a night stands once this round of it closes.
func afterLeg(r rounds.Round) history.NightLeg {
	night := r.Night
	if night.Unplayed++; r.Tally.Players > 0 || r.Skipped {
		night.Unplayed = 0
	}
	night.Final = night.Final || night.Number == night.Of || (night.Auto && night.Unplayed >= mostUnplayed && !time.Now().Before(r.Clock.Deadline()))
	if night.Auto && !night.Final {
		night.NextAt = time.Now().Add(breather)
	}
	return night
}

// advanceByItself opens the round after this one, unless the host has been quicker.
func (h Handlers) advanceByItself(c *play.Call, roundID string, now scheduler.Conditions) (again time.Time, err error) {
	going := nightsHere(c)
	i := slices.IndexFunc(going, func(r rounds.Round) bool { return r.ID == roundID })
	if i < 0 {
		return again, nil
	}
	if nextAt := going[i].Night.NextAt; !now.Reachable || (time.Now().Before(nextAt) && time.Until(nextAt) <= breather) {
		return nextAt, nil
	}
	after := h.nextLeg(c, going[i])
	return again, c.Update(func(tx *session.Tx) (err error) {
		if isLatest(tx, going[i]) {
			_, err = openLeg(c, tx, after)
		}
		return err
	})
}

// nightsHere is oldest first. There is more than one only in a file from before nights took turns.
func nightsHere(c *play.Call) (going []rounds.Round) {
	c.Visit(func(tx *session.Tx) { going = slices.Collect(nights.All(tx, "")) })
	slices.SortFunc(going, byAge)
	return going
}

// endNight comes after its last round is recorded.
func endNight(c *play.Call, tx *session.Tx, last rounds.Round) (podium scheduler.Post) {
	channel, now := c.Channel, time.Now()
	nights.Delete(tx, last.Night.ID)
	rounds.DisbandTeams(tx, last.Night.ID)
	tx.Write(func(sql *session.SQL) { history.CrownNight(sql, channel, last, now) })
	return scheduler.Post{Kind: PodiumJob, Subject: last.ID}
}
