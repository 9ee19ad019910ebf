package play

import (
	"encoding/json"
	"time"

	"pondbot/commands/internal/history"
	"pondbot/engine/session"
)

// Pastes keeps, out of memory, input that a reply's buttons need. Its value names the kind.
// A paste belongs to the member who sent it and is erased with them, so it names nobody else.
type Pastes[T any] string

// Keep stores a paste, in place of the caller's oldest if need be, and returns its ID.
// It reports false while the disk takes nothing, as pastes would then pile up in memory.
func (p Pastes[T]) Keep(c *Call, value T) (id string, kept bool) {
	data, err := json.Marshal(value)
	if err != nil || c.world.store.Err() != nil {
		return "", false
	}
	paste := history.Paste{Channel: c.Channel, Kind: string(p), ID: NewID(), Member: c.Member.ID, Until: time.Now().Add(IdleLimit), Data: data}
	c.world.store.Write(func(sql *session.SQL) {
		history.AddPaste(sql, paste)
		history.TrimPastes(sql, paste.Member)
	})
	return paste.ID, true
}

// Find returns a paste, or refuses because it has expired. It takes its turn, so that a burst of clicks cannot fill the memory.
func (p Pastes[T]) Find(c *Call, id string) (value T, err error) {
	err = c.Work(Medium, func() error {
		var data []byte
		if err := c.world.store.Read(c.Context, func(sql *session.SQL) { data = history.FindPaste(sql, c.Channel, string(p), id) }); err != nil {
			return err
		} else if data == nil {
			return c.Refuse("general.note_gone")
		}
		return json.Unmarshal(data, &value)
	})
	return value, err
}
