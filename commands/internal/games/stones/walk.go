package stones

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

// This file pages through a task's worked solution.

// longestID is the most bytes that a button may carry.
const longestID = 100

var (
	walkControl = play.Control[bookmark]{Name: "stones-walk", Placement: chat.Private}
	pageControl = play.Control[bookmark]{Name: "stones-page", Placement: chat.Replace}
)

// bookmark is a page of a task's solution, counted from 0. It holds the task, so it outlives the board.
type bookmark struct {
	Task string
	Page int
}

// walkButton is left out if the task does not fit in it.
func walkButton(say text.Language, t stones.Task) show.Part {
	const beyondAnyPage = 99
	fits := len(pageControl.ID(bookmark{Task: t.String(), Page: beyondAnyPage})) <= longestID
	button := walkControl.Button(say.Text("game.button_walk"), bookmark{Task: t.String()})
	return show.If(fits, show.Buttons(button))
}

// A page is one of the reasons for the move with a number, counted from 1.
type page struct {
	stones.Step
	number int
	words  string
}

func walk(c *play.Call, at bookmark) (chat.Reply, error) {
	if err := info.BarSolvers(c); err != nil {
		return chat.Reply{}, err
	}
	t, err := stonesPuzzle{}.ReadTask(c.Request, at.Task)
	if err != nil || at.Page < 0 {
		return chat.Reply{}, c.Malformed()
	}
	var message chat.Message
	err = c.Work(play.Medium, func() error {
		message = drawPage(c.Say, t, at.Page)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(message)
}

func drawPage(say text.Language, t stones.Task, index int) chat.Message {
	steps := t.Solve()
	var pages []page
	for i, step := range steps {
		for _, words := range reasons(say, t, step) {
			pages = append(pages, page{Step: step, number: i + 1, words: words})
		}
	}
	last := len(pages) - 1
	index = min(index, last)
	shown := pages[index]
	var reply string
	if shown.Last != nil {
		reply = say.Text("stones.bot") + ": " + arrow(*shown.Last)
	}
	turn := func(label string, to int) chat.Button {
		return show.DisabledIf(to < 0 || to > last, pageControl.Button(label, bookmark{Task: t.String(), Page: to}))
	}
	return info.Message(
		info.Heading(say.Text("stones.walk_move", text.Int("move", shown.number), text.Int("moves", len(steps)))),
		show.Small(reply),
		drawRow(say, shown.Before, shown.Last, 0),
		show.Text(pinLine(say, t, shown.Before), shown.words),
		show.Buttons(turn("◀", index-1), show.Primary(turn("▶", index+1))),
	)
}
