package round

import (
	"fmt"
	"slices"
	"testing"

	"pondbot/commands/chat"
	"pondbot/commands/internal/puzzle"
)

func resultFor(name string, solved bool, tries, seconds int, mistakes ...puzzle.Mistake) Result {
	return Result{
		Player: chat.Member{ID: name, Name: name},
		Solved: solved, Done: solved, Tries: tries, Seconds: seconds, Mistakes: mistakes,
	}
}

func TestGrade(t *testing.T) {
	for timed, want := range map[bool][]string{
		true:  {"slow 1 10", "c 2 9", "d 2 9", "b 4 7", "e 5 6", "f 6 5", "g 7 5", "fast 0 0"},
		false: {"slow 1 10", "b 2 9", "c 2 9", "d 2 9", "e 5 6", "f 6 5", "g 7 5", "fast 0 0"},
	} {
		results := []Result{
			resultFor("fast", false, 1, 1), resultFor("d", true, 3, 20), resultFor("b", true, 3, 21),
			resultFor("c", true, 3, 20), resultFor("slow", true, 2, 999), resultFor("e", true, 4, 1),
			resultFor("f", true, 5, 1), resultFor("g", true, 6, 1),
		}
		grade(results, timed)
		var got []string
		for _, result := range results {
			got = append(got, fmt.Sprint(result.Player.Name, " ", result.Place, result.Points))
		}
		if !slices.Equal(got, want) {
			t.Errorf("timed %v: got %q, want %q", timed, got, want)
		}
	}
}

func TestATallyFindsTheMistakeThatMostPlayersMade(t *testing.T) {
	rare, common := puzzle.Mistake{Kind: "statement", Number: 1}, puzzle.Mistake{Kind: "statement", Number: 4}
	var tally Tally
	tally.add(resultFor("a", false, 9, 0, common, rare), +1)
	tally.add(resultFor("b", true, 2, 0, common), +1)
	tally.add(resultFor("c", true, 1, 0), +1)
	if tally.Players != 3 || tally.Done != 2 || tally.Solved != 2 || tally.Tries != 3 {
		t.Errorf("the tally is %+v", tally)
	}
	if got := tally.commonestMistake(); got != (mistakeCount{common, 2}) {
		t.Errorf("the commonest mistake is %+v", got)
	}
}
