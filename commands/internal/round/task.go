package round

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
)

// This file gives a new round its tasks.

// drawTask takes no difficulty for medium.
func drawTask(game puzzle.Game, difficulty puzzle.Difficulty, rng *rand.Rand) (task string) {
	for task == "" || !game.Instructive(task) {
		task = game.Set(rng.Uint64(), cmp.Or(difficulty, puzzle.Medium))
	}
	return task
}

// setTasks returns what the host should know about them.
func (h Handlers) setTasks(c *play.Call, r *Round) (note string, err error) {
	if c.Has("task") {
		note, err = h.takeOwnTask(c, r)
	} else {
		note = h.setFromSeed(c, r)
	}
	if err != nil {
		return "", err
	}
	if r.Variants && !h.varies(*r, c.Rand) {
		r.Variants = false
		note = text.Lines(note, c.Say.Text("round.one_version"))
	}
	for _, task := range r.Tasks() {
		r.Ideas = append(r.Ideas, puzzle.Hardest(h.game(*r).Ideas(task)))
	}
	return note, nil
}

func (h Handlers) takeOwnTask(c *play.Call, r *Round) (note string, err error) {
	if c.Int("count", 1) > 1 {
		return "", c.Refuse("round.task_or_count")
	}
	if c.Has("seed") || c.Has("difficulty") {
		note = c.Say.Text("round.own_task")
	}
	// Reading a task tells whether it has a solution.
	if err := h.game(*r).Info().BarSolvers(c); err != nil {
		return "", err
	}
	r.Task, err = h.game(*r).ReadTask(c, c.Text("task", ""))
	return note, err
}

func (h Handlers) setFromSeed(c *play.Call, r *Round) (note string) {
	game := h.game(*r)
	isTyped := strings.TrimSpace(c.Text("seed", "")) != ""
	if isTyped {
		r.Guards = game.Info().Solvers()
	}
	r.Difficulty = puzzle.Difficulty(c.Text("difficulty", string(puzzle.Medium)))
	if game.Info().Homework && r.Difficulty != r.Difficulty.AtMostHard() {
		r.Difficulty = puzzle.Hard
		note = c.Say.Text("round.up_to_hard")
	}
	var seed play.Seed
	// It is the seed that is drawn again, so that the one which the host is shown gives this task.
	for r.Task == "" || (!isTyped && !game.Instructive(r.Task)) {
		seed = c.Seed()
		r.Task = game.Set(seed.Number, r.Difficulty)
	}
	r.addTasks(game, seed.Number, c.Int("count", 1))
	return text.Lines(note, c.Say.Text("round.seed", text.Str("seed", text.Verbatim(seed.Name))))
}

// addTasks follows the first task with those of the next seeds. It repeats one only if the level has too few.
func (r *Round) addTasks(game puzzle.Game, seed uint64, count int) {
	const mostMisses = 50
	for misses := 0; len(r.Tasks()) < count; {
		seed = puzzle.NextSeed(seed)
		task := game.Set(seed, r.Difficulty)
		if !game.Instructive(task) || (misses < mostMisses && slices.Contains(r.Tasks(), task)) {
			misses++
			continue
		}
		r.More = append(r.More, task)
	}
}
