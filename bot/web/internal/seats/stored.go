package seats

import (
	"database/sql"
	"pondbot/commands/chat"
	"pondbot/commands/store"
	"time"
)

// This file reads and writes the tables rooms, seats and browsers.

// load has no Cookie if the channel has never been one, and no host if they have erased themselves.
func (r *Registry) load(tx *store.Tx) *List {
	list := &List{}
	tx.Query(`SELECT cookie, code, locked FROM rooms WHERE channel = ?`, r.channel).
		First(&list.Cookie, &list.Code, &list.Locked)
	const seats = `SELECT seats.member, coalesce(name, ''), host,
			(SELECT json_group_array(digest) FROM browsers WHERE seat = seats.number)
		FROM seats LEFT JOIN names ON names.member = seats.member AND scope = ?
		WHERE room = ? ORDER BY host DESC, number`
	for row := range tx.Query(seats, r.scope(), r.channel).Rows() {
		var seat Seat
		row.Scan(&seat.ID, &seat.Name, &seat.Host, store.JSON(&seat.Keys))
		list.Seats = append(list.Seats, seat)
	}
	return list
}

// scope takes the room for a server with one channel.
func (r *Registry) scope() store.Scope { return store.ScopeOf(r.channel, r.channel) }

// furnish adds the room and its host's seat, if they are missing.
func (r *Registry) furnish(tx *store.Tx) {
	if tx.Query(`SELECT 1 FROM seats WHERE room = ? AND host`, r.channel).First() {
		return
	}
	tx.Exec(`INSERT OR IGNORE INTO channels (id, server) VALUES (?1, ?1)`, r.channel)
	tx.Exec(`INSERT OR IGNORE INTO rooms (channel, cookie, code)
		VALUES (?, coalesce((SELECT cookie FROM rooms), ?), ?)`,
		r.channel, newCode(joinCodeLength), newCode(joinCodeLength))
	r.addSeat(tx, Seat{Member: chat.Member{ID: newMemberID()}, Host: true})
}

func (r *Registry) addSeat(tx *store.Tx, seat Seat) {
	store.SetName(tx, r.scope(), seat.Member)
	tx.Exec(`INSERT INTO seats (room, member, host) VALUES (?, ?, ?)`, r.channel, seat.ID, seat.Host)
}

// ofMember is the seat of the member ?2 in the channel ?1.
const ofMember = `(SELECT number FROM seats WHERE room = ?1 AND member = ?2)`

// addBrowser signs out the shared device that the member was at before, as they have walked away from it.
func (r *Registry) addBrowser(tx *store.Tx, member, token string, isOwnDevice bool) {
	used := sql.NullInt64{Int64: time.Now().UnixMilli(), Valid: !isOwnDevice}
	tx.Exec(`DELETE FROM browsers WHERE seat = `+ofMember+` AND used IS NOT NULL`, r.channel, member)
	tx.Exec(`INSERT INTO browsers (seat, digest, used) VALUES (`+ofMember+`, ?3, ?4)`,
		r.channel, member, digest(token), used)
	tx.Exec(`DELETE FROM browsers WHERE number IN (
		SELECT number FROM browsers WHERE seat = `+ofMember+` ORDER BY number DESC LIMIT -1 OFFSET ?3)`,
		r.channel, member, maxBrowsers)
}

func (r *Registry) signOut(tx *store.Tx, member string) {
	tx.Exec(`DELETE FROM browsers WHERE seat = `+ofMember, r.channel, member)
}
