package frogs

import (
	"slices"
	"testing"

	"pondbot/engine/frogs/internal/book"
	"pondbot/engine/frogs/internal/rules"
)

// An upgrade follows a retired book, and switches to this release after every possible row.
type upgrade struct {
	t    *testing.T
	size Size
	seed uint64
}

// beforeSwitch stands at a guess that the earlier release has made, and that awaits its answer.
func (u upgrade) beforeSwitch(position *book.Position, rows []Row) {
	labels := relabelling(u.size, u.seed)
	guess := Code{labels.Apply(position.Guess)}
	for _, outcome := range rules.Size(u.size).Outcomes() {
		if next := position.After(outcome); next != nil {
			played := append(slices.Clip(rows), Row{guess, answerOf(outcome, u.size.Pegs)})
			move, err := NextWithin(u.size, played, u.seed, int(position.Worst))
			if err != nil || move.Fitting != int(next.Codes) || move.Within == 0 || move.Within >= int(position.Worst) {
				u.t.Fatalf("%v, rows %v: got %+v, %v, with %d codes and a promise of %d", u.size, played, move, err, next.Codes, position.Worst)
			}
			u.beforeSwitch(next, played)
		}
	}
}

// Each move lowers the promise, and is from one of the two books. So the game stays on the retired
// one, where this test goes on, or joins the current one, whose promises are all replayed elsewhere.
func TestAGameBegunUnderARetiredBookKeepsItsPromise(t *testing.T) {
	retired := 0
	for pegs := MinPegs; pegs <= MaxPegs; pegs++ {
		for colours := MinColours; colours <= MaxColours; colours++ {
			size := Size{pegs, colours}
			old := book.OpenRetired(rules.Size(size))
			if old == nil {
				continue
			}
			retired++
			upgrade{t, size, 5}.beforeSwitch(old, nil)
			if now := book.Open(rules.Size(size)); now.Total >= old.Total || now.Worst > old.Worst {
				t.Errorf("%v: %d (%d) is no better than the retired %d (%d)", size, now.Total, now.Worst, old.Total, old.Worst)
			}
		}
	}
	if retired == 0 {
		t.Error("no book is retired")
	}
}
