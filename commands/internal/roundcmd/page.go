package roundcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

const perPage = 15

// page is a page of a list, counted from 0.
type page struct {
	// Of names the list: a round, a night, or if it is empty the channel.
	Of     string
	Number int
}

// within returns the nearest page that a list of so many lines has, and how many it has.
func (p page) within(lines int) (nearest page, pages int) {
	pages = max(1, (lines+perPage-1)/perPage)
	return page{p.Of, min(max(p.Number, 0), pages-1)}, pages
}

func (p page) start() int { return p.Number * perPage }

func (p page) draw(say text.Language, control play.Control[page], heading string, lines []string, pages int) chat.Message {
	message := chat.Message{Text: text.Paragraphs(heading, text.Lines(lines...))}
	if pages > 1 {
		message.Text = text.Lines(message.Text, say.Text("standings.page", text.Int("page", p.Number+1), text.Int("pages", pages)))
		message.Rows = play.Rows(2,
			play.DisabledIf(p.Number == 0, control.Button(say.Text("standings.button_back"), page{p.Of, p.Number - 1})),
			play.DisabledIf(p.Number == pages-1, control.Button(say.Text("standings.button_more"), page{p.Of, p.Number + 1})))
	}
	return message
}
