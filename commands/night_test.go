package commands_test

import (
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
)

func TestANightRisesThroughEveryGame(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	host := r.member("host")
	card := r.followUp(host.types("night start", "rounds:4"))
	games := map[string]bool{}
	for i, difficulty := range []string{"easy", "medium", "hard", "hard"} {
		title, _, _ := strings.Cut(card.says("Round "+strconv.Itoa(i+1)+" of 4", difficulty).Text, "\n")
		games[title] = true
		r.member("guest").presses(card, "Host…").refuses("Only the host")
		panel := host.presses(card, "Host…")
		r.member("guest").presses(panel, "Skip").refuses("Only the host")
		after := r.followUp(host.presses(panel, "Next round"))
		host.presses(panel, "Next round").refuses("moved on")
		card = after
	}
	card.says("That's the night")
	host.types("night next").refuses("No game night")
	if len(games) != 4 {
		t.Errorf("the night had only %v", games)
	}
}

func TestBetweenTheRoundsOfANight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{})
		host := r.member("host")
		r.member("guest").presses(r.followUp(host.types("night start", "minutes:1")), "Play")
		host.types("night start").refuses("already going")
		sleep(61 * time.Second)
		r.followUp(host.types("night skip").says("already scored")).says("Round 2")
		sleep(61 * time.Second)
		host.presses(host.types("round show"), "Next round").says("Round 3")
		sleep(61 * time.Second)

		host.types("night start")
		r.followUp(host.types("night end")).says("That's the night")
		host.types("night end").refuses("No game night")
	})
}
