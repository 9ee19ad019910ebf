package stones

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

// Two stones are won by closing their gap, four by keeping two gaps equal, and six need the XOR.
var stonesAt = map[puzzle.Difficulty]int{puzzle.Easy: 2, puzzle.Medium: 4, puzzle.Hard: 6}

func (stonesPuzzle) Set(seed uint64, difficulty puzzle.Difficulty) stones.Task {
	switch difficulty {
	case puzzle.Expert:
		return stones.ExpertTask(seed)
	case puzzle.Master:
		return stones.MasterTask(seed)
	case puzzle.Legend:
		return stones.LegendTask(seed)
	}
	for ; ; seed = puzzle.NextSeed(seed) {
		if start := stones.Sliding.WinningStart(stonesAt[difficulty], seed); everyPairCounts(start) {
			return stones.Task{Rules: stones.Sliding, Start: start}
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

var (
	rulesWord = regexp.MustCompile(`(?i)\b(sliding|jumping)\b`)
	pinWords  = regexp.MustCompile(`(?i)\b` + stones.PinnedWord + `\b[\s:=]*(\d*)`)
)

// splitTask takes the rules and the pin out of a written task, and leaves the squares of its start.
// A pin with no usable square is on -1, where no stone can be.
func splitTask(written string) (t stones.Task, squares string) {
	t.Rules = stones.Sliding
	if word := rulesWord.FindString(written); word != "" {
		t.Rules = stones.Rules(strings.ToLower(word))
		written = strings.Replace(written, word, "", 1)
	}
	if pin := pinWords.FindStringSubmatch(written); pin != nil {
		t.Pinned = -1
		if square, err := strconv.Atoi(pin[1]); err == nil {
			t.Pinned = square
		}
		written = strings.Replace(written, pin[0], "", 1)
	}
	return t, written
}

func (stonesPuzzle) RestoreTask(written string) stones.Task {
	t, squares := splitTask(written)
	start, err := stones.ParsePosition(squares)
	if err != nil {
		panic(err) // String wrote it
	}
	t.Start = start
	return t
}

// shortStrip holds every task that a level sets, and its versions.
const shortStrip = 200

func (stonesPuzzle) ReadTask(c *play.Request, typed string) (t stones.Task, err error) {
	t, squares := splitTask(typed)
	t.Start, err = readPosition(c, squares)
	if err != nil {
		return t, err
	}
	_, pinsAStone := t.Start.Index(t.Pinned)
	switch {
	case t.Pinned != 0 && !pinsAStone:
		return t, c.Refuse("stones.task_pin_on_no_stone", text.Str("task", text.Code(examples[stones.Widen])))
	case len(t.Wins(t.Start)) == 0:
		return t, c.Refuse("stones.task_cannot_be_won")
	case t.Start[len(t.Start)-1] > shortStrip && !endsWithin(t.Rules, t.Start, longestTry/2):
		return t, c.Refuse("stones.task_too_long")
	}
	return t, nil
}

// endsWithin reports whether perfect play is over in so many moves.
func endsWithin(rules stones.Rules, p stones.Position, moves int) bool {
	for ; moves > 0 && !p.Over(); moves-- {
		p = p.After(rules.BestMove(p))
	}
	return p.Over()
}

func (stonesPuzzle) Disguise(t stones.Task, random *rand.Rand) stones.Task { return t.Disguise(random) }

func (stonesPuzzle) Solution(c *play.Request, t stones.Task) chat.Message {
	return analysis(c.Say, t, walkButton(c.Say, t))
}
