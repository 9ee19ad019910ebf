package commands_test

import (
	"strings"
	"testing"

	"pondbot/commands/internal/testing/playtest"
	"pondbot/engine/frogs/deduce"
)

func TestAHostsOwnDeductionIsPlayedInVersionsAndExported(t *testing.T) {
	r := newRoom(t, unlimited)
	host, pupil := r.moderator("host"), r.member("pupil")
	host.types("round start", "game:deduce", "task:3x4 214=0,2").refuses("Add a row")

	card := host.followUp(host.types("round start", "game:deduce", "task:3X4: 214 = 0 2; 243 = 2 0"))
	board := pupil.presses(card, "Play")
	version := r.bot.Board(pupil.Channel, boardOf(board)).Attempt.Task
	pupil.guesses(board, deduce.Restore(version).Code().String()).says("Deduced on try 1")

	host.announces("round close").says("1 of 1 solved")
	export := host.types("round export")
	table := playtest.File(export.Message, export.Plain().Files[0].Name)
	if !strings.Contains(table, `"`+version+`"`) {
		t.Errorf("%q is not in:\n%s", version, table)
	}
}
