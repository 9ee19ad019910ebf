package classcmd

import (
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// rosterLine names a pupil by their Number.
type rosterLine struct {
	Class string
	Pupil int64
}

func firstPage(c *play.Call, r Roster) (chat.Reply, error) {
	return c.Reply(r.page(c, paging.Page{Of: r.ID}))
}

func turnPage(c *play.Call, wanted paging.Page) (chat.Reply, error) {
	return named(forTeacher(func(c *play.Call, r Roster) (chat.Reply, error) { return c.Reply(r.page(c, wanted)) }))(c, wanted.Of)
}

func (r Roster) page(c *play.Call, wanted paging.Page) chat.Message {
	say, pupils := c.Say, r.all()
	window := wanted.Window(len(pupils), paging.Lines)
	menu := &chat.Menu{ID: askRemoveControl.ID(r.ID), Placeholder: say.Text("class.pick_remove")}
	var lines []string
	for _, pupil := range pupils[window.From:window.To] {
		lines = append(lines, describe(say, pupil))
		menu.Items = append(menu.Items, chat.Item{Value: strconv.FormatInt(pupil.Number, 10), Label: text.Bare(describe(say, pupil))})
	}
	return show.Message(chalk, r.heading(say),
		show.Small(text.Facts(say.Count("class.pupils", int64(len(r.Present()))), say.Text("class.kept_until", text.Str("when", r.lastDay(c))))),
		show.If(lines == nil, show.Text(say.Text("class.nobody_yet"))), show.If(lines != nil, show.Divider(), show.Small(lines...), show.Menu(menu)),
		show.Buttons(show.Primary(gradebookControl.Button(say.Text("class.button_gradebook"), r.ID)), askCloseControl.Button(say.Text("class.button_close"), r.ID)),
		window.Turner(say, rosterControl))
}

// describe has both of a pupil's names, so that the teacher can see who is claiming to be whom.
func describe(say text.Language, pupil history.Pupil) string {
	const nameLength = 18
	if pupil.Erased() {
		return say.Text("class.erased")
	}
	return text.Facts(text.Bold(text.Verbatim(pupil.KnownAs)), play.ShortName(say, pupil.Member, nameLength, false))
}

func askToRemove(c *play.Call, r Roster) (chat.Reply, error) {
	pupil, found := r.first(func(p history.Pupil) bool { return strconv.FormatInt(p.Number, 10) == c.Value(0) })
	if !found {
		return chat.Reply{}, c.Refuse("class.no_such_pupil")
	}
	return c.Reply(show.Message(chalk, show.Text(describe(c.Say, pupil), c.Say.Text("class.ask_remove")), show.Buttons(
		show.Danger(removeControl.Button(c.Say.Text("class.button_remove"), rosterLine{r.ID, pupil.Number})),
		rosterControl.Button(c.Say.Text("class.button_keep"), paging.Page{Of: r.ID}))))
}

func remove(c *play.Call, line rosterLine) (chat.Reply, error) {
	return named(forTeacher(func(c *play.Call, _ Roster) (chat.Reply, error) {
		c.Write(func(sql *session.SQL) { history.RemovePupil(sql, line.Class, line.Pupil) })
		return here(firstPage)(c)
	}))(c, line.Class)
}
