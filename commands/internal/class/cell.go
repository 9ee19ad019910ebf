package class

import (
	"cmp"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/round"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file shows a teacher one mark with the work behind it. Pupils are told of that before they join.

// Cell names one pupil's part in one assignment.
type Cell struct {
	Assignment string
	Line       int64
}

// work is what is known of a cell.
type work struct {
	Cell
	assignment Assignment
	pupil      roster.Pupil
	result     round.Result
	begun      bool
}

func (h Handlers) findWork(c *play.Call, cell Cell) (w work, err error) {
	if err := c.NeedModerator(); err != nil {
		return w, err
	}
	w.Cell = cell
	err = c.Records.Read(func(tx *store.Tx) {
		r := roster.Find(c, tx)
		w.pupil, _ = r.Line(cell.Line)
		w.assignment = h.findAssignment(c, tx, r.ID, cell.Assignment, cell.Line)
		if w.assignment.Round != nil {
			w.result, w.begun = w.assignment.Round.ResultOfLine(tx, cell.Line)
		}
	})
	if err == nil && (w.assignment.ID == "" || w.pupil.Erased()) {
		err = c.Refuse("class.no_such_pupil")
	}
	return w, err
}

func (h Handlers) cellOfAssignment(c *play.Call, line int64) (chat.Reply, error) {
	return h.showCell(c, Cell{c.Value(0), line}, round.FirstUnsolved)
}

func (h Handlers) cellOfPupil(c *play.Call, menu roster.MenuOf) (chat.Reply, error) {
	return here(forTeacher(func(c *play.Call, r roster.Roster) (chat.Reply, error) {
		pupil, _ := r.WithValue(c.Value(0))
		return h.showCell(c, Cell{menu.Assignment, pupil.Number}, round.FirstUnsolved)
	}))(c)
}

func (h Handlers) openCell(c *play.Call, cell Cell) (chat.Reply, error) {
	return h.showCell(c, cell, round.PickedTask(c))
}

func (h Handlers) showCell(c *play.Call, cell Cell, task int) (chat.Reply, error) {
	w, err := h.findWork(c, cell)
	if err != nil {
		return chat.Reply{}, err
	}
	say := c.Say
	message := show.Message(roster.Chalk, show.If(w.assignment.Round != nil, show.Text(say.Text("class.no_work"))))
	if w.begun {
		message, err = h.Rounds.DrawWork(c, *w.assignment.Round, w.result, task, cellTaskControl.ID(cell))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	buttons := show.Buttons(
		askMarkControl.Button(say.Text("class.button_set_mark"), cell),
		show.Only(w.begun, reviewControl.Button(say.Text("game.button_review"), cell)))
	return c.Reply(show.Above(w.account(c), show.AboveSmallPrint(message, buttons)))
}

func (h Handlers) reviewCell(c *play.Call, cell Cell) (chat.Reply, error) {
	w, err := h.findWork(c, cell)
	if err == nil && !w.begun {
		err = c.Refuse("class.no_such_pupil")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	menuID := reviewTaskControl.ID(cell)
	review, err := h.Rounds.ReviewWork(c, *w.assignment.Round, w.result, round.PickedTask(c), menuID)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Above(w.account(c), review))
}

// account says what the mark is, and how it came about.
func (w work) account(c *play.Call) show.Part {
	say := c.Say
	mark := w.assignment.MarkOf(w.pupil)
	var notes []string
	if !mark.SetByHand.IsZero() {
		earned := text.Str("mark", cmp.Or(w.assignment.earnedBy(w.pupil).Words(say), "–"))
		notes = append(notes, say.Text("class.set_by_hand", text.Str("when", text.Date(mark.SetByHand)), earned))
	}
	if due, extended := w.assignment.extensions[w.pupil.Number]; extended {
		notes = append(notes, say.Text("class.was_extended", text.Str("when", text.Date(due))))
	}
	if w.result.Voided {
		notes = append(notes, say.Text("class.was_voided"))
	}
	whose := text.Facts(text.Bold(text.Verbatim(w.pupil.Label())), text.Verbatim(w.assignment.Title), mark.line(say))
	return append(show.Text(whose), show.Small(notes...)...)
}
