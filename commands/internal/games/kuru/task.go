package kuru

import (
	"math/rand/v2"
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

// mostOnBoard statements fit on a player's board, and cover every puzzle of /kuru new.
const mostOnBoard = 25

var roundDoors = [...]int{
	kuru.Easy: 5, kuru.Medium: 6, kuru.Hard: 8,
	kuru.Expert: 6, kuru.Master: 7, kuru.Legend: 8,
}

// task is a puzzle with one order, written as a contest input on one line.
type task kuru.Puzzle

func (t task) String() string { return strings.Join(strings.Fields(kuru.Puzzle(t).String()), " ") }

func (doorsPuzzle) RestoreTask(written string) task {
	puzzles, err := kuru.ParseExtended(strings.NewReader(written))
	if err != nil {
		panic(err) // String wrote it
	}
	return task(puzzles.First())
}

func (doorsPuzzle) Set(seed uint64, difficulty puzzle.Difficulty) task {
	level := kuru.Difficulty(slices.Index(difficulties, difficulty))
	return task(kuru.Generate(roundDoors[level], level, seed))
}

func (doorsPuzzle) ReadTask(c *play.Request, typed string) (task, error) {
	puzzles, err := format.ReadTyped(c, typed)
	if err != nil {
		return task{}, err
	}
	p := puzzles.First()
	if puzzles.Len() > 1 || p.Doors < 2 || p.Doors > namedAnimals || len(p.Statements) > mostOnBoard {
		return task{}, c.Refuse("kuru.round_size", text.Int("doors", namedAnimals), text.Int("statements", mostOnBoard))
	}
	if verdict := p.Solve().Verdict; verdict != kuru.One {
		return task{}, c.Refuse("kuru.round_needs_one", text.Str("verdict", c.ToUser.Text(verdictKeys[verdict])))
	}
	return task(p), nil
}

func (doorsPuzzle) Disguise(t task, rng *rand.Rand) task { return task(kuru.Puzzle(t).Disguise(rng)) }

func (doorsPuzzle) Solution(c *play.Request, t task) chat.Message {
	return tell(c.Say, kuru.Puzzle(t)).solution()
}

// explained is for a task, which has too few doors to be refused.
func (t teller) explained() kuru.Explanation {
	e, err := t.Explain()
	if err != nil {
		panic(err)
	}
	return e
}

// solution is the order, and the steps that lead to it from the statements.
func (t teller) solution() chat.Message {
	e := t.explained()
	steps := show.OrFile("why.txt", show.Small(t.proof(e)...))
	if t.Extended() {
		steps = t.attachedSteps(e)
	}
	return info.Message(
		info.Heading(t.say.Text("kuru.revealed")), t.showOrder(t.faces(e.Order)),
		show.Text(t.numbered()...), show.Divider(), steps,
	)
}

// attachedSteps names the hardest idea of an extended puzzle, whose steps are too many for a screen.
func (t teller) attachedSteps(e kuru.Explanation) show.Part {
	hardest := slices.MaxFunc(ideasOf(e), func(a, b idea) int { return lessons[a].weight - lessons[b].weight })
	summary := t.say.Text("kuru.steps_attached",
		text.Int("steps", len(e.Deductions)), text.Str("idea", t.say.Text(text.Variant("kuru.idea_", hardest))))
	parts := []string{t.say.Text("kuru.notes_legend")}
	for _, page := range t.workedPages(e.Deductions) {
		parts = append(parts, text.Lines(page...))
	}
	file := chat.File{Name: "why.txt", Data: []byte(text.Bare(strings.Join(parts, "\n\n")) + "\n")}
	return append(show.Small(summary), show.Files(file)...)
}
