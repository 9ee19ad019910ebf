package roundcmd

import (
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

const perPage = 12

// page is a page of a list, counted from 0.
type page struct {
	// Of names the list: a round or a table.
	Of     string
	Number int
}

// within returns the nearest page that a list of so many lines has, and how many it has.
func (p page) within(lines int) (nearest page, pages int) {
	pages = max(1, (lines+perPage-1)/perPage)
	return page{p.Of, min(max(p.Number, 0), pages-1)}, pages
}

func (p page) start() int { return p.Number * perPage }

func (p page) turner(say text.Language, control play.Control[page], pages int) show.Part {
	return show.If(pages > 1,
		show.Buttons(
			show.DisabledIf(p.Number == 0, control.Button(say.Text("standings.button_back"), page{p.Of, p.Number - 1})),
			show.DisabledIf(p.Number == pages-1, control.Button(say.Text("standings.button_more"), page{p.Of, p.Number + 1}))),
		show.Small(say.Text("standings.page", text.Int("page", p.Number+1), text.Int("pages", pages))))
}
