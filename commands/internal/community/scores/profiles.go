// Package scores is what a community keeps of how its members have done: their outcomes, seasons and titles.
// Rounds, dailies and duels all add to it.
package scores

import (
	"time"

	"pondbot/commands/internal/play"
	"pondbot/commands/store"
)

// Score is how many times a member has had one outcome.
type Score struct {
	Game      string
	Duel, Won bool
	// Tries is 0 unless it was won.
	Tries, Times int
}

// Add counts an outcome in a member's profile or, with negative Times, out again.
func Add(tx *store.Tx, community play.Community, member string, s Score) {
	if !s.Won {
		s.Tries = 0
	}
	community.Add(tx)
	store.AddMember(tx, member)
	tx.Exec(`INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET times = times + excluded.times, until = excluded.until`,
		community, member, s.Game, s.Duel, s.Won, s.Tries, s.Times, play.KeptFrom(time.Now()))
	if s.Times < 0 {
		tx.Exec(`DELETE FROM scores WHERE community = ? AND member = ? AND times <= 0`, community, member)
	}
}

// Of lists a member's outcomes.
func Of(tx *store.Tx, community play.Community, member string) (outcomes []Score) {
	const query = `SELECT game, duel, won, tries, times FROM scores WHERE community = ? AND member = ?`
	for row := range tx.Query(query, community, member).Rows() {
		var s Score
		row.Scan(&s.Game, &s.Duel, &s.Won, &s.Tries, &s.Times)
		outcomes = append(outcomes, s)
	}
	return outcomes
}

// CrownNight gives a night's title to some members, in place of those who had it.
func CrownNight(tx *store.Tx, community play.Community, night string, winners []string) {
	crown(tx, community, "night "+night, "", winners)
}

func crown(tx *store.Tx, community play.Community, contest, season string, winners []string) {
	tx.Exec(`DELETE FROM titles WHERE community = ? AND contest = ?`, community, contest)
	for _, member := range winners {
		community.Add(tx)
		tx.Exec(`INSERT INTO titles VALUES (?, ?, ?, ?, ?)`,
			community, contest, member, season, play.KeptFrom(time.Now()))
	}
}

// Titles is what a member has won.
type Titles struct {
	// Seasons has their names, newest first.
	Seasons []string
	Nights  int
}

// TitlesOf gathers a member's.
func TitlesOf(tx *store.Tx, community play.Community, member string) (titles Titles) {
	const query = `SELECT season FROM titles WHERE member = ? AND community = ? ORDER BY until DESC`
	for _, season := range store.Column[string](tx.Query(query, member, community)) {
		if season == "" {
			titles.Nights++
		} else {
			titles.Seasons = append(titles.Seasons, season)
		}
	}
	return titles
}
