package puzzle

import (
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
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

// open reports whether anyone may take the challenge.
func (b Board) open() bool { return b.Invited && b.Players[Guest].ID == "" }

func (p duel) admit(c *play.Call, tx *session.Tx, b Board) error {
	if b.open() {
		return nil
	}
	return p.solo.admit(c, tx, b)
}

func (p duel) record(c *play.Call, tx *session.Tx, b *Board) error {
	if b.Over && !b.Stopped && !b.Invited && c.InServer() {
		community, ended, now := c.Community, *b, time.Now()
		tx.Write(func(sql *session.SQL) {
			for i, player := range ended.Players {
				history.RecordDuel(sql, community, ended.Game, player.ID, ended.Won[i], now)
			}
		})
	}
	return p.solo.record(c, tx, b)
}

// What accepting a challenge carries.
const guestStarts, challengerStarts = "guest", "challenger"

func (duel) frame(c *play.Call, b Board, game framed, drawn chat.Message) chat.Message {
	say, names := c.Say, play.Names(c.Say, b.Players, longestName)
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
		return show.Replacing(chat.Controls, show.Replacing(chat.Heading, drawn, challenge), invitation(say, b, game))
	case !b.Over:
		return show.Replacing(chat.Heading, drawn, game.Heading(say.Text("game.your_move", text.Str("name", names[game.Turns%2]))))
	}
	return drawn
}

// invitation leaves it to the guest who starts. The order that the challenger asked for only comes first.
func invitation(say text.Language, b Board, game framed) show.Part {
	refuse := declineControl.Button(say.Text("game.button_decline"), b.press(""))
	if b.open() {
		refuse.Label = say.Text("game.button_withdraw")
	}
	if !game.sided {
		return show.Buttons(show.Primary(acceptControl.Button(say.Text("game.button_accept"), b.press(challengerStarts))), refuse, game.RulesButton(say))
	}
	choices := []chat.Button{
		show.Primary(acceptControl.Button(say.Text("game.button_go_second"), b.press(challengerStarts))),
		show.Primary(acceptControl.Button(say.Text("game.button_go_first"), b.press(guestStarts))),
	}
	if game.Turns%2 == Guest {
		slices.Reverse(choices)
	}
	return slices.Concat(show.Text(say.Text("game.invited")), show.Buttons(choices...), show.Buttons(refuse, game.RulesButton(say)))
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
		sided.Seat(&state, starter == guestStarts)
		r.setState(&b, state)
	}
	b.Invited, b.Players[Guest] = false, c.Member
	if err := save(c, &b, func(tx *session.Tx) error { return take(tx, b, c.Member.ID) }); err != nil {
		return chat.Reply{}, err
	}
	return r.Reply(c, b)
}

// decline also lets the challenger take the challenge back.
func (r Runner[T, S, M]) decline(c *play.Call, b Board) (chat.Reply, error) {
	switch {
	case !b.Invited:
		return chat.Reply{}, c.Malformed()
	case b.Player(c.Member) < 0:
		return chat.Reply{}, r.info.notYours(c, b)
	}
	b.Over, b.Stopped = true, b.Player(c.Member) == Challenger
	if err := save(c, &b, nil); err != nil {
		return chat.Reply{}, err
	}
	return r.Reply(c, b)
}
