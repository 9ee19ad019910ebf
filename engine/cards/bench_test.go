package cards_test

import (
	"testing"
	"time"

	"pondbot/engine/cards"
)

// bare is the quickest plain simulation of values below 16, with no loop detection. It returns the moves made.
func bare(deal cards.Deal) int64 {
	const mask = 1<<15 - 1
	var (
		rings       [2][mask + 1]uint8
		head, tail  [2]uint
		table       [16]uint8
		depth       [16]uint
		moves, size uint
	)
	for player, hand := range deal.Hands {
		for i, card := range hand {
			rings[player][i] = uint8(card)
		}
		tail[player] = uint(len(hand))
	}
	for {
		mover := moves & 1
		moves++
		card := rings[mover][head[mover]&mask] & 15
		head[mover]++
		table[size&15] = card
		size++
		if match := depth[card]; match == 0 {
			depth[card] = size
		} else {
			for ; size >= match; size-- {
				taken := table[(size-1)&15] & 15
				depth[taken] = 0
				rings[mover][tail[mover]&mask] = taken
				tail[mover]++
			}
		}
		if head[mover] == tail[mover] {
			return int64(moves)
		}
	}
}

// BenchmarkLoopDetection plays the same games both ways in turn, so that both meet the same noise.
func BenchmarkLoopDetection(b *testing.B) {
	var moves int64
	var plain, detecting time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		deal := cards.Random(1000, 9, seed%16)
		start := time.Now()
		length := bare(deal)
		middle := time.Now()
		result, err := deal.Play(b.Context(), cards.Budget)
		plain += middle.Sub(start)
		detecting += time.Since(middle)
		moves += length
		if err != nil || result.Moves != length {
			b.Fatalf("got %d moves, %v; want %d", result.Moves, err, length)
		}
	}
	b.ReportMetric(float64(moves)/plain.Seconds()/1e6, "bare-Mmoves/s")
	b.ReportMetric(float64(moves)/detecting.Seconds()/1e6, "Mmoves/s")
	b.ReportMetric(detecting.Seconds()/plain.Seconds(), "ratio")
}

// BenchmarkMillionMoves shows that neither time nor memory for a move grows with the hands or the values.
func BenchmarkMillionMoves(b *testing.B) {
	for _, size := range []struct {
		name          string
		cards, values int
	}{{"3000x9", 3000, 9}, {"10000x9", 10_000, 9}, {"10000x100", 10_000, 100}} {
		deal := cards.Random(size.cards, size.values, 1)
		deal.Moves = 1_000_000
		b.Run(size.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if result, err := deal.Play(b.Context(), cards.Budget); err != nil || result.Moves != deal.Moves {
					b.Fatalf("stopped at move %d: %v", result.Moves, err)
				}
			}
		})
	}
}
