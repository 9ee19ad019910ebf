package history

import (
	"encoding/json"
	"time"

	"pondbot/engine/session"
)

// A member's newest pastes are kept, within both limits. Nobody's paste displaces another member's.
const (
	pastesOfAKind = 10 // in one channel
	pasteBytes    = 8 << 20
)

// Paste is input that a reply's buttons need, and their IDs cannot hold.
type Paste struct {
	Channel, Kind, ID, Member string
	Until                     time.Time
	Data                      json.RawMessage
}

// AddPaste stores a paste, whatever else its member has.
func AddPaste(sql *session.SQL, p Paste) {
	sql.Exec(`INSERT INTO pastes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)`, p.Channel, p.Kind, p.ID, p.Member, p.Until, len(p.Data), p.Data)
}

// TrimPastes holds a member to their limits.
func TrimPastes(sql *session.SQL, member string) {
	sql.Exec(`DELETE FROM pastes WHERE number IN (
		SELECT number FROM (
			SELECT number, sum(size) OVER (ORDER BY number DESC) AS bytes,
				row_number() OVER (PARTITION BY channel, kind ORDER BY number DESC) AS place
			FROM pastes WHERE member = ?
		) WHERE bytes > ? OR place > ?)`, member, pasteBytes, pastesOfAKind)
}

// FindPaste returns nil for a paste that has expired.
func FindPaste(sql *session.SQL, channel, kind, id string) (data json.RawMessage) {
	session.First(sql.Rows(`SELECT data FROM pastes WHERE channel = ? AND kind = ? AND id = ? AND until > ?`, channel, kind, id, time.Now()), &data)
	return data
}
