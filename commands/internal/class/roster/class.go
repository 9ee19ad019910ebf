// Package roster is a channel's class and who is in it, as rounds and the class's own commands both need it.
package roster

import (
	"time"

	"pondbot/commands/internal/play"
	"pondbot/commands/store"
)

// Class is a channel's pupils, and the work that moderators set them.
type Class struct {
	ID, Name string
	// Until is when the class expires, with its roster and its rounds.
	Until time.Time
	// Teacher is the ID of whoever last set it work, unless they have erased themselves.
	Teacher string
	// Locale is for what is said with no request to answer.
	Locale string
}

// FindClass returns a channel's class.
func FindClass(tx *store.Tx, channel string) (c Class, found bool) {
	const query = `SELECT id, name, until, coalesce(teacher, ''), locale FROM classes WHERE channel = ?`
	found = tx.Query(query, channel).First(&c.ID, &c.Name, &c.Until, &c.Teacher, &c.Locale)
	return c, found
}

// NoteWork keeps the class for the whole of its time again, from now.
func (class Class) NoteWork(tx *store.Tx, teacher string) {
	store.AddMember(tx, teacher)
	tx.Exec(`UPDATE classes SET until = max(until, ?), teacher = ?, warned = FALSE WHERE id = ?`,
		play.KeptFrom(time.Now()), teacher, class.ID)
}
