package round

import (
	"encoding/json"
	"slices"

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
			team, place, points, solved, done, voided, tries, seconds, task, mistakes, parts, late, coalesce(line, 0),
			iif(?, state, '')
		FROM results LEFT JOIN people
			ON people.member = results.member AND scope = (SELECT scope FROM channels WHERE id = ?)
		WHERE round = ? `
	for row := range tx.Query(query+which, append([]any{withState, r.Channel, r.row}, args...)...).Rows() {
		var x Result
		row.Scan(&x.Player.ID, &x.Player.Name, &x.Namesake, &x.Team, &x.Place, &x.Points, &x.Solved, &x.Done, &x.Voided,
			&x.Tries, &x.Seconds, &x.Task, store.JSON(&x.Mistakes), store.JSON(&x.Parts), &x.Late, &x.Line,
			(*[]byte)(&x.State))
		if withState && x.Parts != nil {
			tx.Fail(x.unpackStates())
		}
		results = append(results, x)
	}
	return results
}

// packStates takes the states out of the parts, into one list.
func (x *Result) packStates() (err error) {
	x.Parts = slices.Clone(x.Parts)
	states := make([]json.RawMessage, len(x.Parts))
	for i := range x.Parts {
		states[i] = x.Parts[i].State
		x.Parts[i].State = nil
	}
	x.State, err = json.Marshal(states)
	return err
}

func (x *Result) unpackStates() error {
	var states []json.RawMessage
	err := json.Unmarshal(x.State, &states)
	for i, state := range states {
		x.Parts[i].State = state
	}
	return err
}

// someResults lists some of a closed round's, best first. Those who solved it come before the rest.
func (r Round) someResults(tx *store.Tx, offset, limit int) []Result {
	return r.queryResults(tx, false, `ORDER BY rank LIMIT ? OFFSET ?`, limit, offset)
}

// allResults lists all of a round's as they stand, best first. The round may have closed since it was read.
func (r Round) allResults(tx *store.Tx) []Result {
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
		results[i] = r.resultOfAttempt(b)
		results[i].Namesake = holders[shownName(b)] > 1
	}
	sortResults(results, r.Clock.isTimed())
	return results
}

// resultOf is how one member stands in the round, open or closed, with their State.
func (r Round) resultOf(tx *store.Tx, member chat.Member) (Result, bool) {
	if b, found := puzzle.FindAttempt(tx, member, r.Channel, attemptID(r.ID, member.ID)); found && !r.Closed {
		return r.resultOfAttempt(b), true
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
		grade(results, r.Clock.isTimed())
	}
	setSummed(tx, r.row, false)
	tx.Exec(`DELETE FROM results WHERE round = ?`, r.row)
	r.Tally = Tally{}
	for rank, x := range results {
		r.Tally.add(x, +1)
		if x.Parts != nil {
			tx.Fail(x.packStates())
		}
		tx.Exec(`INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
			(SELECT number FROM roster WHERE number = ?))`,
			r.row, rank, x.Player.ID, x.Team, x.Place, x.Points, x.Solved, x.Done, x.Voided,
			x.Tries, x.Seconds, x.Task, store.JSON(x.Mistakes), string(x.State), store.JSON(x.Parts), x.Late, x.Line)
	}
	r.save(tx)
	refreshTotals(tx, r.Channel)
	r.credit(tx, results, +1)
}

// credit counts results in their players' profiles and in the round's season, or with a sign of -1 out again.
func (r Round) credit(tx *store.Tx, results []Result, sign int) {
	// A member who hosts a round alone could know its answer.
	if r.Community == "" || r.Skipped || r.Schoolwork || (!r.Official && !r.inNight()) {
		return
	}
	for _, x := range results {
		for _, part := range x.parts() {
			outcome := scores.Score{Game: r.Game, Won: part.Solved && !x.Voided, Tries: part.Tries, Times: sign}
			scores.Add(tx, r.Community, x.Player.ID, outcome)
		}
		scores.AddSeasonPoints(tx, r.Season, x.Player.ID, sign*x.Points)
	}
}
