package stonescmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

func typedMove(c *play.Call, b board) (chat.Reply, error) {
	return makeMove(c, b, stones.Move{From: c.Int("from", 0), To: c.Int("to", 0)})
}

// chosenMove takes a move from a menu or a form.
func chosenMove(c *play.Call, b board) (chat.Reply, error) {
	move, err := readMove(c, c.Arg(play.BoardArgs))
	if err != nil {
		return chat.Reply{}, err
	}
	return makeMove(c, b, move)
}

func openForm(c *play.Call, b board) (chat.Reply, error) {
	if err := checkTurn(c, b); err != nil {
		return chat.Reply{}, err
	}
	from := c.Arg(play.BoardArgs)
	form := moveForm(c.ToUser, b.State.Game, from)
	form.ID = b.Control(moveControl, from)
	return chat.Reply{Form: form}, nil
}

func checkTurn(c *play.Call, b board) error {
	if b.State.Invited {
		return stillInvited(c, b)
	}
	if seat := b.State.seatOf(b.State.Turn()); b.Seat(c.Member) != seat {
		return c.Refuse("stones.not_your_turn", text.Str("name", b.Name(c.ToUser, seat)))
	}
	return nil
}

func makeMove(c *play.Call, b board, move stones.Move) (chat.Reply, error) {
	if err := checkTurn(c, b); err != nil {
		return chat.Reply{}, err
	}
	if err := b.State.Play(move); err != nil {
		return chat.Reply{}, refuseMove(c, b.State.Position, err)
	}
	if err := b.State.answer(c.Rand); err != nil {
		return chat.Reply{}, err
	}
	b.Over, b.State.Hinted = b.State.Over(), false
	return boards.Save(c, b)
}

func hint(c *play.Call, b board) (chat.Reply, error) {
	switch {
	case b.State.duel():
		return chat.Reply{}, c.Refuse("stones.only_against_me")
	case b.State.Hinted:
		return c.Reply(drawBoard(c, b))
	}
	b.State.Hinted = true
	b.State.Hints++
	return boards.Save(c, b)
}

func undo(c *play.Call, b board) (chat.Reply, error) {
	switch m := &b.State; {
	case m.duel():
		return chat.Reply{}, c.Refuse("stones.only_against_me")
	case m.Played < movesPerUndo:
		return chat.Reply{}, c.Refuse("stones.nothing_to_undo")
	case !m.Undo(movesPerUndo):
		return chat.Reply{}, c.Refuse("stones.too_far_back")
	}
	b.Over, b.State.Hinted = false, false
	b.State.Undos++
	return boards.Save(c, b)
}
