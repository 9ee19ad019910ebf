package stones

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/stones"
)

func (stonesPuzzle) Draw(v view) chat.Message {
	say := v.Say
	m := v.State
	playing := !v.Over && !v.Unplayed && !m.ended()
	var goal, pin, hint string
	var chosen int
	var chooser show.Part
	var isLastHint bool
	if playing {
		pin = pinLine(say, m.task(), m.Position)
		hint, isLastHint = m.shownHint(say)
		chosen = chosenStone(v)
	}
	if playing && !isHandled(v) && !v.Waiting {
		chooser = moveChooser(v, chosen)
	}
	// The reasons for a move need the room that the goal and the count of moves take.
	isReasoning := hint != "" && m.isTask()
	if m.Played < 2 && !v.Over && !isReasoning {
		goal = say.Text(text.Variant("stones.goal_", m.Rules))
	}
	var progress string
	if !isReasoning {
		progress = resignation(v)
	}
	var strip show.Part
	if isHandled(v) {
		strip = grid(v, playing)
	} else {
		strip = drawRow(say, m.Position, lastMove(m.Game), chosen)
	}
	return info.Message(
		info.Heading(status(v)), show.Small(goal, latestMoves(v)),
		strip,
		show.Text(pin, hint, progress), chooser, actions(v, isLastHint),
		show.Small(text.Facts(append(facts(v), text.Code(m.Position.String()))...)),
	)
}

// pinLine is empty unless a stone may not move in this position.
func pinLine(say text.Language, t stones.Task, p stones.Position) string {
	if t.PinnedIn(p) == 0 {
		return ""
	}
	return say.Text("stones.pinned", text.Int("square", t.Pinned))
}

// resignation says what it takes to win a task, and then whether the bot has resigned.
func resignation(v view) string {
	m := v.State
	switch {
	case m.Resigned:
		return v.Say.Count("stones.resigned", int64(m.ToWin))
	case v.Versus || !m.isTask() || v.Over || m.ended():
		return ""
	case m.pastToWin():
		return v.Say.Text("stones.not_resigning")
	case m.Played == 0:
		return v.Say.Count("stones.to_win", int64(m.ToWin))
	default:
		return v.Say.Text("stones.move_of", text.Int("move", m.Played/2+1), text.Int("moves", m.ToWin))
	}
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
func latestMoves(v view) string {
	game := v.State.Game
	var moves []string
	for back := min(2, len(game.Recent)); back > 0; back-- {
		mover := stones.Side((game.Played - back) % 2)
		moves = append(moves, playerName(v, mover)+": "+arrow(game.Recent[len(game.Recent)-back]))
	}
	return text.Facts(moves...)
}

func status(v view) string {
	say := v.Say
	m := v.State
	try := text.Int("try", len(m.Earlier)+1)
	tries := text.Int("tries", v.MostTries)
	switch {
	case v.Scored && m.outcome().Won:
		return say.Text("stones.try_won", try)
	case v.Scored && m.Over():
		return say.Text("stones.try_lost", try, tries)
	case v.Scored && m.ended():
		return say.Text("stones.try_ended", try, tries)
	case v.Scored && v.Over:
		return say.Text("stones.stopped")
	case v.Scored:
		return say.Text("stones.try_going", try, tries)
	case m.outcome().Won, m.Over() && v.Versus:
		return say.Text("stones.player_wins", text.Str("name", playerName(v, m.Turn().Other())))
	case m.Over():
		return say.Text("stones.bot_wins", text.Str("name", v.Name(0)))
	case v.Over:
		return say.Text("stones.stopped")
	}
	return say.Text("game.your_move", text.Str("name", playerName(v, m.Turn())))
}

// facts is what sets this game apart from the usual one.
func facts(v view) (facts []string) {
	say := v.Say
	m := v.State
	if m.Difficulty != "" {
		facts = append(facts, m.Difficulty.Name(say))
	}
	if m.Rules != stones.Sliding {
		facts = append(facts, rulesName(say, m.Rules))
	}
	if !v.Versus && m.Level != stones.Perfect {
		facts = append(facts, say.Text(text.Variant("stones.level_", m.Level)))
	}
	if v.Over && m.Hints > 0 {
		facts = append(facts, say.Count("game.hints_used", int64(m.Hints)))
	}
	if v.Over && m.Undos > 0 {
		facts = append(facts, say.Count("stones.undos_used", int64(m.Undos)))
	}
	return facts
}

func actions(v view, isLastHint bool) show.Part {
	say := v.Say
	m := v.State
	if v.Over {
		return show.Buttons(
			show.Primary(rematchControl.Button(say.Text("game.button_again"), v.Ref())),
			v.Review(),
			show.Only(m.Dealt && !v.Versus, retryControl.Button(say.Text("stones.button_retry"), v.Ref())),
			v.Rules(),
		)
	}
	restart := v.Move(say.Text("stones.button_next_try"), again)
	if m.ended() {
		restart = show.Primary(restart)
	}
	return show.Buttons(
		show.Only(m.mayRestart(v.Terms), restart),
		show.DisabledIf(isLastHint, v.Hint()),
		show.DisabledIf(len(m.Recent) < movesPerUndo, v.Undo()),
		v.Rules(),
	)
}
