package puzzle

import (
	"slices"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

// Difficulty is how hard a task is. Its values are stored.
type Difficulty string

// The difficulties, rising.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
	Expert Difficulty = "expert"
	Master Difficulty = "master"
	Legend Difficulty = "legend"
)

// Difficulties lists them all, rising.
var Difficulties = []Difficulty{Easy, Medium, Hard, Expert, Master, Legend}

// DifficultyChoices is for an option that offers them all.
var DifficultyChoices = play.OneOf("round.difficulty_", Difficulties...)

// Valid lets a control carry a difficulty.
func (d Difficulty) Valid() bool { return slices.Contains(Difficulties, d) }

// Name is empty for no difficulty, as of a host's own task.
func (d Difficulty) Name(say text.Language) string {
	if d == "" {
		return ""
	}
	return say.Text(text.Variant("round.difficulty_", d))
}

// AtMostHard is the difficulty in a game that has no level above Hard.
func (d Difficulty) AtMostHard() Difficulty {
	if d == Expert || d == Master || d == Legend {
		return Hard
	}
	return d
}

// MaxTries is how many answers or games an attempt gets, in a game with no limit of its own.
const MaxTries = 5

// NextSeed is the seed to try when one gives no usable task. It is far from
// those that people type, so that neighbouring seeds do not end on the same task.
func NextSeed(seed uint64) uint64 { return seed + 0x9e3779b97f4a7c15 }

// Mistake is a kind of error, in terms that are the same under every disguise, such as breaking statement number 3.
type Mistake struct {
	Kind   string `json:"kind"`
	Number int    `json:"number,omitempty"`
}
