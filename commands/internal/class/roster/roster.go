// Package roster is a channel's class and who is in it, as rounds and the class's own commands both need it.
package roster

import (
	"cmp"
	"slices"
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/store"
)

// MaxPupils is as many as four menus hold.
const MaxPupils = 100

// Class is a channel's pupils, and the rounds that moderators set them.
type Class struct {
	ID, Name string
	// Until is when the class expires, with its roster and its rounds.
	Until time.Time
}

// FindClass returns a channel's class.
func FindClass(tx *store.Tx, channel string) (c Class, found bool) {
	found = tx.Query(`SELECT id, name, until FROM classes WHERE channel = ?`, channel).First(&c.ID, &c.Name, &c.Until)
	return c, found
}

// Pupil is a line of a roster. One who erased their records has only a Number.
type Pupil struct {
	Number int64
	chat.Member
	// KnownAs is their name or id at school, which only moderators may see.
	KnownAs string
	Joined  time.Time
}

// Erased reports whether the pupil erased their records.
func (p Pupil) Erased() bool { return p.ID == "" }

// Roster is a class with its pupils. The zero Roster is no class.
type Roster struct {
	Class
	pupils []Pupil
	// language decides their order.
	language language.Tag
}

// Find returns the class of the call's channel.
func Find(c *play.Call, tx *store.Tx) (r Roster) {
	r.language = language.Make(string(c.ToUser))
	r.Class, _ = FindClass(tx, c.Channel)
	const query = `SELECT number, coalesce(roster.member, ''), coalesce(name, ''), known_as, joined
		FROM roster LEFT JOIN names ON names.member = roster.member AND scope = ? WHERE class = ?`
	for row := range tx.Query(query, c.Scope, r.ID).Rows() {
		var p Pupil
		row.Scan(&p.Number, &p.ID, &p.Name, &p.KnownAs, &p.Joined)
		r.pupils = append(r.pupils, p)
	}
	return r
}

// Load is Find outside a transaction.
func Load(c *play.Call) (Roster, error) {
	return play.Read(c, func(tx *store.Tx) Roster { return Find(c, tx) })
}

// Pupil finds a member who has joined.
func (r Roster) Pupil(member string) (Pupil, bool) {
	return r.First(func(p Pupil) bool { return p.ID == member && !p.Erased() })
}

// First finds a line that fits.
func (r Roster) First(fits func(Pupil) bool) (Pupil, bool) {
	if i := slices.IndexFunc(r.pupils, fits); i >= 0 {
		return r.pupils[i], true
	}
	return Pupil{}, false
}

// Present lists, in the reader's alphabetical order, the pupils who have not erased their records.
func (r Roster) Present() []Pupil {
	present := slices.DeleteFunc(slices.Clone(r.pupils), Pupil.Erased)
	alphabet := collate.New(r.language, collate.Numeric)
	slices.SortFunc(present, func(a, b Pupil) int {
		return cmp.Or(alphabet.CompareString(a.KnownAs, b.KnownAs), cmp.Compare(a.Number, b.Number))
	})
	return present
}

// All is Present, and then the rest.
func (r Roster) All() []Pupil {
	erased := slices.DeleteFunc(slices.Clone(r.pupils), func(p Pupil) bool { return !p.Erased() })
	return append(r.Present(), erased...)
}

// Forget leaves a blank line in each of a member's classes, unless joining and erasing has filled it with those.
func Forget(tx *store.Tx, member string) {
	tx.Exec(`DELETE FROM roster WHERE member = ?
		AND (SELECT count(*) FROM roster other WHERE other.class = roster.class AND other.member IS NULL) >= ?`,
		member, MaxPupils)
	tx.Exec(`UPDATE roster SET member = NULL, known_as = '', folded = '', joined = 0 WHERE member = ?`, member)
}
