package stonescmd

import (
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

func (stonesPuzzle) Draw(v view) chat.Message {
	say, m := v.Say, v.State
	var goal string
	if v.Scored || (m.Played < 2 && !v.Over) {
		goal = say.Text(text.Variant("stones.goal_", m.Rules))
	}
	return chat.Message{
		Text: text.Lines(
			title(v), goal,
			drawStrip(m.Position, lastMove(m.Game)),
			latestMoves(m.Game, func(side stones.Side) string { return playerName(v, side) }),
			status(v),
			positionLine(say, m.Position),
		),
		Rows: controls(v),
	}
}

// title is left to a round, which has its own.
func title(v view) string {
	if v.Scored {
		return ""
	}
	m := v.State
	opponent := playerName(v, m.Starter.Other())
	if !v.Versus {
		opponent += " (" + v.Say.Text(text.Variant("stones.level_", m.Level)) + ")"
	}
	return v.Say.Text("stones.title", text.Str("rules", rulesName(v.Say, m.Rules)), text.Str("name", v.Name(0)), text.Str("opponent", opponent))
}

func playerName(v view, side stones.Side) string {
	switch {
	case side == v.State.Starter && v.Scored:
		return v.Say.Text("stones.you")
	case side == v.State.Starter:
		return v.Name(puzzle.Challenger)
	case v.Versus:
		return v.Name(puzzle.Guest)
	}
	return v.Say.Text("stones.bot")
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

// status leaves it to a duel to say whose move it is.
func status(v view) string {
	say, m := v.Say, v.State
	yourMove := say.Text("game.your_move", text.Str("name", playerName(v, m.Turn())))
	switch {
	case v.Scored:
		return tryStatus(v)
	case v.Stopped || (v.Over && !v.Unplayed && !m.Over()):
		return say.Text("stones.stopped")
	case m.Over():
		return result(v)
	case v.Versus:
		return ""
	case m.Hinted:
		return text.Lines(hintLine(say, m), yourMove)
	}
	return yourMove
}

func tryStatus(v view) string {
	try, tries := text.Int("try", len(v.State.Earlier)+1), text.Int("tries", v.MostTries)
	switch m := v.State; {
	case m.outcome().Won:
		return v.Say.Text("stones.try_won", try, tries)
	case m.Over():
		return v.Say.Text("stones.try_lost", try, tries)
	case m.ended():
		return v.Say.Text("stones.try_ended", try, tries)
	}
	return v.Say.Text("stones.try_going", try, tries)
}

func result(v view) string {
	say, m := v.Say, v.State
	if !v.Versus && !m.outcome().Won {
		return say.Text("stones.bot_wins")
	}
	words := []string{say.Text("stones.player_wins", text.Str("name", playerName(v, m.Turn().Other())))}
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

func controls(v view) (rows []chat.Row) {
	say, m := v.Say, v.State
	showPicture := pictureControl.Button(say.Text("stones.button_picture"), v.Ref())
	if v.Over {
		buttons := []chat.Button{play.Primary(rematchControl.Button(say.Text("stones.button_rematch"), v.Ref())), v.Review()}
		if m.Dealt && !v.Versus {
			buttons = append(buttons, retryControl.Button(say.Text("stones.button_retry"), v.Ref()))
		}
		return play.Rows(2, append(buttons, showPicture)...)
	}
	restart := play.Primary(v.Move(say.Text("stones.button_next_try"), again))
	if !m.ended() {
		rows, restart.Style = moveRows(v), chat.Plain
	}
	var buttons []chat.Button
	if m.mayRestart(v.Terms) {
		buttons = append(buttons, restart)
	}
	if v.Coached {
		buttons = append(buttons, play.DisabledIf(m.Hinted, v.Hint()), play.DisabledIf(len(m.Recent) < movesPerUndo, v.Undo()))
	}
	if !v.Scored {
		buttons = append(buttons, showPicture)
	}
	return append(rows, play.Rows(3, buttons...)...)
}
