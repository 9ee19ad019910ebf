package puzzle

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// The players of a duel.
const (
	Challenger = iota
	Guest
)

type duel struct{ solo }

func (duel) terms() Terms { return Terms{Versus: true} }

func (duel) frame(c *play.Call, b Board, info Info, status Status, drawn chat.Message) chat.Message {
	names := play.Names(c.Say, b.Players, longestName)
	mover := text.Str("name", names[status.Turns%2])
	challenge := info.Heading(c.Say.Text("game.challenges", text.Str("name", names[Challenger]), text.Str("guest", names[Guest])))
	switch {
	case b.Invited && b.Over && b.Stopped:
		return info.Message(challenge, show.Text(c.Say.Text("game.taken_back")))
	case b.Invited && b.Over:
		return info.Message(challenge, show.Text(c.Say.Text("game.declined", text.Str("name", names[Guest]))))
	case b.Invited:
		return show.Replacing(chat.Controls, show.Replacing(chat.Heading, drawn, challenge), slices.Concat(
			show.Text(c.Say.Text("game.invited", mover)),
			show.Buttons(
				show.Primary(acceptControl.Button(c.Say.Text("game.button_accept"), b.press(""))),
				declineControl.Button(c.Say.Text("game.button_decline"), b.press("")),
				info.RulesButton(c.Say))))
	case !b.Over:
		return show.Replacing(chat.Heading, drawn, info.Heading(c.Say.Text("game.your_move", mover)))
	}
	return drawn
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

// answerInvitation also lets the challenger take the challenge back.
func answerInvitation(c *play.Call, b *Board, accepted bool) error {
	isGuest := b.Player(c.Member) == Guest
	switch {
	case !b.Invited:
		return c.Malformed()
	case !accepted:
		b.Over, b.Stopped = true, !isGuest
		return save(c, b, func(*session.Tx) error { return nil })
	case !isGuest:
		return notAccepted(c, *b)
	}
	b.Invited = false
	return save(c, b, func(tx *session.Tx) error { return take(tx, *b, c.Member.ID) })
}
