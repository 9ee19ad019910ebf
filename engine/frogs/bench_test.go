package frogs_test

import (
	"flag"
	"slices"
	"testing"
	"time"

	"pondbot/engine/frogs"
)

func BenchmarkNextClassic(b *testing.B) {
	const seed = 1
	rows := play(b, frogs.Classic, code(b, "6 5 4 3"), nil, seed)[:3]
	b.ReportAllocs()
	for b.Loop() {
		if _, err := frogs.Next(frogs.Classic, rows, seed); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkGames plays seeded codes on boards without a book. -benchtime 300x plays 300.
func BenchmarkGames(b *testing.B) {
	sizes := []frogs.Size{
		{Pegs: 6, Colours: 9}, {Pegs: 6, Colours: 10}, {Pegs: 7, Colours: 10}, {Pegs: 8, Colours: 9}, largest,
	}
	for _, size := range sizes {
		b.Run(size.String(), func(b *testing.B) {
			random := seeded(1)
			var guesses, worst int
			var slowest time.Duration
			for b.Loop() {
				secret := size.RandomCode(random)
				var rows []frogs.Row
				for move := (frogs.Move{}); move.Guess != secret; {
					start := time.Now()
					move, _ = frogs.Next(size, rows, 0)
					slowest = max(slowest, time.Since(start))
					rows = append(rows, frogs.Row{Guess: move.Guess, Answer: frogs.Score(secret, move.Guess)})
				}
				guesses += len(rows)
				worst = max(worst, len(rows))
			}
			b.ReportMetric(float64(guesses)/float64(b.N), "guesses/game")
			b.ReportMetric(float64(worst), "worst-game")
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
		})
	}
}

// BenchmarkMiscount plays seeded codes with one wrong answer, which moves down a row in each game.
func BenchmarkMiscount(b *testing.B) {
	sizes := []frogs.Size{frogs.Classic, {Pegs: 4, Colours: 10}, {Pegs: 5, Colours: 8}, {Pegs: 6, Colours: 9}, largest}
	for _, size := range sizes {
		b.Run(size.String(), func(b *testing.B) {
			random := seeded(1)
			var guesses, worst int
			var slowest time.Duration
			for game := 0; b.Loop(); game++ {
				start := time.Now()
				rows := miscount(b, size, size.RandomCode(random), game%size.Pegs, 0, func([]frogs.Row, frogs.Move) {
					slowest = max(slowest, time.Since(start))
					start = time.Now()
				})
				guesses += len(rows)
				worst = max(worst, len(rows))
			}
			b.ReportMetric(float64(guesses)/float64(b.N), "guesses/game")
			b.ReportMetric(float64(worst), "worst-game")
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
		})
	}
}

func BenchmarkSplit(b *testing.B) {
	for _, size := range []frogs.Size{frogs.Classic, {Pegs: 5, Colours: 8}, largest} {
		b.Run(size.String(), func(b *testing.B) {
			guess, rows := randomRows(size, 2, seeded(1))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := frogs.Split(size, rows, guess); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkReview takes the dearest kind of game: guesses that tell little, so that every row
// leaves many codes.
func BenchmarkReview(b *testing.B) {
	sizes := []frogs.Size{frogs.Classic, {Pegs: 3, Colours: 10}, {Pegs: 4, Colours: 7}, {Pegs: 5, Colours: 8}, largest}
	for _, size := range sizes {
		b.Run(size.String(), func(b *testing.B) {
			secret := size.RandomCode(seeded(1))
			var rows []frogs.Row
			for i := range 20 {
				colours := slices.Repeat([]int{1}, size.Pegs)
				colours[i%size.Pegs] = 1 + i/size.Pegs%size.Colours
				guess, _ := size.NewCode(colours)
				rows = append(rows, frogs.Row{Guess: guess, Answer: frogs.Score(secret, guess)})
			}
			b.ReportAllocs()
			for b.Loop() {
				if _, err := frogs.Review(size, rows); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

var everyCode = flag.Bool("every", false, "run BenchmarkEveryCode, which takes minutes")

// BenchmarkEveryCode finds the true average on 6x9, which a sample of games only estimates.
func BenchmarkEveryCode(b *testing.B) {
	if !*everyCode {
		b.Skip("needs -every")
	}
	size := frogs.Size{Pegs: 6, Colours: 9}
	for b.Loop() {
		total, worst := replay(b, size, allCodes(b, size), nil, 0)
		b.ReportMetric(float64(total)/float64(size.Codes()), "guesses/game")
		b.ReportMetric(float64(worst), "worst-game")
	}
}
