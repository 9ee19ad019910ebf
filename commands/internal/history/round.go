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
	// Difficulty is empty for a host's own task.
	Difficulty round.Difficulty `json:"difficulty,omitempty"`
	Task       string           `json:"task"`
	Variants   bool             `json:"variants,omitempty"`
	Clock      round.Clock      `json:"clock"`
	// Official says that a moderator started it.
	Official bool     `json:"official,omitempty"`
	Night    NightLeg `json:"night,omitzero"`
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
}

// NightLeg is a round's place in a game night.
type NightLeg struct {
	ID     string `json:"id"`
	Number int    `json:"number"`
	Of     int    `json:"of"`
	// Final says that the night ended with the round's closing.
	Final bool `json:"final,omitempty"`
}

// KeptUntil is when the round and its results expire.
func (r Round) KeptUntil() time.Time { return r.Clock.Opened.AddDate(0, 0, KeptDays) }

// Tally is how a group has done. An open round counts only Players and Done.
type Tally struct {
	Players int `json:"players,omitempty"`
	Done    int `json:"done,omitempty"`
	Solved  int `json:"solved,omitempty"`
	// Tries is the sum over those who solved it.
	Tries    int            `json:"tries,omitempty"`
	Mistakes []MistakeCount `json:"mistakes,omitempty"`
}

// MistakeCount is how many players made a mistake.
type MistakeCount struct {
	round.Mistake
	Players int `json:"players"`
}

// add counts an attempt in, or with a sign of -1 out again.
func (t *Tally) add(attempt round.Attempt, sign int) {
	t.Players += sign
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
