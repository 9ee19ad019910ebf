package puzzle

import (
	"time"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

type together struct{ solo }

func (together) Terms() Terms { return Terms{Coached: true, Shared: true} }

// shareTurns keeps one of several players from moving twice running, until the others have had their chance.
func shareTurns(c *play.Call, b *Board) error {
	const othersChance = 30 * time.Second
	player := b.Player(c.Member)
	now := time.Now()
	again := b.LastMove.At.Add(othersChance)
	if len(b.Players) > 1 && b.LastMove.Player == player && now.Before(again) {
		return c.Refuse("game.let_others", text.Str("when", text.Countdown(again)))
	}
	b.LastMove = store.LastMove{Player: player, At: now}
	return nil
}
