package e2e

import (
	"testing"

	"pondbot/bot/discord/internal/testing/loopback"
)

func TestTheDoctorBesideARunningBot(t *testing.T) {
	const token = "DISCORD_TOKEN=" + loopback.Token
	s := newStage(t)
	s.expectRun("", "doctor --help", true, "--channel=ID")
	s.expectRun("", "doctor", false, "DISCORD_TOKEN is not set")
	s.expectRun("", "doctor", false, "No commands are registered", token)

	s.start(stateFile)
	board := s.slash(player1, "frogs start")
	s.expectRun("", "doctor", true, "games.db opens", token, stateFile)
	s.expectRun("", "doctor --channel "+lobby, true, "Discord took", token, stateFile)
	s.finishFrogs(player1, board)
	if connections := s.discord.Stats().Connections; connections != 1 {
		t.Errorf("%d connections to the gateway, want only the bot's", connections)
	}
}
