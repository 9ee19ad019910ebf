package class

import (
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/round"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/spreadsheet"
	"pondbot/commands/internal/text"
	"pondbot/commands/sheet"
	"pondbot/commands/store"
)

// A mark is out of 100, as a new grade item in Moodle is.
const fullMark, noPoints, noMark = "100", "0", ""

// moodleID is what Moodle itself calls the column.
const moodleID = "ID number"

// assignment is a round with, for each member who has finished it, whether they were right.
type assignment struct {
	round.Round
	right map[string]bool
}

// assignments lists a class's, open and closed, oldest first.
func assignments(tx *store.Tx, class string) (all []assignment) {
	for _, r := range round.InClass(tx, class) {
		a := assignment{r, map[string]bool{}}
		for _, result := range r.Results(tx) {
			if result.Done || r.Closed {
				a.right[result.Player.ID] = result.Solved
			}
		}
		all = append(all, a)
	}
	return all
}

func (h Handlers) gradebook(c *play.Call, r roster.Roster) (chat.Reply, error) {
	files, count, err := h.gradebookFiles(c, r)
	if err != nil {
		return chat.Reply{}, err
	}
	say := c.Say
	size := text.Facts(say.Count("class.pupils", int64(len(r.Present()))), say.Count("class.assignments", int64(count)))
	return c.Reply(show.Message(roster.Chalk, r.Heading(say), show.Text(size), files, show.Small(say.Text("class.marks"))))
}

func (h Handlers) gradebookFiles(c *play.Call, r roster.Roster) (files show.Part, count int, err error) {
	err = c.Work(play.Medium, func() error {
		all, err := play.Read(c, func(tx *store.Tx) []assignment { return assignments(tx, r.ID) })
		files = h.writeFiles(c.Say, r, all)
		count = len(all)
		return err
	})
	return files, count, err
}

// writeFiles makes two, as Moodle would take a guarding apostrophe for part of an id, and knows no erased pupil.
func (h Handlers) writeFiles(say text.Language, r roster.Roster, all []assignment) show.Part {
	var titles []string
	for _, a := range all {
		titles = append(titles, sheet.Text(h.Rounds.Label(say, a.Round)))
	}
	file, moodle := spreadsheet.New(say), spreadsheet.New(text.English)
	whoColumns := []string{say.Text("class.csv_pupil"), say.Text("class.csv_discord")}
	file.Add(slices.Concat(whoColumns, titles, []string{say.Text("class.csv_solved")})...)
	moodle.Add(append([]string{moodleID}, titles...)...)
	for _, pupil := range r.All() {
		if pupil.Erased() {
			file.Add(append([]string{say.Text("class.erased")}, make([]string, len(all)+2)...)...)
			continue
		}
		marks, solved := marksOf(pupil, all)
		who := []string{sheet.Text(pupil.KnownAs), sheet.Text(pupil.Name)}
		file.Add(slices.Concat(who, marks, []string{strconv.Itoa(solved)})...)
		moodle.Add(append([]string{sheet.Inert(pupil.KnownAs)}, marks...)...)
	}
	return show.Files(
		chat.File{Name: "gradebook.csv", Data: file.Bytes()},
		chat.File{Name: "moodle.csv", Data: moodle.Bytes()})
}

// marksOf gives no mark for a round that the pupil can still solve, or that closed before they joined.
func marksOf(pupil roster.Pupil, all []assignment) (marks []string, solved int) {
	for _, a := range all {
		switch right, finished := a.right[pupil.ID]; {
		case right:
			marks = append(marks, fullMark)
			solved++
		case finished, a.Closed && !pupil.Joined.After(a.Ended):
			marks = append(marks, noPoints)
		default:
			marks = append(marks, noMark)
		}
	}
	return marks, solved
}
