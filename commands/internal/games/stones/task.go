package stones

import (
	"iter"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/engine/stones"
)

// task is to beat the perfect bot, moving first. It is written as a position in contest
// notation, followed by the word "jumping" under those rules.
type task struct {
	rules stones.Rules
	start stones.Position
}

// Two stones are won by closing their gap, four by keeping two gaps equal, and six need the XOR.
var stonesAt = map[puzzle.Difficulty]int{puzzle.Easy: 2, puzzle.Medium: 4, puzzle.Hard: 6}

const jumpingSuffix = " " + string(stones.Jumping)

func (t task) String() string {
	if t.rules == stones.Jumping {
		return t.start.String() + jumpingSuffix
	}
	return t.start.String()
}

func (stonesPuzzle) RestoreTask(written string) task {
	rules := stones.Sliding
	squares, jumping := strings.CutSuffix(written, jumpingSuffix)
	if jumping {
		rules = stones.Jumping
	}
	start, err := stones.ParsePosition(squares)
	if err != nil {
		panic(err) // String wrote it
	}
	return task{rules, start}
}

func (stonesPuzzle) Set(seed uint64, difficulty puzzle.Difficulty) task {
	for ; ; seed = puzzle.NextSeed(seed) {
		if start := stones.Sliding.WinningStart(stonesAt[difficulty], seed); everyPairCounts(start) {
			return task{stones.Sliding, start}
		}
	}
}

// everyPairCounts rules out empty and equal gaps, which would make a task as easy as one with fewer stones.
func everyPairCounts(p stones.Position) bool {
	seen := map[int]bool{0: true}
	for _, pair := range stones.Sliding.Pairs(p) {
		if seen[pair.Value] {
			return false
		}
		seen[pair.Value] = true
	}
	return true
}

var rulesWord = regexp.MustCompile(`(?i)\b(sliding|jumping)\b`)

func (stonesPuzzle) ReadTask(c *play.Request, typed string) (task, error) {
	rules := stones.Sliding
	if word := rulesWord.FindString(typed); word != "" {
		rules, typed = stones.Rules(strings.ToLower(word)), strings.Replace(typed, word, "", 1)
	}
	start, err := readPosition(c, typed)
	switch {
	case err != nil:
		return task{}, err
	case rules.Value(start) == 0:
		return task{}, c.Refuse("stones.task_cannot_be_won")
	case !endsWithin(rules, start, longestTry/2):
		return task{}, c.Refuse("stones.task_too_long")
	}
	return task{rules, start}, nil
}

// endsWithin reports whether perfect play is over in so many moves.
func endsWithin(rules stones.Rules, p stones.Position, moves int) bool {
	for ; moves > 0 && !p.Over(); moves-- {
		p = p.After(rules.BestMove(p))
	}
	return p.Over()
}

// movesToShow is how many winning moves in a row are no longer luck.
func (t task) movesToShow() int {
	if len(t.start) <= 2 {
		return 3
	}
	return 4
}

// movesToWin is movesToShow, unless the game itself can be over sooner.
func (t task) movesToWin() int { return t.rules.QuickestWin(t.start, t.movesToShow()) }

// Disguise gives everybody a version that takes as many moves as one model, since time decides the places.
// The model depends on the task alone, and stands in for a player whose draws find no other like it.
func (stonesPuzzle) Disguise(t task, random *rand.Rand) task {
	model, moves := t, 0
	for version, toWin := range t.versions(rand.New(rand.NewPCG(0, 0))) {
		if toWin > moves {
			model, moves = version, toWin
		}
		// A win in one move is so in every disguise.
		if moves == t.movesToShow() || moves == 1 {
			break
		}
	}
	for version, toWin := range t.versions(random) {
		if toWin == moves {
			return version
		}
	}
	return model
}

// versions draws a bounded number of them, each with its movesToWin.
func (t task) versions(random *rand.Rand) iter.Seq2[task, int] {
	const mostDraws = 40
	return func(yield func(task, int) bool) {
		for range mostDraws {
			version := task{t.rules, t.rules.Disguise(t.start, random)}
			// A task that comes back unchanged has no disguise.
			if !yield(version, version.movesToWin()) || slices.Equal(version.start, t.start) {
				return
			}
		}
	}
}

func (stonesPuzzle) Solution(c *play.Request, t task) chat.Message {
	return analysis(c.Say, t.rules, t.start, nil)
}
