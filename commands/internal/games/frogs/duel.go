package frogs

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// This file has the game in which two members each crack the other's code. The guest, who has
// just accepted, hides first; the challenger hides and then guesses, so nobody waits twice.

const duellists = 2

func duelTyped(c *play.Call) (chat.Reply, error) {
	opponent, _ := c.Option("opponent")
	if opponent.Member.ID == c.Member.ID || opponent.Member.Bot {
		return chat.Reply{}, c.Refuse("frogs.bad_opponent")
	}
	return runner.Start(c, game{Size: chosenSize(c), Mode: duel}, puzzle.Duel, opponent.Member)
}

func rematch(c *play.Call, ref puzzle.Ref) (chat.Reply, error) {
	b, err := runner.Viewed(c, ref)
	if err != nil {
		return chat.Reply{}, err
	}
	rival, err := info.Rival(c, b)
	if err != nil {
		return chat.Reply{}, err
	}
	return runner.Start(c, game{Size: runner.State(b).Size, Mode: duel}, puzzle.Duel, rival)
}

func (g game) stillHiding() bool { return g.Mode == duel && len(g.Targets) < duellists }

// side is one player's half of a duel, as a game of its own.
func (g game) side(player int) game {
	byRival := func(t turn) bool { return t.By != player }
	own := game{Size: g.Size, Mode: solo, Turns: slices.DeleteFunc(slices.Clone(g.Turns), byRival)}
	if player < len(g.Targets) {
		own.Code = g.Targets[player]
	}
	return own
}

func (g *game) duelMove(t puzzle.Turn, m move) (effect puzzle.Effect[move], err error) {
	code, complete := m.Code.code(g.Size)
	switch {
	case g.stillHiding() && m.Kind == guessing:
		return effect, t.Refuse("frogs.hide_first")
	case g.stillHiding() && m.Kind == hiding && complete:
		g.Targets = append(g.Targets, code)
	case m.Kind != guessing:
		return effect, t.Malformed()
	case !complete:
		return effect, t.Refuse("frogs.draft_short")
	default:
		own := g.side(t.Player)
		effect, err = own.guess(t, code)
		if err == nil {
			g.Turns = append(g.Turns, own.last())
		}
	}
	return effect, err
}

func (g game) duelStatus() puzzle.Status {
	if g.stillHiding() {
		return puzzle.Status{Turns: puzzle.Guest + len(g.Targets)}
	}
	status := puzzle.Status{Tries: len(g.Turns), Turns: len(g.Turns)}
	// The guest always gets as many guesses as the challenger.
	if len(g.Turns)%duellists == 0 {
		challenger := g.side(puzzle.Challenger).cracked()
		guest := g.side(puzzle.Guest).cracked()
		status.Solved = challenger || guest
		status.Won = [2]bool{challenger && !guest, guest && !challenger}
	}
	return status
}

// reviewDuel goes through the caller's own guesses or, for a bystander, the winner's.
func reviewDuel(c *play.Request, v view) (chat.Message, error) {
	player := slices.IndexFunc(v.Players, func(p chat.Member) bool { return p.ID == c.Member.ID })
	if player < 0 {
		won := v.State.duelStatus().Won
		player = max(puzzle.Challenger, slices.Index(won[:], true))
	}
	message, err := reviewOwn(c, v.State.side(player))
	heading := info.Heading(text.Facts(c.Say.Text("game.review_title"), v.Name(player)))
	return show.Replacing(chat.Heading, message, heading), err
}
