package seats

import (
	"pondbot/commands/chat"
	"pondbot/commands/store"
)

// This file reads and writes the tables rooms, seats and browsers.

// load has no Room if the channel has never been one, and no host if they have erased themselves.
func (r *Registry) load(tx *store.Tx) *List {
	list := &List{}
	tx.Query(`SELECT cookie, code, locked FROM rooms WHERE channel = ?`, r.channel).
		First(&list.Room, &list.Code, &list.Locked)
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
	tx.Exec(`INSERT OR IGNORE INTO rooms (channel, cookie, code) VALUES (?, ?, ?)`,
		r.channel, newCode(joinCodeLength), newCode(joinCodeLength))
	r.addSeat(tx, Seat{Member: chat.Member{ID: newMemberID()}, Host: true})
}

func (r *Registry) addSeat(tx *store.Tx, seat Seat) {
	store.SetName(tx, r.scope(), seat.Member)
	tx.Exec(`INSERT INTO seats (room, member, host) VALUES (?, ?, ?)`, r.channel, seat.ID, seat.Host)
}

// moveSeat signs one browser in to a seat, and all others out.
func (r *Registry) moveSeat(tx *store.Tx, member, token string) {
	const ofMember = `(SELECT number FROM seats WHERE room = ? AND member = ?)`
	tx.Exec(`DELETE FROM browsers WHERE seat = `+ofMember, r.channel, member)
	tx.Exec(`INSERT INTO browsers (seat, digest) VALUES (`+ofMember+`, ?)`, r.channel, member, digest(token))
}
