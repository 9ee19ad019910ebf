package puzzle

import (
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/play"
	"pondbot/commands/store"
)

// This file keeps the boards of contests, in the table attempts.

// Attempt is a board's part in a contest.
type Attempt struct {
	// Home is a Round's channel, or else a community.
	Home  string `json:"-"`
	Round string `json:"round,omitempty"`
	Team  int    `json:"team,omitempty"`
	// Line is that of a class's roster which the attempt counts for.
	Line int64 `json:"line,omitempty"`
	// Earlier has the tasks before this one, in a round with several.
	Earlier []Part       `json:"earlier,omitempty"`
	Day     calendar.Day `json:"day,omitempty"`
	// BotTries is how the bot does on a daily.
	BotTries int `json:"bot_tries,omitempty"`
	// Task is the player's own version.
	Task string `json:"task"`
	// Level is the task's, where its contest shows one.
	Level Difficulty `json:"level,omitempty"`
	// Joined is how far the round's clock had run at Play, and Seconds runs from then to the last move.
	Joined   time.Duration `json:"joined"`
	Seconds  int           `json:"seconds,omitempty"`
	Tries    int           `json:"tries,omitempty"`
	Solved   bool          `json:"solved,omitempty"`
	Mistakes []Mistake     `json:"mistakes,omitempty"`

	// Bars names the game whose solvers refuse the player until the attempt is over, or at most until BarsUntil.
	Bars      string    `json:"bars"`
	BarsUntil time.Time `json:"-"`
	// BarsFilesOnly leaves them the small cases that help to debug a program.
	BarsFilesOnly bool `json:"bars_files_only,omitempty"`
	// Until is when the attempt expires. In a Round only a late one has that, as the others end with it.
	Until time.Time `json:"-"`
}

// Part is one task of an attempt, as its player left it.
type Part struct {
	Task   string          `json:"task"`
	Solved bool            `json:"solved,omitempty"`
	Done   bool            `json:"done,omitempty"`
	Tries  int             `json:"tries,omitempty"`
	State  json.RawMessage `json:"state,omitempty"`
}

// Part is the task that is on a contest's board.
func (b Board) Part() Part {
	return Part{Task: b.Attempt.Task, Solved: b.Attempt.Solved, Done: b.Over, Tries: b.Attempt.Tries, State: b.State}
}

func nullIfZero(t time.Time) sql.NullTime { return sql.NullTime{Time: t, Valid: !t.IsZero()} }

// PutAttempt stores a board of a contest as it is. Its member, and its round or community, must be on record.
func PutAttempt(tx *store.Tx, b Board) {
	a := b.Attempt
	member := b.Players[0]
	community := a.Home
	if a.Round != "" {
		community = ""
	}
	b.Players = nil
	tx.Exec(`INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
		SET over = excluded.over, bars_until = excluded.bars_until, until = excluded.until, board = excluded.board`,
		member.ID, a.Home, b.ID, store.NullIfEmpty(a.Round), store.NullIfEmpty(community),
		b.Over, nullIfZero(a.BarsUntil), nullIfZero(a.Until), store.JSON(b))
}

// DeleteAttempt deletes one of a member's own, if it is there.
func DeleteAttempt(tx *store.Tx, member chat.Member, home, id string) {
	tx.Exec(`DELETE FROM attempts WHERE member = ? AND home = ? AND id = ?`, member.ID, home, id)
}

const (
	attemptColumns = `SELECT home, bars_until, until, board, attempts.member, `
	// ownAttempts takes a member's ID and name, and the time.
	ownAttempts = attemptColumns + `?2 FROM attempts WHERE member = ?1 AND (until IS NULL OR until > ?3) `
)

func scanAttempts(query store.Query) (boards []Board) {
	for row := range query.Rows() {
		b := Board{Attempt: &Attempt{}}
		var player chat.Member
		var barsUntil, until sql.NullTime
		row.Scan(&b.Attempt.Home, &barsUntil, &until, store.JSON(&b), &player.ID, &player.Name)
		b.Attempt.BarsUntil = barsUntil.Time
		b.Attempt.Until = until.Time
		b.Players = []chat.Member{player}
		boards = append(boards, b)
	}
	return boards
}

// FindAttempt returns one of a member's own.
func FindAttempt(tx *store.Tx, member chat.Member, home, id string) (Board, bool) {
	const query = ownAttempts + `AND home = ?4 AND id = ?5`
	found := scanAttempts(tx.Query(query, member.ID, member.Name, time.Now(), home, id))
	if found == nil {
		return Board{}, false
	}
	return found[0], true
}

// AttemptsAt lists everybody's at a round that is open.
func AttemptsAt(tx *store.Tx, channel, round string) []Board {
	return scanAttempts(tx.Query(attemptColumns+`coalesce(name, '') FROM attempts JOIN channels ON channels.id = home
		LEFT JOIN names ON names.member = attempts.member AND names.scope = channels.scope
		WHERE home = ? AND round = ? AND until IS NULL`, channel, round))
}

// attemptsHere lists the caller's that they can play or look at from this channel.
func attemptsHere(c *play.Call) (boards []Board, err error) {
	err = c.Records.Read(func(tx *store.Tx) {
		boards = scanAttempts(tx.Query(ownAttempts+`AND home IN (?4, ?5, ?6)`,
			c.Member.ID, c.Member.Name, time.Now(), c.Channel, c.Community, play.OfMember(c.Member.ID)))
	})
	return slices.DeleteFunc(boards, func(b Board) bool {
		// A training puzzle waits for months, and must not come up in place of whatever is going on by then.
		idle := time.Since(time.Unix(0, b.User(c.Member.ID).Touched))
		return contests[b.Policy].Home(c) != b.Attempt.Home || (b.Policy == Training && idle > play.IdleLimit)
	}), err
}

// barringAttempts lists a member's, anywhere, that keep them from some game's solvers.
func barringAttempts(tx *store.Tx, member chat.Member) []Board {
	return scanAttempts(tx.Query(ownAttempts+`AND NOT over AND bars_until > ?3`, member.ID, member.Name, time.Now()))
}

// admitAttempt refuses a copy that is out of date, and one that its contest takes no more.
func admitAttempt(c *play.Call, tx *store.Tx, b Board) error {
	if err := contests[b.Policy].Admit(c, tx, b); err != nil {
		return err
	}
	if stored, found := FindAttempt(tx, b.Players[0], b.Attempt.Home, b.ID); !found || stored.Turn != b.Turn {
		return b.conflict(c)
	}
	return nil
}

func saveAttempt(c *play.Call, b *Board) error {
	return c.Records.Write(func(tx *store.Tx) error {
		if err := admitAttempt(c, tx, *b); err != nil {
			return err
		}
		contests[b.Policy].Record(c, tx, b)
		b.Turn++
		PutAttempt(tx, *b)
		return nil
	})
}
