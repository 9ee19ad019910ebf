package train

import (
	"slices"
	"time"

	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/store"
)

// This file has the queries on a member's training.

const (
	// masteringRun is how many rated puzzles in a row that need an idea must be solved. It then stays mastered.
	masteringRun = 3
	// recentRatings are all kept. Of earlier ones, only each day's last is.
	recentRatings = 30
)

// record is a member's training in one game.
type record struct {
	member, game string
	rating
	rated, solved int
	changed       time.Time
	// atStake is empty unless the latest puzzle is open and rated. It names the solvers that would help with it.
	atStake string
	latest  exercise
	// taught has the easiest first.
	taught []taughtIdea
}

type taughtIdea struct {
	puzzle.Idea
	run int
}

func (i taughtIdea) isMastered() bool { return i.run >= masteringRun }

// findRecord returns a newcomer's if there is none.
func findRecord(tx *store.Tx, member, game string) record {
	r := record{member: member, game: game, rating: newcomer, changed: time.Now()}
	tx.Query(`SELECT rating, deviation, rated, solved, changed, at_stake, exercise FROM ratings
		WHERE member = ? AND game = ?`, member, game).
		First(&r.value, &r.deviation, &r.rated, &r.solved, &r.changed, &r.atStake, store.JSON(&r.latest))
	r.rating = r.rested(time.Since(r.changed))
	const ideas = `SELECT name, weight, run FROM ideas WHERE member = ? AND game = ? ORDER BY weight, name`
	for row := range tx.Query(ideas, member, game).Rows() {
		var idea taughtIdea
		row.Scan(&idea.Name, &idea.Weight, &idea.run)
		r.taught = append(r.taught, idea)
	}
	return r
}

// save also notes where the caller trains. It returns when all that expires.
func (r record) save(c *play.Call, tx *store.Tx) (until time.Time) {
	now := time.Now()
	until = play.KeptFrom(now)
	play.OfMember(r.member).Add(tx)
	tx.Exec(`INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO UPDATE
		SET (rating, deviation, rated, solved, changed, at_stake, exercise, until) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)`,
		r.member, r.game, r.value, r.deviation, r.rated, r.solved, now, r.atStake, store.JSON(r.latest), until)
	c.Community.Add(tx)
	tx.Exec(`INSERT OR REPLACE INTO trainees VALUES (?, ?, ?)`, c.Community, r.member, until)
	if c.InServer() {
		store.SetName(tx, c.Scope, c.Member)
	}
	return until
}

// untaught lists a task's ideas that are new to the member.
func (r record) untaught(e exercise) []puzzle.Idea {
	return slices.DeleteFunc(slices.Clone(e.Ideas), func(idea puzzle.Idea) bool {
		return slices.ContainsFunc(r.taught, func(taught taughtIdea) bool { return taught.Name == idea.Name })
	})
}

func (r record) noteTaught(tx *store.Tx, idea puzzle.Idea) {
	tx.Exec(`INSERT OR IGNORE INTO ideas (member, game, name, weight) VALUES (?, ?, ?, ?)`,
		r.member, r.game, idea.Name, idea.Weight)
}

// count rates the outcome of the latest puzzle. The record is then to be saved.
func (r *record) count(tx *store.Tx, solved bool, today calendar.Day) {
	before := r.value
	r.rating = r.after(r.latest.Rating, solved)
	r.rated++
	if solved {
		r.solved++
	}
	r.atStake = ""
	r.latest.Counted = true
	r.latest.Change = r.value - before
	for _, idea := range r.latest.Ideas {
		r.noteTaught(tx, idea)
		var run int
		tx.Query(`UPDATE ideas SET run = iif(?, run + 1, 0) WHERE member = ? AND game = ? AND name = ? AND run < ?
			RETURNING run`, solved, r.member, r.game, idea.Name, masteringRun).First(&run)
		if run == masteringRun {
			r.latest.Mastered = append(r.latest.Mastered, idea)
		}
	}
	tx.Exec(`INSERT INTO past_ratings VALUES (?, ?, ?, ?, ?, ?)`,
		r.member, r.game, r.rated, today, r.value, play.KeptFrom(time.Now()))
	tx.Exec(`DELETE FROM past_ratings WHERE member = ?1 AND game = ?2 AND rated = ?3
		AND day = (SELECT day FROM past_ratings WHERE member = ?1 AND game = ?2 AND rated = ?3 + 1)`,
		r.member, r.game, r.rated-recentRatings)
}

type pastRating struct {
	day   calendar.Day
	value int
}

// history has the oldest first.
func (r record) history(tx *store.Tx) (past []pastRating) {
	const query = `SELECT day, rating FROM past_ratings WHERE member = ? AND game = ? ORDER BY rated`
	for row := range tx.Query(query, r.member, r.game).Rows() {
		var p pastRating
		row.Scan(&p.day, &p.value)
		past = append(past, p)
	}
	return past
}

// Forget takes everybody off a community's list, and deletes the training of those who have trained nowhere else.
func Forget(tx *store.Tx, community play.Community) {
	tx.Exec(`DELETE FROM trainees WHERE community = ?`, community)
	DeleteStranded(tx)
}

// DeleteStranded deletes the training of those who have no community left in which they have trained.
func DeleteStranded(tx *store.Tx) {
	const stranded = `SELECT member FROM ratings EXCEPT SELECT member FROM trainees`
	tx.Exec(`DELETE FROM attempts WHERE member IN (`+stranded+`) AND board ->> 'policy' = ?`, puzzle.Training)
	tx.Exec(`DELETE FROM ratings WHERE member IN (` + stranded + `)`)
}
