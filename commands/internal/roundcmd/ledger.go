package roundcmd

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

const (
	// keptDays runs from a round's start, and covers its entries too.
	keptDays = 30
	// The caps are for each host, so that nobody can crowd out a teacher's rounds.
	maxOpenRounds = 10
	maxKeptRounds = 200
	maxPlayers    = 1_000
)

// sheet is a round as it is stored. Entries are stored apart, so a move writes only its own.
type sheet struct {
	// ID sorts a channel's rounds by age.
	ID   string      `json:"id"`
	Host chat.Member `json:"host"`
	Game string      `json:"game"`
	// Difficulty is empty for a host's own task.
	Difficulty round.Difficulty `json:"difficulty,omitempty"`
	Task       string           `json:"task"`
	Variants   bool             `json:"variants,omitempty"`
	Clock      round.Clock      `json:"clock"`
	// Official says that a moderator started the round, and Counts that it has not been reset from the standings since.
	Official bool  `json:"official,omitempty"`
	Counts   bool  `json:"counts,omitempty"`
	Closed   bool  `json:"closed,omitempty"`
	Skipped  bool  `json:"skipped,omitempty"`
	Night    night `json:"night,omitzero"`
	// Locale is the channel's, for what is said with no request to answer.
	Locale string `json:"locale,omitempty"`
	// Withdrawn has, until the round closes, an alias for each player who erased their entry.
	Withdrawn []string `json:"withdrawn,omitempty"`
	// Card is the message on which Play was last pressed.
	Card string `json:"card,omitempty"`
}

const (
	sheets  = session.Shelf[sheet]("round")
	entries = session.Shelf[round.Entry]("entry")
)

// over is true from the deadline on, even in the moment before the round is closed.
func (s sheet) over() bool { return s.Closed || !time.Now().Before(s.Clock.Deadline()) }

func (s sheet) hostedBy(c *play.Call) bool { return s.Host.ID == c.Member.ID }

func (s sheet) keptUntil() time.Time { return s.Clock.Opened.AddDate(0, 0, keptDays) }

func (s sheet) save(tx *session.Tx) error {
	return sheets.Put(tx, s.ID, s, session.Terms{Until: s.keptUntil()})
}

func (s sheet) entryID(player string) string { return s.ID + "/" + player }

func (s sheet) saveEntry(tx *session.Tx, e round.Entry) error {
	return entries.Put(tx, s.entryID(e.Player.ID), e, session.Terms{Until: s.keptUntil(), Owner: e.Player.ID})
}

func (s sheet) entries(c *play.Call) []round.Entry {
	var stored iter.Seq[round.Entry]
	c.Visit(func(tx *session.Tx) { stored = entries.All(tx, s.entryID("")) })
	return slices.Collect(stored)
}

// ranked lists the entries best first, with the places and points that they got on closing.
func (s sheet) ranked(c *play.Call) []round.Entry {
	all := s.entries(c)
	round.Sort(all, s.Clock.Timed())
	return all
}

// add stores a new round, in place of its host's oldest if they have too many.
func (s *sheet) add(c *play.Call, tx *session.Tx) error {
	const digits = 6
	var closed []sheet
	open, number := 0, 0
	for other := range sheets.All(tx, "") {
		number, _ = strconv.Atoi(other.ID[:digits])
		switch {
		case other.Host.ID != s.Host.ID:
		case other.Closed:
			closed = append(closed, other)
		default:
			open++
		}
	}
	if open >= maxOpenRounds {
		return c.Limit("round.too_many_open", text.Int("limit", maxOpenRounds))
	}
	if len(closed) >= maxKeptRounds {
		closed[0].delete(tx)
	}
	s.ID = fmt.Sprintf("%0*d%s", digits, number+1, play.NewID())
	return s.save(tx)
}

func (s sheet) delete(tx *session.Tx) {
	sheets.Delete(tx, s.ID)
	for _, id := range entries.IDs(tx, s.entryID("")) {
		entries.Delete(tx, id)
	}
}

// close grades the round, unless it was skipped.
func (s *sheet) close(tx *session.Tx) error {
	s.Closed, s.Withdrawn = true, nil
	s.Night.Final = s.Night.Final || (s.Night.ID != "" && s.Night.Number == s.Night.Of)
	if !s.Skipped {
		graded := slices.Collect(entries.All(tx, s.entryID("")))
		round.Grade(graded, s.Clock.Timed())
		for _, e := range graded {
			if err := s.saveEntry(tx, e); err != nil {
				return err
			}
		}
	}
	return s.save(tx)
}

// allSheets lists the channel's rounds that pass a test, oldest first.
func allSheets(c *play.Call, wanted func(sheet) bool) []sheet {
	var stored iter.Seq[sheet]
	c.Visit(func(tx *session.Tx) { stored = sheets.All(tx, "") })
	return slices.DeleteFunc(slices.Collect(stored), func(s sheet) bool { return !wanted(s) })
}

func getSheet(c *play.Call, tx *session.Tx, id string) (sheet, error) {
	s, found := sheets.Get(tx, id)
	if !found {
		return s, c.Refuse("round.gone")
	}
	return s, nil
}

// clickedSheet returns the round that a control names.
func clickedSheet(c *play.Call) (s sheet, err error) {
	c.Visit(func(tx *session.Tx) { s, err = getSheet(c, tx, c.Arg(0)) })
	return s, err
}

// hostedSheet returns the round that the caller means to control: the one that
// a control names, or else their newest that is wanted, or else the channel's.
// Only its host or a moderator gets it. none is the catalogue key for there being no such round.
func hostedSheet(c *play.Call, wanted func(sheet) bool, none string) (s sheet, err error) {
	if c.Control != "" {
		s, err = clickedSheet(c)
	} else {
		s, err = newestSheet(c, allSheets(c, wanted), none)
	}
	if err == nil && !s.hostedBy(c) && !c.Moderator {
		return s, c.Refuse("round.host_only", text.Str("name", play.Name(c.ToUser, s.Host)))
	}
	return s, err
}

func newestSheet(c *play.Call, candidates []sheet, none string) (sheet, error) {
	if len(candidates) == 0 {
		return sheet{}, c.Refuse(none)
	}
	for _, s := range slices.Backward(candidates) {
		if s.hostedBy(c) {
			return s, nil
		}
	}
	return candidates[len(candidates)-1], nil
}

func isOpen(s sheet) bool { return !s.Closed }
