package puzzle

import (
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

const longestName = 32

// View is a game as a puzzle draws it, and the source of its controls' IDs.
type View[S, M any] struct {
	Say   text.Language
	State S
	// Draft is the reader's own, and zero on a board that everybody sees and plays.
	Draft M
	// Note is from the move that the board answers.
	Note string
	Terms
	// Over is set however the game ended, and Stopped if it was given up.
	Over, Stopped bool
	// Unplayed is set on a duel that has not been accepted.
	Unplayed bool
	Players  []chat.Member
	// InRoom asks for grids in place of pieces and buttons. Waiting says that the reader there cannot move now.
	InRoom, Waiting bool

	board Board
	// Common marks the public copy of a Shared board.
	Common bool
	info   Info
}

// Name returns a player's name, ready for a message.
func (v View[S, M]) Name(player int) string { return play.Names(v.Say, v.Players, longestName)[player] }

// Heading says how the game stands, and in public whose it is.
func (v View[S, M]) Heading(words string) show.Part {
	if v.Scored || v.Shared || v.info.Secret {
		return v.info.Heading(text.Sentence(words))
	}
	return v.info.Heading(text.Facts(v.Name(0), words))
}

// Rules is the button that every board has.
func (v View[S, M]) Rules() chat.Button { return v.info.RulesButton(v.Say) }

// Ref is for a game's own controls, which look at the board and do not play it.
func (v View[S, M]) Ref() Ref { return Ref{v.board.ID, v.board.Turn} }

// Move is a button that plays a move.
func (v View[S, M]) Move(label string, move M) chat.Button {
	return moveControl.Button(label, v.board.press(writeMove(move)))
}

// Drafting is a button that makes this the reader's draft.
// Since it says what the draft becomes, a doubled tap does no harm.
func (v View[S, M]) Drafting(label string, draft M) chat.Button {
	if v.Common {
		// Everybody's taps on one board would mix, so each gets a private copy.
		return ownDraftControl.Button(label, v.board.press(writeMove(draft)))
	}
	return draftControl.Button(label, v.board.press(writeMove(draft)))
}

// Asking is a button that opens the form for a draft.
func (v View[S, M]) Asking(label string, draft M) chat.Button {
	return askControl.Button(label, v.board.press(writeMove(draft)))
}

// MoveMenu is a menu of moves. Each menu on a board needs its own name.
func (v View[S, M]) MoveMenu(name, placeholder string) *chat.Menu {
	return &chat.Menu{ID: moveMenuControl.ID(v.board.press(name)), Placeholder: placeholder}
}

// DraftMenu is a menu of drafts.
func (v View[S, M]) DraftMenu(name, placeholder string) *chat.Menu {
	return &chat.Menu{ID: draftMenuControl.ID(v.board.press(name)), Placeholder: placeholder}
}

// Item is a line of either kind of menu.
func (View[S, M]) Item(label string, move M) chat.Item {
	return chat.Item{Value: writeMove(move), Label: label}
}

// Hint is the button that asks the Coach, who gets the reader's draft.
// Like Undo, it is left out where there is no coaching.
func (v View[S, M]) Hint() chat.Button {
	control := hintControl
	if v.Common {
		control = ownHintControl
	}
	return show.Only(v.Coached, control.Button(v.Say.Text("game.button_hint"), v.board.press(writeMove(v.Draft))))
}

// Undo is the button that takes a move back.
func (v View[S, M]) Undo() chat.Button {
	return show.Only(v.allowUndo(), undoControl.Button(v.Say.Text("game.button_undo"), v.board.press("")))
}

// Review is the button under a game that is over.
func (v View[S, M]) Review() chat.Button {
	return reviewControl.Button(v.Say.Text("game.button_review"), v.board.press(""))
}

func writeMove[M any](move M) string { return strings.Join(play.Flatten(move), ",") }

func readMove[M any](written string) (move M, ok bool) {
	if written == writeMove(move) || written == "" {
		return move, true
	}
	return play.Unflatten[M](strings.Split(written, ","))
}
