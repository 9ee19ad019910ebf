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

func TestQuickestWinAgreesWithTryingEveryMove(t *testing.T) {
	const most = 4
	found := map[int]bool{}
	for _, rules := range []stones.Rules{stones.Sliding, stones.Jumping} {
		for seed := range uint64(60) {
			p := rules.WinningStart(1+int(seed%4), seed)
			got, want := rules.QuickestWin(p, most), quickestByTrying(rules, p, most)
			found[want] = true
			if got != want {
				t.Errorf("%s %v: got %d, want %d", rules, p, got, want)
			}
		}
	}
	if len(found) != most {
		t.Errorf("the positions took only %v moves", found)
	}
}
