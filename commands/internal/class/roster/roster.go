package roster

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// MaxPupils is as many as four menus hold.
const MaxPupils = 100

// Pupil is a line of a roster. Marks belong to it, whichever account or seat is linked to it.
type Pupil struct {
	Number int64
	// Member has no ID while nobody is linked.
	chat.Member
	// KnownAs is their name or id at school, which only moderators may see. It is empty once they are erased.
	KnownAs string
	// Listed says that KnownAs is an id from the teacher's list, and ListedName is the name beside it there, if any.
	Listed     bool
	ListedName string
	// Removed lines are kept out of sight, so that a pupil who comes back has the same marks.
	Removed bool
	Joined  time.Time
	// HasCode says that a room has given the line a personal code, which is then the only way to take it.
	HasCode bool
	// HasNamesake says that the list has their name twice, in any order of its words.
	HasNamesake bool
}

// Erased reports whether the pupil erased their records.
func (p Pupil) Erased() bool { return p.KnownAs == "" }

// Label is what a teacher calls the pupil.
func (p Pupil) Label() string { return cmp.Or(p.ListedName, p.KnownAs) + p.distinction() }

// ShortLabel clips the name, and keeps what tells namesakes apart.
func (p Pupil) ShortLabel(length int) string {
	return text.Clip(cmp.Or(p.ListedName, p.KnownAs), length) + p.distinction()
}

func (p Pupil) distinction() string {
	if !p.HasNamesake {
		return ""
	}
	return " (" + p.KnownAs + ")"
}

// Value stands for the pupil in a menu or a suggestion.
func (p Pupil) Value() string { return "line-" + strconv.FormatInt(p.Number, 10) }

// Roster is a class with its pupils. The zero Roster is no class.
type Roster struct {
	Class
	// Lines has the removed and the erased too, in no order.
	Lines []Pupil
	// language decides the order in which they are shown.
	language language.Tag
}

// Find returns the class of the call's channel.
func Find(c *play.Call, tx *store.Tx) (r Roster) {
	r.language = language.Make(string(c.ToUser))
	r.Class, _ = FindClass(tx, c.Channel)
	const query = `SELECT number, coalesce(roster.member, ''), coalesce(names.name, ''), known_as,
			listed, roster.name, removed, joined, code IS NOT NULL
		FROM roster LEFT JOIN names ON names.member = roster.member AND scope = ? WHERE class = ?`
	for row := range tx.Query(query, c.Scope, r.ID).Rows() {
		var p Pupil
		row.Scan(&p.Number, &p.ID, &p.Name, &p.KnownAs, &p.Listed, &p.ListedName, &p.Removed, &p.Joined, &p.HasCode)
		r.Lines = append(r.Lines, p)
	}
	markNamesakes(r.Lines)
	return r
}

func markNamesakes(lines []Pupil) {
	firstCalled := map[string]int{}
	for i, p := range lines {
		if p.Removed || p.ListedName == "" {
			continue
		}
		name := Likeness(p.ListedName)
		if first, taken := firstCalled[name]; taken {
			lines[first].HasNamesake = true
			lines[i].HasNamesake = true
		} else {
			firstCalled[name] = i
		}
	}
}

// Load is Find outside a transaction.
func Load(c *play.Call) (Roster, error) {
	return play.Read(c, func(tx *store.Tx) Roster { return Find(c, tx) })
}

// LineOf is the Number of the line that a member's work counts for, or 0.
func LineOf(tx *store.Tx, class, member string) (line int64) {
	if class != "" {
		tx.Query(`SELECT number FROM roster WHERE class = ? AND member = ? AND NOT removed`, class, member).First(&line)
	}
	return line
}

// Pupil finds a member who is in the class.
func (r Roster) Pupil(member string) (Pupil, bool) {
	return r.First(func(p Pupil) bool { return p.ID == member && !p.Removed })
}

// Line finds a pupil by their Number.
func (r Roster) Line(number int64) (Pupil, bool) {
	return r.First(func(p Pupil) bool { return p.Number == number })
}

// WithValue finds the pupil who was picked in a menu.
func (r Roster) WithValue(value string) (Pupil, bool) {
	return r.First(func(p Pupil) bool { return p.Value() == value })
}

// First finds a line that fits.
func (r Roster) First(fits func(Pupil) bool) (Pupil, bool) {
	if i := slices.IndexFunc(r.Lines, fits); i >= 0 {
		return r.Lines[i], true
	}
	return Pupil{}, false
}

// Where lists the lines that fit, in the reader's alphabetical order.
func (r Roster) Where(fits func(Pupil) bool) []Pupil {
	found := slices.DeleteFunc(slices.Clone(r.Lines), func(p Pupil) bool { return !fits(p) })
	alphabet := collate.New(r.language, collate.Numeric)
	slices.SortFunc(found, func(a, b Pupil) int {
		return cmp.Or(alphabet.CompareString(a.Label(), b.Label()), cmp.Compare(a.Number, b.Number))
	})
	return found
}

// Present lists those who are neither removed nor erased.
func (r Roster) Present() []Pupil {
	return r.Where(func(p Pupil) bool { return !p.Removed && !p.Erased() })
}

// All is Present, and then the erased.
func (r Roster) All() []Pupil {
	return append(r.Present(), r.Where(func(p Pupil) bool { return !p.Removed && p.Erased() })...)
}

// HasList reports whether the teacher has given a list, which pupils must then be on to join.
func (r Roster) HasList() bool {
	_, found := r.First(func(p Pupil) bool { return p.Listed && !p.Removed })
	return found
}

// Forget leaves a blank line in each of a member's classes, unless joining and erasing has filled it with those.
func Forget(tx *store.Tx, member string) {
	tx.Exec(`INSERT INTO roster (class, known_as, joined)
		SELECT class, '', 0 FROM roster WHERE member = ? AND NOT removed
		AND (SELECT count(*) FROM roster other WHERE other.class = roster.class AND other.known_as = '') < ?`,
		member, MaxPupils)
	tx.Exec(`DELETE FROM roster WHERE member = ?`, member)
}
