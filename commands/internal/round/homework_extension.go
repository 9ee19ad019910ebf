package round

import (
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file gives one pupil more time. The round closes as it would, and then they alone can play on. Its solution
// is out by then, so each task that they have not solved is replaced by a fresh one.

// Extensions has the deadline of each pupil who has their own, by their line.
func (r Round) Extensions(tx *store.Tx) map[int64]time.Time {
	deadlines := map[int64]time.Time{}
	for row := range tx.Query(`SELECT line, due FROM extensions WHERE round = ?`, r.row).Rows() {
		var line int64
		var due time.Time
		row.Scan(&line, &due)
		deadlines[line] = due
	}
	return deadlines
}

// moreTimeFor is until when a member can still play a closed round, or zero.
func (r Round) moreTimeFor(tx *store.Tx, member string) (due time.Time) {
	if r.Closed && r.Class != "" {
		const query = `SELECT due FROM extensions WHERE round = ? AND line = ? AND due > ?`
		tx.Query(query, r.row, roster.LineOf(tx, r.Class, member), time.Now()).First(&due)
	}
	return due
}

func (h Handlers) extendFor(c *play.Call, r Round) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	if r.Class == "" {
		return chat.Reply{}, c.Refuse("class.round_not_marked")
	}
	class, err := roster.Load(c)
	if err != nil {
		return chat.Reply{}, err
	}
	pupil, err := class.Named(c)
	if err != nil {
		return chat.Reply{}, err
	}
	due, err := readDue(c, startClock(time.Now(), 0))
	if err != nil {
		return chat.Reply{}, err
	}
	if !r.Closed && !due.After(r.Clock.Deadline()) {
		return chat.Reply{}, c.Refuse("class.not_more_time", text.Str("when", text.Date(r.Clock.Deadline())))
	}
	err = c.Records.Write(func(tx *store.Tx) error {
		tx.Exec(`INSERT OR REPLACE INTO extensions VALUES (?, ?, ?)`, r.row, pupil.Number, due)
		// One who has used up an earlier extension starts afresh, and one who is in the middle of it goes on.
		const late = ` WHERE home = ?1 AND round = ?2 AND member = ?3 AND until IS NOT NULL`
		tx.Exec(`DELETE FROM attempts`+late+` AND over`, r.Channel, r.ID, pupil.ID)
		tx.Exec(`UPDATE attempts SET until = ?4, bars_until = iif(bars_until, ?4, NULL)`+late,
			r.Channel, r.ID, pupil.ID, due)
		reopenLateWork(tx, r.Channel, r.ID, pupil.Number)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	who := text.Str("name", text.Verbatim(pupil.Label()))
	when := text.Str("when", calendar.Words(c.Say, due))
	return c.Reply(h.game(r).Info().Message(
		h.title(c.Say, r),
		show.Text(c.Say.Text("class.extended", who, when)),
		show.Small(c.Say.Text("class.extended_how"), zoneNote(c)),
	))
}

// reopenLateWork makes what a pupil left unsolved in an earlier extension due again.
func reopenLateWork(tx *store.Tx, channel, id string, line int64) {
	r, _ := findRound(tx, channel, id)
	results := r.queryResults(tx, true, ``)
	for i, x := range results {
		if x.Line == line && x.Late && x.Done && !x.Solved {
			r.credit(tx, results, -1)
			results[i].Done = false
			r.record(tx, results)
			return
		}
	}
}

// discardLateWork comes with voiding a result, whose solved tasks a board that is in play would bring back.
// More time that has led to a void is over.
func (r Round) discardLateWork(tx *store.Tx, voided Result) {
	tx.Exec(`DELETE FROM attempts WHERE home = ? AND round = ? AND board ->> '$.attempt.line' = ?`,
		r.Channel, r.ID, voided.Line)
	if voided.Late {
		tx.Exec(`DELETE FROM extensions WHERE round = ? AND line = ?`, r.row, voided.Line)
	}
}

// freshTask is empty unless the round has closed. It takes no lock, as drawing a task may take a while.
func (h Handlers) freshTask(c *play.Call, r Round) (task string, err error) {
	if !r.Closed {
		return "", nil
	}
	known := r.Tasks()
	err = c.Records.Read(func(tx *store.Tx) {
		_, err := playable(c, tx, r.Channel, r.ID)
		tx.Fail(err)
		own, _ := r.resultOf(tx, c.Member)
		for _, part := range own.parts() {
			known = append(known, part.Task)
		}
	})
	if err != nil {
		return "", err
	}
	game := h.game(r)
	err = c.Work(play.Medium, func() error {
		for range versionDraws {
			// A host's own task has no difficulty to draw another by, so it gets a new disguise if it has any.
			if r.Difficulty == "" && h.varies(r, c.Rand) {
				task = game.Disguise(r.Task, c.Rand)
			} else {
				task = drawTask(game, r.Difficulty, c.Rand)
			}
			if !slices.Contains(known, task) {
				break
			}
		}
		return nil
	})
	return task, err
}

// lateAttempt keeps the tasks that the pupil has solved so far.
func (h Handlers) lateAttempt(c *play.Call, tx *store.Tx, r Round, fresh string) (puzzle.Board, error) {
	if fresh == "" {
		return puzzle.Board{}, play.ErrConflict // the round has only just closed
	}
	due := r.moreTimeFor(tx, c.Member.ID)
	attempt := puzzle.Attempt{
		Home: r.Channel, Round: r.ID, Line: roster.LineOf(tx, r.Class, c.Member.ID), Task: fresh, Until: due,
	}
	if !h.barsUntil(r).IsZero() {
		attempt.BarsUntil = due
	}
	before, _ := r.ResultOfLine(tx, attempt.Line)
	if before.Solved {
		return puzzle.Board{}, c.Refuse("class.nothing_left")
	}
	for _, part := range before.parts() {
		if part.Solved && !before.Voided {
			attempt.Earlier = append(attempt.Earlier, part)
		}
	}
	store.SetName(tx, c.Scope, c.Member)
	b := h.game(r).NewAttempt(c.Member, puzzle.Round, attemptID(r.ID, c.Member.ID), attempt)
	puzzle.PutAttempt(tx, b)
	return b, nil
}

// recordLate puts a task that has just ended into a closed round's results, in place of the pupil's earlier one.
func (r Round) recordLate(tx *store.Tx, b puzzle.Board) {
	results := r.queryResults(tx, true, ``)
	r.credit(tx, results, -1)
	results = slices.DeleteFunc(results, func(x Result) bool { return x.Player.ID == b.Players[0].ID })
	r.record(tx, append(results, r.resultOfAttempt(b)))
}
