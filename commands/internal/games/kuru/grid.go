package kuru

import (
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// This file is the doors on a board that is handled, where any of them can be filled or cleared.

// choosing empties a door, and makes it the current one.
func (a arrangement) choosing(place int) arrangement {
	order := slices.Clone(a.order)
	order[place-1] = 0
	return arrangement{order, place}
}

func (b board) animalCell(animal int) chat.Cell {
	return chat.Cell{Piece: chat.Icon{Emoji: b.t.face(animal)}, Label: b.t.name(animal)}
}

func (b board) placeCell(place int) chat.Cell {
	return chat.Cell{Caption: strconv.Itoa(place) + ".", Label: b.Say.Text("grid.place", text.Int("number", place))}
}

func (b board) grids() show.Part {
	const mostDoorsInRow, mostNamedInRow = 8, 5
	var doors, animals []chat.Cell
	for i, animal := range b.order {
		place := b.placeCell(i + 1)
		door := chat.Cell{Vacant: true, Chosen: i+1 == b.place, Label: b.Say.Text("grid.empty")}
		if animal != 0 {
			door = b.animalCell(animal)
		}
		door.Ground = "door"
		door.Caption = place.Caption
		door.Label = place.Label + ": " + door.Label
		door.Control = b.Drafting("", b.choosing(i+1).draft()).ID
		doors = append(doors, door)
	}
	for animal := 1; animal <= b.t.Doors; animal++ {
		cell := b.animalCell(animal)
		cell.Caption = cell.Label
		if !slices.Contains(b.order, animal) {
			cell.Control = b.Drafting("", b.with(animal).draft()).ID
		}
		animals = append(animals, cell)
	}
	slots := chat.Grid{Use: chat.Slots, Label: b.Say.Text("grid.doors"), Rows: show.EvenRows(doors, mostDoorsInRow)}
	supply := chat.Grid{Use: chat.Supply, Label: b.Say.Text("grid.animals")}
	supply.Rows = show.EvenRows(animals, mostNamedInRow)
	return slices.Concat(b.pencilGrid(), show.Grid(slots), show.Grid(supply))
}

// pencilGrid is left out where its cells would be too small for a finger.
func (b board) pencilGrid() show.Part {
	const mostDoors = 12
	var places, animals []chat.Cell
	for number := 1; number <= b.t.Doors; number++ {
		places = append(places, b.placeCell(number))
		animals = append(animals, b.animalCell(number))
	}
	return show.If(b.t.Doors <= mostDoors, show.PencilGrid(b.Say.Text("grid.notes"), places, animals))
}
