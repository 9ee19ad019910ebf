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
	for p.Moves < deal.Moves {
		hand := &p.Hands[p.Turn()]
		card := (*hand)[0]
		match := slices.Index(p.Table, card)
		*hand = (*hand)[1:]
		p.Table = append(p.Table, card)
		p.Moves++
		if match >= 0 {
			*hand = slices.Concat(*hand, p.Table[match:])
			p.Table = p.Table[:match]
		}
		if _, won := p.Winner(); won {
			break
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
		t.Logf("%s: %d of %d seeds", difficulty, telling, seeds)
		if telling < seeds/4 {
			t.Errorf("%s: too few seeds to draw from", difficulty)
		}
	}
}
