package history

import (
	"encoding/json"
	"iter"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

const (
	// keptPerHost is for each host in a channel, so that nobody can crowd out a teacher's rounds.
	keptPerHost = 200
	// NameLength is as much of a name as fits a table on a phone.
	NameLength = 24
)

// Result is one player's part in a closed round.
type Result struct {
	round.Entry
	// Namesake says that another player in the round has the same name.
	Namesake bool `json:"namesake,omitempty"`
	// Team counts from 1, in a night that has teams.
	Team int `json:"team,omitempty"`
	// Voided says that the host struck the result out.
	Voided bool `json:"voided,omitempty"`
	// State is the game as the player left it. Only FindResult reads it back.
	State json.RawMessage `json:"-"`
}

// Member is whose result it is.
func (r Result) Member() chat.Member { return chat.Member{ID: r.Player.ID, Name: r.Player.Name} }

// Rank puts the best first and, if asked, gives places and points.
func Rank(results []Result, r Round, graded bool) []Result {
	entries, byPlayer, named := make([]round.Entry, len(results)), map[string]Result{}, map[string]int{}
	for i, result := range results {
		entries[i], byPlayer[result.Player.ID] = result.Entry, result
		named[text.Clip(result.Player.Name, NameLength)]++
	}
	if round.Sort(entries, r.Clock.Timed()); graded {
		round.Grade(entries, r.Clock.Timed())
	}
	for i, entry := range entries {
		results[i] = byPlayer[entry.Player.ID]
		results[i].Entry, results[i].Namesake = entry, named[text.Clip(entry.Player.Name, NameLength)] > 1
	}
	return results
}

// Close records a round that has just closed, and counts it wherever it counts.
func Close(sql *session.SQL, channel string, r Round, results []Result, now time.Time) {
	if season, running := RunningSeason(sql, r.Community); running && r.Official {
		r.Season = season.Number
	}
	if r.Class.ID != "" && !session.First(sql.Rows(`SELECT 1 FROM classes WHERE id = ?`, r.Class.ID)) {
		r.Class = ClassTerm{}
	}
	Record(sql, channel, r, results, r.Official)
	credit(sql, r, results, +1, now)
}

// Record stores a closed round with its ranked results.
func Record(sql *session.SQL, channel string, r Round, results []Result, counts bool) {
	r.Tally = Tally{}
	for _, result := range results {
		r.Tally.add(result, +1)
	}
	night := r.Night.ID
	if r.Skipped {
		night, counts = "", false
	}
	var number int64
	session.First(sql.Rows(`INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, FALSE, ?, ?, ?, ?) RETURNING number`,
		channel, r.ID, r.Host.ID, night, r.KeptUntil(), counts, r, r.Number, r.Class.ID, r.recentUntil()), &number)
	for rank, result := range results {
		player := result.Player
		result.Player = round.Player{} // it has columns of its own
		sql.Exec(`INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
			number, rank, player.ID, player.Name, result.Points, result.Attempt.Solved, result, result.State)
	}
	sum(sql, number, counts)
}

// TrimRounds deletes a host's oldest rounds in a channel, if they have too many. A class's rounds are not among them.
func TrimRounds(sql *session.SQL, channel, host string) {
	if host != "" {
		deleteRounds(sql, `WHERE host = ? AND channel = ? AND class = '' ORDER BY until DESC, id DESC LIMIT -1 OFFSET ?`, host, channel, keptPerHost)
	}
}

func deleteRounds(sql *session.SQL, which string, args ...any) {
	for _, number := range roundNumbers(sql, which, args...) {
		sum(sql, number, false)
		sql.Exec(`DELETE FROM rounds WHERE number = ?`, number)
	}
}

func roundNumbers(sql *session.SQL, which string, args ...any) []int64 {
	return session.Column[int64](sql.Rows(`SELECT number FROM rounds `+which, args...))
}

// FindRound returns a closed round that has not expired.
func FindRound(sql *session.SQL, channel, id string) (r Round, found bool) {
	found = session.First(sql.Rows(`SELECT details FROM rounds WHERE channel = ? AND id = ? AND until > ?`, channel, id, time.Now()), &r)
	return r, found
}

// NewestRounds lists a channel's closed rounds, newest first: those of one host, or with an empty host all. A limit of -1 is none.
func NewestRounds(sql *session.SQL, channel, host string, limit int) []Round {
	const newest = ` AND until > ?3 ORDER BY id DESC LIMIT ?4`
	query := `SELECT details FROM rounds WHERE channel = ?1 AND host = ?2` + newest
	if host == "" {
		query = `SELECT details FROM rounds INDEXED BY sqlite_autoindex_rounds_1 WHERE channel = ?1` + newest
	}
	return session.Column[Round](sql.Rows(query, channel, host, time.Now(), limit))
}

// NewestOfficialRounds is NewestRounds for those that moderators started.
func NewestOfficialRounds(sql *session.SQL, channel string, limit int) []Round {
	return session.Column[Round](sql.Rows(`SELECT details FROM rounds INDEXED BY sqlite_autoindex_rounds_1
		WHERE channel = ? AND until > ? AND details ->> 'official' ORDER BY id DESC LIMIT ?`, channel, time.Now(), limit))
}

// ListedRounds lists the closed rounds that belong to no night. If there are too many, those of moderators are kept first.
func ListedRounds(sql *session.SQL, channel string) []Round {
	return session.Column[Round](sql.Rows(`SELECT details FROM rounds WHERE channel = ? AND night = '' AND until > ? AND details ->> 'night' IS NULL
		ORDER BY details ->> 'official' DESC, id DESC LIMIT ?`, channel, time.Now(), MaxClassRounds+keptPerHost))
}

// HighestRoundNumber is among a channel's closed rounds.
func HighestRoundNumber(sql *session.SQL, channel string) (number int) {
	session.First(sql.Rows(`SELECT serial FROM rounds WHERE channel = ? ORDER BY serial DESC`, channel), &number)
	return number
}

const (
	resultColumns = `SELECT entry, member, name `
	inRound       = ` FROM results WHERE round = (SELECT number FROM rounds WHERE channel = ? AND id = ?) `
)

// Results lists some of a round's results, best first. Those who solved it come before the rest. A limit of -1 is none.
func Results(sql *session.SQL, channel, roundID string, offset, limit int) []Result {
	return scanResults(sql.Rows(resultColumns+inRound+`ORDER BY rank LIMIT ? OFFSET ?`, channel, roundID, limit, offset))
}

func scanResults(rows iter.Seq[session.Row]) (results []Result) {
	for row := range rows {
		var r Result
		row.Scan(&r, &r.Player.ID, &r.Player.Name)
		results = append(results, r)
	}
	return results
}

// wholeResults is all of a round's, each with its State.
func wholeResults(sql *session.SQL, channel, roundID string) (results []Result) {
	for row := range sql.Rows(resultColumns+`, state`+inRound+`ORDER BY rank`, channel, roundID) {
		var r Result
		row.Scan(&r, &r.Player.ID, &r.Player.Name, &r.State)
		results = append(results, r)
	}
	return results
}

// FindResult returns a member's own result, with its State.
func FindResult(sql *session.SQL, channel, roundID, member string) (r Result, found bool) {
	found = session.First(sql.Rows(resultColumns+`, state`+inRound+`AND member = ?`, channel, roundID, member),
		&r, &r.Player.ID, &r.Player.Name, &r.State)
	return r, found
}
