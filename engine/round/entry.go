package round

import (
	"time"
)

// Difficulty is how hard a round's task is.
type Difficulty string

// The difficulties, rising.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// MaxTries is how many answers or games an attempt gets, in a game with no limit of its own.
const MaxTries = 5

// NextSeed is the seed to try when one gives no usable task. It is far from
// those that people type, so that neighbouring seeds do not end on the same task.
func NextSeed(seed uint64) uint64 { return seed + 0x9e3779b97f4a7c15 }

// Player is all that a round keeps about a person.
type Player struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Entry is one player's part in a round.
type Entry struct {
	Player  Player  `json:"player"`
	Attempt Attempt `json:"attempt"`
	// Turn rises with every change, so that a stale click can be told.
	Turn int `json:"turn,omitempty"`
	// Joined is the round's Elapsed when the player first pressed Play.
	Joined time.Duration `json:"joined"`
	// Seconds runs from then to the player's last move, so a late start costs nothing.
	Seconds int `json:"seconds,omitempty"`
	// Place and Points are set by Grade. An unsolved attempt has neither.
	Place  int `json:"place,omitempty"`
	Points int `json:"points,omitempty"`
}

// Attempt is one player's work on a round. Only the round's game reads its texts.
type Attempt struct {
	// Task is the player's own version of the round's task.
	Task string `json:"task"`
	// Moves includes the bot's, so that a later release restores the same board.
	Moves []string `json:"moves,omitempty"`
	// Draft is an answer still being put together.
	Draft string `json:"draft,omitempty"`
	// Tries counts guesses, answers or games. Fewer is better.
	Tries  int  `json:"tries,omitempty"`
	Solved bool `json:"solved,omitempty"`
	// Done is set once solved or out of tries.
	Done     bool      `json:"done,omitempty"`
	Mistakes []Mistake `json:"mistakes,omitempty"`
}

// Mistake is a kind of error, in terms that are the same under every disguise,
// such as breaking statement number 3.
type Mistake struct {
	Kind   string `json:"kind"`
	Number int    `json:"number,omitempty"`
}
