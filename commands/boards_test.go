package commands_test

import (
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
	"pondbot/commands/chat"
)

func TestADoubleClickIsOneMove(t *testing.T) {
	player := newRoom(t, commands.Settings{}).member("player")
	board := player.presses(player.types("frogs start"), "🐸 1")
	var clicks sync.WaitGroup
	for range 10 {
		clicks.Go(func() {
			if reply := player.presses(board, "🐍 0").says("guess 2"); reply.Placement != chat.Replace {
				t.Errorf("a click was answered with a new message:\n%s", reply.Plain().Text)
			}
		})
	}
	clicks.Wait()
}

func TestAnOlderBoardCorrectsItselfEvenAfterUndo(t *testing.T) {
	player := newRoom(t, commands.Settings{}).member("player")
	old := player.types("frogs start")
	player.types("frogs answer", "frogs:1", "snakes:1")
	player.answers(old, 0, 0).says("🐸🐍", "guess 2")
	if undone := player.types("frogs undo"); undone.Plain().Text != old.Plain().Text {
		t.Errorf("undo gave:\n%s\nwant:\n%s", undone.Plain().Text, old.Plain().Text)
	}
	player.answers(old, 0, 0).says("guess 1")
}

func TestBystandersAndFinishedBoardsAreExplained(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	player := r.member("player")
	board := player.types("frogs start")
	r.member("other").answers(board, 4, 0).refuses("belongs to player", "/frogs start")
	r.member("other").presses(board, "Why?").says("276")
	finished := player.answers(board, 4, 0).says("got it in 1 guess!")
	player.presses(board, "🐸 0").refuses("over", "/frogs start")

	rematch := player.presses(finished, "Rematch").says("guess 1")
	player.presses(finished, "Review").says("Review")
	player.types("frogs start")
	player.answers(rematch, 0, 0).refuses("over")
	if games := r.bot.Status().OpenGames; games != 1 {
		t.Errorf("starting again left %d games", games)
	}
}

func TestEverybodyHasTheirOwnGames(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	var guests sync.WaitGroup
	for i := range 30 {
		guests.Go(func() {
			guest := r.member("guest" + strconv.Itoa(i))
			guest.types("frogs start")
			guest.types("stones start")
			guest.types("game show", "game:frogs").says(guest.Member.Name, "🐸")
			guest.Channel = "a thread"
			guest.types("game show").refuses("no game")
		})
	}
	guests.Wait()
	if games := r.bot.Status().OpenGames; games != 60 {
		t.Errorf("%d games, want 60", games)
	}
}

func TestShowAndStopMeanTheGameLastTouched(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	player := r.member("player")
	player.types("frogs start")
	player.types("stones start")
	player.types("game show").says("🪨")
	player.types("frogs answer", "frogs:0", "snakes:1")
	player.types("game show").says("🐸")
	player.types("game stop").says("🐸")
	player.types("game show").says("🪨")

	r.member("other").types("game stop", "member:player").refuses("Manage Messages")
	r.moderator("moderator").types("game stop", "member:player").says("Stopped by moderator", "🪨")
	r.moderator("moderator").types("game stop", "member:player").refuses("player has no game")
}

func TestIdleGamesExpireAfterSixHours(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{})
		player := r.member("player")
		board := player.types("frogs start")
		for range 2 {
			time.Sleep(6*time.Hour - time.Minute)
			board = player.presses(player.answers(board, 0, 1).says("guess 2"), "Undo")
		}
		time.Sleep(6*time.Hour + 2*time.Minute)
		player.answers(board, 0, 1).refuses("over")
		if games := r.bot.Status().OpenGames; games != 0 {
			t.Errorf("%d games are left", games)
		}
	})
}

func TestASlowDuelIsNotIdleForThePlayerWhoWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{})
		r.stopTimers()
		first, second := r.member("first"), r.member("second")
		second.presses(first.types("stones start", "position:5 9", "opponent:second", "first:me"), "I go second")
		first.types("stones move", "from:9", "to:8")
		time.Sleep(5 * time.Hour)
		second.types("stones move", "from:5", "to:4")
		time.Sleep(5 * time.Hour)
		first.types("stones move", "from:8", "to:7").says("`4 7`")
	})
}

func TestAFloodIsRefusedForItsSenderAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{})
		for range 60 {
			r.member("flooder").types("help").says("pondbot")
		}
		r.member("flooder").types("help").refuses("too fast")
		r.member("other").types("help").says("pondbot")
		time.Sleep(time.Second)
		r.member("flooder").types("help").says("pondbot")
	})
}

func TestNamesStayText(t *testing.T) {
	player := newRoom(t, commands.Settings{}).member("player")
	player.Member.Name = "@everyone **x** [a](http://b.c)"
	for _, command := range []string{"frogs start", "stones start", "game stop"} {
		player.types(command).says(`\*\*x\*\*`).omits("@everyone", "[a](", "://")
	}
}

func TestAMissingPermissionIsNamed(t *testing.T) {
	player := newRoom(t, commands.Settings{}).member("player")
	player.Lacking = []chat.Permission{chat.AttachFiles}
	player.types("frogs start").says("Attach Files", "guess 1")
}

func TestLanguages(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	czech := r.moderator("czech")
	czech.UserLocale, czech.ServerLocale = "cs", "en-GB"
	board := czech.types("frogs start").says("guess 1")
	czech.presses(board, "Why?").says("Proč")
	czech.types("frogs undo").refuses("není co vracet")

	inDM := czech
	inDM.Channel, inDM.ServerLocale = "dm", ""
	inDM.types("frogs start").says("můj 1. tip")

	r.member("pupil").types("language", "language:sk").refuses("Manage Messages")
	czech.types("language", "language:sk").says("po slovensky")
	czech.presses(board, "Why?").says("Prečo")
	r.member("pupil").types("frogs start").says("môj 1. tip")
	czech.types("language", "language:auto").says("Discord's")
	czech.types("game show").says("guess 1")
}

func TestStrangeRequestsAreRefused(t *testing.T) {
	player := newRoom(t, commands.Settings{}).member("player")
	player.types("frogs dance").refuses("/help")
	player.types("frogs watch").refuses("code")
	player.types("frogs start", "pegs:9").refuses("from 2 to 8")
	player.types("frogs crack", "mode:"+strings.Repeat("x", 5000)).refuses("solo, together, slippery")
	for _, control := range []string{"gone:1", "frogs-answer", "frogs-start:99:1", "round-move", "night"} {
		player.Control = control
		player.send().refuses()
	}
}

func TestALostStonesGameCanBeUndoneAndAWonOneCannot(t *testing.T) {
	player := newRoom(t, commands.Settings{}).member("player")
	player.types("stones start", "position:1 4")
	player.types("stones move", "from:1", "to:0").says("I win")
	player.types("stones undo").says("`1 4`", "your move")
	player.types("stones move", "from:4", "to:2")
	player.types("stones move", "from:2", "to:1").says("wins")
	player.types("stones undo").refuses("no game")
}
