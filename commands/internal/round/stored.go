package round

import (
	"slices"
	"time"

	"pondbot/commands/store"
)

// This file reads and writes the table rounds.

const (
	// keptPerHost is for each host in a channel, so that nobody can crowd out a teacher's rounds.
	keptPerHost = 200
	// maxClassRounds stands in for that cap in a class, where it would drop marks.
	maxClassRounds = 400
	noLimit        = -1
)

const (
	selectRounds = `SELECT number, channel, id, serial, coalesce(host, ''), coalesce((
			SELECT name FROM names JOIN channels USING (scope) WHERE channels.id = channel AND member = host), ''),
		official, coalesce(class, ''), current, closed, details FROM rounds `
	// keptIn takes a channel and the time. A round that has expired is out of sight before it is deleted.
	keptIn = `WHERE channel = ?1 AND (recent_until > ?2 OR class IS NOT NULL OR NOT closed) `
)

func queryRounds(tx *store.Tx, which string, args ...any) (found []Round) {
	for row := range tx.Query(selectRounds+which, args...).Rows() {
		var r Round
		row.Scan(&r.row, &r.Channel, &r.ID, &r.Number, &r.Host.ID, &r.Host.Name,
			&r.Official, &r.Class, &r.Current, &r.Closed, store.JSON(&r))
		found = append(found, r)
	}
	return found
}

func findRound(tx *store.Tx, channel, id string) (Round, bool) {
	found := queryRounds(tx, keptIn+`AND id = ?3`, channel, time.Now(), id)
	if found == nil {
		return Round{}, false
	}
	return found[0], true
}

// openRounds lists them oldest first.
func openRounds(tx *store.Tx, channel string) []Round {
	return queryRounds(tx, `INDEXED BY open_rounds WHERE channel = ? AND NOT closed ORDER BY id`, channel)
}

// nightsGoingOn has the latest round of each, oldest first. Only a file of format 1 can have more than one.
func nightsGoingOn(tx *store.Tx, channel string) []Round {
	return queryRounds(tx, `INDEXED BY current_rounds `+keptIn+`AND current ORDER BY id`, channel, time.Now())
}

// newestRounds lists a channel's last few, open or closed, oldest first.
func newestRounds(tx *store.Tx, channel string, limit int) []Round {
	return oldestFirst(queryRounds(tx, keptIn+`ORDER BY id DESC LIMIT ?3`, channel, time.Now(), limit))
}

func newestHostedBy(tx *store.Tx, channel, host string, limit int) []Round {
	const which = `INDEXED BY rounds_by_host ` + keptIn + `AND host = ?3 ORDER BY id DESC LIMIT ?4`
	return oldestFirst(queryRounds(tx, which, channel, time.Now(), host, limit))
}

func newestOfficial(tx *store.Tx, channel string) []Round {
	return queryRounds(tx, keptIn+`AND official ORDER BY id DESC LIMIT 1`, channel, time.Now())
}

func oldestFirst(newestFirst []Round) []Round {
	slices.Reverse(newestFirst)
	return newestFirst
}

// roundsOutsideNights has the open ones first. If there are too many, those of moderators are listed before others.
func roundsOutsideNights(tx *store.Tx, channel string) []Round {
	return queryRounds(tx, keptIn+`AND night = '' ORDER BY closed, official DESC, id DESC LIMIT ?3`,
		channel, time.Now(), maxClassRounds+keptPerHost)
}

// InClass lists a class's rounds, open and closed, oldest first.
func InClass(tx *store.Tx, class string) []Round {
	return queryRounds(tx, `WHERE class = ? ORDER BY id`, class)
}

// insert stores a new round and, unless it is in a night, numbers it. Its host must be on record.
func (r *Round) insert(tx *store.Tx) {
	if !r.inNight() {
		tx.Query(`SELECT coalesce(max(serial), 0) + 1 FROM rounds WHERE channel = ?`, r.Channel).First(&r.Number)
	}
	tx.Query(`INSERT INTO rounds
		(channel, id, serial, host, official, class, night, current, closed, recent_until, details)
		VALUES (?, ?, ?, (SELECT id FROM members WHERE id = ?), ?, ?, ?, ?, FALSE, ?, ?) RETURNING number`,
		r.Channel, r.ID, r.Number, r.Host.ID, r.Official, store.NullIfEmpty(r.Class), r.Night.ID, r.Current,
		r.recentUntil(), store.JSON(*r)).First(&r.row)
}

// save takes a round that was read in the same transaction.
func (r Round) save(tx *store.Tx) {
	tx.Exec(`UPDATE rounds SET current = ?, closed = ?, recent_until = ?, details = ? WHERE number = ?`,
		r.Current, r.Closed, r.recentUntil(), store.JSON(r), r.row)
}

// deleteRounds takes their points out of the standings, and their attempts and results with them.
func deleteRounds(tx *store.Tx, which string, args ...any) (deleted int) {
	rows := roundRows(tx, which, args...)
	for _, row := range rows {
		setSummed(tx, row, false)
		tx.Exec(`DELETE FROM rounds WHERE number = ?`, row)
	}
	return len(rows)
}

func roundRows(tx *store.Tx, which string, args ...any) []int64 {
	return store.Column[int64](tx.Query(`SELECT number FROM rounds `+which, args...))
}

// trimRounds deletes a host's oldest rounds in a channel, if they have too many. A class's rounds are not among them.
func trimRounds(tx *store.Tx, channel, host string) {
	deleteRounds(tx, `INDEXED BY rounds_to_trim WHERE host = ? AND channel = ? AND closed AND class IS NULL
		ORDER BY recent_until DESC, id DESC LIMIT -1 OFFSET ?`, host, channel, keptPerHost)
}
