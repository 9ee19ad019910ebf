package class

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/spreadsheet"
	"pondbot/commands/internal/text"
	"pondbot/commands/sheet"
	"pondbot/commands/store"
)

// moodleID is what Moodle itself calls the column.
const moodleID = "ID number"

// gradebook gives a moderator everybody's marks, and a pupil their own.
func (h Handlers) gradebook(c *play.Call, r roster.Roster) (chat.Reply, error) {
	own, joined := r.Pupil(c.Member.ID)
	switch {
	case !c.Moderator && joined:
		return h.pupilPage(c, paging.Page{Of: own.Value()})
	case !c.Moderator:
		return chat.Reply{}, play.RefusalWith(r.Invitation(c, ""))
	}
	book, err := h.readBook(c)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case c.Room:
		return c.Reply(h.teachersPage(c, book))
	}
	return c.Reply(h.handOver(c.Say, book))
}

// download is how a room's teacher is given the gradebook, so a class that is ending has its last month from here.
func (h Handlers) download(c *play.Call, r roster.Roster) (chat.Reply, error) {
	book, err := h.readBook(c)
	if err == nil && isEnding(r.Class) {
		err = c.Records.Write(func(tx *store.Tx) error {
			noteWarned(tx, r.ID)
			return nil
		})
	}
	// With a full disk the teacher needs the files all the more, and the class only waits longer.
	if err != nil && !errors.Is(err, store.ErrUnwritable) {
		return chat.Reply{}, err
	}
	return c.Reply(h.handOver(c.Say, book))
}

func (h Handlers) handOver(say text.Language, book Book) chat.Message {
	return show.Message(roster.Chalk,
		book.Heading(say),
		show.Text(book.size(say)),
		h.hardestIdeas(say, book),
		book.files(say),
		show.Small(say.Text("class.marks"), book.leftOutOfMoodle(say)),
	)
}

func (b Book) size(say text.Language) string {
	pupils := say.Count("class.pupils", int64(len(b.Present())))
	return text.Facts(pupils, say.Count("class.assignments", int64(len(b.Assignments))))
}

// files makes two, as Moodle would take a guarding apostrophe for part of an id, and stops at an id that it lacks.
func (b Book) files(say text.Language) show.Part {
	return show.Files(
		chat.File{Name: "gradebook.csv", Data: b.forSpreadsheet(say)},
		chat.File{Name: "moodle.csv", Data: b.forMoodle()})
}

func (b Book) titles() (cells []string) {
	for _, a := range b.Assignments {
		cells = append(cells, sheet.Text(a.Title))
	}
	return cells
}

// forSpreadsheet adds new columns at the end only, since scripts rely on their places.
func (b Book) forSpreadsheet(say text.Language) []byte {
	header := slices.Concat(
		[]string{say.Text("class.csv_pupil"), say.Text("class.csv_discord")},
		b.titles(),
		strings.Split(say.Text("class.csv_summary"), ","))
	file := spreadsheet.New(say)
	file.Add(header...)
	for _, pupil := range b.All() {
		if pupil.Erased() {
			file.Add(append([]string{say.Text("class.erased")}, make([]string, len(header)-1)...)...)
			continue
		}
		row := []string{sheet.Text(pupil.KnownAs), sheet.Text(pupil.Name)}
		solved := 0
		var byHand []string
		for _, a := range b.Assignments {
			mark := a.MarkOf(pupil)
			row = append(row, mark.Words(say))
			if mark.Points == fullMark {
				solved++
			}
			if !mark.SetByHand.IsZero() {
				byHand = append(byHand, a.Title)
			}
		}
		row = append(row, strconv.Itoa(solved), b.Average(pupil).Words(say))
		file.Add(append(row, sheet.Text(text.Facts(byHand...)), sheet.Text(pupil.ListedName))...)
	}
	return file.Bytes()
}

// forMoodle leaves an excused mark blank, as Moodle takes only numbers.
func (b Book) forMoodle() []byte {
	file := spreadsheet.New(text.English)
	file.Add(append([]string{moodleID}, b.titles()...)...)
	for _, pupil := range b.Present() {
		if b.HasList() && !pupil.Listed {
			continue
		}
		row := []string{sheet.Inert(pupil.KnownAs)}
		for _, a := range b.Assignments {
			mark := a.MarkOf(pupil)
			mark.Excused = false
			row = append(row, mark.Words(text.English))
		}
		file.Add(row...)
	}
	return file.Bytes()
}

func (b Book) leftOutOfMoodle(say text.Language) string {
	const mostNamed = 5
	var names []string
	for _, pupil := range b.Present() {
		if b.HasList() && !pupil.Listed {
			names = append(names, text.Verbatim(pupil.KnownAs))
		}
	}
	if names == nil {
		return ""
	}
	return say.Text("class.not_in_moodle", text.Str("names", say.ListSome(names, mostNamed)))
}
