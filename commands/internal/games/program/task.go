package program

import (
	"fmt"
	"math/rand/v2"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
)

// task stands for an input file.
type task struct {
	Difficulty puzzle.Difficulty `json:"difficulty"`
	Seed       uint64            `json:"seed"`
}

const taskFormat = "%s %d"

func (t task) String() string { return fmt.Sprintf(taskFormat, t.Difficulty, t.Seed) }

func (filePuzzle) Set(seed uint64, difficulty puzzle.Difficulty) task {
	return task{difficulty.AtMostHard(), seed}
}

func (filePuzzle) RestoreTask(written string) (t task) {
	if _, err := fmt.Sscanf(written, taskFormat, &t.Difficulty, &t.Seed); err != nil {
		panic(err) // String wrote it
	}
	return t
}

func (filePuzzle) ReadTask(c *play.Request, _ string) (task, error) {
	return task{}, c.Refuse("program.no_own_task")
}

// Disguise draws another file of the same size.
func (filePuzzle) Disguise(t task, rng *rand.Rand) task { return task{t.Difficulty, rng.Uint64()} }

func (p filePuzzle) inputOf(t task) input { return p.input(t.Seed, t.Difficulty) }
