// Package paging shows a long list a screen at a time.
package paging

import (
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// Lines is how many short lines a page has.
const Lines = 12

// Page is a page of a list, counted from 0.
type Page struct {
	// Of names the list, such as a round or a table.
	Of     string
	Number int
}

// Window is the part of a list that a page shows.
type Window struct {
	From, To int

	page  Page
	pages int
}

// Window is that of the nearest page that a list of so many items has.
func (p Page) Window(items, perPage int) Window {
	pages := max(1, (items+perPage-1)/perPage)
	p.Number = min(max(p.Number, 0), pages-1)
	from := p.Number * perPage
	return Window{From: from, To: min(items, from+perPage), page: p, pages: pages}
}

// Turner has the buttons to the pages on either side, if there are several.
func (w Window) Turner(say text.Language, control play.Control[Page]) show.Part {
	p := w.page
	back := control.Button(say.Text("standings.button_back"), Page{p.Of, p.Number - 1})
	more := control.Button(say.Text("standings.button_more"), Page{p.Of, p.Number + 1})
	return show.If(w.pages > 1,
		show.Buttons(show.DisabledIf(p.Number == 0, back), show.DisabledIf(p.Number == w.pages-1, more)),
		show.Small(say.Text("game.page", text.Int("page", p.Number+1), text.Int("pages", w.pages))))
}
