package train

import (
	"math"
	"time"

	"pondbot/commands/internal/puzzle"
)

// This file is the arithmetic of ratings. Like Glicko it keeps a normal belief about a player's strength, on Elo's
// scale. The update is TrueSkill's for one player and a task of known rating, which keeps a wide belief wide
// through a run of easy wins, so that a strong newcomer rises fast.

const (
	// form is how far one performance strays from a strength. It makes a lead of 200 points win three times in four.
	form = 296
	// aim is the lead, in standard deviations, that wins three times in four.
	aim = 0.674
	// People improve and rust, so a belief widens by this deviation with each puzzle and with each day.
	driftPerPuzzle = 20
	driftPerDay    = 10
	lowestRating   = 100
)

// rating is a strength, with the standard deviation of the belief in it.
type rating struct{ value, deviation int }

var newcomer = rating{value: 1300, deviation: 500}

// rateTask gives 400 points for twice the work.
func rateTask(steps []puzzle.Idea) int {
	work := 0
	for _, step := range steps {
		work += step.Weight
	}
	return round(400*math.Log2(float64(max(work, 1))) - 200)
}

func round(x float64) int { return int(math.Round(x)) }

// spread is the deviation of the player's next performance.
func (r rating) spread() float64 { return math.Hypot(float64(r.deviation), form) }

// suitableTask is the rating of a task that the player should solve three times in four.
func (r rating) suitableTask() int { return r.value - round(aim*r.spread()) }

// rested is the rating after some time without a puzzle.
func (r rating) rested(idle time.Duration) rating {
	days := max(0, idle.Hours()/24)
	widened := math.Hypot(float64(r.deviation), driftPerDay*math.Sqrt(days))
	r.deviation = min(round(widened), newcomer.deviation)
	return r
}

// after is the rating once a task has been solved or missed.
func (r rating) after(task int, solved bool) rating {
	direction := -1.0
	if solved {
		direction = 1
	}
	// margin is how well the outcome was expected, and surprise how far it moves a belief. Both are in spreads.
	margin := direction * float64(r.value-task) / r.spread()
	surprise := normalDensity(margin) / normalBelow(margin)
	// share is the part of the outcome's variance that is doubt about the strength.
	share := math.Pow(float64(r.deviation)/r.spread(), 2)
	narrowed := float64(r.deviation) * math.Sqrt(1-share*surprise*(surprise+margin))
	return rating{
		value:     max(lowestRating, r.value+round(direction*share*surprise*r.spread())),
		deviation: round(math.Hypot(narrowed, driftPerPuzzle)),
	}
}

func normalDensity(x float64) float64 { return math.Exp(-x*x/2) / math.Sqrt(2*math.Pi) }

func normalBelow(x float64) float64 { return math.Erfc(-x/math.Sqrt2) / 2 }
