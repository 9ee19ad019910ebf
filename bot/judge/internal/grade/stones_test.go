package grade

import (
	"slices"
	"testing"

	"pondbot/engine/stones"
)

// strategy picks a stone and its steps.
type strategy func(squares []int) (stone, steps int)

// stonesPlayer speaks the protocol for a strategy. Each other field is one pupil's mistake.
type stonesPlayer struct {
	strategy
	countsFromOne, printsTarget, neverSorts, readsAfterWinning, sixteenBits bool
}

func (p stonesPlayer) run(c console) {
	squares := make([]int, c.number())
	for i := range squares {
		squares[i] = c.number()
		if p.sixteenBits {
			squares[i] = int(int16(squares[i]))
		}
	}
	move := func(stone, steps int) {
		squares[stone] -= steps
		if !p.neverSorts {
			slices.Sort(squares)
		}
	}
	for {
		stone, steps := p.strategy(squares)
		switch {
		case p.countsFromOne:
			c.println(stone+1, steps)
		case p.printsTarget:
			c.println(stone, squares[stone]-steps)
		default:
			c.println(stone, steps)
		}
		move(stone, steps)
		if slices.Max(squares) == len(squares)-1 && !p.readsAfterWinning {
			return
		}
		move(c.number(), c.number())
	}
}

func gap(squares []int, stone int) int {
	if stone == 0 {
		return squares[0]
	}
	return squares[stone] - squares[stone-1] - 1
}

// nim takes the gaps left of some stones for heaps, and looks at so many bits of them.
func nim(bits int, heaps func(count int) []int) strategy {
	return func(squares []int) (stone, steps int) {
		sum := 0
		for _, stone := range heaps(len(squares)) {
			sum ^= gap(squares, stone) & (1<<bits - 1)
		}
		for _, stone := range heaps(len(squares)) {
			if steps := gap(squares, stone) - (gap(squares, stone) ^ sum); steps > 0 {
				return stone, steps
			}
		}
		return anyMove(squares)
	}
}

func anyMove(squares []int) (stone, steps int) {
	for gap(squares, stone) == 0 {
		stone++
	}
	return stone, 1
}

func fromTheRight(count int) []int { return [][]int{{0}, {1}, {0, 2}, {1, 3}}[count-1] }

// mirroring levels the pairs once, and then expects the opponent only to narrow them.
func mirroring(c console) {
	var left []int
	stonesPlayer{strategy: func(squares []int) (stone, steps int) {
		stone, steps = nim(31, fromTheRight)(squares)
		if left != nil && len(squares) == 4 && squares[0] != left[0] {
			stone, steps = 2, left[0]-squares[0]
		}
		left = slices.Clone(squares)
		left[stone] -= steps
		return stone, steps
	}}.run(c)
}

// searching is right, but looks at every position that can follow.
func searching(c console) {
	wins := map[[4]int]bool{}
	var winning strategy
	winning = func(squares []int) (stone, steps int) {
		for stone := range squares {
			for steps := 1; steps <= gap(squares, stone); steps++ {
				var next [4]int
				copy(next[:], squares)
				next[stone] -= steps
				if _, known := wins[next]; !known {
					if next[len(squares)-1] > 200 {
						panic(errTooSlow)
					}
					_, reply := winning(next[:len(squares)])
					wins[next] = reply > 0
				}
				if !wins[next] {
					return stone, steps
				}
			}
		}
		return 0, 0
	}
	stonesPlayer{strategy: winning}.run(c)
}

// shortestWin drags a game out as far as a winner can.
func shortestWin(rules stones.Rules) strategy {
	return func(squares []int) (stone, steps int) {
		wins := rules.WinningMoves(slices.Sorted(slices.Values(squares)))
		win := slices.MinFunc(wins, func(a, b stones.Move) int { return a.Steps() - b.Steps() })
		return slices.Index(squares, win.From), win.Steps()
	}
}

func TestSlidingSolutions(t *testing.T) {
	t.Parallel()
	right := nim(31, fromTheRight)
	playing := func(s strategy) fake { return stonesPlayer{strategy: s}.run }
	fromTheLeft := func(count int) []int { return [][]int{{0}, {1}, {1, 2}, {1, 3}}[count-1] }
	everyGap := func(count int) []int { return []int{0, 1, 2, 3}[:count] }
	withoutOddStone := func(count int) []int { return [][]int{{0}, {1}, {2}, {1, 3}}[count-1] }
	prove(t, Stones, Options{Rules: stones.Sliding}, []solution{
		{"pairs from the right", playing(right), allRight, "", ""},
		{"wins as slowly as it can", playing(shortestWin(stones.Sliding)), allRight, "", ""},
		{"pairs from the left", playing(nim(31, fromTheLeft)), "..W.WWW.W.", "gave the win away", "{Input 3\n0 2 4\n"},
		{"counts every gap", playing(nim(31, everyGap)),
			".WWWWWWWWW", "\"1 1\", from square 3 to 2, wins", "{Input 2\n1 3\n"},
		{"drops the odd stone", playing(nim(31, withoutOddStone)), "..W.WWW.W.", "the stone on 1 is worth 1", ""},
		{"looks at thirty bits", playing(nim(30, fromTheRight)), ".......WWW", "gave the win away", "{Input 1\n"},
		{"plays the other rules", playing(shortestWin(stones.Jumping)), ".WWWWWWWWW", "cannot slide over", ""},
		{"expects gaps only to shrink", mirroring, "...WWWW..W", "is illegal", "judge    0 1"},
		{"searches", searching, "......SSSS", "still running", ""},
		{"sixteen bits", stonesPlayer{strategy: right, sixteenBits: true}.run,
			"......CCCC", "outside its array", "65536"},
		{"counts stones from one", stonesPlayer{strategy: right, countsFromOne: true}.run,
			"WWWWWWWWWW", "counts stones from 1", ""},
		{"prints the target", stonesPlayer{strategy: right, printsTarget: true}.run,
			"WWWWWWWWWW", "the square to go to", ""},
		{"reads after winning", stonesPlayer{strategy: right, readsAfterWinning: true}.run,
			"CCCCCCCCCC", "won, but did not stop", ""},
		{"does not flush", unflushed(playing(right)), ".SSSSSSSSS", "forgot to flush: its", ""},
	})
}

func TestJumpingSolutions(t *testing.T) {
	t.Parallel()
	right := shortestWin(stones.Jumping)
	prove(t, Stones, Options{Rules: stones.Jumping}, []solution{
		{"Welter's function", stonesPlayer{strategy: right}.run, allRight, "", ""},
		{"keeps the old indexes", stonesPlayer{strategy: right, neverSorts: true}.run, ".WWWCWWWWW", "is illegal", ""},
		{"plays the other rules", stonesPlayer{strategy: nim(31, fromTheRight)}.run,
			".WWWWWWWWW", "gave the win away", ""},
		{"plays plain Nim", stonesPlayer{strategy: func(squares []int) (stone, steps int) {
			sum := 0
			for _, square := range squares {
				sum ^= square
			}
			stone = max(0, slices.IndexFunc(squares, func(square int) bool { return square^sum < square }))
			return stone, squares[stone] - (squares[stone] ^ sum)
		}}.run, ".WW.WWWWW.", "cannot land on", ""},
	})
}
