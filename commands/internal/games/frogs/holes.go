package frogs

import (
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// This file is the guess on a board that is handled, where any hole can be filled or cleared.

// Such a draft may have holes that are empty, of which the player may have chosen one.
const emptyHole, chosenHole = '_', '^'

// holes is a draft with a character for each peg.
type holes []byte

func (d draft) holes(size frogs.Size) holes {
	return holes(string(d) + strings.Repeat(string(emptyHole), max(0, size.Pegs-len(d))))
}

func (h holes) draft() draft { return draft(strings.TrimRight(string(h), string(emptyHole))) }

func (h holes) isEmpty(i int) bool { return h[i] == emptyHole || h[i] == chosenHole }

// next is the hole that the next colour goes in, or -1 if all are full.
func (h holes) next() int {
	if i := slices.Index(h, chosenHole); i >= 0 {
		return i
	}
	return slices.Index(h, emptyHole)
}

// choosing empties a hole, and makes it the next.
func (h holes) choosing(i int) holes {
	h = holes(strings.ReplaceAll(string(h), string(chosenHole), string(emptyHole)))
	h[i] = chosenHole
	return h
}

// with fills the next hole, and goes on to the first empty one after it.
func (h holes) with(colour int) holes {
	at := h.next()
	h = slices.Clone(h)
	h[at] = draft("").with(colour)[0]
	if after := slices.Index(h[at:], emptyHole); after >= 0 && at+after != h.next() {
		h[at+after] = chosenHole
	}
	return h
}

// erased empties the last hole that is full.
func (h holes) erased() holes {
	for i := range slices.Backward(h) {
		if !h.isEmpty(i) {
			return h.choosing(i)
		}
	}
	return h
}

func pegCell(say text.Language, colour int) chat.Cell {
	names := strings.Split(say.Text("frogs.colour_words"), ",")
	return chat.Cell{Piece: pegIcon(colour), Label: strings.Fields(names[colour-1])[0] + " " + strconv.Itoa(colour)}
}

func holeCell(say text.Language, i int) chat.Cell {
	return chat.Cell{Caption: strconv.Itoa(i + 1), Label: say.Text("grid.place", text.Int("number", i+1))}
}

// guessEntry is the guess so far and the ways to make it. A chat leaves the guess out unless it showsDraft.
func guessEntry[S any](v puzzle.View[S, move], size frogs.Size, showsDraft bool) show.Part {
	switch {
	case !v.InRoom:
		return append(show.If(showsDraft, show.Large(v.Draft.Code.drawn(size))), pad(v, size)...)
	case v.Waiting:
		return nil
	}
	const mostInRow = 8
	say := v.Say
	h := v.Draft.Code.holes(size)
	drafting := func(label string, after holes) chat.Button { return v.Drafting(label, move{Code: after.draft()}) }
	var slots, supply []chat.Cell
	for i := range h {
		slot := chat.Cell{Ground: "hole", Vacant: true, Chosen: i == h.next(), Label: say.Text("grid.empty")}
		if !h.isEmpty(i) {
			slot = pegCell(say, draft(h[i : i+1]).colours(size)[0])
		}
		slot.Label = holeCell(say, i).Label + ": " + slot.Label
		slot.Control = drafting("", h.choosing(i)).ID
		slots = append(slots, slot)
	}
	isFull := h.next() < 0
	for colour := 1; colour <= size.Colours; colour++ {
		peg := pegCell(say, colour)
		if !isFull {
			peg.Control = drafting("", h.with(colour)).ID
		}
		supply = append(supply, peg)
	}
	return slices.Concat(
		show.Grid(chat.Grid{Use: chat.Slots, Label: say.Text("grid.guess"), Rows: show.Rows(slots, len(slots))}),
		show.Grid(chat.Grid{Use: chat.Supply, Label: say.Text("grid.colours"), Rows: show.EvenRows(supply, mostInRow)}),
		show.Buttons(
			show.DisabledIf(v.Draft.Code.colours(size) == nil, drafting("⌫", h.erased())),
			show.DisabledIf(!isFull, show.Primary(v.Move("✓", v.Draft)))),
	)
}

// pencilGrid is only for a room.
func pencilGrid(v deduceView, size frogs.Size) show.Part {
	if !v.InRoom || v.Waiting {
		return nil
	}
	say := v.Say
	var places, colours []chat.Cell
	for i := range size.Pegs {
		places = append(places, holeCell(say, i))
	}
	for colour := 1; colour <= size.Colours; colour++ {
		colours = append(colours, pegCell(say, colour))
	}
	return show.PencilGrid(say.Text("grid.notes"), places, colours)
}
