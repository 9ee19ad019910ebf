package cards

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

// This file is Stack the deck on a board that is handled.

func (t teller) cardCell(card int) chat.Cell {
	return chat.Cell{Piece: t.icon(card), Label: t.say.Text("grid.card", text.Str("face", t.face(card)))}
}

// ordering shows the order so far.
func (t teller) ordering(v stackView, task stackTask, order cards.Pile) show.Part {
	if v.InRoom {
		return t.grids(v, task, order)
	}
	return t.stacked(task, order)
}

// grids has A's order above B's hand, and below them the cards to pick. A tap on a card in the order takes it back.
func (t teller) grids(v stackView, task stackTask, order cards.Pile) show.Part {
	const mostInRow = 7
	own := chat.GridRow{Head: cards.A.String()}
	rival := chat.GridRow{Head: cards.B.String()}
	var hand []chat.Cell
	for i, card := range task.Hands[cards.A] {
		slot := chat.Cell{Ground: "hole", Vacant: true, Chosen: i == len(order), Label: t.say.Text("grid.empty")}
		if i < len(order) {
			slot = t.cardCell(order[i])
			slot.Control = v.Drafting("", v.Draft[:i]+v.Draft[i+1:]).ID
		}
		slot.Label = t.say.Text("grid.place", text.Int("number", i+1)) + ": " + slot.Label
		own.Cells = append(own.Cells, slot)

		held := t.cardCell(card)
		if !v.Draft.has(i) {
			held.Control = v.Drafting("", v.Draft+picksOf(i)).ID
		}
		hand = append(hand, held)
	}
	for _, card := range task.Hands[cards.B] {
		cell := t.cardCell(card)
		cell.Label = rival.Head + ": " + cell.Label
		rival.Cells = append(rival.Cells, cell)
	}
	return slices.Concat(
		show.Grid(chat.Grid{Use: chat.Slots, Label: t.say.Text("grid.order"), Rows: []chat.GridRow{own, rival}}),
		show.Grid(chat.Grid{Use: chat.Supply, Label: t.say.Text("grid.hand"), Rows: show.EvenRows(hand, mostInRow)}),
	)
}
