package class

import (
	"cmp"
	"database/sql"
	"slices"
	"strconv"
	"time"

	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/round"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file works out every pupil's mark for every assignment.

// fullMark is what a new grade item in Moodle is out of.
const fullMark = 100

// Book is a class's marks at one moment.
type Book struct {
	roster.Roster
	// Assignments has the oldest first.
	Assignments []Assignment
}

// Assignment is a column of the gradebook: a round, or a file that was imported.
type Assignment struct {
	ID string
	// Title is bare text.
	Title string
	// Round is nil for an import.
	Round *round.Round

	// These go by a pupil's line.
	results    map[int64]round.Result
	extensions map[int64]time.Time
	// stored has an import's marks, or those that a pupil's former account left when it erased its work.
	stored, byHand map[int64]Mark
}

// Mark is a cell of the gradebook. The zero Mark is a blank.
type Mark struct {
	Points         int
	Given, Excused bool
	// SetByHand is when a teacher set it, if one did.
	SetByHand time.Time
	// Due is set for a blank that the pupil can still fill.
	Due time.Time
}

// readBook returns the marks of the caller's channel.
func (h Handlers) readBook(c *play.Call) (Book, error) { return h.readBookFor(c, round.EveryLine) }

// readBookFor may leave out the work of all but one line, so that a class can look at its marks all at once.
func (h Handlers) readBookFor(c *play.Call, line int64) (book Book, err error) {
	err = c.Work(play.Medium, func() error {
		return c.Records.Read(func(tx *store.Tx) {
			book.Roster = roster.Find(c, tx)
			book.Assignments = h.assignments(c, tx, book.ID)
			for i := range book.Assignments {
				book.Assignments[i].readMarks(tx, book.ID, line)
			}
		})
	})
	return book, err
}

// assignments lists them with no marks.
func (h Handlers) assignments(c *play.Call, tx *store.Tx, class string) (all []Assignment) {
	for _, r := range round.InClass(tx, class) {
		all = append(all, Assignment{ID: r.ID, Title: h.Rounds.Label(c.ToUser, r), Round: &r})
	}
	for row := range tx.Query(`SELECT id, title FROM imports WHERE class = ?`, class).Rows() {
		var a Assignment
		row.Scan(&a.ID, &a.Title)
		all = append(all, a)
	}
	slices.SortFunc(all, func(a, b Assignment) int { return cmp.Compare(a.ID, b.ID) })
	return all
}

// findAssignment reads one with its marks, as readBookFor does. It has no ID if it is gone.
func (h Handlers) findAssignment(c *play.Call, tx *store.Tx, class, id string, line int64) Assignment {
	for _, a := range h.assignments(c, tx, class) {
		if a.ID == id {
			a.readMarks(tx, class, line)
			return a
		}
	}
	return Assignment{}
}

func (a *Assignment) readMarks(tx *store.Tx, class string, wanted int64) {
	if a.Round != nil {
		a.results = a.Round.ResultsByLine(tx, wanted)
		a.extensions = a.Round.Extensions(tx)
	}
	a.stored = map[int64]Mark{}
	a.byHand = map[int64]Mark{}
	const query = `SELECT line, by_hand, mark, made FROM roster JOIN marks ON line = number
		WHERE class = ? AND assignment = ?`
	for row := range tx.Query(query, class, a.ID).Rows() {
		var line int64
		var byHand bool
		var points sql.NullInt64
		var made time.Time
		row.Scan(&line, &byHand, &points, &made)
		mark := Mark{Points: int(points.Int64), Given: points.Valid, Excused: !points.Valid}
		if byHand {
			mark.SetByHand = made
			a.byHand[line] = mark
		} else {
			a.stored[line] = mark
		}
	}
}

// MarkOf is the mark that counts.
func (a Assignment) MarkOf(pupil roster.Pupil) Mark {
	if mark, isSet := a.byHand[pupil.Number]; isSet {
		return mark
	}
	return a.earnedBy(pupil)
}

// earnedBy is blank for a round that the pupil can still solve, and for one that closed before they joined.
func (a Assignment) earnedBy(pupil roster.Pupil) Mark {
	r := a.Round
	if r == nil {
		return a.stored[pupil.Number]
	}
	result, begun := a.results[pupil.Number]
	ownDeadline, extended := a.extensions[pupil.Number]
	left := a.stored[pupil.Number]
	share := Mark{Points: max(r.Share(result), left.Points), Given: true}
	switch {
	case share.Points == fullMark, result.Done && (!r.Closed || result.Late):
		return share
	case !r.Closed && ownDeadline.Before(r.Clock.Deadline()):
		return Mark{Due: r.Clock.Deadline()}
	case !r.Closed, time.Now().Before(ownDeadline):
		return Mark{Due: ownDeadline}
	case begun, extended, left.Given, !pupil.Joined.After(r.Ended):
		return share
	}
	return Mark{}
}

// Words is empty for a blank.
func (m Mark) Words(say text.Language) string {
	switch {
	case m.Excused:
		return say.Text("class.excused")
	case m.Given:
		return strconv.Itoa(m.Points)
	}
	return ""
}

// Average leaves out blanks and what was excused.
func (b Book) Average(pupil roster.Pupil) Mark {
	sum, count := 0, 0
	for _, a := range b.Assignments {
		if mark := a.MarkOf(pupil); mark.Given {
			sum += mark.Points
			count++
		}
	}
	return Mark{Points: (sum + count/2) / max(1, count), Given: count > 0}
}
