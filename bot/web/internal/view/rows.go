package view

import (
	"slices"
	"strings"

	"pondbot/bot/web/internal/seats"
	"pondbot/commands"
	"pondbot/commands/chat"
)

// Row is a link to something that is going on.
type Row struct {
	chat.Entry
	Link  string
	Group Group
	// heading stands in for the title of a post.
	heading []chat.Span
}

// Group is a list on the home screen.
type Group int

// The groups.
const (
	Going  Group = iota // what the member is in, or is asked to
	Around              // what others do
)

// RowOfPost takes the ID of the post's author.
func RowOfPost(link, author string, message chat.Message) Row {
	row := Row{Link: link, Group: Around}
	row.Colour = message.Colour
	row.Players = []chat.Member{{ID: author}}
	if i := slices.IndexFunc(message.Blocks, func(b chat.Block) bool { return b.Kind == chat.Heading }); i >= 0 {
		row.heading = message.Blocks[i].Spans
	} else if len(message.Blocks) > 0 {
		row.heading = message.Blocks[0].Spans
	}
	return row
}

type drawnRow struct {
	Row
	Heading []span
	// Who lists the players, and Asks says what the viewer can do there.
	Who, Asks string
	Waits     bool
}

func (l *Language) drawnRow(row Row, viewer string, list *seats.List) drawnRow {
	const mostNamed = 2
	var others []string
	for _, player := range row.Players {
		if name := nameOf(list, player); player.ID != viewer && name != "" && len(others) < mostNamed {
			others = append(others, name)
		}
	}
	d := drawnRow{Row: row, Who: strings.Join(others, " · "), Waits: row.ToMove == viewer}
	d.Heading = Card{Seats: list}.spans(row.heading)
	isOthers := row.Group == Around
	switch {
	case row.heading != nil:
	case d.Waits && row.Kind == chat.Challenge:
		d.Asks = commands.Phrase(l.Tag, "web.challenges_you")
	case d.Waits:
		d.Asks = commands.Phrase(l.Tag, "web.your_turn")
	case isOthers && (row.Kind == chat.Challenge || row.Kind == chat.SharedGame):
		d.Asks = commands.Phrase(l.Tag, "web.join_in")
	case isOthers && row.Kind > chat.Challenge:
		d.Asks = commands.Phrase(l.Tag, "web.watch")
	case row.Kind >= chat.Challenge:
		d.Asks = commands.Phrase(l.Tag, "web.carry_on")
	}
	return d
}

// Calls go in the page's header.
func (l *Language) Calls(rows []Row, viewer string, list *seats.List) string {
	var calls []drawnRow
	for _, row := range rows {
		calls = append(calls, l.drawnRow(row, viewer, list))
	}
	return draw(l, "calls", calls)
}

// Home draws the home screen's lists.
func (l *Language) Home(rows []Row, viewer string, list *seats.List) (going, around string) {
	groups := map[Group][]drawnRow{}
	for _, row := range rows {
		groups[row.Group] = append(groups[row.Group], l.drawnRow(row, viewer, list))
	}
	return draw(l, "rows", groups[Going]), draw(l, "rows", groups[Around])
}
