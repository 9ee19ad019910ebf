package puzzle

import (
	"time"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

type together struct{ solo }

func (together) terms() Terms { return Terms{Coached: true, Shared: true} }

func (together) admit(*play.Call, *session.Tx, Board) error { return nil }

type lastMove struct {
	Player int       `json:"player"`
	At     time.Time `json:"at"`
}

// shareTurns keeps one of several players from moving twice running, until the others have had their chance.
func shareTurns(c *play.Call, b *Board) error {
	const othersChance = 30 * time.Second
	player, now := b.Player(c.Member), time.Now()
	if again := b.LastMove.At.Add(othersChance); len(b.Players) > 1 && b.LastMove.Player == player && now.Before(again) {
		return c.Refuse("game.let_others", text.Str("when", text.Countdown(again)))
	}
	b.LastMove = lastMove{player, now}
	return nil
}
