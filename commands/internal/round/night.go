package round

import (
	"cmp"
	"slices"
	"time"

	"pondbot/commands/internal/community/scores"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

const (
	// breather is the time to read a result in a night that advances by itself.
	breather = 30 * time.Second
	// Such a night ends after mostUnplayed rounds running that nobody came to.
	mostUnplayed = 2
	// A night that has waited for its host for longer than abandonedAfter gives way to any other.
	abandonedAfter = 30 * time.Minute
)

// risingLevels are those of a night whose host has not fixed one.
var risingLevels = []puzzle.Difficulty{puzzle.Medium, puzzle.Hard, puzzle.Expert, puzzle.Master}

// timeToSuit is the length of a round whose host has not fixed one.
func timeToSuit(difficulty puzzle.Difficulty) time.Duration {
	switch difficulty {
	case puzzle.Expert:
		return 6 * time.Minute
	case puzzle.Master:
		return 8 * time.Minute
	case puzzle.Legend:
		return 12 * time.Minute
	}
	return 4 * time.Minute
}

// firstLeg begins a night from a round that has only its host and settings. Any of its games may come first.
func (h Handlers) firstLeg(c *play.Call, settings Round) Round {
	games := h.Games.Quick(settings.Night.Games...)
	beforeFirst := games[(c.Rand.IntN(len(games))+len(games)-1)%len(games)]
	settings.Night.ID = play.NewID()
	settings.Game = beforeFirst.Info().Name
	return h.nextLeg(c, settings)
}

// nextLeg follows a night's round with one of the next game. Unless the host fixed it, the difficulty rises evenly.
func (h Handlers) nextLeg(c *play.Call, last Round) Round {
	games := h.Games.Quick(last.Night.Games...)
	lastGame := slices.IndexFunc(games, func(g puzzle.Game) bool { return g.Info().Name == last.Game })
	game := games[(lastGame+1)%len(games)]
	r := Round{
		Channel: c.Channel, ID: play.NewSortedID(), Host: last.Host, Official: last.Official, Current: true,
		Game: game.Info().Name, Variants: true, Clock: startClock(time.Now(), last.Clock.Length),
		Night: last.Night, Community: last.Community, Locale: last.Locale, Staged: last.Staged,
	}
	rising := min(r.Night.Number*len(risingLevels)/max(1, r.Night.Of-1), len(risingLevels)-1)
	r.Difficulty = cmp.Or(r.Night.Difficulty, risingLevels[rising])
	if r.Night.TimeSuits {
		r.Clock = startClock(time.Now(), timeToSuit(r.Difficulty))
	}
	r.Task = drawTask(game, r.Difficulty, c.Rand)
	r.Night.Number++
	r.Night.NextAt = time.Time{}
	return r
}

// follow opens the round that comes after this one in its night.
func (r Round) follow(c *play.Call, tx *store.Tx, after *Round) error {
	r.Current = false
	r.save(tx)
	return after.open(c, tx)
}

// openNight opens a night's first round, once the channel has no other night. A moderator's displaces a member's.
func openNight(c *play.Call, tx *store.Tx, first *Round) error {
	for _, rival := range nightsGoingOn(tx, c.Channel) {
		isAbandoned := rival.Closed && time.Since(cmp.Or(rival.Ended, rival.Clock.Deadline())) > abandonedAfter
		switch {
		case isAbandoned:
		case rival.Host.ID == first.Host.ID:
			return c.Refuse("night.already_on")
		case rival.Official || !first.Official:
			return c.Refuse("night.taken", text.Str("name", play.Name(c.ToUser, rival.Host)))
		}
		rival.finishNight(c, tx)
	}
	return first.open(c, tx)
}

// afterLeg is how a night stands once this round of it closes.
func afterLeg(r Round) NightLeg {
	night := r.Night
	night.Unplayed++
	if r.Tally.Players > 0 || r.Skipped {
		night.Unplayed = 0
	}
	ranOut := !time.Now().Before(r.Clock.Deadline())
	isDeserted := night.Auto && ranOut && night.Unplayed >= mostUnplayed
	night.Final = night.Final || night.Number == night.Of || isDeserted
	if night.Auto && !night.Final {
		night.NextAt = time.Now().Add(breather)
	}
	return night
}

// advanceByItself opens the round after this one, unless the host has been quicker.
func (h Handlers) advanceByItself(c *play.Call, id string, reachable bool) (again time.Time, err error) {
	r, err := find(c, id)
	if err != nil || !r.Current {
		return again, err
	}
	// A wait of more than a breather was set by a clock that has gone back since.
	if wait := time.Until(r.Night.NextAt); !reachable || (wait > 0 && wait <= breather) {
		return r.Night.NextAt, nil
	}
	after := h.nextLeg(c, r)
	return again, c.Records.Write(func(tx *store.Tx) error {
		if r, _ := findRound(tx, c.Channel, id); r.Current {
			return r.follow(c, tx, &after)
		}
		return nil
	})
}

// finishNight ends a night at its latest round, which it closes if need be.
func (r *Round) finishNight(c *play.Call, tx *store.Tx) {
	if r.Closed {
		r.endNight(c, tx)
		return
	}
	r.Night.Final = true
	r.close(c, tx)
}

// endNight comes after the night's last round is recorded.
func (r *Round) endNight(c *play.Call, tx *store.Tx) {
	r.Current = false
	r.save(tx)
	disbandTeams(tx)
	r.crownNight(tx)
	scheduler.Post(c, tx, podiumJob, r.ID)
}

// crownNight gives the winners of a moderator's night their title. In teams, that is all who played in the best.
func (r Round) crownNight(tx *store.Tx) {
	if !r.Official || r.Community == "" {
		return
	}
	final := nightTable(tx, r.Channel, r.Night.ID)
	winners := scores.Leaders(final.rows)
	if final.teams != nil {
		winners = nil
		for member, team := range final.teamOf {
			if slices.Contains(final.winningTeams(), team) {
				winners = append(winners, member)
			}
		}
	}
	scores.CrownNight(tx, r.Community, r.Night.ID, winners)
}
