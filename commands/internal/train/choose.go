package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"pondbot/commands/internal/puzzle"
)

// exercise is a task as the trainer sees it. Its JSON is stored.
type exercise struct {
	Task   string            `json:"task"`
	Level  puzzle.Difficulty `json:"level"`
	Rating int               `json:"rating"`
	// Ideas has each that the solution needs once, in the order of its first use.
	Ideas []puzzle.Idea `json:"ideas"`

	Board string `json:"board"`
	// Counted says that its outcome has changed the rating, by Change, and has made the member master some ideas.
	Counted  bool          `json:"counted,omitempty"`
	Change   int           `json:"change,omitempty"`
	Mastered []puzzle.Idea `json:"mastered,omitempty"`
}

func newExercise(game puzzle.Playable, seed uint64, level puzzle.Difficulty) exercise {
	task := game.Set(seed, level)
	steps := game.Ideas(task)
	e := exercise{Task: task, Level: level, Rating: rateTask(steps)}
	for _, idea := range steps {
		if !slices.Contains(e.Ideas, idea) {
			e.Ideas = append(e.Ideas, idea)
		}
	}
	return e
}

// choose draws some tasks and takes the one that suits the member best. Levels overlap and differ between games,
// so it starts at that of the last puzzle, and goes up after a task that is too easy and down after any other.
func (r record) choose(draw func(puzzle.Difficulty) exercise, rng *rand.Rand) (chosen exercise) {
	const (
		// A draw spends its level's number, as the harder tasks take longer to make.
		budget = 40
		// The aim strays so many points either way, so that where a game has no task between two ratings it gets both.
		stray = 150
		// perFurtherLesson is how many points from the aim it is worth going to teach one idea at a time.
		perFurtherLesson = 60
		tieBreak         = 20
	)
	wanted := r.suitableTask() - stray + rng.IntN(2*stray)
	level := max(0, slices.Index(puzzle.Difficulties, r.latest.Level))
	leastCost := math.MaxInt
	for spent := 0; spent < budget; spent += level + 1 {
		e := draw(puzzle.Difficulties[level])
		furtherLessons := max(0, len(r.untaught(e))-1)
		distance := max(e.Rating-wanted, wanted-e.Rating)
		cost := distance + furtherLessons*perFurtherLesson + rng.IntN(tieBreak)
		if cost < leastCost {
			chosen = e
			leastCost = cost
		}
		if e.Rating < wanted {
			level = min(level+1, len(puzzle.Difficulties)-1)
		} else {
			level = max(level-1, 0)
		}
	}
	return chosen
}
