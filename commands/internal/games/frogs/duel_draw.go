package frogs

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// drawDuel leaves the heading of a game in play to the policy, which says whose move it is.
func drawDuel(v view) chat.Message {
	say := v.Say
	g := v.State
	size := show.Small(say.Text("frogs.duel_size", text.Int("pegs", g.Size.Pegs), text.Int("colours", g.Size.Colours)))
	mover := g.duelStatus().Turns % duellists
	rival := text.Str("name", v.Name(1-mover))
	switch {
	case v.Unplayed:
		return info.Message(show.Text(say.Text("frogs.duel_goal")), size)
	case v.Over:
		return drawDuelOver(v)
	case g.stillHiding():
		return info.Message(
			show.If(len(g.Targets) > 0 && !v.Waiting, show.Text(say.Text("frogs.duel_hidden", rival))),
			show.If(!v.Waiting, show.Text(say.Text("frogs.duel_hide"))),
			show.Buttons(show.Primary(v.Asking(say.Text("frogs.button_hide"), move{Kind: hiding})), v.Rules()),
			size,
		)
	}
	own, other := g.side(mover), g.side(1-mover)
	var news, lastChance, last string
	if len(other.Turns) > 0 {
		news = text.Lines(say.Text("frogs.duel_latest", rival), rowLine(g.Size, other.last().Row))
	}
	if other.cracked() {
		lastChance = say.Text("frogs.duel_last_chance", rival)
	}
	if len(own.Turns) > 0 {
		last = say.Text("frogs.last_guess", text.Str("guess", own.last().Guess.String()))
	}
	limit := text.Int("limit", v.MostTries/duellists)
	progress := say.Text("frogs.duel_guess", text.Int("number", len(own.Turns)+1), limit)
	return info.Message(
		show.Small(news), show.Text(lastChance), show.If(news != "", show.Divider()),
		show.Text(progress), rowsWithin(mostPieces-2*g.Size.Pegs, own, noRemark),
		guessEntry(v, g.Size, true),
		show.Buttons(v.Asking(say.Text("game.button_type"), move{}), v.Rules()), show.Small(last),
	)
}

func noRemark(turn) string { return "" }

func drawDuelOver(v view) chat.Message {
	say := v.Say
	g := v.State
	const piecesEach = 80 // with no pad, there is room for all of a classic duel
	var sides show.Part
	for player := range g.Targets {
		own := g.side(player)
		var missed string
		if !own.cracked() {
			missed = say.Text("frogs.code_was") + " " + pegs(own.Code)
		}
		title := show.Text(text.Facts(text.Bold(v.Name(player)), missed))
		sides = slices.Concat(sides, title, rowsWithin(piecesEach, own, noRemark))
	}
	return info.Message(info.Heading(duelVerdict(v)), sides, show.Buttons(
		show.Primary(rematchControl.Button(say.Text("game.button_again"), v.Ref())),
		show.Only(len(g.Turns) > 0, v.Review()),
		v.Rules(),
	))
}

func duelVerdict(v view) string {
	status := v.State.duelStatus()
	guesses := int64(len(v.State.side(puzzle.Guest).Turns))
	winner := slices.Index(status.Won[:], true)
	switch {
	case v.Stopped:
		return v.Say.Text("frogs.duel_stopped")
	case winner >= 0:
		return v.Say.Count("frogs.duel_won", guesses, text.Str("name", v.Name(winner)))
	case status.Solved:
		return v.Say.Count("frogs.duel_tied", guesses)
	}
	return v.Say.Text("frogs.duel_uncracked")
}
