package round

import (
	"fmt"
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file says which rounds a room has going on, and which of them it follows together.

// seasonInSpotlight is how long a season's podium stays up.
const seasonInSpotlight = 15 * time.Minute

// Overview lists the channel's rounds and its plan.
func (h Handlers) Overview(c *play.Call, tx *store.Tx) (overview chat.Overview) {
	going := roundsGoingOn(tx, c.Channel)
	followed, following := inSpotlight(going, newestOfficial(tx, c.Channel))
	if following {
		overview.Spotlight = followed.subject()
	}
	if following && followed.Closed && !followed.Current {
		going = append(going, followed)
	}
	for _, r := range going {
		overview.Entries = append(overview.Entries, h.entry(r))
	}
	if !following || (followed.Closed && !followed.Current) {
		since := slices.MaxFunc([]time.Time{followed.Ended, time.Now().Add(-seasonInSpotlight)}, time.Time.Compare)
		if season, ended := seasonEndedSince(tx, c.Community, since); ended {
			overview.Spotlight = season
		}
	}
	if p := findPlan(tx, c.Channel); p.ID != "" {
		title := play.Localise(func(say text.Language) string { return say.Text("stage.planned_night") })
		overview.Entries = append(overview.Entries, chat.Entry{
			Subject: p.subject(), Kind: chat.Notice, Version: p.At.String(),
			Icon: "🌙", Colour: gold, Title: title, Until: p.At,
		})
	}
	return overview
}

// roundsGoingOn has all of the moderators', and then each other host's newest, so that nobody can flood the list.
func roundsGoingOn(tx *store.Tx, channel string) []Round {
	const which = `WHERE number IN (
		SELECT max(number) FROM (
			SELECT number, official, host FROM rounds INDEXED BY open_rounds WHERE channel = ?1 AND NOT closed
			UNION SELECT number, official, host FROM rounds INDEXED BY current_rounds WHERE channel = ?1 AND current
		) GROUP BY iif(official, number, host)
	) ORDER BY official DESC, id`
	return queryRounds(tx, which, channel)
}

// inSpotlight prefers a night to a race, and that to the newest round. A member's own would let any pupil take
// over a classroom's screen. A round leaves the screen when the lesson must be over.
func inSpotlight(going, newest []Round) (Round, bool) {
	isFresh := func(r Round) bool {
		if r.Closed {
			return time.Since(r.Ended) < 2*hostsPause && !r.Cleared
		}
		return r.Clock.isShort() || time.Since(r.Clock.Opened) < maxShort
	}
	nights := where(going, func(r Round) bool { return r.Current })
	races := where(going, func(r Round) bool { return !r.Closed && r.Clock.isShort() })
	for _, rounds := range [][]Round{nights, races, newest} {
		for _, r := range slices.Backward(rounds) {
			if r.Official && isFresh(r) {
				return r, true
			}
		}
	}
	return Round{}, false
}

func seasonEndedSince(tx *store.Tx, community play.Community, since time.Time) (chat.Subject, bool) {
	var number string
	found := tx.Query(`SELECT number FROM seasons WHERE community = ? AND ended >= ? ORDER BY number DESC`,
		community, since).First(&number)
	return play.SeasonSubject.Named(number), found
}

func (h Handlers) entry(r Round) chat.Entry {
	info := h.game(r).Info()
	entry := chat.Entry{
		Subject: r.subject(), Kind: chat.OpenRound, Icon: info.Icon, Colour: info.Colour,
		Version:  fmt.Sprint(r.phase(), r.Current, r.Clock.Deadline().Unix()),
		Progress: fmt.Sprint(r.Tally.Players, r.Tally.Done, r.Tally.Solved),
		Title: play.Localise(func(say text.Language) string {
			if r.inNight() {
				return say.Text("night.title", text.Int("number", r.Night.Number), text.Int("rounds", r.Night.Of))
			}
			return h.Label(say, r)
		}),
	}
	if r.Closed {
		entry.Kind = chat.ClosedRound
	} else if !r.inBriefing() && (r.Clock.isTimed() || !r.Clock.Due.IsZero()) {
		entry.Until = r.Clock.Deadline()
	}
	if !r.Official {
		entry.Players = []chat.Member{r.Host}
	}
	return entry
}

func (p plan) subject() chat.Subject { return play.PlanSubject.Named(p.ID) }

// Evict deletes the rounds and the plan that a member hosts in a channel, unless they did so as a moderator.
func Evict(tx *store.Tx, channel, member string) {
	deleteRounds(tx, `WHERE host = ? AND channel = ? AND NOT official`, member, channel)
	tx.Exec(`DELETE FROM plans WHERE host = ? AND channel = ? AND NOT official`, member, channel)
	disbandTeams(tx)
}
