package history

import (
	"cmp"
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/engine/round"
)

// Round is one task that a group plays, each on their own board.
type Round struct {
	// ID sorts a channel's rounds by age.
	ID   string      `json:"id"`
	Host chat.Member `json:"host"`
	Game string      `json:"game"`
	// Number counts a channel's rounds, but not those of nights. Title is the host's own text.
	Number int       `json:"number,omitempty"`
	Title  string    `json:"title,omitempty"`
	Class  ClassTerm `json:"class,omitzero"`
	// Difficulty is empty for a host's own task.
	Difficulty round.Difficulty `json:"difficulty,omitempty"`
	Task       string           `json:"task"`
	Variants   bool             `json:"variants,omitempty"`
	Clock      round.Clock      `json:"clock"`
	// Official says that a moderator started it.
	Official bool     `json:"official,omitempty"`
	Night    NightLeg `json:"night,omitzero"`
	// Community is set in a server, and Season once the round has counted in one.
	Community Community `json:"community,omitempty"`
	Season    int64     `json:"season,omitempty"`
	// Locale is for what is said with no request to answer.
	Locale string `json:"locale,omitempty"`
	// Card is the message on which Play was last pressed.
	Card  string `json:"card,omitempty"`
	Tally Tally  `json:"tally,omitzero"`

	// Unreachable says that the clock stands, because nobody can play.
	Unreachable bool `json:"unreachable,omitempty"`
	// Withdrawn has, until the round closes, an alias for each player who erased their attempt.
	Withdrawn []string `json:"withdrawn,omitempty"`

	Closed  bool `json:"closed,omitempty"`
	Skipped bool `json:"skipped,omitempty"`
	// Ended is when it closed. Earlier releases did not note that.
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
	Difficulty round.Difficulty `json:"difficulty,omitempty"`
	Teams      int              `json:"teams,omitempty"`
	// Auto has the next round start by itself, at NextAt.
	Auto   bool      `json:"auto,omitempty"`
	NextAt time.Time `json:"next_at,omitzero"`
	// Unplayed counts the latest rounds that nobody came to.
	Unplayed int `json:"unplayed,omitempty"`
}

// recentUntil is when the round leaves the standings and, outside a class, expires.
func (r Round) recentUntil() time.Time {
	from := r.Clock.Opened
	if !r.Clock.Due.IsZero() {
		from = cmp.Or(r.Ended, r.Clock.Due)
	}
	return from.Add(KeptDays * 24 * time.Hour)
}

// KeptUntil is when the round and its results expire.
func (r Round) KeptUntil() time.Time {
	if r.Class.Until.After(r.recentUntil()) {
		return r.Class.Until
	}
	return r.recentUntil()
}

// Tally is how a group has done. An open round counts only Players and Done.
type Tally struct {
	Players int `json:"players,omitempty"`
	Done    int `json:"done,omitempty"`
	Solved  int `json:"solved,omitempty"`
	// Tries is the sum over those who solved it.
	Tries    int                 `json:"tries,omitempty"`
	Mistakes []MistakeCount      `json:"mistakes,omitempty"`
	Teams    [MaxTeams]TeamTally `json:"teams,omitzero"`
}

// MaxTeams is the most that a night has.
const MaxTeams = 4

// TeamTally is how one team has done in a round.
type TeamTally struct {
	Players int `json:"players,omitempty"`
	Points  int `json:"points,omitempty"`
}

// Mean is the team's score. Being an average, it gives a larger team no edge.
func (t TeamTally) Mean() float64 { return float64(t.Points) / float64(max(1, t.Players)) }

// MistakeCount is how many players made a mistake.
type MistakeCount struct {
	round.Mistake
	Players int `json:"players"`
}

// add counts a result in, or with a sign of -1 out again.
func (t *Tally) add(result Result, sign int) {
	attempt := result.Attempt
	t.Players += sign
	if result.Team > 0 {
		team := &t.Teams[result.Team-1]
		team.Players, team.Points = team.Players+sign, team.Points+sign*result.Points
	}
	if attempt.Done {
		t.Done += sign
	}
	if attempt.Solved {
		t.Solved, t.Tries = t.Solved+sign, t.Tries+sign*attempt.Tries
	}
	for _, made := range attempt.Mistakes {
		i := slices.IndexFunc(t.Mistakes, func(m MistakeCount) bool { return m.Mistake == made })
		if i < 0 {
			i, t.Mistakes = len(t.Mistakes), append(t.Mistakes, MistakeCount{Mistake: made})
		}
		t.Mistakes[i].Players += sign
	}
}

// CommonestMistake has no Players if nobody made any.
func (t Tally) CommonestMistake() MistakeCount {
	if len(t.Mistakes) == 0 {
		return MistakeCount{}
	}
	return slices.MinFunc(t.Mistakes, func(a, b MistakeCount) int {
		return cmp.Or(cmp.Compare(b.Players, a.Players), cmp.Compare(a.Number, b.Number), cmp.Compare(a.Kind, b.Kind))
	})
}
