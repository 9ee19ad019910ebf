package play

import (
	"time"

	"pondbot/commands/internal/history"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// This file is how a call reaches what is kept.

// SetLanguage fixes the channel's language, or with an empty one frees it, from this reply on.
func (c *Call) SetLanguage(language text.Language) {
	w, id := c.world, c.Channel
	w.mu.Lock()
	defer w.mu.Unlock()
	w.store.Write(func(sql *session.SQL) { history.SetLanguage(sql, id, language) })
	channel := w.channels[id]
	channel.Language, c.chosen = language, language
	w.channels[id] = channel
	c.followSettings()
}

// Update changes the channel's play in progress under its lock, so change must be brief.
func (c *Call) Update(change func(*session.Tx) error) error {
	return c.world.store.Update(c.Channel, change)
}

// Visit is Update for work that cannot fail.
func (c *Call) Visit(visit func(*session.Tx)) { c.world.store.Visit(c.Channel, visit) }

// Later has the scheduler look at a subject in this channel, unless it is going to already.
func (c *Call) Later(tx *session.Tx, kind history.JobKind, subject string, due time.Time) {
	job, world := history.Job{Channel: c.Channel, Kind: kind, Subject: subject, Planned: time.Now(), Due: due}, c.world
	tx.Write(func(sql *session.SQL) {
		history.AddJob(sql, job)
		world.WakeScheduler() // no sooner, or it could look before the job is there
	})
}

// RunningSince is when the bot was started.
func (c *Call) RunningSince() time.Time { return c.world.started }

// ChangeSettings changes the server's settings, from this reply on. change runs more than once.
func (c *Call) ChangeSettings(change func(*history.Settings)) {
	w, server, now := c.world, c.Community, time.Now()
	w.mu.Lock()
	defer w.mu.Unlock()
	if newer, cached := w.settings[server]; cached {
		c.Settings = newer
	}
	change(&c.Settings)
	w.settings[server] = c.Settings
	c.Write(func(sql *session.SQL) {
		history.ChangeSettings(sql, server, now, change)
		w.WakeScheduler()
	})
	c.followSettings()
}

// In returns a copy of the call that works on another channel's play in progress.
func (c *Call) In(channel string) *Call {
	other := c.clone()
	other.Channel = channel
	return other
}

// Read queries the history. It is not for inside an Update.
func (c *Call) Read(queries func(*session.SQL)) error { return c.world.store.Read(c.Context, queries) }

// Write changes the history, later and perhaps more than once, so statements takes copies of what it needs.
func (c *Call) Write(statements func(*session.SQL)) { c.world.store.Write(statements) }

// UndurableNote warns that what is stored now would not survive a restart, or is empty.
func (c *Call) UndurableNote() string {
	if c.world.store.Durable() {
		return ""
	}
	return c.Say.Text("round.not_durable")
}

// Purge waits until nothing erased lingers on disk, or returns why something may.
func (c *Call) Purge() error { return c.world.store.Purge(c.Context) }

// UpdateOwned is Update, for erasing, on every channel in which the caller owns anything.
func (c *Call) UpdateOwned(change func(*session.Tx) error) error {
	return c.world.store.UpdateOwned(c.Member.ID, change)
}

// WakeScheduler is for statements that add a job.
func (c *Call) WakeScheduler() { c.world.WakeScheduler() }

const paces = session.Shelf[None]("pace")

// TooSoon reports whether something of this name was done in the channel within some time, and otherwise notes that it is now.
func (c *Call) TooSoon(name string, within time.Duration) (tooSoon bool) {
	c.Visit(func(tx *session.Tx) {
		if _, tooSoon = paces.Get(tx, name); !tooSoon {
			tooSoon = paces.Put(tx, name, None{}, session.Terms{Until: time.Now().Add(within)}) != nil
		}
	})
	return tooSoon
}
