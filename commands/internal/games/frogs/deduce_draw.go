package frogs

import (
	"cmp"
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
	"pondbot/engine/frogs/deduce"
)

func (deducePuzzle) Draw(v deduceView) chat.Message {
	if v.Over {
		return drawDeduced(v)
	}
	say := v.Say
	d := v.State
	task := d.task()
	heading := say.Text("game.try", text.Int("try", len(d.Tried)+1), text.Int("tries", v.MostTries))
	hint := v.Hint()
	showsDraft := !v.Common
	var middle, smallPrint show.Part
	switch {
	case d.Hinting && !v.Common:
		// The hint takes the room of the small print, and of a draft that is still empty.
		showsDraft = v.Draft.Code != ""
		pages := pagesOf(deduce.Solve(task))
		number := min(d.Hints, len(pages))
		heading = say.Text("deduce.hint_of", text.Int("number", number), text.Int("pages", len(pages)))
		hint = show.DisabledIf(number == len(pages), hint)
		middle = teller{say, task}.withNotes(pages[number-1])
	case len(d.Tried) > 0:
		middle = show.Text(verdict(say, task, d.Tried[len(d.Tried)-1]))
		smallPrint = d.smallPrint(say)
	default:
		intro := say.Text("deduce.intro", text.Int("colours", task.Size.Colours))
		middle = slices.Concat(show.Small(say.Text("frogs.legend")), show.Text(intro))
		smallPrint = d.smallPrint(say)
	}
	return deduceInfo.Message(
		v.Heading(heading), givenRows(task), middle,
		pencilGrid(v, task.Size),
		guessEntry(v, task.Size, showsDraft),
		show.Buttons(hint, v.Asking(say.Text("game.button_type"), move{}), v.Rules()),
		smallPrint,
	)
}

func drawDeduced(v deduceView) chat.Message {
	say := v.Say
	d := v.State
	task := d.task()
	heading := say.Text("deduce.unsolved")
	if d.solved() {
		heading = say.Text("deduce.solved", text.Int("try", len(d.Tried)))
	}
	var hints string
	if d.Hints > 0 {
		hints = say.Count("game.hints_used", int64(d.Hints))
	}
	return deduceInfo.Message(
		v.Heading(heading), givenRows(task),
		show.If(d.solved() || !v.Scored, codeWas(say, task), show.Small(hints)),
		show.Buttons(newDeduceButton(say, cmp.Or(d.Level, puzzle.Medium)), v.Review(), v.Rules()),
		d.smallPrint(say),
	)
}

func newDeduceButton(say text.Language, level puzzle.Difficulty) chat.Button {
	return show.Primary(newDeduceControl.Button(say.Text("deduce.button_new"), level))
}

func (d deduction) smallPrint(say text.Language) show.Part {
	var origin string
	if d.Level != "" {
		origin = text.Facts(
			d.Level.Name(say),
			say.Text("game.seed", text.Str("seed", text.Verbatim(d.Seed))))
	}
	return show.Small(origin, text.Code(d.Task))
}

func givenRows(task deduce.Task) show.Part { return show.Text(rowLines(task)) }

func rowLines(task deduce.Task) string {
	var lines []string
	for i, row := range task.Rows {
		lines = append(lines, text.Code(rowLetter(i))+wideSpace+rowLine(task.Size, row))
	}
	return text.Lines(lines...)
}

// rowLetter names a row, since numbers stand for colours and places already.
func rowLetter(index int) string { return string(rune('A' + index)) }

func codeWas(say text.Language, task deduce.Task) show.Part {
	return show.Text(say.Text("frogs.code_was") + " " + pegs(task.Code()))
}

// verdict names the first row that a code breaks.
func verdict(say text.Language, task deduce.Task, code frogs.Code) string {
	i, broken := frogs.RuledOutBy(task.Rows, code)
	if !broken {
		return "✅ " + pegs(code)
	}
	would := text.Str("would", counts(frogs.Score(code, task.Rows[i].Guess)))
	return text.Lines("❌ "+pegs(code), say.Text("deduce.would_get", text.Str("row", rowLetter(i)), would))
}

func (deducePuzzle) Solution(c *play.Request, task deduce.Task) chat.Message {
	say := c.Say
	return deduceInfo.Message(
		deduceInfo.Heading(say.Text("deduce.name")), codeWas(say, task),
		show.Text(say.Text("deduce.only_code"), rowLines(task)), outline(say, task),
	)
}

func (deducePuzzle) Review(c *play.Request, v deduceView) (chat.Message, error) {
	const mostTries = 3 // that fit a phone beside the rest
	say := c.Say
	d := v.State
	task := d.task()
	var tries []string
	for _, code := range d.Tried[max(0, len(d.Tried)-mostTries):] {
		tries = append(tries, verdict(say, task, code))
	}
	return deduceInfo.Message(
		deduceInfo.Heading(say.Text("game.review_title")), givenRows(task), show.Divider(),
		show.Text(tries...), show.If(!d.solved(), codeWas(say, task)), outline(say, task),
	), nil
}

// outline says what the solution takes, above the button that goes through it.
func outline(say text.Language, task deduce.Task) show.Part {
	steps := deduce.Solve(task)
	hardest := slices.MaxFunc(steps, func(a, b deduce.Step) int { return a.Idea.Weight() - b.Idea.Weight() })
	summary := say.Count("deduce.outline", int64(len(pagesOf(steps))), text.Str("idea", ideaName(say, hardest.Idea)))
	return slices.Concat(
		show.Text(summary),
		show.Buttons(walkControl.Button(say.Text("game.button_walk"), bookmark{Task: task.String()})),
	)
}

var (
	walkControl = play.Control[bookmark]{Name: "deduce-walk", Placement: chat.Private}
	pageControl = play.Control[bookmark]{Name: "deduce-page", Placement: chat.Replace}
)

// bookmark is a page of a task's solution, counted from 0. It holds the task, so it outlives the board.
type bookmark struct {
	Task string
	Page int
}

func walk(c *play.Call, at bookmark) (chat.Reply, error) {
	if err := deduceInfo.BarSolvers(c); err != nil {
		return chat.Reply{}, err
	}
	task, err := deduce.Parse(at.Task)
	if err != nil || at.Page < 0 {
		return chat.Reply{}, c.Malformed()
	}
	say := c.Say
	pages := pagesOf(deduce.Solve(task))
	last := len(pages) - 1
	shown := min(at.Page, last)
	turn := func(label string, to int) chat.Button {
		return show.DisabledIf(to < 0 || to > last, pageControl.Button(label, bookmark{task.String(), to}))
	}
	return c.Reply(deduceInfo.Message(
		deduceInfo.Heading(say.Text("deduce.step_of", text.Int("number", shown+1), text.Int("pages", len(pages)))),
		givenRows(task), teller{say, task}.withNotes(pages[shown]),
		show.If(shown == last, codeWas(say, task)),
		show.Buttons(turn("◀", shown-1), show.Primary(turn("▶", shown+1))),
	))
}

const rulesExample = "3x4 214=0,2 243=2,0"

func deduceRules(say text.Language) chat.Message {
	task := deduce.Restore(rulesExample)
	return deduceInfo.Message(
		deduceInfo.Heading(say.Text("deduce.name")), show.Text(say.Text("deduce.rules")), show.Divider(),
		givenRows(task), show.Text(say.Text("deduce.rules_example", text.Str("code", pegs(task.Code())))),
		show.Buttons(newDeduceButton(say, puzzle.Easy)),
		show.Small(say.Text("deduce.rules_commands")),
	)
}
