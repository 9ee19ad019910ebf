package history

import (
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/engine/session"
)

const (
	// MaxPupils is as many as four menus hold.
	MaxPupils = 100
	// MaxClassRounds stands in for the cap on each host's rounds, which would drop marks.
	MaxClassRounds = 400
)

// Class is a channel's pupils, and the rounds that moderators set them.
type Class struct {
	ClassTerm
	Name string
}

// ClassTerm is what a round knows of its class.
type ClassTerm struct {
	ID string `json:"id"`
	// Until is when the class expires, with its roster and its rounds.
	Until time.Time `json:"until"`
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

// OpenClass does nothing in a channel that has one.
func OpenClass(sql *session.SQL, channel, id, name string, now time.Time) {
	sql.Exec(`DELETE FROM classes WHERE channel = ? AND until <= ?`, channel, now)
	sql.Exec(`INSERT OR IGNORE INTO classes VALUES (?, ?, ?, ?)`, id, channel, name, keptFrom(now))
}

// FindClass returns a channel's class, unless it has expired.
func FindClass(sql *session.SQL, channel string) (c Class, found bool) {
	found = session.First(sql.Rows(`SELECT id, until, name FROM classes WHERE channel = ? AND until > ?`, channel, time.Now()), &c.ID, &c.Until, &c.Name)
	return c, found
}

// CloseClass deletes a class and its roster. Its rounds are kept no longer than any others.
func CloseClass(sql *session.SQL, id string, now time.Time) {
	deleteRounds(sql, `WHERE `+inClass+` AND recent_until <= ?`, id, now)
	sql.Exec(`UPDATE rounds SET class = '', until = recent_until, details = json_remove(details, '$.class') WHERE `+inClass, id)
	sql.Exec(`DELETE FROM classes WHERE id = ?`, id)
}

// inClass repeats the condition of its index, which SQLite would not use otherwise.
const inClass = `class = ? AND class != ''`

// Enrol adds a pupil or changes their names, unless the class is gone or full, or another pupil is known as that.
func Enrol(sql *session.SQL, class string, p Pupil) {
	folded := strings.ToLower(p.KnownAs)
	if session.First(sql.Rows(`SELECT 1 FROM roster WHERE class = ? AND folded = ? AND member != ?`, class, folded, p.ID)) {
		return
	}
	sql.Exec(`UPDATE roster SET name = ?, known_as = ?, folded = ? WHERE class = ? AND member = ?`, p.Name, p.KnownAs, folded, class, p.ID)
	sql.Exec(`INSERT INTO roster SELECT NULL, id, ?2, ?3, ?4, ?5, ?6 FROM classes WHERE id = ?1
		AND NOT EXISTS (SELECT 1 FROM roster WHERE class = ?1 AND member = ?2)
		AND (SELECT count(*) FROM roster WHERE class = ?1 AND member != '') < ?7`, class, p.ID, p.Name, p.KnownAs, folded, p.Joined, MaxPupils)
}

// RemovePupil leaves their results, so that joining again brings their marks back.
func RemovePupil(sql *session.SQL, class string, number int64) {
	sql.Exec(`DELETE FROM roster WHERE class = ? AND number = ?`, class, number)
}

// Pupils is a class's roster, in no order.
func Pupils(sql *session.SQL, class string) (pupils []Pupil) {
	for row := range sql.Rows(`SELECT number, member, name, known_as, joined FROM roster WHERE class = ?`, class) {
		var p Pupil
		row.Scan(&p.Number, &p.ID, &p.Name, &p.KnownAs, &p.Joined)
		pupils = append(pupils, p)
	}
	return pupils
}

// erasePupil leaves a blank line in each roster, as long as joining and erasing has not filled it with those.
func erasePupil(sql *session.SQL, member string) {
	sql.Exec(`DELETE FROM roster WHERE member = ? AND (SELECT count(*) FROM roster other WHERE other.class = roster.class AND other.member = '') >= ?`, member, MaxPupils)
	sql.Exec(`UPDATE roster SET member = '', name = '', known_as = '', folded = '', joined = 0 WHERE member = ?`, member)
}

// CountClassRounds counts those that have closed.
func CountClassRounds(sql *session.SQL, class string) (count int) {
	session.First(sql.Rows(`SELECT count(*) FROM rounds WHERE `+inClass, class), &count)
	return count
}

// MarkedRound is a round with, for each member who has finished it, whether they were right.
type MarkedRound struct {
	Round
	Right map[string]bool
}

// MarkedRounds lists a class's closed rounds, in no order.
func MarkedRounds(sql *session.SQL, class string) (marked []MarkedRound) {
	right := map[int64]map[string]bool{}
	for row := range sql.Rows(`SELECT number, details FROM rounds WHERE `+inClass, class) {
		var number int64
		m := MarkedRound{Right: map[string]bool{}}
		row.Scan(&number, &m.Round)
		marked, right[number] = append(marked, m), m.Right
	}
	for row := range sql.Rows(`SELECT round, member, solved FROM rounds JOIN results ON round = number WHERE `+inClass, class) {
		var number int64
		var member string
		var solved bool
		row.Scan(&number, &member, &solved)
		right[number][member] = solved
	}
	return marked
}
