package play

import (
	"encoding/json"
	"time"

	"pondbot/commands/store"
)

// A member's newest pastes are kept, within both limits. Nobody's paste displaces another member's.
const (
	pastesOfAKind = 10 // in one channel
	pasteBytes    = 8 << 20
)

// Pastes keeps, out of memory, input that a reply's buttons need. Its value names the kind.
// A paste belongs to the member who sent it and is erased with them.
type Pastes[T any] string

// Keep stores a paste, in place of the caller's oldest if need be, and returns its ID.
// If the disk does not take it, the reply can still go out without its buttons.
func (p Pastes[T]) Keep(c *Call, value T) (id string, kept bool) {
	data, err := json.Marshal(value)
	if err != nil {
		return "", false
	}
	id = NewID()
	err = c.Records.Write(func(tx *store.Tx) error {
		store.AddMember(tx, c.Member.ID)
		tx.Exec(`INSERT INTO pastes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)`,
			c.Channel, p, id, c.Member.ID, time.Now().Add(IdleLimit), len(data), string(data))
		tx.Exec(`DELETE FROM pastes WHERE number IN (
			SELECT number FROM (
				SELECT number, sum(size) OVER (ORDER BY number DESC) AS bytes,
					row_number() OVER (PARTITION BY channel, kind ORDER BY number DESC) AS place
				FROM pastes WHERE member = ?
			) WHERE bytes > ? OR place > ?)`, c.Member.ID, pasteBytes, pastesOfAKind)
		return nil
	})
	return id, err == nil
}

// Find returns a paste, or refuses because it has expired.
// It takes its turn, so that a burst of clicks cannot fill the memory.
func (p Pastes[T]) Find(c *Call, id string) (value T, err error) {
	err = c.Work(Medium, func() error {
		var data []byte
		err := c.Records.Read(func(tx *store.Tx) {
			tx.Query(`SELECT data FROM pastes WHERE channel = ? AND kind = ? AND id = ? AND until > ?`,
				c.Channel, p, id, time.Now()).First(&data)
		})
		if err != nil {
			return err
		}
		if data == nil {
			return c.Refuse("general.note_gone")
		}
		return json.Unmarshal(data, &value)
	})
	return value, err
}
