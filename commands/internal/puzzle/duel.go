package puzzle

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/community/scores"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// The players of a duel.
const (
	Challenger = iota
	Guest
)

type duel struct{}

func (duel) Terms() Terms { return Terms{Versus: true} }

// open reports whether anyone may take the challenge.
func (b Board) open() bool { return b.Invited && b.Players[Guest].ID == "" }

// counts reports whether the board is a duel that has just ended in a way that profiles show.
func (b Board) counts(c *play.Call) bool {
	calledOff := b.Invited || (b.Stopped && b.Won == [2]bool{})
	return b.Policy == Duel && b.Over && !calledOff && c.InServer()
}

func recordDuel(c *play.Call, tx *store.Tx, b Board) {
	for i, player := range b.Players {
		scores.Add(tx, c.Community, player.ID, scores.Score{Game: b.Game, Duel: true, Won: b.Won[i], Times: 1})
	}
}

// What accepting a challenge carries.
const guestStarts, challengerStarts = "guest", "challenger"

func (duel) Frame(c *play.Call, b Board, game Framed, drawn chat.Message) chat.Message {
	say := c.Say
	names := play.Names(c.Say, b.Players, longestName)
	challenger := text.Str("name", names[Challenger])
	challenge := game.Heading(say.Text("game.challenges", challenger, text.Str("guest", names[Guest])))
	if b.open() {
		challenge = game.Heading(say.Text("game.challenges_anyone", challenger))
	}
	switch {
	case b.Invited && b.Over && b.Stopped:
		return game.Message(challenge, show.Text(say.Text("game.taken_back")))
	case b.Invited && b.Over:
		return game.Message(challenge, show.Text(say.Text("game.declined", text.Str("name", names[Guest]))))
	case b.Invited:
		return show.Replacing(chat.Controls, show.Replacing(chat.Heading, drawn, challenge), invitation(c, b, game))
	case !b.Over:
		yourMove := say.Text("game.your_move", text.Str("name", names[game.Turns%2]))
		return show.Replacing(chat.Heading, drawn, game.Heading(yourMove))
	case b.Stopped && b.Won != [2]bool{}:
		winner := slices.Index(b.Won[:], true)
		left := say.Text("game.left_duel", text.Str("name", names[1-winner]), text.Str("winner", names[winner]))
		return show.Replacing(chat.Heading, drawn, game.Heading(left))
	}
	return drawn
}

// invitation leaves it to the guest who starts. The order that the challenger asked for only comes first.
func invitation(c *play.Call, b Board, game Framed) show.Part {
	say := c.Say
	refuse := declineControl.Button(say.Text("game.button_decline"), b.press(""))
	if b.open() || (c.Room && b.Player(c.Member) == Challenger) {
		refuse.Label = say.Text("game.button_withdraw")
	}
	if !game.sided {
		accept := acceptControl.Button(say.Text("game.button_accept"), b.press(challengerStarts))
		return show.Buttons(show.Primary(accept), refuse, game.RulesButton(say))
	}
	choices := []chat.Button{
		show.Primary(acceptControl.Button(say.Text("game.button_go_second"), b.press(challengerStarts))),
		show.Primary(acceptControl.Button(say.Text("game.button_go_first"), b.press(guestStarts))),
	}
	if game.Turns%2 == Guest {
		slices.Reverse(choices)
	}
	return slices.Concat(
		show.Text(say.Text("game.invited")), show.Buttons(choices...), show.Buttons(refuse, game.RulesButton(say)))
}

// Rival returns whom the caller played in a duel, or refuses a bystander.
func (i Info) Rival(c *play.Call, b Board) (chat.Member, error) {
	player := b.Player(c.Member)
	if b.Policy != Duel {
		return chat.Member{}, c.Malformed()
	} else if player < 0 {
		return chat.Member{}, i.notYours(c, b)
	}
	return b.Players[1-player], nil
}

// checkTurn refuses the player of a duel who is not to move.
func checkTurn(c *play.Call, b Board, status Status) error {
	switch mover := status.Turns % 2; {
	case b.Invited:
		return notAccepted(c, b)
	case b.Policy == Duel && b.Player(c.Member) != mover:
		return c.Refuse("game.not_your_turn", text.Str("name", play.Names(c.ToUser, b.Players, longestName)[mover]))
	}
	return nil
}

func notAccepted(c *play.Call, b Board) error {
	return c.Refuse("game.not_accepted", text.Str("name", play.Names(c.ToUser, b.Players, longestName)[Guest]))
}

func (r Runner[T, S, M]) accept(c *play.Call, b Board, starter string) (chat.Reply, error) {
	switch {
	case !b.Invited || (starter != guestStarts && starter != challengerStarts):
		return chat.Reply{}, c.Malformed()
	case b.Player(c.Member) == Challenger:
		return chat.Reply{}, notAccepted(c, b)
	}
	if sided, isSided := r.puzzle.(Sided[S]); isSided {
		state := r.State(b)
		sided.SetStarter(&state, starter == guestStarts)
		r.setState(&b, state)
	}
	told, err := r.leaveOpenGame(c)
	if err != nil {
		return chat.Reply{}, err
	}
	b.Invited = false
	b.Players = []chat.Member{b.Players[Challenger], c.Member}
	if err := saveAsOwn(c, &b); err != nil {
		return chat.Reply{}, err
	}
	reply, err := r.Reply(c, b)
	reply.FollowUps = told
	return reply, err
}

// decline also lets the challenger take the challenge back.
func (r Runner[T, S, M]) decline(c *play.Call, b Board) (chat.Reply, error) {
	switch {
	case !b.Invited:
		return chat.Reply{}, c.Malformed()
	case b.Player(c.Member) < 0:
		return chat.Reply{}, r.info.notYours(c, b)
	}
	b.Over = true
	b.Stopped = b.Player(c.Member) == Challenger
	if err := save(c, &b, nil); err != nil {
		return chat.Reply{}, err
	}
	return r.Reply(c, b)
}
