package general

import (
	"time"

	"pondbot/commands/internal/play"
	"pondbot/commands/store"
)

// This file forgets the servers that the bot has left.

// Servers lists those that anything is kept about.
func Servers(tx *store.Tx) []string {
	return store.Column[string](tx.Query(`SELECT server FROM channels WHERE server != ''
		UNION SELECT substr(id, length('server/') + 1) FROM communities WHERE id GLOB 'server/*'`))
}

// NotePresent is for a server that the bot is surely in.
func NotePresent(tx *store.Tx, server string) {
	tx.Exec(`UPDATE channels SET left_at = NULL WHERE server = ? AND left_at IS NOT NULL`, server)
	tx.Exec(`UPDATE communities SET left_at = NULL WHERE id = ? AND left_at IS NOT NULL`, play.OfServer(server))
}

// NoteLeft is for a server that the bot is surely not in. After KeptDays of that, all about it is deleted.
func NoteLeft(tx *store.Tx, boards *store.Boards, server string, now time.Time) {
	longAgo := now.AddDate(0, 0, -play.KeptDays)
	tx.Exec(`UPDATE channels SET left_at = ? WHERE server = ? AND left_at IS NULL`, now, server)
	tx.Exec(`UPDATE communities SET left_at = ? WHERE id = ? AND left_at IS NULL`, now, play.OfServer(server))
	const abandoned = `SELECT id FROM channels WHERE server = ? AND left_at <= ?`
	for _, channel := range store.Column[string](tx.Query(abandoned, server, longAgo)) {
		eraseChannel(tx, boards, channel)
		tx.Exec(`DELETE FROM channels WHERE id = ?`, channel)
	}
	tx.Exec(`DELETE FROM communities WHERE id = ? AND left_at <= ?`, play.OfServer(server), longAgo)
}

// DeleteIdle deletes the communities that have no settings, and whose records have all expired.
func DeleteIdle(tx *store.Tx, now time.Time) {
	tx.Exec(`DELETE FROM communities WHERE used <= ? AND settings = '{}'`, now.AddDate(0, -play.KeptMonths, 0))
}
