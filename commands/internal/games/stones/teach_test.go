package stones

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

func TestEveryIdeaIsTaughtByAnExampleThatNeedsIt(t *testing.T) {
	for _, idea := range stones.Ideas {
		named := asPuzzleIdea(idea)
		if got := (stonesPuzzle{}).Ideas(stonesPuzzle{}.RestoreTask(examples[idea])); !slices.Contains(got, named) {
			t.Errorf("%s: the example %q needs %v", idea, examples[idea], got)
		}
		for _, say := range text.Languages {
			const mostCharacters = 600
			var lesson string
			for _, block := range (stonesPuzzle{}).Teach(say, named) {
				lesson += chat.Bare(block.Spans)
			}
			name := stonesPuzzle{}.IdeaName(say, named)
			if lesson == "" || len([]rune(lesson)) > mostCharacters || name == named.Name {
				t.Errorf("%s is taught as:\n%s", idea, lesson)
			}
		}
	}
}

func TestEachLevelNeedsAHeavierIdea(t *testing.T) {
	for seed := range uint64(30) {
		below := 0
		for _, difficulty := range puzzle.Difficulties {
			heaviest := 0
			for _, idea := range (stonesPuzzle{}).Ideas(stonesPuzzle{}.Set(seed, difficulty)) {
				heaviest = max(heaviest, idea.Weight)
			}
			if heaviest <= below {
				t.Errorf("seed %d: %s weighs %d, and the level below %d", seed, difficulty, heaviest, below)
			}
			below = heaviest
		}
	}
}

var hintedMove = regexp.MustCompile(`(\d+) → (\d+)`)

// hintsUpToAMove asks until a hint names one, which only the last may.
func hintsUpToAMove(t *testing.T, turn puzzle.Turn, m *match) (hinted move) {
	for {
		if _, err := (stonesPuzzle{}).Hint(turn, m, move{}); err != nil {
			t.Fatal(err)
		}
		hint, isLast := m.shownHint(turn.Say)
		squares := hintedMove.FindStringSubmatch(hint)
		if (squares != nil) != isLast || strings.Contains(hint, "{") {
			t.Fatalf("%v: hint %d is %q", m.Position, m.HintPage+1, hint)
		}
		if isLast {
			hinted.From, _ = strconv.Atoi(squares[1])
			hinted.To, _ = strconv.Atoi(squares[2])
			return hinted
		}
	}
}

func TestHintsAloneWinEveryLevel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, difficulty := range puzzle.Difficulties {
		for seed := range uint64(30) {
			turn := puzzle.Turn{Request: &play.Request{Say: text.Languages[int(seed)%len(text.Languages)]}}
			m := stonesPuzzle{}.Begin(stonesPuzzle{}.Set(seed, difficulty).Disguise(random))
			for range m.ToWin {
				if _, err := (stonesPuzzle{}).Apply(turn, &m, hintsUpToAMove(t, turn, &m)); err != nil {
					t.Fatal(err)
				}
			}
			if !m.outcome().Won {
				t.Errorf("%v was not won", m.task())
			}
		}
	}
}

func TestASharedGameShowsOnlyWhichMovesWereRight(t *testing.T) {
	turn := puzzle.Turn{Request: &play.Request{}, Terms: puzzle.Terms{Scored: true, MostTries: puzzle.MaxTries}}
	m := stonesPuzzle{}.Begin(sliding(stones.Position{7, 10}))
	for _, next := range []move{{10, 8}, {6, 5}, again, {10, 8}, again, {10, 8}, {8, 7}, {7, 6}} {
		if _, err := (stonesPuzzle{}).Apply(turn, &m, next); err != nil {
			t.Fatal(next, err)
		}
	}
	if got := (stonesPuzzle{}).Grid(m); got != "🟩🟥⬜\n🟩⬜⬜\n🟩🟩🟩🏆" {
		t.Errorf("got\n%s", got)
	}
}
