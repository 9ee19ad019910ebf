package round

import (
	"time"

	"pondbot/commands/internal/play"
	"pondbot/commands/store"
)

// This file is what a class needs of its rounds. Work counts for the line of the roster that its player had.

// EveryLine stands for the whole class where one line could be asked for.
const EveryLine = 0

// ResultsByLine has the best work of each pupil who has begun the round, with no states.
// It may leave out all but the line that is wanted.
func (r Round) ResultsByLine(tx *store.Tx, wanted int64) map[int64]Result {
	var results []Result
	if r.Closed && wanted != EveryLine {
		results = r.queryResults(tx, false, `AND +line = ?`, wanted) // the plus keeps SQLite to the round's own rows
	} else {
		results = r.allResults(tx)
	}
	best := map[int64]Result{}
	for _, x := range results {
		if other, seen := best[x.Line]; x.Line != 0 && (!seen || x.isBetterThan(other)) {
			best[x.Line] = x
		}
	}
	return best
}

// isBetterThan decides between two accounts of one pupil.
func (x Result) isBetterThan(other Result) bool {
	switch {
	case x.TasksSolved() != other.TasksSolved():
		return x.TasksSolved() > other.TasksSolved()
	case x.Late != other.Late:
		return x.Late
	}
	return other.Done && !x.Done
}

// Share is the percentage of the round's tasks that a result has solved.
func (r Round) Share(x Result) int {
	tasks := 1 + len(r.More)
	return (100*x.TasksSolved() + tasks/2) / tasks
}

// leaveMark comes before a result is erased. A line that has gone to another account keeps the mark, without the work.
func (r Round) leaveMark(tx *store.Tx, x Result) {
	if x.TasksSolved() > 0 {
		tx.Exec(`INSERT INTO marks SELECT number, ?, FALSE, ?, ? FROM roster WHERE number = ? AND member IS NOT ?
			ON CONFLICT DO UPDATE SET mark = max(mark, excluded.mark)`,
			r.ID, r.Share(x), time.Now(), x.Line, x.Player.ID)
	}
}

// ResultOfLine is one pupil's best work, with its states.
func (r Round) ResultOfLine(tx *store.Tx, line int64) (Result, bool) {
	best, found := r.ResultsByLine(tx, line)[line]
	if !found {
		return best, false
	}
	whole, _ := r.resultOf(tx, best.Player)
	return whole, true
}

// CountWorkFor has a member's work in a class count for a line of the roster.
// It takes what counted for an earlier line of theirs, or for none.
func CountWorkFor(tx *store.Tx, class, member string, earlier, line int64) {
	tx.Exec(`UPDATE results SET line = ?4 WHERE member = ?2 AND coalesce(line, ?3) = ?3
		AND round IN (SELECT number FROM rounds WHERE class = ?1)`, class, member, earlier, line)
	tx.Exec(`UPDATE attempts SET board = json_set(board, '$.attempt.line', ?4)
		WHERE member = ?2 AND coalesce(board ->> '$.attempt.line', ?3) = ?3
		AND (home, round) IN (SELECT channel, id FROM rounds WHERE class = ?1)`, class, member, earlier, line)
}

// LinesWorkedFor lists the lines, of any class, that some of a member's work counts for.
func LinesWorkedFor(tx *store.Tx, member string) []int64 {
	return store.Column[int64](tx.Query(`SELECT coalesce(line, 0) FROM results WHERE member = ?1
		UNION SELECT coalesce(board ->> '$.attempt.line', 0) FROM attempts WHERE member = ?1`, member))
}

// HasWork reports whether any counts for a line.
func HasWork(tx *store.Tx, channel string, line int64) bool {
	return tx.Query(`SELECT 1 FROM results WHERE line = ?1
		UNION ALL SELECT 1 FROM attempts WHERE home = ?2 AND board ->> '$.attempt.line' = ?1`, line, channel).First()
}

// Drop takes a round out of its class. One that is open closes with no points.
func Drop(c *play.Call, tx *store.Tx, id string) {
	r, found := findRound(tx, c.Channel, id)
	if !found || r.Class == "" {
		return
	}
	if !r.Closed {
		r.Skipped = true
		r.close(c, tx)
	}
	tx.Exec(`DELETE FROM attempts WHERE home = ? AND round = ?`, r.Channel, r.ID)
	tx.Exec(`DELETE FROM extensions WHERE round = ?`, r.row)
	tx.Exec(`UPDATE results SET line = NULL WHERE round = ?`, r.row)
	tx.Exec(`UPDATE rounds SET class = NULL WHERE number = ?`, r.row)
}

// IdeaOutcome is how a first try went at a task that turns on some idea.
type IdeaOutcome struct {
	Game, Idea string
	Missed     bool
}

// IdeaOutcomes has one for each task of the round that a player has ended in time.
func (r Round) IdeaOutcomes(x Result) (outcomes []IdeaOutcome) {
	for task, part := range x.parts() {
		if task < len(r.Ideas) && r.Ideas[task].Name != "" && !x.Late && (part.Done || r.Closed) {
			outcomes = append(outcomes, IdeaOutcome{r.Game, r.Ideas[task].Name, !part.Solved || part.Tries > 1})
		}
	}
	return outcomes
}
