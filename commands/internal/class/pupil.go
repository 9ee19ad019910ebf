package class

import (
	"cmp"
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/round"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// This file is one pupil's row of the gradebook, for them and for their teacher.

const byHandMark = "✍️"

func marksButton(say text.Language, pupil roster.Pupil) chat.Button {
	return pupilControl.Button(say.Text("class.button_marks"), paging.Page{Of: pupil.Value()})
}

func (h Handlers) pupilPicked(c *play.Call, _ play.None) (chat.Reply, error) {
	return h.pupilPage(c, paging.Page{Of: c.Value(0)})
}

// pupilPage has what is due first, and then the rest from the newest.
func (h Handlers) pupilPage(c *play.Call, wanted paging.Page) (chat.Reply, error) {
	const perPage = 10
	r, err := roster.Load(c)
	if err != nil {
		return chat.Reply{}, err
	}
	pupil, found := r.WithValue(wanted.Of)
	if !found || pupil.Removed || (!c.Moderator && pupil.ID != c.Member.ID) {
		return chat.Reply{}, c.Refuse("class.no_such_pupil")
	}
	book, err := h.readBookFor(c, pupil.Number)
	if err != nil {
		return chat.Reply{}, err
	}
	all := slices.Clone(book.Assignments)
	slices.Reverse(all)
	slices.SortStableFunc(all, func(a, b Assignment) int { return compareDue(a.MarkOf(pupil), b.MarkOf(pupil)) })
	window := wanted.Window(len(all), perPage)
	shown := all[window.From:window.To]

	say := c.Say
	var lines []string
	for _, a := range shown {
		lines = append(lines, text.Facts(text.Verbatim(a.Title), a.MarkOf(pupil).line(say)))
	}
	var average string
	if mark := book.Average(pupil); mark.Given {
		average = say.Text("class.average", text.Int("mark", mark.Points))
	}
	controls := h.ownControls(say, shown)
	if c.Moderator {
		controls = teachersControls(say, book.Roster, pupil, shown)
	}
	return c.Reply(show.Message(roster.Chalk,
		show.Heading("🎓 "+cmp.Or(text.Verbatim(pupil.Label()), say.Text("class.erased"))),
		show.Small(text.Facts(otherNames(say, book.Roster, pupil), average)),
		show.Text(cmp.Or(text.Lines(lines...), say.Text("class.nothing_set"))),
		controls,
		window.Turner(say, pupilControl),
		// One who came by a personal code has not seen the invitation.
		show.If(pupil.HasCode && !c.Moderator, roster.WhatIsKept(c)),
	))
}

// compareDue puts the earliest deadline first, and no deadline last.
func compareDue(a, b Mark) int {
	if a.Due.IsZero() || b.Due.IsZero() {
		return b.Due.Compare(a.Due)
	}
	return a.Due.Compare(b.Due)
}

func (m Mark) line(say text.Language) string {
	switch {
	case !m.Due.IsZero():
		return "⏳ " + say.Text("round.due", text.Str("when", text.Date(m.Due)))
	case !m.SetByHand.IsZero():
		return text.Bold(m.Words(say)) + " " + byHandMark
	}
	return text.Bold(cmp.Or(m.Words(say), "–"))
}

// ownControls lead to a round's card, to play it or to look back on it.
func (h Handlers) ownControls(say text.Language, shown []Assignment) show.Part {
	var rounds []round.Round
	for _, a := range shown {
		if a.Round != nil {
			rounds = append(rounds, *a.Round)
		}
	}
	return h.Rounds.CardMenu(say, rounds)
}

func teachersControls(say text.Language, r roster.Roster, pupil roster.Pupil, shown []Assignment) show.Part {
	menu := &chat.Menu{ID: pickCellControl.ID(pupil.Number), Placeholder: say.Text("class.pick_assignment")}
	for _, a := range shown {
		menu.Items = append(menu.Items, chat.Item{Value: a.ID, Label: a.Title})
	}
	return append(show.If(menu.Items != nil && !pupil.Erased(), show.Menu(menu)), show.Buttons(
		rosterControl.Button(say.Text("class.button_roster"), paging.Page{Of: r.ID}),
		askRemoveControl.Button(say.Text("class.button_ask_remove"), rosterLine{r.ID, pupil.Number}),
	)...)
}
