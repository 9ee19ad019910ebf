package stones_test

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"pondbot/engine/stones"
)

var bothRules = []stones.Rules{stones.Sliding, stones.Jumping}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1997, 4)) }

// board is a position of the exhaustive search: one bit for each square.
type board uint32

const oracleSquares = 14

func (b board) has(square int) bool { return b>>square&1 == 1 }

func (b board) after(m stones.Move) board { return b ^ 1<<m.From ^ 1<<m.To }

func (b board) position() stones.Position {
	var p stones.Position
	for square := range bits.Len32(uint32(b)) {
		if b.has(square) {
			p = append(p, square)
		}
	}
	return p
}

func (b board) moves(rules stones.Rules) []stones.Move {
	var moves []stones.Move
	for _, from := range b.position() {
		for to := from - 1; to >= 0; to-- {
			if !b.has(to) {
				moves = append(moves, stones.Move{From: from, To: to})
			} else if rules == stones.Sliding {
				break
			}
		}
	}
	return moves
}

// search finds the nim-value of every board from the rules alone.
// A move makes the board a smaller number, so one pass upwards is enough.
func search(rules stones.Rules) []int {
	values := make([]int, 1<<oracleSquares)
	for b := range board(len(values)) {
		var reached uint64
		for _, m := range b.moves(rules) {
			reached |= 1 << values[b.after(m)]
		}
		values[b] = bits.TrailingZeros64(^reached)
	}
	return values
}

func (b board) wins(rules stones.Rules, values []int) []stones.Move {
	return slices.DeleteFunc(b.moves(rules), func(m stones.Move) bool { return values[b.after(m)] != 0 })
}

func xorOfPairs(rules stones.Rules, p stones.Position) int {
	value := 0
	for _, pair := range rules.Pairs(p) {
		value ^= pair.Value
	}
	return value
}

func TestFormulasAgreeWithExhaustiveSearch(t *testing.T) {
	for _, rules := range bothRules {
		values := search(rules)
		for b := board(1); int(b) < len(values); b++ {
			p := b.position()
			if got, paired := rules.Value(p), xorOfPairs(rules, p); got != values[b] || paired != values[b] {
				t.Fatalf("%s %v: value %d, from pairs %d, want %d", rules, p, got, paired, values[b])
			}
			if got, want := rules.WinningMoves(p), b.wins(rules, values); !slices.Equal(got, want) {
				t.Fatalf("%s %v: winning moves %v, want %v", rules, p, got, want)
			}
		}
	}
}

func TestLegalMovesAgreeWithExhaustiveSearch(t *testing.T) {
	const squares = 8
	for _, rules := range bothRules {
		for b := board(1); b < 1<<squares; b++ {
			p := b.position()
			want := b.moves(rules)
			var got []stones.Move
			for i := range p {
				got = slices.AppendSeq(got, rules.Moves(p, i))
			}
			if !slices.Equal(got, want) || rules.CountMoves(p) != int64(len(want)) || p.Over() != (len(want) == 0) {
				t.Fatalf("%s %v: moves %v, want %v", rules, p, got, want)
			}
			for n := range (squares + 2) * (squares + 2) {
				m := stones.Move{From: n/(squares+2) - 1, To: n%(squares+2) - 1}
				if err := rules.Check(p, m); (err == nil) != slices.Contains(want, m) {
					t.Fatalf("%s %v: Check(%v) = %v", rules, p, m, err)
				}
			}
		}
	}
}

func TestLosingBotLeavesTheSmallestShareOfWinningReplies(t *testing.T) {
	for _, rules := range bothRules {
		values := search(rules)
		share := func(b board) float64 {
			return float64(len(b.wins(rules, values))) / float64(len(b.moves(rules)))
		}
		for b := board(1); int(b) < len(values); b++ {
			p := b.position()
			if values[b] != 0 || p.Over() {
				continue
			}
			chosen := rules.BestMove(p)
			least := share(b.after(chosen))
			for _, m := range b.moves(rules) {
				if share(b.after(m)) < least {
					t.Fatalf("%s %v: played %v, but %v is harder to answer", rules, p, chosen, m)
				}
			}
		}
	}
}
