package class

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file is the teacher's list of pupils.

// rosterLine names a pupil by their Number.
type rosterLine struct {
	Class string
	Pupil int64
}

func firstPage(c *play.Call, r roster.Roster) (chat.Reply, error) {
	return c.Reply(page(c, r, paging.Page{Of: r.ID}))
}

func turnPage(c *play.Call, wanted paging.Page) (chat.Reply, error) {
	return withClass(c, wanted.Of, forTeacher(func(c *play.Call, r roster.Roster) (chat.Reply, error) {
		return c.Reply(page(c, r, wanted))
	}))
}

func page(c *play.Call, r roster.Roster, wanted paging.Page) chat.Message {
	const longestLabel = 100
	say := c.Say
	pupils := r.All()
	window := wanted.Window(len(pupils), paging.Lines)
	menu := &chat.Menu{ID: pickPupilControl.ID(play.None{}), Placeholder: say.Text("class.pick_pupil")}
	var lines []string
	for _, pupil := range pupils[window.From:window.To] {
		line := describe(say, r, pupil)
		lines = append(lines, line)
		label := text.Clip(text.Bare(line), longestLabel)
		menu.Items = append(menu.Items, chat.Item{Value: pupil.Value(), Label: label})
	}
	size := say.Count("class.pupils", int64(len(r.Present())))
	return show.Message(roster.Chalk,
		r.Heading(say),
		show.Small(text.Facts(size, say.Text("class.kept_until", r.LastDay(c)))),
		show.If(lines == nil, show.Text(say.Text("class.nobody_yet"))),
		show.If(lines != nil, show.Divider(), show.Small(lines...), show.Menu(menu)),
		show.Buttons(
			show.Primary(gradebookControl.Button(say.Text("class.button_gradebook"), r.ID)),
			askListControl.Button(say.Text("class.button_list"), r.ID),
			askCloseControl.Button(say.Text("class.button_close"), r.ID)),
		window.Turner(say, rosterControl),
	)
}

// describe has all of a pupil's names, so that the teacher can see who is claiming to be whom.
func describe(say text.Language, r roster.Roster, pupil roster.Pupil) string {
	if pupil.Erased() {
		return say.Text("class.erased")
	}
	return text.Facts(text.Bold(text.Verbatim(pupil.Label())), otherNames(say, r, pupil))
}

func otherNames(say text.Language, r roster.Roster, pupil roster.Pupil) string {
	const nameLength = 18
	var id, warning string
	if pupil.ListedName != "" && !pupil.HasNamesake { // a namesake's label has the id
		id = text.Verbatim(pupil.KnownAs)
	}
	account := say.Text("class.not_joined")
	if pupil.ID != "" {
		account = play.ShortName(say, pupil.Member, nameLength, false)
	}
	if r.HasList() && !pupil.Listed {
		warning = say.Text("class.unlisted")
	}
	return text.Facts(id, account, warning)
}

func askToRemove(c *play.Call, line rosterLine) (chat.Reply, error) {
	return withClass(c, line.Class, forTeacher(func(c *play.Call, r roster.Roster) (chat.Reply, error) {
		pupil, found := r.Line(line.Pupil)
		if !found || pupil.Removed {
			return chat.Reply{}, c.Refuse("class.no_such_pupil")
		}
		return c.Reply(show.Message(roster.Chalk,
			show.Text(describe(c.Say, r, pupil), c.Say.Text("class.ask_remove")),
			show.Buttons(
				show.Danger(removeControl.Button(c.Say.Text("class.button_remove"), line)),
				rosterControl.Button(c.Say.Text("class.button_keep"), paging.Page{Of: r.ID})),
		))
	}))
}

// remove only hides a line that anybody has used, so that its pupil can come back to the same marks.
func remove(c *play.Call, line rosterLine) (chat.Reply, error) {
	return withClass(c, line.Class, forTeacher(func(c *play.Call, _ roster.Roster) (chat.Reply, error) {
		err := c.Records.Write(func(tx *store.Tx) error {
			tx.Exec(`UPDATE roster SET removed = TRUE, code = NULL WHERE class = ? AND number = ?`,
				line.Class, line.Pupil)
			if !hasMarks(c, tx, line.Pupil) {
				tx.Exec(`DELETE FROM roster WHERE class = ? AND number = ? AND member IS NULL`, line.Class, line.Pupil)
			}
			return nil
		})
		if err != nil {
			return chat.Reply{}, err
		}
		return here(firstPage)(c)
	}))
}
