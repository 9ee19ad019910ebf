package frogs_test

import (
	"slices"
	"testing"

	"pondbot/engine/frogs"
)

// provenTotals are the published optima, by pegs and then by colours from 2. The Classic board's
// is the optimum within five guesses.
var provenTotals = map[int][]int{
	2: {8, 21, 45, 81, 132, 198, 284, 388},
	3: {18, 73, 206, 451, 854, 1474, 2359, 3596},
	4: {44, 246, 905, 2463, 5626, 11228},
	5: {97, 816, 3954, 13496},
	6: {224, 2649},
}

// records are the totals to keep on boards with no published optimum.
var records = map[frogs.Size]int{
	{Pegs: 4, Colours: 8}:  20471,
	{Pegs: 4, Colours: 9}:  34666,
	{Pegs: 4, Colours: 10}: 55632,
	{Pegs: 5, Colours: 6}:  36721,
	{Pegs: 5, Colours: 7}:  85645,
	{Pegs: 5, Colours: 8}:  178393,
	{Pegs: 6, Colours: 5}:  73800,
	{Pegs: 7, Colours: 4}:  75792, {Pegs: 8, Colours: 3}: 28430,
}

// replay plays all the codes at once, and checks that each move's count and promise are exact.
func replay(t testing.TB, size frogs.Size, codes []frogs.Code, rows []frogs.Row, seed uint64) (total, worst int) {
	t.Helper()
	if size.Heavy() && len(codes) <= 2 {
		return 2*len(codes) - 1, len(codes) // the bot guesses them in turn, and asking it would take most of the time
	}
	move, err := frogs.Next(size, rows, seed)
	if err != nil {
		t.Fatalf("rows %v: %v", rows, err)
	}
	total = len(codes)
	worst = 1
	for answer, part := range divide(codes, move.Guess) {
		if answer != size.Win() {
			row := frogs.Row{Guess: move.Guess, Answer: answer}
			partTotal, partWorst := replay(t, size, part, append(rows, row), seed)
			total += partTotal
			worst = max(worst, partWorst+1)
		}
	}
	mayNotKnow := size.Heavy() && move.Within == 0
	if move.Fitting != len(codes) || move.Within != worst && !mayNotKnow {
		t.Fatalf("rows %v: got %+v, but %d codes fit and need up to %d guesses", rows, move, len(codes), worst)
	}
	return total, worst
}

func TestEveryCodeThroughEveryBook(t *testing.T) {
	for _, size := range allSizes() {
		promised, proven := size.WorstCase()
		if proven == size.Heavy() {
			t.Errorf("%v: heavy and proven are both %t", size, proven)
		}
		if !proven {
			continue
		}
		t.Run(size.String(), func(t *testing.T) {
			total, worst := replay(t, size, allCodes(t, size), nil, 0)
			if worst != promised {
				t.Errorf("the worst case is %d, not the promised %d", worst, promised)
			}
			if optima := provenTotals[size.Pegs]; size.Colours-2 < len(optima) && total != optima[size.Colours-2] {
				t.Errorf("total %d, want %d", total, optima[size.Colours-2])
			}
			if record, known := records[size]; known && total > record {
				t.Errorf("total %d, want at most %d", total, record)
			}
		})
	}
}

func TestRelabellingCostsNothing(t *testing.T) {
	for _, seed := range []uint64{0, 1, 2, 1 << 63} {
		total, worst := replay(t, frogs.Classic, allCodes(t, frogs.Classic), nil, seed)
		if total != 5626 || worst != 5 {
			t.Errorf("seed %d: total %d, worst %d", seed, total, worst)
		}
	}
}

func TestSeedsReachEveryOpening(t *testing.T) {
	openings := map[frogs.Code]bool{}
	for seed := range uint64(10_000) {
		move, _ := frogs.Next(frogs.Classic, nil, seed)
		openings[move.Guess] = true
		if seed == 0 && move.Guess.String() != "1 1 2 3" {
			t.Errorf("seed 0 opens with %v", move.Guess)
		}
	}
	// Six pairs of places for the repeated colour, and 6*5*4 ways to pick the colours.
	if len(openings) != 720 {
		t.Errorf("%d different openings, want 720", len(openings))
	}
}

// Another seed's moves stand in for another release's book.
func TestAGameFromAnotherBookStillEndsWithinFive(t *testing.T) {
	random := seeded(4)
	for game := range 40 {
		secret := frogs.Classic.RandomCode(random)
		begun := play(t, frogs.Classic, secret, nil, random.Uint64())
		begun = begun[:min(len(begun)-1, 1+game%3)]
		if rows := play(t, frogs.Classic, secret, begun, 0); len(rows) > 5 {
			t.Errorf("code %v took %v", secret, rows)
		}
	}
}

func TestTheBotFinishesAPersonsGame(t *testing.T) {
	for _, size := range []frogs.Size{frogs.Classic, {Pegs: 5, Colours: 8}, smallHeavy} {
		secret, rows := randomRows(size, 3, seeded(5))
		if finished := play(t, size, secret, rows, 0); len(finished) > 7 {
			t.Errorf("%v: code %v took %v", size, secret, finished)
		}
	}
}

func TestGamesWithoutABookReplayExactly(t *testing.T) {
	secret := largest.RandomCode(seeded(6))
	rows := play(t, largest, secret, nil, 7)
	if len(rows) > 9 {
		t.Errorf("code %v took %v", secret, rows)
	}
	if again := play(t, largest, secret, slices.Clone(rows[:len(rows)-2]), 7); !slices.Equal(again, rows) {
		t.Errorf("played %v, then %v", rows, again)
	}
}
