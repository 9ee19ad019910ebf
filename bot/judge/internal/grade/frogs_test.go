package grade

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pondbot/bot/judge/internal/program"
	"pondbot/engine/judge"
)

type (
	pegs   [4]int
	scorer func(code, guess pegs) [2]int
)

func everyCode(colours, first int) (codes []pegs) {
	for i := range colours * colours * colours * colours {
		codes = append(codes, pegs{
			first + i/colours/colours/colours,
			first + i/colours/colours%colours,
			first + i/colours%colours,
			first + i%colours,
		})
	}
	return codes
}

func score(code, guess pegs) (answer [2]int) {
	var spare [7]int
	for i := range code {
		if code[i] == guess[i] {
			answer[0]++
		} else {
			spare[code[i]]++
		}
	}
	for i, colour := range guess {
		if code[i] != colour && spare[colour] > 0 {
			spare[colour]--
			answer[1]++
		}
	}
	return answer
}

func scoreEveryRepeat(code, guess pegs) (answer [2]int) {
	for i, colour := range guess {
		if code[i] == colour {
			answer[0]++
		} else if slices.Contains(code[:], colour) {
			answer[1]++
		}
	}
	return answer
}

// plan is a strategy's tree, which grows as games are played, so that 1,296 of them cost little more than one.
type plan struct {
	fitting []pegs
	guess   pegs
	after   map[[2]int]*plan
}

// filtering keeps the codes that fit, as it scores them, and picks its guesses from what is left.
func filtering(codes []pegs, score scorer, pick func(fitting []pegs) pegs) fake {
	var mu sync.Mutex
	grow := func(fitting []pegs) *plan { return &plan{fitting, pick(fitting), map[[2]int]*plan{}} }
	follow := func(p *plan, answer [2]int) *plan {
		mu.Lock()
		defer mu.Unlock()
		if p.after[answer] == nil {
			isRuledOut := func(code pegs) bool { return score(code, p.guess) != answer }
			p.after[answer] = grow(slices.DeleteFunc(slices.Clone(p.fitting), isRuledOut))
		}
		return p.after[answer]
	}
	root := grow(codes)
	return func(c console) {
		for p := root; ; {
			c.println(p.guess[:]...)
			answer := [2]int{c.number(), c.number()}
			if answer[0] == 4 {
				return
			}
			p = follow(p, answer)
		}
	}
}

func first(fitting []pegs) pegs { return fitting[0] }

// minimax is Knuth's strategy if it may guess any code.
func minimax(others []pegs) func([]pegs) pegs {
	return func(fitting []pegs) (best pegs) {
		if len(fitting) == 1296 || len(fitting) == 1 {
			return fitting[min(7, len(fitting)-1)] // 1 1 2 2, or the code
		}
		least := len(fitting) + 1
		for _, guess := range slices.Concat(fitting, others) {
			var parts [25]int
			for _, code := range fitting {
				answer := score(code, guess)
				part := 5*answer[0] + answer[1]
				parts[part]++
				if parts[part] >= least {
					break
				}
			}
			if worst := slices.Max(parts[:]); worst < least {
				best, least = guess, worst
			}
		}
		return best
	}
}

// trying guesses in a fixed order and ignores the answers.
func trying(codes []pegs) fake {
	return func(c console) {
		for _, guess := range codes {
			c.println(guess[:]...)
			if frogs, _ := c.number(), c.number(); frogs == 4 {
				return
			}
		}
	}
}

func TestFrogsSolutions(t *testing.T) {
	t.Parallel()
	all := everyCode(6, 1)
	simple := filtering(all, score, first)
	hasRepeat := func(code pegs) bool { return len(slices.Compact(slices.Sorted(slices.Values(code[:])))) < 4 }
	noRepeats := slices.DeleteFunc(slices.Clone(all), hasRepeat)
	scoreSwapped := func(code, guess pegs) [2]int {
		right := score(code, guess)
		return [2]int{right[1], right[0]}
	}
	prove(t, Frogs, Options{}, []solution{
		{"Knuth", filtering(all, score, minimax(all)), allRight, "", ""},
		{"guesses only codes that fit", filtering(all, score, minimax(nil)),
			".........W", "took 6 guesses, and this set allows 5", ""},
		{"the first code that fits", simple, "......WWWW", "could leave 625, where 1 1 2 2 leaves at most 256", ""},
		{"counts every repeat", filtering(all, scoreEveryRepeat, first),
			"CCCCCCCCCC", "as often as the guess has it", ""},
		{"swaps the numbers", filtering(all, scoreSwapped, first), "CCCCCCCCCC", "first number for the snakes", ""},
		{"expects no repeats", filtering(noRepeats, score, first),
			"CCCCCCCCCC", "colours may repeat", "{The code 1 1 1 1}"},
		{"knows five colours", trying(everyCode(5, 1)),
			"WWWWWWWWWW", "ended before the game did", "{The code 6 6 6 6}"},
		{"counts colours from zero", trying(everyCode(6, 0)), "FFFFFFFFFF", "printed \"0 0 0 0\"", ""},
		{"tries every code", trying(all),
			"WWWWWWWWWW", "guess 1, 1 1 1 1, would have been \"3 0\"", "ruled out by answer 1"},
		{"does not flush", unflushed(simple), "SSSSSSSSSS", "forgot to flush: its", ""},
		{"boasts", func(c console) { simple(c); fmt.Fprintln(c, "Got it!") },
			"FFFFFFFFFF", "then printed \"Got it!\"", ""},
	})
}

func TestATurnMayBeSpacedInAnyWay(t *testing.T) {
	for printed, want := range map[string]string{
		"1 2 3 4\n": "", "\ufeff 1\t2  3 4 \r\n": "", "\n1\n2\n3\n4\n\n": "", "1 2 3 4 ": "",
		"1 2 3 4":     `printed "1 2 3 4" and did not end the line`,
		"1 2 3\n":     `printed "1 2 3" where a guess belongs`,
		"1 2 3 4 5\n": `printed "1 2 3 4 5" where a guess belongs`,
		"1234\n":      `printed "1234" where a guess belongs`,
		"(1, 2, 3)\n": `printed "(1, 2, 3)" where a guess belongs`,
		"":            "Most likely it forgot to flush",
	} {
		run, _ := fake(func(c console) { fmt.Fprint(c, printed); c.number() }).Start(t.Context(), nil)
		game := frogsGame{code: judge.FrogsCodes(1)[0]}
		failure, _ := game.play(newDialogue(run, program.Limits{Time: time.Second}, frogsProtocol()), 1)
		if (failure == nil) != (want == "") || failure != nil && !strings.Contains(failure.Why[0].String(), want) {
			t.Errorf("%q: got %+v, want %q", printed, failure, want)
		}
	}
}
