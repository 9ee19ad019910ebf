package cards_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pondbot/engine/cards"
)

var grades = []cards.Grade{cards.Expert, cards.Master, cards.Legend}

// everyWin plays each order through the game itself.
func everyWin(s cards.Stack) []cards.Pile {
	loses := func(order cards.Pile) bool { return !winsByPlaying(s, order) }
	return slices.DeleteFunc(everyOrder(s.Hands[cards.A]), loses)
}

func anyBegins(orders []cards.Pile, start ...cards.Pile) bool {
	begun := slices.Concat(start...)
	return slices.ContainsFunc(orders, func(order cards.Pile) bool { return slices.Equal(order[:len(begun)], begun) })
}

// positionAfter asks the game itself how it stands when B has answered the last of some cards.
func positionAfter(s cards.Stack, begun cards.Pile) cards.Position {
	hand := slices.Clone(s.Hands[cards.A])
	for _, card := range begun {
		place := slices.Index(hand, card)
		hand = slices.Delete(hand, place, place+1)
	}
	p := cards.Position{Hands: [2]cards.Pile{slices.Concat(begun, hand), s.Hands[cards.B]}}
	for range 2 * len(begun) {
		p, _ = p.Next()
	}
	return p
}

func safeAfter(s cards.Stack, begun cards.Pile) cards.Pile {
	p := positionAfter(s, begun)
	values := slices.Compact(slices.Sorted(slices.Values(p.Hands[cards.A])))
	return slices.DeleteFunc(values, func(card int) bool { return slices.Contains(p.Table, card) })
}

// checkThoughts holds each step against the winning orders. It also checks that no step skips a safe card.
func checkThoughts(t *testing.T, s cards.Stack, wins []cards.Pile, thoughts []cards.Thought) {
	t.Helper()
	lost := map[string]bool{}
	untried := func(begun cards.Pile) cards.Pile {
		return slices.DeleteFunc(safeAfter(s, begun), func(card int) bool {
			return lost[fmt.Sprint(slices.Concat(begun, cards.Pile{card}))]
		})
	}
	for _, thought := range thoughts {
		whole := slices.Concat(thought.Begun, thought.Line)
		if thought.DeadEnd == nil {
			forced := thought.Choice == cards.OnlySafe || thought.Choice == cards.LastLeft
			if !anyBegins(wins, whole) || forced != (len(untried(thought.Begun)) == 1) {
				t.Errorf("%v: it lays %+v", s.Hands, thought)
			}
			continue
		}
		if anyBegins(wins, thought.Begun, thought.Line[:thought.Lost]) {
			t.Errorf("%v: %+v gives up a win", s.Hands, thought)
		}
		checkDeadEnd(t, s, whole, *thought.DeadEnd)
		lost[fmt.Sprint(whole)] = true
		for length := len(whole) - 1; length >= len(thought.Begun)+thought.Lost; length-- {
			if left := untried(whole[:length]); len(left) > 0 {
				t.Errorf("%v: %+v has not tried %v", s.Hands, thought, left)
			}
			lost[fmt.Sprint(whole[:length])] = true
		}
	}
}

// checkDeadEnd holds what a hint says of the cards against the game.
func checkDeadEnd(t *testing.T, s cards.Stack, begun cards.Pile, d cards.DeadEnd) {
	t.Helper()
	p := positionAfter(s, begun)
	hand := p.Hands[cards.A]
	coming := p.Hands[cards.B][:len(hand)-1]
	clears := func(rival cards.Pile, held int) bool {
		under := p.Table[:slices.Index(p.Table, held)+1]
		matches := func(card int) bool { return slices.Contains(under, card) }
		return len(under) == 0 || slices.ContainsFunc(rival, matches)
	}
	var right bool
	switch d.Trouble {
	case cards.Blocked:
		right = len(safeAfter(s, begun)) == 0
	case cards.Buried:
		right = slices.Contains(hand, d.Held[0]) && !clears(coming, d.Held[0])
	case cards.TooLate:
		sooner := coming[:len(d.Rival)-1]
		freed := slices.ContainsFunc(d.Held, func(held int) bool { return clears(sooner, held) })
		last := coming[len(sooner) : len(sooner)+1]
		waitedFor := slices.ContainsFunc(d.Held, func(held int) bool { return clears(last, held) })
		right = !freed && waitedFor && len(hand)-len(d.Held) < len(d.Rival)
	case cards.TooFewTakes:
		right = len(d.Rival) < d.Takes && d.Takes <= len(d.Held)
	}
	if !right {
		t.Errorf("%v after %v: %+v is untrue", s.Hands, begun, d)
	}
}

func TestThoughtsAgreeWithPlayingEveryOrder(t *testing.T) {
	troubles := map[cards.Trouble]bool{}
	for seed := range uint64(300) {
		s := cards.RandomStack(5+int(seed%2), 4+int(seed%3), 5, seed)
		wins := everyWin(s)
		thoughts, order := s.WorkOut()
		checkThoughts(t, s, wins, thoughts)
		if !winsByPlaying(s, order) {
			t.Errorf("%v: %v loses", s.Hands, order)
		}
		for _, suspect := range s.At(nil).Values() {
			thoughts := s.Think(nil, cards.Pile{suspect})
			checkThoughts(t, s, wins, thoughts)
			if thoughts[0].Line[0] != suspect {
				t.Errorf("%v: %d is not tried first", s.Hands, suspect)
			}
			if deadEnd := thoughts[0].DeadEnd; deadEnd != nil {
				troubles[deadEnd.Trouble] = true
			}
		}
	}
	if len(troubles) != 4 {
		t.Errorf("only %v came up", troubles)
	}
}

// isGreedy reports whether each card of an order costs the least of those that are safe.
func isGreedy(s cards.Stack, order cards.Pile, cost func(p cards.Position, card int) int) bool {
	for i, card := range order {
		p := positionAfter(s, order[:i])
		cheaper := func(other int) bool { return cost(p, other) < cost(p, card) }
		if slices.ContainsFunc(safeAfter(s, order[:i]), cheaper) {
			return false
		}
	}
	return true
}

func turnsToTwin(p cards.Position, card int) int {
	coming := p.Hands[cards.B][:len(p.Hands[cards.A])-1]
	return slices.Index(slices.Concat(coming, cards.Pile{card}), card)
}

func otherCards(p cards.Position, card int) int {
	return len(slices.DeleteFunc(slices.Clone(p.Hands[cards.A]), func(held int) bool { return held == card }))
}

func TestGradedStacksAgainstBruteForce(t *testing.T) {
	oneIn := map[cards.Grade]int{cards.Expert: 120, cards.Master: 300, cards.Legend: 600}
	lookAhead := map[cards.Grade]int{cards.Expert: 3, cards.Master: 4, cards.Legend: 5}
	for _, grade := range grades {
		for seed := range uint64(8) {
			s := cards.GradedStack(grade, seed)
			wins := everyWin(s)
			_, all := s.Orders()
			if len(wins) == 0 || len(wins)*oneIn[grade] > all || winsByPlaying(s, s.Hands[cards.A]) {
				t.Fatalf("%v: %v win, of %d", s.Hands, wins, all)
			}
			for _, win := range wins {
				if isGreedy(s, win, turnsToTwin) || isGreedy(s, win, otherCards) {
					t.Errorf("%v: a greedy choice finds %v", s.Hands, win)
				}
			}
			thoughts, _ := s.WorkOut()
			checkThoughts(t, s, wins, thoughts)
			longest := slices.MaxFunc(thoughts, func(a, b cards.Thought) int { return len(a.Line) - len(b.Line) })
			if len(longest.Line) != lookAhead[grade] {
				t.Errorf("%v: grade %d looks ahead by %v", s.Hands, grade, longest.Line)
			}
		}
	}
}

// shapeOf is the same for stacks that differ only in their values' names, A's order and B's last card.
func shapeOf(s cards.Stack, order cards.Pile) string {
	played := slices.Concat(order, s.Hands[cards.B][:len(order)-1])
	var firsts []int
	for _, card := range played {
		firsts = append(firsts, slices.Index(played, card))
	}
	return fmt.Sprint(firsts)
}

func TestGradedSeedsDifferAndDisguisesDoNot(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, grade := range grades {
		shapes := map[string]bool{}
		for seed := range uint64(100) {
			s := cards.GradedStack(grade, seed)
			twin := s.Disguise(rng)
			thoughts, order := s.WorkOut()
			twinThoughts, twinOrder := twin.WorkOut()
			if shapeOf(s, order) != shapeOf(twin, twinOrder) || len(thoughts) != len(twinThoughts) {
				t.Errorf("%v and %v take different steps", s.Hands, twin.Hands)
			}
			shapes[shapeOf(s, order)] = true
		}
		t.Logf("grade %d: %d shapes", grade, len(shapes))
		if len(shapes) < 95 {
			t.Error("too few")
		}
	}
}

func BenchmarkGradedStack(b *testing.B) {
	for _, grade := range grades {
		b.Run(fmt.Sprint("grade ", grade), func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				cards.GradedStack(grade, uint64(len(times)))
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
