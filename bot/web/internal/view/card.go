package view

import (
	"fmt"

	"pondbot/bot/web/internal/seats"
	"pondbot/commands/chat"
)

// Card is a message as one member sees it.
type Card struct {
	chat.Message
	// Link is the address of its place.
	Link string
	// Viewer and Author are IDs of members. Only a post for everybody has an Author.
	Viewer, Author string
	// Seats has the present names.
	Seats *seats.List
}

// drawnCard is a Card for the templates, which have no constants and so take kinds by name.
type drawnCard struct {
	Card
	Body   []block
	Scene  *stage
	Byline string
}

// IsOwnTurn reports whether a duel waits for the viewer.
func (c Card) IsOwnTurn() bool { return c.ToMove != "" && c.ToMove == c.Viewer }

func (c Card) drawn() drawnCard {
	d := drawnCard{Card: c, Body: c.blocks(fitted(c.Message)), Scene: c.stage()}
	if c.Author != c.Viewer {
		d.Byline = nameOf(c.Seats, chat.Member{ID: c.Author})
	}
	return d
}

// Card is the main part of a page.
func (l *Language) Card(c Card) string { return draw(l, "card", c.drawn()) }

// Note is a remark beside the main part.
func (l *Language) Note(c Card) string { return draw(l, "note", c.drawn()) }

// Words is the bot's answer to a form, for the form itself to show.
func (l *Language) Words(c Card) string { return draw(l, "blocks", c.drawn().Body) }

// nameOf keeps the name that came with a member who has no seat any more.
func nameOf(list *seats.List, member chat.Member) string {
	if seat, found := list.WithID(member.ID); found {
		return seat.Name
	}
	return member.Name
}

func colour(c chat.Colour) string {
	if c == 0 {
		return "none"
	}
	return fmt.Sprintf("#%06x", int(c))
}
