package classcmd

import (
	"cmp"
	"iter"
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/spreadsheet"
	"pondbot/commands/internal/text"
	"pondbot/commands/sheet"
	"pondbot/engine/session"
)

// A mark is out of 100, as a new grade item in Moodle is.
const fullMark, noPoints, noMark = "100", "0", ""

// moodleID is what Moodle itself calls the column.
const moodleID = "ID number"

func (h Handlers) gradebook(c *play.Call, r Roster) (chat.Reply, error) {
	files, assignments, err := h.gradebookFiles(c, r)
	if err != nil {
		return chat.Reply{}, err
	}
	say := c.Say
	return c.Reply(show.Message(chalk, r.heading(say),
		show.Text(text.Facts(say.Count("class.pupils", int64(len(r.Present()))), say.Count("class.assignments", int64(assignments)))),
		files, show.Small(say.Text("class.marks"))))
}

// gradebookFiles makes two, because Moodle would take a guarding apostrophe for part of an id, and has no user for an erased pupil.
func (h Handlers) gradebookFiles(c *play.Call, r Roster) (files show.Part, assignments int, err error) {
	err = c.Work(play.Medium, func() error {
		marked, err := markedRounds(c, r.ID)
		if err != nil {
			return err
		}
		say := c.Say
		var titles []string
		for _, m := range marked {
			game, _ := h.Games.Named(m.Game) // no release drops a game
			titles = append(titles, sheet.Text(rounds.Label(say, m.Round, game.Info().Title)))
		}
		file, moodle := spreadsheet.New(say), spreadsheet.New(text.English)
		file.Add(slices.Concat([]string{say.Text("class.csv_pupil"), say.Text("class.csv_discord")}, titles, []string{say.Text("class.csv_solved")})...)
		moodle.Add(append([]string{moodleID}, titles...)...)
		for _, pupil := range r.all() {
			if pupil.Erased() {
				file.Add(append([]string{say.Text("class.erased")}, make([]string, len(marked)+2)...)...)
				continue
			}
			marks, solved := marksOf(pupil, marked)
			file.Add(slices.Concat([]string{sheet.Text(pupil.KnownAs), sheet.Text(pupil.Name)}, marks, []string{strconv.Itoa(solved)})...)
			moodle.Add(append([]string{sheet.Inert(pupil.KnownAs)}, marks...)...)
		}
		files, assignments = show.Files(chat.File{Name: "gradebook.csv", Data: file.Bytes()}, chat.File{Name: "moodle.csv", Data: moodle.Bytes()}), len(marked)
		return nil
	})
	return files, assignments, err
}

// marksOf gives no mark for a round that the pupil can still solve, or that closed before they joined.
func marksOf(pupil history.Pupil, marked []history.MarkedRound) (marks []string, solved int) {
	for _, m := range marked {
		switch right, finished := m.Right[pupil.ID]; {
		case right:
			marks, solved = append(marks, fullMark), solved+1
		case finished, m.Closed && !pupil.Joined.After(m.Ended):
			marks = append(marks, noPoints)
		default:
			marks = append(marks, noMark)
		}
	}
	return marks, solved
}

// markedRounds lists a class's rounds, open and closed, oldest first.
func markedRounds(c *play.Call, class string) (marked []history.MarkedRound, err error) {
	var open []history.MarkedRound
	var attempts []iter.Seq[history.Result]
	c.Visit(func(tx *session.Tx) {
		for r := range rounds.Open.All(tx, "") {
			if r.Class.ID == class {
				open, attempts = append(open, history.MarkedRound{Round: r, Right: map[string]bool{}}), append(attempts, puzzle.Attempts(tx, r.ID))
			}
		}
	})
	for i, m := range open {
		for result := range attempts[i] {
			if result.Attempt.Done {
				m.Right[result.Player.ID] = result.Attempt.Solved
			}
		}
	}
	err = c.Read(func(sql *session.SQL) { marked = history.MarkedRounds(sql, class) })
	// One that closed between the two looks is in both.
	marked = append(marked, open...)
	slices.SortStableFunc(marked, func(a, b history.MarkedRound) int { return cmp.Compare(a.ID, b.ID) })
	return slices.CompactFunc(marked, func(a, b history.MarkedRound) bool { return a.ID == b.ID }), err
}
