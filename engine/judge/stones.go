package judge

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"pondbot/engine/internal/draw"
	"pondbot/engine/stones"
)

// StonesInput is one game: a start that the first player can win, and the opponent's seed.
type StonesInput struct {
	Rules stones.Rules
	Start stones.Position
	Seed  uint64
}

// String is what the program reads first, the contents of HRA.IN.
func (in StonesInput) String() string { return fmt.Sprintf("%d\n%v\n", len(in.Start), in.Start) }

// Opponent returns the second player of one game, who never misses a win. While losing it first
// tries every kind of move, and then takes long strides, so that any game ends within 50 turns.
func (in StonesInput) Opponent() func(stones.Position) stones.Move {
	const triesEverything, halvesTheRoom = 10, 30 // up to these turns
	random := draw.New(in.Seed)
	turn := 0
	return func(p stones.Position) stones.Move {
		turn++
		if in.Rules.Value(p) != 0 {
			return in.Rules.BestMove(p)
		}
		var movable []int
		for i := range p {
			if in.Rules.Room(p, i) > 0 {
				movable = append(movable, i)
			}
		}
		stone := movable[random.Below(len(movable))]
		if turn > triesEverything {
			byRoom := func(a, b int) int { return cmp.Compare(in.Rules.Room(p, a), in.Rules.Room(p, b)) }
			stone = slices.MaxFunc(movable, byRoom)
		}
		room := in.Rules.Room(p, stone)
		style := random.Below(6)
		switch {
		case turn > halvesTheRoom:
			return stride(p, stone, room)
		case turn > triesEverything:
			return stride(p, stone, between(random, room-room/2, room))
		case style == 0:
			return stride(p, stone, room)
		case style <= 2:
			return stride(p, stone, 1)
		default:
			return stride(p, stone, between(random, 1, room))
		}
	}
}

// stride takes a stone to the nth free square on its left.
func stride(p stones.Position, stone, n int) stones.Move {
	to := p[stone] - n
	for _, other := range slices.Backward(p[:stone]) {
		if other >= to {
			to--
		}
	}
	return stones.Move{From: p[stone], To: to}
}

// StonesSets makes the ten sets. Searching every position is enough for the first six.
func StonesSets(rules stones.Rules, seed uint64) []Set[StonesInput] {
	const top = stones.MaxSquare
	s := stonesMaker{rules, draw.New(seed)}
	return []Set[StonesInput]{
		{"one-stone", s.games(smallStarts(1, 3), s.scattered(3, 1, 20))},
		{"two-stones", s.games(smallStarts(2, 5), s.scattered(8, 2, 20))},
		{"three-stones", s.games(smallStarts(3, 5), s.scattered(14, 3, 14))},
		{"four-stones", s.games(smallStarts(4, 6), s.scattered(14, 4, 14))},
		{"stones-that-touch", s.games(s.touching(2, 2, 14), s.touching(8, 3, 14), s.touching(14, 4, 14))},
		{"up-to-square-20", s.games(s.scattered(10, 3, 20), s.scattered(16, 4, 20))},
		{"up-to-square-100000", s.games(
			[]stones.Position{{256}, {65536}, {255, 32768}, {1, 257, 65537}, {0, 256, 32768, 65536}},
			s.scattered(3, 2, 100_000),
			s.scattered(4, 3, 1000), s.scattered(4, 3, 100_000),
			s.scattered(4, 4, 1000), s.scattered(4, 4, 100_000))},
		{"largest-with-one-or-two", s.games(
			[]stones.Position{
				{top}, {0, top}, {1, top}, {top - 1, top}, {top - 2, top}, {top - 2, top - 1}, {1 << 30, top},
			},
			s.scattered(2, 1, top), s.scattered(6, 2, top), s.aligned(2, 2))},
		{"largest-with-three", s.games(
			[]stones.Position{
				{0, 1, top}, {top - 2, top - 1, top}, {0, top - 1, top}, {1, 1 << 30, top}, {top - 9, top - 4, top},
			},
			s.scattered(8, 3, top), s.touching(3, 3, top), s.aligned(4, 3))},
		{"largest-with-four", s.games(
			[]stones.Position{
				{0, 1, 2, top},
				{top - 4, top - 2, top - 1, top},
				{0, top - 2, top - 1, top},
				{0, 1<<30 - 1, 1 << 30, top - 1},
			},
			s.scattered(10, 4, top), s.touching(4, 4, top), s.aligned(4, 4))},
	}
}

type stonesMaker struct {
	rules  stones.Rules
	random draw.Stream
}

// games keeps the starts that can be won.
func (s stonesMaker) games(starts ...[]stones.Position) []StonesInput {
	var games []StonesInput
	for _, start := range slices.Concat(starts...) {
		if s.rules.Value(start) != 0 {
			games = append(games, StonesInput{s.rules, start, uint64(s.random.Below(stones.MaxSquare))})
		}
	}
	return games
}

// starts draws positions that can be won, a square at a time.
func (s stonesMaker) starts(count, size int, next func(sofar []int) int) []stones.Position {
	var starts []stones.Position
	for len(starts) < count {
		var squares []int
		for range size {
			squares = append(squares, next(squares))
		}
		if p, err := stones.NewPosition(squares...); err == nil && s.rules.Value(p) != 0 {
			starts = append(starts, p)
		}
	}
	return starts
}

func (s stonesMaker) scattered(count, size, last int) []stones.Position {
	return s.starts(count, size, func([]int) int { return last - s.random.Below(last) })
}

// touching puts stones next to each other and on square 0.
func (s stonesMaker) touching(count, size, last int) []stones.Position {
	return s.starts(count, size, func(sofar []int) int {
		choice := s.random.Below(5)
		switch {
		case choice == 0:
			return 0
		case choice <= 3 && len(sofar) > 0:
			return sofar[len(sofar)-1] - 1
		default:
			return last - s.random.Below(last)
		}
	})
}

// aligned makes squares that end in the same bits, so that only the highest bits decide.
func (s stonesMaker) aligned(count, size int) []stones.Position {
	const lowBits = 27
	low := s.random.Below(1 << lowBits)
	return s.starts(count, size, func([]int) int { return s.random.Below(16)<<lowBits | low })
}

// smallStarts lists every position of so many stones up to a square, those furthest left first.
func smallStarts(size, last int) []stones.Position {
	if size == 0 {
		return []stones.Position{nil}
	}
	var all []stones.Position
	for square := size - 1; square <= last; square++ {
		for _, left := range smallStarts(size-1, square-1) {
			all = append(all, append(left, square))
		}
	}
	return all
}

// Smaller yields games whose squares have a smaller sum: the very smallest, and then ones like this.
func (in StonesInput) Smaller() iter.Seq[StonesInput] {
	starts := slices.Concat(smallStarts(1, 2), smallStarts(2, 4), smallStarts(3, 5), smallStarts(4, 5))
	for shift := 16; shift > 0; shift /= 2 {
		scaled := slices.Clone(in.Start)
		for i := range scaled {
			scaled[i] >>= shift
		}
		starts = append(starts, scaled)
	}
	for i, square := range in.Start {
		starts = append(starts, without(in.Start, i, i+1))
		for _, to := range []int{i, square / 2, square - 1} {
			starts = append(starts, append(without(in.Start, i, i+1), to))
		}
	}
	return func(yield func(StonesInput) bool) {
		for _, squares := range starts {
			p, err := stones.NewPosition(squares...)
			fits := err == nil && in.Rules.Value(p) != 0 && sum(p) < sum(in.Start)
			if fits && !yield(StonesInput{in.Rules, p, in.Seed}) {
				return
			}
		}
	}
}

func sum(p stones.Position) (total int64) {
	for _, square := range p {
		total += int64(square)
	}
	return total
}
