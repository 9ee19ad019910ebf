package class

import (
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// This file is the gradebook as a teacher's page in a room: pupils by assignments.

// mostColumns keeps the page light. A pupil's own page and the files have every assignment.
const mostColumns = 40

func (h Handlers) teachersPage(c *play.Call, book Book) chat.Message {
	say := c.Say
	var ending, older string
	if isEnding(book.Class) {
		ending = "⚠️ " + say.Text("class.ending", book.LastDay(c))
	}
	if len(book.Assignments) > mostColumns {
		older = say.Text("class.newest_shown", text.Int("count", mostColumns))
	}
	isEmpty := len(book.Present()) == 0
	page := show.Message(roster.Chalk,
		book.Heading(say),
		show.Small(book.size(say)),
		show.Text(ending),
		show.If(isEmpty, show.Text(say.Text("class.nobody_yet"))),
		show.Buttons(
			show.Only(!isEmpty, downloadControl.Button(say.Text("class.button_download"), book.ID)),
			askListControl.Button(say.Text("class.button_list"), book.ID),
			rosterControl.Button(say.Text("class.button_roster"), paging.Page{Of: book.ID})),
		show.If(!isEmpty, show.Part{{Kind: chat.Tabulated, Table: book.table(say)}}),
		show.Small(older),
		h.hardestIdeas(say, book),
		show.Small(say.Text("class.more_commands")),
	)
	page.Subject = play.GradebookSubject.Named(book.ID)
	return page
}

// table has the newest assignment first, as that is the one to watch in a lesson.
func (b Book) table(say text.Language) *chat.Table {
	shown := slices.Clone(b.Assignments[max(0, len(b.Assignments)-mostColumns):])
	slices.Reverse(shown)
	table := &chat.Table{Headings: []string{say.Text("class.heading_pupil"), say.Text("class.heading_average")}}
	for _, a := range shown {
		table.Headings = append(table.Headings, a.Title)
	}
	for _, pupil := range b.Present() {
		name := chat.TableCell{Text: pupil.Label(), Note: pupil.Name}
		name.Control = pupilControl.ID(paging.Page{Of: pupil.Value()})
		row := []chat.TableCell{name, b.Average(pupil).cell(say)}
		for _, a := range shown {
			row = append(row, a.cellOf(say, pupil))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// cellOf says how far a pupil has got with what is still due.
func (a Assignment) cellOf(say text.Language, pupil roster.Pupil) chat.TableCell {
	mark := a.MarkOf(pupil)
	cell := mark.cell(say)
	cell.Control = cellControl.ID(Cell{a.ID, pupil.Number})
	if mark.Due.IsZero() {
		return cell
	}
	cell.Text = "⏳"
	if result, begun := a.results[pupil.Number]; begun {
		cell.Note = strconv.Itoa(result.TasksSolved()) + "/" + strconv.Itoa(len(a.Round.Tasks()))
	}
	return cell
}

func (m Mark) cell(say text.Language) chat.TableCell {
	cell := chat.TableCell{Text: m.Words(say)}
	if !m.SetByHand.IsZero() {
		cell.Note = byHandMark
	}
	switch {
	case m.Excused:
	case !m.Given:
		cell.Text = "–"
	case 4*m.Points >= 3*fullMark:
		cell.Tone = chat.High
	case 3*m.Points >= fullMark-1:
		cell.Tone = chat.Middling
	default:
		cell.Tone = chat.Low
	}
	return cell
}
