package search

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"pondbot/engine/frogs/internal/census"
	"pondbot/engine/frogs/internal/rules"
)

// exhaustive tries every guess at every turn, with no bounds and no symmetry.
type exhaustive struct {
	codes []rules.Tally
	known map[string]int
}

func (e exhaustive) best(set Set, left int) int {
	if left == 0 {
		return impossible
	}
	if len(set) == 1 {
		return 1
	}
	key := fmt.Sprint(set, left)
	if _, found := e.known[key]; !found {
		best := impossible
		for _, guess := range e.codes {
			best = min(best, e.total(set, left, guess))
		}
		e.known[key] = best
	}
	return e.known[key]
}

func (e exhaustive) total(set Set, left int, guess rules.Tally) int {
	parts := map[rules.Outcome]Set{}
	for _, code := range set {
		if outcome := guess.Score(e.codes[code]); !outcome.Won() {
			parts[outcome] = append(parts[outcome], code)
		}
	}
	total := len(set)
	for _, part := range parts {
		total += e.best(part, left-1)
	}
	return min(total, impossible)
}

func fitting(size rules.Size, clues []rules.Clue) Set {
	return census.Pool{Size: size, Clues: clues}.Indexes()
}

// randomSet alternates between sets that a game reaches, which have symmetries, and arbitrary ones.
func randomSet(size rules.Size, round int, random *rand.Rand) Set {
	codes := size.All()
	if round%2 == 0 {
		guess := codes[random.IntN(len(codes))]
		secret := codes[random.IntN(len(codes))]
		return fitting(size, []rules.Clue{{Guess: guess, Outcome: guess.Score(secret)}})
	}
	set := Set{0}
	for code := 1; code < len(codes); code++ {
		if random.IntN(len(codes)) < 10 {
			set = append(set, uint16(code))
		}
	}
	return set
}

func TestSearchAgreesWithExhaustion(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	sizes := []rules.Size{{Pegs: 2, Colours: 7}, {Pegs: 3, Colours: 4}, {Pegs: 4, Colours: 3}, {Pegs: 6, Colours: 2}}
	for _, size := range sizes {
		oracle := exhaustive{size.All(), map[string]int{}}
		for limit := 1; limit <= 4; limit++ {
			solver := New(size, Options{Cap: limit})
			for round := range 6 {
				set := randomSet(size, round, random)
				want := oracle.best(set, limit)
				guess, got, err := solver.Best(set, 0)
				if want == impossible {
					if !errors.Is(err, ErrCap) {
						t.Errorf("%v, set %v, cap %d: got %d, %v, want ErrCap", size, set, limit, got, err)
					}
				} else if got != want || oracle.total(set, limit, guess.Tally()) != want {
					t.Errorf("%v, set %v, cap %d: got %d by %v (%v), want %d", size, set, limit, got, guess, err, want)
				}
			}
		}
	}
}

func TestTotalOfAGivenGuess(t *testing.T) {
	size := rules.Size{Pegs: 3, Colours: 3}
	oracle := exhaustive{size.All(), map[string]int{}}
	solver := New(size, Options{})
	set := fitting(size, nil)
	for _, guess := range size.All() {
		got, err := solver.Total(set, 0, guess.Code)
		if want := oracle.total(set, 6, guess); got != want {
			t.Errorf("guess %v: got %d, %v, want %d", guess.Code, got, err, want)
		}
	}
}

func TestPublishedOptima(t *testing.T) {
	for size, want := range map[rules.Size]int{
		{Pegs: 2, Colours: 9}: 388,
		{Pegs: 3, Colours: 8}: 2359,
		{Pegs: 4, Colours: 6}: 5625,
		{Pegs: 6, Colours: 3}: 2649,
	} {
		if _, got, err := New(size, Options{}).Best(fitting(size, nil), 0); got != want {
			t.Errorf("%v: got %d, %v, want %d", size, got, err, want)
		}
	}
}

func TestWorkersChangeNothing(t *testing.T) {
	size := rules.Size{Pegs: 4, Colours: 5}
	for _, width := range []int{0, 3} {
		alone := New(size, Options{Width: width})
		shared := New(size, Options{Width: width, Workers: 3})
		for _, outcome := range size.Outcomes() {
			set := fitting(size, []rules.Clue{{Guess: size.Code(7).Tally(), Outcome: outcome}})
			if want, got := fmt.Sprint(alone.Best(set, 1)), fmt.Sprint(shared.Best(set, 1)); got != want {
				t.Errorf("width %d, outcome %d: got %s, want %s", width, outcome, got, want)
			}
		}
	}
}

func TestBreadthFindsWhatWidthMisses(t *testing.T) {
	size := rules.Size{Pegs: 4, Colours: 6}
	set := fitting(size, []rules.Clue{{Guess: size.Code(8).Tally(), Outcome: rules.NewOutcome(4, 2)}})
	var totals []int
	for _, options := range []Options{{}, {Width: 1, Breadth: 30}, {Width: 1}} {
		_, total, err := New(size, options).Best(set, 1)
		if err != nil {
			t.Fatal(err)
		}
		totals = append(totals, total)
	}
	if !slices.IsSorted(totals) || totals[1] == totals[2] {
		t.Errorf("exact, broad and narrow totals are %v", totals)
	}
}

func TestASpentBudgetGivesNoResult(t *testing.T) {
	size := rules.Size{Pegs: 4, Colours: 7}
	solver := New(size, Options{Budget: 1_000_000})
	for range 2 {
		if _, total, err := solver.Best(fitting(size, nil), 0); !errors.Is(err, ErrBudget) {
			t.Errorf("got %d, %v", total, err)
		}
	}
	if spent := solver.main.work; spent > 2*solver.main.Budget {
		t.Errorf("went on to spend %d", spent)
	}
}

func meritOf(guess rules.Tally, codes []rules.Tally, set Set) (merit int) {
	var seen [rules.Outcomes]bool
	for _, code := range set {
		if outcome := guess.Score(codes[code]); outcome.Won() {
			merit += 2
		} else if !seen[outcome] {
			seen[outcome] = true
			merit++
		}
	}
	return merit
}

func TestScanFindsEveryMerit(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	// 8x3 has the most answers of any listed board, and 4x7 has palettes in several words.
	for _, size := range []rules.Size{{Pegs: 8, Colours: 3}, {Pegs: 4, Colours: 7}, {Pegs: 5, Colours: 4}} {
		s := newScanner(newBoard(size))
		for _, codes := range []int{4, 7, 12, 30, 200} {
			var set Set
			for _, code := range random.Perm(size.Codes())[:codes] {
				set = append(set, uint16(code))
			}
			useful := s.appendUseful(nil, set)
			merits := make([]int, size.Codes())
			highest := 0
			for guess, tally := range size.All() {
				merits[guess] = meritOf(tally, s.codes, set)
				highest = max(highest, merits[guess])
			}
			s.open(set)
			first, merit := s.best()
			if highest <= codes && merit != highest || highest == codes && int(first) != slices.Index(merits, codes) {
				t.Errorf("%v, set %v: merit %d by guess %d, want %d", size, set, merit, first, highest)
			}
			for merit := highest + 1; merit > 0; merit-- {
				want := slices.DeleteFunc(slices.Clone(useful), func(guess uint16) bool {
					return merits[guess] < merit
				})
				if got := s.appendWithMerit(nil, merit); !slices.Equal(got, want) {
					t.Fatalf("%v, set %v: %d guesses of merit %d, want %d", size, set, len(got), merit, len(want))
				}
			}
		}
	}
}

// BenchmarkOptimal starts each search from nothing, and uses as many cores as -cpu gives it.
func BenchmarkOptimal(b *testing.B) {
	for _, c := range []struct{ colours, limit, want int }{{6, 0, 5625}, {6, 5, 5626}, {7, 0, 11228}} {
		b.Run(fmt.Sprintf("4x%d/cap%d", c.colours, c.limit), func(b *testing.B) {
			size := rules.Size{Pegs: 4, Colours: c.colours}
			for b.Loop() {
				solver := New(size, Options{Cap: c.limit, Workers: runtime.GOMAXPROCS(0)})
				if _, got, err := solver.Best(fitting(size, nil), 0); got != c.want {
					b.Fatalf("got %d, %v, want %d", got, err, c.want)
				}
			}
		})
	}
}
