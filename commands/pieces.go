package commands

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/picture"
)

// Pieces lists the pictures that messages name, for a front end that can show them.
func Pieces() (pieces []chat.Piece) {
	for _, art := range picture.Emoji() {
		pieces = append(pieces, chat.Piece(art))
	}
	return pieces
}

// RoomPieces also has the pictures that only grids name.
func RoomPieces() []chat.Piece {
	pieces := Pieces()
	for _, art := range picture.Tiles() {
		pieces = append(pieces, chat.Piece(art))
	}
	return pieces
}
