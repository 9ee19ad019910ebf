package play

import (
	"context"

	"pondbot/commands/store"
)

// Records is the store's tables as one call reaches them.
type Records struct {
	store           *store.Store
	ctx             context.Context
	channel, server string
}

// Read runs queries on one snapshot.
func (r Records) Read(queries func(*store.Tx)) error { return r.store.Read(r.ctx, queries) }

// ReadUnlessEmpty skips queries that are known to find no row. See the store's method for what they may ask.
func (r Records) ReadUnlessEmpty(key string, queries func(*store.Tx)) error {
	return r.store.ReadUnlessEmpty(r.ctx, key, queries)
}

// Write commits all that change does, or nothing. Rows may refer to the call's channel.
func (r Records) Write(change func(*store.Tx) error) error {
	return r.store.Write(r.ctx, func(tx *store.Tx) error {
		AddChannel(tx, r.channel, r.server)
		return change(tx)
	})
}

// Erase is a Write that deletes what somebody wants gone, along with the names that only it needed.
func (r Records) Erase(erase func(*store.Tx) error) error {
	return r.store.Erase(r.ctx, func(tx *store.Tx) error {
		err := erase(tx)
		store.DeleteUnused(tx)
		return err
	})
}

// EraseMember is Erase for one member, whose row takes all the rest with it. before sees to what outlasts them.
func (r Records) EraseMember(member string, before func(*store.Tx) error) error {
	return r.store.Erase(r.ctx, func(tx *store.Tx) error {
		err := before(tx)
		store.DeleteMember(tx, member)
		return err
	})
}

// AddChannel lets rows refer to a channel. The server is empty in a DM, and where it is not known.
func AddChannel(tx *store.Tx, channel, server string) {
	tx.Exec(`INSERT OR IGNORE INTO channels (id, server) VALUES (?, ?)`, channel, server)
}

// Read returns what some queries find on one snapshot.
func Read[T any](c *Call, queries func(*store.Tx) T) (found T, err error) {
	err = c.Records.Read(func(tx *store.Tx) { found = queries(tx) })
	return found, err
}
