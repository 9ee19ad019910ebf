package class

import (
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/round"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
	"pondbot/engine/input/typed"
)

// This file finds the assignment that a teacher names, and drops one.

const roundOption = "round"

func (h Handlers) loadAssignments(c *play.Call, class string) ([]Assignment, error) {
	return play.Read(c, func(tx *store.Tx) []Assignment { return h.assignments(c, tx, class) })
}

// namedAssignment takes a suggestion, a round's number or a whole title, and never guesses.
func (h Handlers) namedAssignment(c *play.Call, r roster.Roster) (Assignment, error) {
	all, err := h.loadAssignments(c, r.ID)
	if err != nil {
		return Assignment{}, err
	}
	written := text.OneLine(c.Text(roundOption, ""))
	isTitle := func(title string) bool { return title != "" && typed.Fold(title) == typed.Fold(written) }
	matches := slices.DeleteFunc(all, func(a Assignment) bool {
		if a.ID == written || isTitle(a.Title) {
			return false
		}
		return a.Round == nil || !isTitle(a.Round.Title) && strconv.Itoa(a.Round.Number) != strings.Trim(written, "#.")
	})
	quoted := text.Str("typed", text.Quote(written))
	switch len(matches) {
	case 0:
		return Assignment{}, c.Refuse("class.no_such_assignment", quoted)
	case 1:
		return matches[0], nil
	}
	lines := []string{c.ToUser.Text("round.which", quoted)}
	for _, a := range matches[:min(len(matches), 5)] {
		lines = append(lines, text.Verbatim(a.Title))
	}
	return Assignment{}, play.Refusal(lines...)
}

func (h Handlers) suggestAssignments(c *play.Call, written string) (items []chat.Item) {
	const most = 25
	if !c.Moderator {
		return nil
	}
	r, _ := roster.Load(c) // a suggestion has no way to say what went wrong
	all, _ := h.loadAssignments(c, r.ID)
	for _, a := range slices.Backward(all) {
		if strings.Contains(typed.Fold(a.Title), typed.Fold(text.OneLine(written))) && len(items) < most {
			items = append(items, chat.Item{Value: a.ID, Label: a.Title})
		}
	}
	return items
}

// dropping names an assignment of a class.
type dropping struct{ Class, Assignment string }

func (h Handlers) askToDrop(c *play.Call, r roster.Roster) (chat.Reply, error) {
	a, err := h.namedAssignment(c, r)
	if err != nil {
		return chat.Reply{}, err
	}
	say := c.Say
	var closes string
	if a.Round != nil && !a.Round.Closed {
		closes = say.Text("class.drop_closes")
	}
	return c.Reply(show.Message(roster.Chalk,
		show.Text(say.Text("class.ask_drop", text.Str("title", text.Verbatim(a.Title))), closes),
		show.Buttons(show.Danger(dropControl.Button(say.Text("class.button_drop"), dropping{r.ID, a.ID}))),
	))
}

func drop(c *play.Call, wanted dropping) (chat.Reply, error) {
	return withClass(c, wanted.Class, forTeacher(func(c *play.Call, r roster.Roster) (chat.Reply, error) {
		err := c.Records.Write(func(tx *store.Tx) error {
			round.Drop(c, tx, wanted.Assignment)
			forgetAnswers(tx, r.ID, wanted.Assignment)
			tx.Exec(`DELETE FROM imports WHERE class = ? AND id = ?`, r.ID, wanted.Assignment)
			tx.Exec(`DELETE FROM marks WHERE assignment = ? AND line IN (SELECT number FROM roster WHERE class = ?)`,
				wanted.Assignment, r.ID)
			return nil
		})
		if err != nil {
			return chat.Reply{}, err
		}
		return c.Reply(show.Note(c.Say.Text("class.dropped")))
	}))
}
