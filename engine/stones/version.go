package stones

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"
)

// An effort is what one move of a solution asks of the player: an idea, which finds so many winning moves.
type effort struct {
	idea Idea
	ways int
}

func (t Task) efforts() (efforts []effort) {
	// A host's task may be too large to solve many times over. Only its length counts then.
	if len(t.Start) > masterStones {
		return make([]effort, t.MovesToWin())
	}
	for _, step := range t.Solve() {
		efforts = append(efforts, effort{step.Idea, t.ways(step)})
	}
	return efforts
}

// Disguise returns the task on other squares. All of its versions have the same opening and the same efforts.
// A player whose draws find no such version gets the model.
func (t Task) Disguise(random *rand.Rand) Task {
	model, wanted := t.model()
	for version := range t.versions(random) {
		if slices.Equal(version.efforts(), wanted) {
			return version
		}
	}
	return model
}

// model is a version that depends on the task alone. Of those that take the most moves,
// it has the commonest efforts, so that there are many like it.
func (t Task) model() (model Task, efforts []effort) {
	const sampleSize = 12
	var sample [][]effort
	model = t
	mostAlike := 0
	for version := range t.versions(rand.New(rand.NewPCG(0, 0))) {
		found := version.efforts()
		sample = append(sample, found)
		alike := 0
		for _, earlier := range sample {
			if slices.Equal(earlier, found) {
				alike++
			}
		}
		if cmp.Or(cmp.Compare(len(found), len(efforts)), cmp.Compare(alike, mostAlike)) > 0 {
			model = version
			efforts = found
			mostAlike = alike
		}
		// A full-length version may be rare, but a win in one move is so in every disguise.
		if len(sample) >= sampleSize && (len(efforts) == t.movesToShow() || len(efforts) == 1) {
			break
		}
	}
	return model, efforts
}

// versions draws a bounded number of them, whose first moves are like the task's own.
func (t Task) versions(random *rand.Rand) iter.Seq[Task] {
	const draws = 100
	own := t.opening()
	return func(yield func(Task) bool) {
		for range draws {
			twin := t.Rules.Disguise(t.Start, random)
			if slices.Equal(twin, t.Start) {
				return // it has no disguise
			}
			for _, pinned := range t.pinsFor(twin) {
				version := Task{Rules: t.Rules, Start: twin, Pinned: pinned}
				if version.opening() == own && !yield(version) {
					return
				}
			}
		}
	}
}

// An opening is what the first move asks of the player.
type opening struct {
	// idea is the lightest that finds a winning move, and wins counts them all.
	idea Idea
	wins int
	// widened is the gap that must grow, if one must.
	widened int
	// isWide is set if some stone has more moves than fit a menu.
	isWide bool
}

func (t Task) opening() opening {
	step, _ := t.Explain(t.Start, nil)
	o := opening{idea: step.Idea, wins: len(t.Wins(t.Start))}
	if step.Idea == Widen {
		o.widened = step.From.Value
	}
	for i := range t.Start {
		o.isWide = o.isWide || t.Rules.Room(t.Start, i) > longestReach
	}
	return o
}

// pinsFor lists the squares that might be pinned in a twin.
func (t Task) pinsFor(twin Position) []int {
	if t.Pinned == 0 {
		return []int{0}
	}
	return twin
}
