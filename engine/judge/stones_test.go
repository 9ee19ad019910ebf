package judge

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pondbot/engine/stones"
)

var bothRules = []stones.Rules{stones.Sliding, stones.Jumping}

func TestEveryStonesStartIsLegalAndCanBeWon(t *testing.T) {
	for _, rules := range bothRules {
		for i, set := range StonesSets(rules, 7) {
			for _, in := range slices.Concat(set.Inputs, slices.Collect(set.Inputs[0].Smaller())) {
				p, err := stones.NewPosition(in.Start...)
				tooLarge := len(p) > 4 || i < 6 && slices.Max(in.Start) > 20
				if err != nil || !slices.Equal(p, in.Start) || tooLarge || rules.Value(p) == 0 {
					t.Errorf("%s, %s: %v (%v)", rules, set.Name, in.Start, err)
				}
			}
		}
	}
}

func TestTheOpponentIsLegalBriefAndUnforgiving(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom(bothRules).Draw(t, "rules")
		set := rapid.SampledFrom(StonesSets(rules, rapid.Uint64().Draw(t, "seed"))).Draw(t, "set")
		in := set.Inputs[rapid.IntRange(0, len(set.Inputs)-1).Draw(t, "test")]
		game, opponent := stones.NewGame(rules, in.Start), in.Opponent()
		if rapid.Bool().Draw(t, "swap sides") {
			game.Played = 1
		}
		winner := game.Turn()
		for !game.Over() {
			var move stones.Move
			if wins := rules.WinningMoves(game.Position); game.Turn() == stones.First && len(wins) > 0 {
				move = rapid.SampledFrom(wins).Draw(t, "move")
			} else {
				move = opponent(game.Position)
			}
			if err := game.Play(move); err != nil || game.Played > 2*50 {
				t.Fatalf("move %d from %v: %v", game.Played, in.Start, err)
			}
		}
		if game.Turn() == winner {
			t.Fatalf("side %d lost from %v", winner, in.Start)
		}
	})
}
