package puzzle

import (
	"errors"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// Policy says who may play a board, whether they get help, and where the outcome goes. Its values are stored.
type Policy string

// The policies.
const (
	Solo     Policy = "solo"
	Together Policy = "together"
	Duel     Policy = "duel"
	Round    Policy = "round"
	Daily    Policy = "daily"
)

type rules interface {
	terms() Terms
	// admit refuses a member who may not play the board at all, with errNotYours if it is somebody else's.
	admit(c *play.Call, tx *session.Tx, b Board) error
	// record runs under the channel's lock, just before the board is stored. It may still refuse.
	record(c *play.Call, tx *session.Tx, b *Board) error
	// frame adds what the policy has to say to a board as its puzzle drew it.
	frame(c *play.Call, b Board, game framed, drawn chat.Message) chat.Message
}

// framed is what a policy knows of the game that it frames.
type framed struct {
	Info
	Status
	sided bool
}

func (p Policy) rules() rules {
	switch p {
	case Together:
		return together{}
	case Duel:
		return duel{}
	case Round:
		return inRound{}
	case Daily:
		return daily{}
	}
	return solo{}
}

type solo struct{}

func (solo) terms() Terms { return Terms{Coached: true} }

func (solo) admit(c *play.Call, _ *session.Tx, b Board) error {
	if b.Player(c.Member) < 0 {
		return errNotYours
	}
	return nil
}

func (solo) record(_ *play.Call, _ *session.Tx, b *Board) error {
	b.Until = time.Now().Add(play.IdleLimit).Unix()
	return nil
}

func (solo) frame(_ *play.Call, _ Board, _ framed, drawn chat.Message) chat.Message {
	return drawn
}

var errNotYours = errors.New("the board is somebody else's")

// notYours refuses a bystander.
func (i Info) notYours(c *play.Call, b Board) error {
	return c.Refuse("general.not_your_game", text.Str("name", play.Name(c.ToUser, b.Players[0])), text.Str("command", text.Command(i.Start)))
}
