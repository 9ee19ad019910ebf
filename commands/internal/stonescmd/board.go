package stonescmd

import (
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

func drawBoard(c *play.Call, b board) chat.Message {
	say, m := c.Say, b.State
	var goal string
	if m.Played < 2 && !b.Over {
		goal = say.Text("stones.goal_" + string(m.Rules))
	}
	return chat.Message{
		Text: text.Lines(
			title(say, b), goal,
			drawStrip(m.Position, lastMove(m.Game)),
			latestMoves(m.Game, func(side stones.Side) string { return playerName(say, b, side) }),
			status(say, b),
			positionLine(say, m.Position),
		),
		Rows: controls(say, b),
	}
}

func title(say text.Language, b board) string {
	m := b.State
	opponent := playerName(say, b, m.Starter.Other())
	if !m.duel() {
		opponent += " (" + say.Text("stones.level_"+string(m.Level)) + ")"
	}
	return say.Text("stones.title", text.Str("rules", rulesName(say, m.Rules)), text.Str("name", b.Name(say, starterSeat)), text.Str("opponent", opponent))
}

func playerName(say text.Language, b board, side stones.Side) string {
	if b.State.botPlays(side) {
		return say.Text("stones.bot")
	}
	return b.Name(say, b.State.seatOf(side))
}

// latestMoves tells each side's last move, the earlier first.
func latestMoves(game stones.Game, nameOf func(stones.Side) string) string {
	var lines []string
	for back := min(2, len(game.Recent)); back > 0; back-- {
		side := stones.Side((game.Played - back) % 2)
		lines = append(lines, nameOf(side)+": "+arrow(game.Recent[len(game.Recent)-back]))
	}
	return text.Lines(lines...)
}

func status(say text.Language, b board) string {
	m := b.State
	mover := text.Str("name", playerName(say, b, m.Turn()))
	switch {
	case b.Stopped:
		return say.Text("stones.stopped")
	case m.Invited && b.Over:
		return say.Text("stones.declined", text.Str("name", b.Name(say, opponentSeat)))
	case m.Invited:
		return say.Text("stones.invited", text.Str("guest", b.Name(say, opponentSeat)), mover)
	case b.Over:
		return result(say, b)
	case m.Hinted:
		return text.Lines(hintLine(say, m), say.Text("stones.your_move", mover))
	}
	return say.Text("stones.your_move", mover)
}

func result(say text.Language, b board) string {
	m, winner := b.State, b.State.Turn().Other()
	if m.botPlays(winner) {
		return say.Text("stones.bot_wins")
	}
	words := []string{say.Text("stones.player_wins", text.Str("name", playerName(say, b, winner)))}
	if m.Hints > 0 {
		words = append(words, say.Count("stones.hints_used", int64(m.Hints)))
	}
	if m.Undos > 0 {
		words = append(words, say.Count("stones.undos_used", int64(m.Undos)))
	}
	return strings.Join(words, " ")
}

func hintLine(say text.Language, m match) string {
	move := text.Str("move", arrow(m.Rules.BestMove(m.Position)))
	slip := m.Slips[m.Starter]
	switch {
	case m.Rules.Value(m.Position) != 0:
		return say.Text("stones.hint_win", move)
	case slip != nil && m.Played-slip.Number < len(m.Recent):
		return say.Count("stones.hint_undo", int64((m.Played+1-slip.Number)/movesPerUndo))
	}
	return say.Text("stones.hint_resist", move)
}

func controls(say text.Language, b board) []chat.Row {
	m := b.State
	button := func(control, key string, style chat.Style) chat.Button {
		return chat.Button{ID: b.Control(control), Label: say.Text(key), Style: style}
	}
	showPicture := button(pictureControl, "stones.button_picture", chat.Plain)
	switch {
	case m.Invited && b.Over:
		return nil
	case m.Invited:
		return play.Rows(2, button(acceptControl, "stones.button_accept", chat.Primary), button(declineControl, "stones.button_decline", chat.Plain))
	case b.Over:
		buttons := []chat.Button{button(rematchControl, "stones.button_rematch", chat.Primary), button(reviewControl, "stones.button_review", chat.Plain)}
		if m.Dealt && !m.duel() {
			buttons = append(buttons, button(retryControl, "stones.button_retry", chat.Plain))
		}
		return play.Rows(2, append(buttons, showPicture)...)
	}
	rows := chooser{
		// The second argument only tells the menus apart, as each ID in a message must differ.
		menuID: func(n int) string { return b.Control(moveControl, "", strconv.Itoa(n)) },
		formID: func(from string) string { return b.Control(formControl, from) },
	}.rows(say, m.Game)
	if m.duel() {
		return append(rows, play.Rows(1, showPicture)...)
	}
	hint, undo := button(hintControl, "stones.button_hint", chat.Plain), button(undoControl, "stones.button_undo", chat.Plain)
	hint.Disabled, undo.Disabled = m.Hinted, len(m.Recent) < movesPerUndo
	return append(rows, play.Rows(3, hint, undo, showPicture)...)
}
