package round

import (
	"cmp"
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// This file shows a player's work, one of the round's tasks at a time.

// FirstUnsolved stands for the task that is most worth looking at.
const FirstUnsolved = -1

// Tasks lists the round's own, before any disguise.
func (r Round) Tasks() []string { return append([]string{r.Task}, r.More...) }

// parts has what the player did at each task that they have begun.
func (x Result) parts() []puzzle.Part {
	if x.Parts != nil || x.Task == "" {
		return x.Parts
	}
	return []puzzle.Part{{Task: x.Task, Solved: x.Solved, Done: x.Done, Tries: x.Tries, State: x.State}}
}

// TasksSolved counts none of a result that was voided.
func (x Result) TasksSolved() (solved int) {
	for _, part := range x.parts() {
		if part.Solved && !x.Voided {
			solved++
		}
	}
	return solved
}

// chooseTask makes a wanted task one of the first so many.
func (x Result) chooseTask(wanted, among int) int {
	if wanted == FirstUnsolved {
		wanted = slices.IndexFunc(x.parts(), func(part puzzle.Part) bool { return !part.Solved })
	}
	return max(0, min(wanted, among-1))
}

func (x Result) board(task int) puzzle.Board {
	part := x.parts()[task]
	var b puzzle.Board
	b.Policy = puzzle.Round
	b.Players = []chat.Member{x.Player}
	b.Over = part.Done
	b.State = part.State
	return b
}

// taskMenu is empty for a round with one task.
func (r Round) taskMenu(say text.Language, x Result, id string, shown, among int) show.Part {
	menu := &chat.Menu{ID: id}
	for task := range among {
		mark := "▫️"
		if parts := x.parts(); task < len(parts) {
			mark = r.stateMark(Result{Solved: parts[task].Solved, Done: parts[task].Done})
		}
		label := mark + " " + r.whichTask(say, task)
		menu.Items = append(menu.Items, chat.Item{Value: strconv.Itoa(task), Label: label, Selected: task == shown})
	}
	return show.If(r.More != nil, show.Menu(menu))
}

// whichTask is empty for a round with one.
func (r Round) whichTask(say text.Language, task int) string {
	if r.More == nil {
		return ""
	}
	return say.Text("round.task_of", text.Int("number", task+1), text.Int("tasks", len(r.Tasks())))
}

// PickedTask is what was chosen in a menu of tasks, or else FirstUnsolved.
func PickedTask(c *play.Call) int {
	if task, err := strconv.Atoi(c.Value(0)); err == nil {
		return task
	}
	return FirstUnsolved
}

// DrawWork shows a board as its player left it. A round with several tasks gets a menu of them, with this ID.
func (h Handlers) DrawWork(c *play.Call, r Round, x Result, task int, menuID string) (chat.Message, error) {
	task = x.chooseTask(task, len(x.parts()))
	drawn := h.game(r).DrawBare(c, x.board(task))
	return show.AboveSmallPrint(drawn, r.taskMenu(c.Say, x, menuID, task, len(x.parts()))), r.keepSecret(c)
}

// ReviewWork is DrawWork for a review.
func (h Handlers) ReviewWork(c *play.Call, r Round, x Result, task int, menuID string) (chat.Message, error) {
	if err := r.keepSecret(c); err != nil {
		return chat.Message{}, err
	}
	task = x.chooseTask(task, len(x.parts()))
	b := x.board(task)
	b.Over = true
	review, err := h.game(r).Review(c, b)
	return show.AboveSmallPrint(review, r.taskMenu(c.Say, x, menuID, task, len(x.parts()))), err
}

// solve works out a player's own version of a task, or the round's own if they never got to it.
func (h Handlers) solve(c *play.Call, r Round, x Result, task int) (message chat.Message, isOwn bool) {
	task = x.chooseTask(task, len(r.Tasks()))
	var own string
	if task < len(x.parts()) {
		own = x.parts()[task].Task
	}
	message = h.game(r).Solution(c, cmp.Or(own, r.Tasks()[task]))
	menu := r.taskMenu(c.Say, x, solutionMenuControl.ID(r.ID), task, len(r.Tasks()))
	return show.AboveSmallPrint(message, menu), own != ""
}
