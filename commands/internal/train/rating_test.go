package train

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pondbot/commands/internal/games/cards"
	"pondbot/commands/internal/games/frogs"
	"pondbot/commands/internal/games/kuru"
	"pondbot/commands/internal/games/stones"
	"pondbot/commands/internal/puzzle"
)

// pool has real tasks of each level, made once, as the simulation draws tens of thousands.
type pool map[puzzle.Difficulty][]exercise

func newPool(game puzzle.Game) pool {
	const perLevel = 20
	p := pool{}
	for _, level := range puzzle.Difficulties {
		for seed := range uint64(perLevel) {
			p[level] = append(p[level], newExercise(game, seed, level))
		}
	}
	return p
}

// player solves by Elo's logistic curve, which is not the one that the rating assumes.
type player struct {
	record
	strength int
	rng      *rand.Rand
}

func (p *player) plays(tasks pool) (solved bool) {
	draw := func(level puzzle.Difficulty) exercise { return tasks[level][p.rng.IntN(len(tasks[level]))] }
	p.latest = p.choose(draw, p.rng)
	for _, idea := range p.untaught(p.latest) {
		p.taught = append(p.taught, taughtIdea{Idea: idea})
	}
	solved = p.rng.Float64() < 1/(1+math.Pow(10, float64(p.latest.Rating-p.strength)/400))
	p.rating = p.after(p.latest.Rating, solved)
	return solved
}

// findings are of many players of one strength.
type findings struct {
	// After 20 puzzles: the mean of rating less strength, the median of its size,
	// and the share of players for whom that is within two of the deviations that they are shown.
	bias, medianError int
	covered           float64
	// solved is the share of the next 20.
	solved float64
}

func simulate(tasks pool, strength int) (f findings) {
	const (
		players = 200
		puzzles = 20
	)
	var misses []int
	for seed := range uint64(players) {
		p := player{record{rating: newcomer}, strength, rand.New(rand.NewPCG(seed, uint64(strength)))}
		for range puzzles {
			p.plays(tasks)
		}
		miss := max(p.value-strength, strength-p.value)
		misses = append(misses, miss)
		f.bias += p.value - strength
		if miss <= 2*p.deviation {
			f.covered += 1.0 / players
		}
		for range puzzles {
			if p.plays(tasks) {
				f.solved += 1.0 / (players * puzzles)
			}
		}
	}
	slices.Sort(misses)
	f.medianError = misses[players/2]
	f.bias /= players
	return f
}

func TestTheRatingFindsAPlayerWithinTwentyPuzzles(t *testing.T) {
	strengths := []int{1100, 1400, 1700, 2000, 2200}
	for _, game := range []puzzle.Game{stones.Game, kuru.Game, cards.Stack, frogs.Deduce} {
		tasks := newPool(game)
		var solved float64
		for _, strength := range strengths {
			f := simulate(tasks, strength)
			t.Logf("%-6s %d: off by %3d (mean %+4d), covered %.2f, solved %.2f",
				game.Info().Name, strength, f.medianError, f.bias, f.covered, f.solved)
			// Neighbouring levels are about 250 points apart. At either end a game runs out of tasks that suit.
			if f.medianError > 100 || f.covered < 0.9 || math.Abs(f.solved-0.75) > 0.1 {
				t.Errorf("%s at %d: %+v", game.Info().Name, strength, f)
			}
			solved += f.solved / float64(len(strengths))
		}
		if math.Abs(solved-0.75) > 0.02 {
			t.Errorf("%s: %.2f of all puzzles were solved", game.Info().Name, solved)
		}
	}
}

func TestTheRatingFollowsAPlayerWhoImproves(t *testing.T) {
	const players = 50
	tasks := newPool(kuru.Game)
	total := 0
	for seed := range uint64(players) {
		p := player{record{rating: newcomer}, 1300, rand.New(rand.NewPCG(seed, 0))}
		for range 200 {
			p.plays(tasks)
		}
		p.strength = 1800
		for range 60 {
			p.plays(tasks)
		}
		total += p.value
	}
	if mean := total / players; mean < 1675 {
		t.Errorf("60 puzzles after a leap from 1300 to 1800, the mean rating is %d", mean)
	}
}

func TestAnOutcomeMovesARatingItsOwnWay(t *testing.T) {
	for _, before := range []rating{newcomer, {lowestRating, 90}, {3500, 90}, {3500, 500}} {
		for task := 400; task <= 3200; task += 100 {
			won := before.after(task, true)
			lost := before.after(task, false)
			if won.value < before.value || lost.value > before.value || lost.value < lowestRating {
				t.Errorf("%v on %d goes to %v or %v", before, task, won, lost)
			}
			if min(won.deviation, lost.deviation) < 80 || max(won.deviation, lost.deviation) > newcomer.deviation {
				t.Errorf("%v on %d leaves the deviations of %v or %v", before, task, won, lost)
			}
		}
	}
}

func TestRestWidensARatingUpToANewcomers(t *testing.T) {
	const day = 24 * time.Hour
	settled := rating{1700, 90}
	for idle, want := range map[time.Duration]int{-day: 90, time.Hour: 90, 144 * day: 150, 9000 * day: 500} {
		if got := settled.rested(idle); got != (rating{1700, want}) {
			t.Errorf("after %v it is %v, want a deviation of %d", idle, got, want)
		}
	}
}
