package round

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/community/scores"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file reads and writes a round's results. While it is open they are worked out from the attempts.

// queryResults reads each one's State only if asked, as that is most of a row.
func (r Round) queryResults(tx *store.Tx, withState bool, which string, args ...any) (results []Result) {
	const query = `SELECT results.member, coalesce(name, ''), coalesce(namesake, FALSE),
			team, place, points, solved, done, voided, tries, seconds, task, mistakes, iif(?, state, '')
		FROM results LEFT JOIN people
			ON people.member = results.member AND scope = (SELECT scope FROM channels WHERE id = ?)
		WHERE round = ? `
	for row := range tx.Query(query+which, append([]any{withState, r.Channel, r.row}, args...)...).Rows() {
		var x Result
		row.Scan(&x.Player.ID, &x.Player.Name, &x.Namesake, &x.Team, &x.Place, &x.Points, &x.Solved, &x.Done, &x.Voided,
			&x.Tries, &x.Seconds, &x.Task, store.JSON(&x.Mistakes), (*[]byte)(&x.State))
		results = append(results, x)
	}
	return results
}

// someResults lists some of a closed round's, best first. Those who solved it come before the rest.
func (r Round) someResults(tx *store.Tx, offset, limit int) []Result {
	return r.queryResults(tx, false, `ORDER BY rank LIMIT ? OFFSET ?`, limit, offset)
}

// Results lists all of a round's as they stand, best first. The round may have closed since it was read.
func (r Round) Results(tx *store.Tx) []Result {
	attempts := puzzle.AttemptsAt(tx, r.Channel, r.ID)
	if attempts == nil {
		return r.someResults(tx, 0, noLimit)
	}
	shownName := func(b puzzle.Board) string { return text.Clip(b.Players[0].Name, play.NameLength) }
	holders := map[string]int{}
	for _, b := range attempts {
		holders[shownName(b)]++
	}
	results := make([]Result, len(attempts))
	for i, b := range attempts {
		results[i] = resultOfAttempt(b)
		results[i].Namesake = holders[shownName(b)] > 1
	}
	sortResults(results, r.Clock.Timed())
	return results
}

// resultOf is how one member stands in the round, open or closed, with their State.
func (r Round) resultOf(tx *store.Tx, member chat.Member) (Result, bool) {
	if b, found := puzzle.FindAttempt(tx, member, r.Channel, attemptID(r.ID, member.ID)); found {
		return resultOfAttempt(b), true
	}
	found := r.queryResults(tx, true, `AND results.member = ?`, member.ID)
	if found == nil {
		return Result{}, false
	}
	return found[0], true
}

// record grades and stores a closed round's results, in place of any that it had, and counts them wherever they count.
func (r *Round) record(tx *store.Tx, results []Result) {
	if !r.Skipped {
		grade(results, r.Clock.Timed())
	}
	setSummed(tx, r.row, false)
	tx.Exec(`DELETE FROM results WHERE round = ?`, r.row)
	r.Tally = Tally{}
	for rank, x := range results {
		r.Tally.add(x, +1)
		tx.Exec(`INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			r.row, rank, x.Player.ID, x.Team, x.Place, x.Points, x.Solved, x.Done, x.Voided,
			x.Tries, x.Seconds, x.Task, store.JSON(x.Mistakes), string(x.State))
	}
	r.save(tx)
	refreshTotals(tx, r.Channel)
	r.credit(tx, results, +1)
}

// credit counts results in their players' profiles and in the round's season, or with a sign of -1 out again.
func (r Round) credit(tx *store.Tx, results []Result, sign int) {
	// A member who hosts a round alone could know its answer.
	if r.Community == "" || r.Skipped || (!r.Official && !r.inNight()) {
		return
	}
	for _, x := range results {
		scores.Add(tx, r.Community, x.Player.ID, scores.Score{Game: r.Game, Won: x.Solved, Tries: x.Tries, Times: sign})
		scores.AddSeasonPoints(tx, r.Season, x.Player.ID, sign*x.Points)
	}
}
