package e2e

import (
	"syscall"
	"testing"

	"pondbot/commands"
)

func TestEmojisAreUploadedOnceAndThenShown(t *testing.T) {
	s := playing(t)
	s.awaitOutput(s.bot, "the emojis are ready")
	s.check(s.bot.Stop(syscall.SIGTERM))
	s.start()
	s.awaitOutput(s.bot, "uploaded=0")
	s.expectPublic(s.slash(player1, "frogs start"), "<:peg")
	if got, want := len(s.discord.Emojis()), len(commands.Pieces()); got != want {
		t.Errorf("%d emojis, want %d", got, want)
	}
}
