package stones_test

import (
	"testing"

	"pondbot/engine/stones"
)

// quickestByTrying plays every legal move, winning or not.
func quickestByTrying(rules stones.Rules, p stones.Position, most int) int {
	if most == 1 {
		return 1
	}
	quickest := most
	for stone := range p {
		for move := range rules.Moves(p, stone) {
			after := p.After(move)
			if after.Over() {
				return 1
			}
			if answered := after.After(rules.BestMove(after)); !answered.Over() {
				quickest = min(quickest, 1+quickestByTrying(rules, answered, most-1))
			}
		}
	}
	return quickest
}

func TestMovesToWinAgreesWithTryingEveryMove(t *testing.T) {
	found := map[int]bool{}
	for _, rules := range []stones.Rules{stones.Sliding, stones.Jumping} {
		for seed := range uint64(60) {
			p := rules.WinningStart(1+int(seed%4), seed)
			most := 4
			if len(p) <= 2 {
				most = 3
			}
			got, want := stones.Task{Rules: rules, Start: p}.MovesToWin(), quickestByTrying(rules, p, most)
			found[want] = true
			if got != want {
				t.Errorf("%s %v: got %d, want %d", rules, p, got, want)
			}
		}
	}
	if len(found) != 4 {
		t.Errorf("the positions took only %v moves", found)
	}
}
