package frogs

import (
	"slices"
	"strings"
	"testing"

	"pondbot/commands/chat"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs/deduce"
)

func wordsOf(part show.Part) string {
	var lines []string
	for _, block := range part {
		lines = append(lines, chat.Bare(block.Spans))
	}
	return strings.Join(lines, "\n")
}

func TestEveryIdeaIsTaughtByAnExampleThatNeedsIt(t *testing.T) {
	for _, idea := range deduce.Ideas {
		named := puzzle.Idea{Name: string(idea), Weight: idea.Weight()}
		task, err := deduce.Parse(examples[idea])
		if err != nil || !slices.Contains(deducePuzzle{}.Ideas(task), named) {
			t.Fatalf("%s: the example %q does not need it (%v)", idea, examples[idea], err)
		}
		for _, say := range text.Languages {
			const mostLines = 16
			lesson := wordsOf(deducePuzzle{}.Teach(say, named))
			if !strings.ContainsAny(lesson, "✅❌") || strings.Count(lesson, "\n") >= mostLines {
				t.Errorf("%s is taught as:\n%s", idea, lesson)
			}
		}
	}
}

func TestHintsAloneSolveEveryLevel(t *testing.T) {
	for difficulty := range deduceLevels {
		for seed := range uint64(10) {
			task := deducePuzzle{}.Set(seed, difficulty)
			d := deducePuzzle{}.Begin(task)
			var effect puzzle.Effect[move]
			for _, p := range pagesOf(deduce.Solve(task)) {
				lines := teller{text.Languages[seed%3], task}.lines(p)
				page := wordsOf(teller{text.Languages[seed%3], task}.withNotes(p))
				if effect.Draft.Code != "" || (len(lines) < 2 && !p.opens) || strings.ContainsAny(page, "{\ufffd") {
					t.Fatalf("%v: hint %d is %q, after the draft %q", task, d.Hints+1, lines, effect.Draft.Code)
				}
				effect, _ = deducePuzzle{}.Hint(puzzle.Turn{}, &d, move{})
			}
			if _, err := (deducePuzzle{}).Apply(puzzle.Turn{}, &d, effect.Draft); err != nil || !d.solved() {
				t.Errorf("%v: the last hint filled in %q (%v)", task, effect.Draft.Code, err)
			}
		}
	}
}

func TestASharedDeductionShowsOnlyWhichRowsFitted(t *testing.T) {
	d := deduction{Task: "3x4 413=2,0 243=1,1"}
	effect, err := deducePuzzle{}.Apply(scored, &d, move{Code: "301"})
	want := []puzzle.Mistake{{Kind: brokenRowMistake, Number: 2}}
	if err != nil || !slices.Equal(effect.Mistakes, want) {
		t.Errorf("got %v and %v", effect.Mistakes, err)
	}
	if _, err := (deducePuzzle{}).Apply(scored, &d, move{Code: draftOf(d.task().Code())}); err != nil {
		t.Fatal(err)
	}
	if got := (deducePuzzle{}).Grid(d); got != "🟩🟥\n🟩🟩🐸" {
		t.Errorf("got %s", got)
	}
}

func TestTheLargestTaskFitsInAButton(t *testing.T) {
	const longestID = 100
	largest := "5x8" + strings.Repeat(" 12345=1,1", deduce.MaxRows)
	if id := pageControl.ID(bookmark{largest, 999}); len(id) > longestID {
		t.Errorf("%q has %d bytes", id, len(id))
	}
}
