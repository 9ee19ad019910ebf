package frogs

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
	"pondbot/engine/frogs/deduce"
)

// deducePuzzle is the game in which the rows are given, and one code fits. A move hands a code in.
type deducePuzzle struct{}

var deduceInfo = puzzle.Info{
	Name: "deduce", Title: "deduce.name", Icon: "🔎", Start: "frogs deduce", Colour: 0x4f9d69,
	MostTries: 2 * puzzle.MaxTries, ScoredTries: puzzle.MaxTries, HelpedBy: "frogs",
}

var (
	deduceRunner     = puzzle.NewRunner[deduce.Task, deduction, move](deduceInfo, deducePuzzle{})
	newDeduceControl = play.Control[puzzle.Difficulty]{Name: "deduce-new"}
)

// Deduce is the line of the command table for Deduce the code.
var Deduce = puzzle.Game{
	Playable: deduceRunner, About: "deduce.about", Goal: "deduce.goal", Rules: deduceRules,
	Commands: []play.Command{{Path: "frogs deduce", About: "deduce.about", Run: deduceTyped, Options: []play.Option{
		{Name: "difficulty", About: "deduce.option_difficulty", Choices: puzzle.DifficultyChoices},
		{Name: "seed", About: "deduce.option_seed"},
		{Name: "task", About: "deduce.option_task"},
	}}},
	Controls: []play.ControlRoute{newDeduceControl.On(startDeduce), walkControl.On(walk), pageControl.On(walk)},
}

type deduceView = puzzle.View[deduction, move]

// deduction is a task with the codes that were handed in for it.
type deduction struct {
	Task  string       `json:"task"`
	Tried []frogs.Code `json:"tried,omitempty"`
	// Hints is how many pages of the solution have been shown. Hinting keeps the last on the board until a try.
	Hints   int  `json:"hints,omitempty"`
	Hinting bool `json:"hinting,omitempty"`
	// Level and Seed are set for a task that /frogs deduce drew.
	Level puzzle.Difficulty `json:"level,omitempty"`
	Seed  string            `json:"seed,omitempty"`
}

func (d deduction) task() deduce.Task { return deduce.Restore(d.Task) }

func (d deduction) solved() bool {
	return len(d.Tried) > 0 && frogs.WrongRows(d.task().Rows, d.Tried[len(d.Tried)-1]) == nil
}

var deduceLevels = map[puzzle.Difficulty]deduce.Level{
	puzzle.Easy: deduce.Easy, puzzle.Medium: deduce.Medium, puzzle.Hard: deduce.Hard,
	puzzle.Expert: deduce.Expert, puzzle.Master: deduce.Master, puzzle.Legend: deduce.Legend,
}

func deduceTyped(c *play.Call) (chat.Reply, error) {
	// A round's seed or task would bring up its puzzle, whose answer shows when the game is stopped.
	if c.Has("seed") || c.Has("task") {
		if err := deduceInfo.BarSolvers(c); err != nil {
			return chat.Reply{}, err
		}
	}
	if !c.Has("task") {
		return startDeduce(c, puzzle.Difficulty(c.Text("difficulty", string(puzzle.Medium))))
	}
	if c.Has("seed") || c.Has("difficulty") {
		return chat.Reply{}, c.Refuse("deduce.task_alone")
	}
	task, err := deducePuzzle{}.ReadTask(c.Request, c.Text("task", ""))
	if err != nil {
		return chat.Reply{}, err
	}
	return deduceRunner.Start(c, deducePuzzle{}.Begin(task), puzzle.Solo)
}

func startDeduce(c *play.Call, level puzzle.Difficulty) (chat.Reply, error) {
	seed := c.Seed()
	d := deduction{Level: level, Seed: seed.Name}
	err := c.Work(play.Medium, func() error {
		d.Task = deducePuzzle{}.Set(seed.Number, level).String()
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return deduceRunner.Start(c, d, puzzle.Solo)
}

func (deducePuzzle) Set(seed uint64, difficulty puzzle.Difficulty) deduce.Task {
	return deduce.Generate(deduceLevels[difficulty], seed)
}

func (deducePuzzle) RestoreTask(written string) deduce.Task { return deduce.Restore(written) }

func (deducePuzzle) Disguise(t deduce.Task, rng *rand.Rand) deduce.Task { return t.Disguise(rng) }

func (deducePuzzle) ReadTask(c *play.Request, typed string) (deduce.Task, error) {
	task, err := deduce.Parse(typed)
	if flawed, ok := errors.AsType[*deduce.ParseError](err); ok {
		example := c.ToUser.Text("deduce.task_example", text.Str("task", text.Code(rulesExample)))
		err = play.Refusal(taskFlaw(c.ToUser, flawed), example)
	}
	return task, err
}

func taskFlaw(say text.Language, flawed *deduce.ParseError) string {
	row := text.Int("row", flawed.Row)
	switch flawed.Flaw {
	case deduce.NoSize, deduce.BadSize:
		return say.Text("deduce.flaw_size", text.Int("pegs", deduce.MaxPegs), text.Int("colours", deduce.MaxColours))
	case deduce.NotARow:
		return say.Text("deduce.flaw_not_a_row", row)
	case deduce.BadGuess:
		return say.Text("deduce.flaw_guess", row)
	case deduce.BadAnswer:
		return say.Text("deduce.flaw_answer", row)
	case deduce.GivenAway:
		return say.Text("deduce.flaw_given_away", row)
	case deduce.TooManyRows:
		return say.Text("deduce.flaw_too_many_rows", text.Int("rows", deduce.MaxRows))
	case deduce.NoCode:
		return say.Text("deduce.flaw_no_code")
	}
	one := text.Str("one", text.Code(flawed.Codes[0].String()))
	other := text.Str("other", text.Code(flawed.Codes[1].String()))
	return say.Text("deduce.flaw_several_codes", one, other)
}

func (deducePuzzle) Begin(t deduce.Task) deduction { return deduction{Task: t.String()} }

func (deducePuzzle) Draftable(d deduction, m move) bool {
	return m.Kind == guessing && m.Code.fits(d.task().Size)
}

const brokenRowMistake = "broken_row"

func (deducePuzzle) Apply(t puzzle.Turn, d *deduction, m move) (effect puzzle.Effect[move], err error) {
	task := d.task()
	code, complete := m.Code.code(task.Size)
	switch {
	case m.Kind != guessing:
		return effect, t.Malformed()
	case !complete:
		return effect, t.Refuse("frogs.draft_short")
	case slices.Contains(d.Tried, code):
		return effect, t.Refuse("paste.tried_before")
	}
	for _, row := range frogs.WrongRows(task.Rows, code) {
		effect.Mistakes = append(effect.Mistakes, puzzle.Mistake{Kind: brokenRowMistake, Number: row + 1})
	}
	d.Tried = append(d.Tried, code)
	d.Hinting = false
	return effect, nil
}

func (deducePuzzle) Status(d deduction) puzzle.Status {
	return puzzle.Status{Tries: len(d.Tried), Turns: len(d.Tried), Solved: d.solved()}
}

func (deducePuzzle) Mistake(say text.Language, mistake puzzle.Mistake) string {
	return say.Text("deduce.mistake_broken_row", text.Str("row", rowLetter(mistake.Number-1)))
}

func (deducePuzzle) Form(say text.Language, d deduction, _ move) chat.Form {
	field := chat.Field{Label: say.Text("deduce.form_code"), Placeholder: exampleCode(d.task().Size)}
	return chat.Form{Title: say.Text("deduce.name"), Fields: []chat.Field{field}}
}

func (deducePuzzle) ReadForm(c *play.Request, d deduction, _ move) (move, error) {
	code, err := readCode(c, d.task().Size, c.Value(0))
	return move{Code: draftOf(code)}, err
}

// Hint turns to the next page of the solution. The last one also fills the code in.
func (deducePuzzle) Hint(_ puzzle.Turn, d *deduction, m move) (effect puzzle.Effect[move], err error) {
	task := d.task()
	pages := len(pagesOf(deduce.Solve(task)))
	d.Hints = min(d.Hints+1, pages)
	d.Hinting = true
	effect.Draft.Code = m.Code
	if d.Hints == pages {
		effect.Draft.Code = draftOf(task.Code())
	}
	return effect, nil
}

// Undo is never offered, as a try that has been seen cannot be unseen.
func (deducePuzzle) Undo(t puzzle.Turn, _ *deduction) error { return t.Malformed() }

// Grid has a line for each try, which says what rows it fitted. That tells nothing of any colour or place.
func (deducePuzzle) Grid(d deduction) string {
	rows := d.task().Rows
	var lines []string
	for _, code := range d.Tried {
		marks := slices.Repeat([]string{"🟩"}, len(rows))
		for _, row := range frogs.WrongRows(rows, code) {
			marks[row] = "🟥"
		}
		lines = append(lines, strings.Join(marks, ""))
	}
	if d.solved() {
		lines[len(lines)-1] += frog.Emoji
	}
	return text.Lines(lines...)
}
