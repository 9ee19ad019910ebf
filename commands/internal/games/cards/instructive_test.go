package cards_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	cardsgame "pondbot/commands/internal/games/cards"
	"pondbot/commands/internal/puzzle"
	"pondbot/engine/cards"
)

// neverReversing is the pupil's wrong program.
func neverReversing(deal cards.Deal) string {
	p := cards.Position{Hands: deal.Hands}
	for won := false; !won && p.Moves < deal.Moves; _, won = p.Winner() {
		hand := &p.Hands[p.Turn()]
		card, match := (*hand)[0], slices.Index(p.Table, (*hand)[0])
		*hand, p.Table = (*hand)[1:], append(p.Table, card)
		if p.Moves++; match >= 0 {
			*hand, p.Table = slices.Concat(*hand, p.Table[match:]), p.Table[:match]
		}
	}
	return p.String()
}

func TestAInstructiveTaskCatchesNeverReversingInAnyDisguise(t *testing.T) {
	const seeds = 1000
	rng := rand.New(rand.NewPCG(1, 2))
	for _, difficulty := range []puzzle.Difficulty{puzzle.Easy, puzzle.Medium, puzzle.Hard} {
		telling := 0
		for seed := range uint64(seeds) {
			task := cardsgame.Game.Set(seed, difficulty)
			deal, err := cards.ParseCasual(strings.NewReader(strings.ReplaceAll(task, ";", "\n")))
			if err != nil {
				t.Fatal(err)
			}
			deal = deal.Disguise(rng)
			right, _ := deal.Play(t.Context(), cards.Budget)
			caught := neverReversing(deal) != right.String()
			if cardsgame.Game.Instructive(task) != caught {
				t.Fatalf("%s: Instructive is not %v", task, caught)
			} else if caught {
				telling++
			}
		}
		if t.Logf("%s: %d of %d seeds", difficulty, telling, seeds); telling < seeds/4 {
			t.Errorf("%s: too few seeds to draw from", difficulty)
		}
	}
}
