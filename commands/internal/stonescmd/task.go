package stonescmd

import (
	"math/rand/v2"
	"regexp"
	"strings"

	"pondbot/commands/internal/play"
	"pondbot/engine/round"
	"pondbot/engine/stones"
)

// challenge is to beat the perfect bot, moving first. A task is a position in contest
// notation, followed by the word "jumping" under those rules.
type challenge struct{}

// Two stones are won by closing their gap, four by keeping two gaps equal, and six need the XOR.
var stonesAt = map[round.Difficulty]int{round.Easy: 2, round.Medium: 4, round.Hard: 6}

const jumpingSuffix = " " + string(stones.Jumping)

func encodeTask(rules stones.Rules, start stones.Position) string {
	if rules == stones.Jumping {
		return start.String() + jumpingSuffix
	}
	return start.String()
}

func decodeTask(task string) stones.Game {
	rules := stones.Sliding
	squares, jumping := strings.CutSuffix(task, jumpingSuffix)
	if jumping {
		rules = stones.Jumping
	}
	start, err := stones.ParsePosition(squares)
	if err != nil {
		panic(err) // encodeTask wrote it
	}
	return stones.NewGame(rules, start)
}

func (challenge) Set(seed uint64, difficulty round.Difficulty) string {
	for ; ; seed = round.NextSeed(seed) {
		if start := stones.Sliding.WinningStart(stonesAt[difficulty], seed); everyPairCounts(start) {
			return encodeTask(stones.Sliding, start)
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

func (challenge) Read(c *play.Call, typed string) (string, error) {
	rules := stones.Sliding
	if word := rulesWord.FindString(typed); word != "" {
		rules, typed = stones.Rules(strings.ToLower(word)), strings.Replace(typed, word, "", 1)
	}
	start, err := readPosition(c, typed)
	switch {
	case err != nil:
		return "", err
	case rules.Value(start) == 0:
		return "", c.Refuse("stones.task_cannot_be_won")
	case !endsWithin(rules, start, longestTry/2):
		return "", c.Refuse("stones.task_too_long")
	}
	return encodeTask(rules, start), nil
}

// endsWithin reports whether perfect play is over in so many moves.
func endsWithin(rules stones.Rules, p stones.Position, moves int) bool {
	for ; moves > 0 && !p.Over(); moves-- {
		p = p.After(rules.BestMove(p))
	}
	return p.Over()
}

func (challenge) Disguise(task string, random *rand.Rand) string {
	game := decodeTask(task)
	return encodeTask(game.Rules, game.Rules.Disguise(game.Start, random))
}
