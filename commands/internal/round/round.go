package round

import (
	"cmp"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
)

// Round is one task that a group plays, each on their own board. What has no column of its own is stored as JSON.
type Round struct {
	// row is the key that results refer to.
	row     int64
	Channel string `json:"-"`
	// ID sorts a channel's rounds by age.
	ID string `json:"-"`
	// Number counts a channel's rounds, but not those of nights.
	Number int         `json:"-"`
	Host   chat.Member `json:"-"`
	// Official says that a moderator started it.
	Official bool `json:"-"`
	// Class is the ID of the class that it is marked in, if any.
	Class string `json:"-"`
	// Current says that its night is going on, and has got no further.
	Current bool `json:"-"`
	Closed  bool `json:"-"`

	Game string `json:"game"`
	// Title is the host's own text.
	Title string `json:"title,omitempty"`
	// Difficulty is empty for a host's own task.
	Difficulty puzzle.Difficulty `json:"difficulty,omitempty"`
	Task       string            `json:"task"`
	// More has the tasks after the first, and Ideas the idea that each of them all turns on.
	More     []string      `json:"more,omitempty"`
	Ideas    []puzzle.Idea `json:"ideas,omitempty"`
	Variants bool          `json:"variants,omitempty"`
	// Guards names the game whose solvers could tell the task to somebody who guesses the seed that the host typed.
	Guards string   `json:"guards,omitempty"`
	Clock  Clock    `json:"clock"`
	Night  NightLeg `json:"night,omitzero"`
	// Community is set in a server, and Season once the round has counted in one.
	Community play.Community `json:"community,omitempty"`
	Season    int64          `json:"season,omitempty"`
	// Locale is for what is said with no request to answer.
	Locale string `json:"locale,omitempty"`
	// Card is the message on which Play was last pressed.
	Card  string `json:"card,omitempty"`
	Tally Tally  `json:"tally,omitzero"`

	// Unreachable says that the clock stands, because nobody can play.
	Unreachable bool `json:"unreachable,omitempty"`
	// Withdrawn has, until the round closes, an alias for each player who erased their attempt.
	Withdrawn []string `json:"withdrawn,omitempty"`

	// Staged says that a room follows it on a shared screen. Its host there has shown the podium, or Cleared it away.
	Staged      bool `json:"staged,omitempty"`
	PodiumShown bool `json:"podium_shown,omitempty"`
	Cleared     bool `json:"cleared,omitempty"`

	// Schoolwork is a class's homework, also once it is out of the class. It counts in no table and no profile,
	// as those would show who has failed it.
	Schoolwork bool `json:"schoolwork,omitempty"`

	Skipped bool `json:"skipped,omitempty"`
	// Ended is when it closed. Format 1 did not note that.
	Ended time.Time `json:"ended,omitzero"`
}

// NightLeg is a round's place in a game night.
type NightLeg struct {
	ID     string `json:"id"`
	Number int    `json:"number"`
	Of     int    `json:"of"`
	// Final says that the night ended with the round's closing.
	Final bool `json:"final,omitempty"`

	// Games take turns. With none, all that suit a night do.
	Games []string `json:"games,omitempty"`
	// Difficulty is empty if it rises.
	Difficulty puzzle.Difficulty `json:"difficulty,omitempty"`
	// TimeSuits gives each round the time that its difficulty needs, in place of one length for all.
	TimeSuits bool `json:"time_suits,omitempty"`
	Teams     int  `json:"teams,omitempty"`
	// Auto has the next round start by itself, at NextAt.
	Auto   bool      `json:"auto,omitempty"`
	NextAt time.Time `json:"next_at,omitzero"`
	// Unplayed counts the latest rounds that nobody came to.
	Unplayed int `json:"unplayed,omitempty"`
}

func (r Round) inNight() bool { return r.Night.ID != "" }

// showsTable reports whether the round's end comes with the table that it has changed.
func (r Round) showsTable() bool { return (r.inNight() || r.Official) && !r.isHomework() }

// isHomework reports whether the round is work to be done, and not a contest to be won.
func (r Round) isHomework() bool {
	return !r.Clock.isTimed() && (r.Class != "" || r.Schoolwork || r.More != nil || !r.Clock.Due.IsZero())
}

// recentUntil is when the round leaves the standings and, outside a class, expires.
func (r Round) recentUntil() time.Time {
	const day = 24 * time.Hour
	from := r.Clock.Opened
	if !r.Clock.Due.IsZero() {
		from = cmp.Or(r.Ended, r.Clock.Due)
	}
	until := from.Add(play.KeptDays * day)
	// A round that closes only after a long stop still has its result seen.
	if seen := r.Ended.Add(day); seen.After(until) {
		return seen
	}
	return until
}
