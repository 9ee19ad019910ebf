// Package round grades a group of players who each work on the same task.
package round

import "slices"

// Difficulty is how hard a round's task is.
type Difficulty string

// The difficulties, rising.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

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

// Note records a mistake, once for each player.
func (a *Attempt) Note(m Mistake) {
	if !slices.Contains(a.Mistakes, m) {
		a.Mistakes = append(a.Mistakes, m)
	}
}
