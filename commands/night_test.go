package commands_test

import (
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
)

func TestANightRisesThroughEveryGame(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	host := r.member("host")
	card := r.followUp(host.types("night start"))
	games := map[string]bool{}
	for i, difficulty := range []string{"medium", "medium", "hard", "expert", "master", "master"} {
		title, _, _ := strings.Cut(card.says("Round "+strconv.Itoa(i+1)+" of 6", difficulty).Plain().Text, "\n")
		games[title] = true
		r.member("guest").presses(card, "Host…").refuses("Only the host")
		panel := host.presses(card, "Host…")
		r.member("guest").presses(panel, "Skip").refuses("Only the host")
		after := r.followUp(host.presses(panel, "Next round"))
		host.presses(panel, "Next round").refuses("moved on")
		card = after
	}
	card.says("That's the night")
	host.announces("night next").refuses("No game night")
	if len(games) != 5 {
		t.Errorf("the night had only %v", games)
	}
}

func TestANightsRoundsHaveTimeToSuitUnlessItsHostSetsOne(t *testing.T) {
	for option, minutes := range map[string][]time.Duration{
		"auto:false":        {4, 4, 6, 8},
		"difficulty:legend": {12, 12, 12, 12},
		"minutes:3":         {3, 3, 3, 3},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRoom(t, commands.Settings{})
			host := r.member("host")
			host.types("night start", "rounds:4", option)
			for i, length := range minutes {
				if i > 0 {
					host.types("night next")
				}
				sleep(length*time.Minute - time.Second)
				r.newPosts("1", 0)
				sleep(2 * time.Second)
				r.newPosts("1", 1+i/3) // the podium comes with the last result
			}
		})
	}
}

func TestARoundHasEveryLevelThatItsGameHas(t *testing.T) {
	for game, level := range map[string]string{
		"frogs": "legend", "deduce": "legend", "stones": "legend", "kuru": "legend", "stack": "legend",
		"cards": "hard", "kuru-program": "hard",
	} {
		r := newRoom(t, commands.Settings{})
		card := r.followUp(r.member("host").types("round start", "game:"+game, "difficulty:legend")).says(level)
		r.member("guest").presses(card, "Play").says(level).isAnswered()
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

		host.types("night start").refuses("already going")
		// A night that its host has left for long makes way, and still gets its podium.
		sleep(time.Hour)
		r.followUp(r.told(host.types("night start")).says("That's the night")).says("Round 1")
		r.followUp(host.announces("night end")).says("That's the night")
		host.announces("night end").refuses("No game night")
	})
}

// solvesCard peeks at the answer to a frogs round, and enters it.
func (p person) solvesCard(card seen) seen {
	p.t.Helper()
	board := p.presses(card, "Play")
	_, code, _ := strings.Cut(p.bot.Board(p.Channel, boardOf(board)).Attempt.Task, ": ")
	p.fills(board, "Type", code).says("Cracked")
	return board
}

func TestAHostChoosesGamesAndDifficulty(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	host := r.member("host")
	host.types("night start", "games:frogs, chess").refuses("“chess”", "Kuru")
	for _, typed := range []string{"kuru stones", "Kamínky a KURU", "stones+kuru, stones"} {
		card, icons := r.followUp(host.types("night start", "games:"+typed, "difficulty:hard", "rounds:4")), ""
		for range 4 {
			icons += strings.Fields(card.says("hard").Plain().Text)[1]
			card = r.followUp(host.announces("night next"))
		}
		if icons != "🪨🚪🪨🚪" && icons != "🚪🪨🚪🪨" {
			t.Errorf("%q gave %s", typed, icons)
		}
	}
	host.Completing = "games"
	host.Command, host.Options = "night start", []chat.Option{{Name: "games", Text: "kuru, fr"}}
	if got := r.bot.Handle(t.Context(), host.Request).Suggestions; len(got) < 2 || got[0].Value != "kuru, frogs" {
		t.Errorf("got %v", got)
	}
}

func TestAWeeklyNightRunsByItselfOverAChangeOfTheClocks(t *testing.T) {
	settings := commands.Settings{StateFile: filepath.Join(t.TempDir(), "state.db")}
	synctest.Test(t, func(t *testing.T) {
		prague := calendar.Zone("Europe/Prague")
		friday := time.Date(2000, time.March, 17, 20, 0, 0, 0, prague)
		sleepUntil(friday.Add(-2 * oneDay))
		r := newRoom(t, settings)
		host, guest := r.manager("pond", "1"), r.member("guest").in("pond", "1")
		host.fills(host.types("setup"), "Time zone", "Prague")
		host.types("night start", "weekly:true").refuses("its time")
		host.types("night start", "at:friday").refuses("At what time")
		host.types("night start", "at:3/4 8pm").refuses("Which do you mean", "3 April", "4 March")
		host.types("night start", "at:15.3. 20:00").refuses("already passed")
		planned := host.types("night start", "at:friday 8pm", "weekly:true", "games:frogs", "rounds:3", "minutes:2")
		planned.says("Friday 17 March, 20:00", "Prague")
		r.followUp(planned).says("every week", "<t:"+strconv.FormatInt(friday.Unix(), 10))
		guest.types("night start", "at:21:00").refuses("admin has planned")
		guest.announces("night end").refuses("Only the host")

		for week := range 3 {
			r.stop()
			sleepUntil(friday.AddDate(0, 0, 7*week).Add(-time.Hour))
			r.open(settings)
			sleep(time.Hour - time.Second)
			r.newPosts("1", 0)
			sleep(3 * time.Second)
			for number := 1; number <= 3; number++ {
				guest.solvesCard(r.newPosts("1", 1)[0].says("Round " + strconv.Itoa(number) + " of 3"))
				sleep(2*time.Minute + 2*time.Second)
				if number < 3 {
					r.newPosts("1", 1)[0].says("guest wins", "The next round starts")
					sleep(31 * time.Second)
				}
			}
			r.newPosts("1", 2)[1].says("guest wins", "The next night")
		}
		guest.types("profile").says("3 game nights")

		// A night whose time passes while the bot is down is left out, and one that nobody comes to ends early.
		r.stop()
		sleepUntil(friday.AddDate(0, 0, 21).Add(3 * time.Hour))
		r.open(settings)
		sleepUntil(friday.AddDate(0, 0, 28).Add(time.Hour))
		r.newPosts("1", 5)[4].says("Nobody scored")
		host.presses(planned, "Call it off").says("is off")
		sleep(8 * oneDay)
		r.newPosts("1", 0)
	})
}

func TestOneNightAtATimeAndAModeratorsComesFirst(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	member, moderator := r.member("member"), r.moderator("moderator")
	rival := r.followUp(member.types("night start"))
	r.member("other").types("night start").refuses("member has a game night")
	if displaced := moderator.types("night start", "rounds:9"); len(displaced.FollowUps) != 3 {
		t.Errorf("want the member's result and podium, and the new card: %v", displaced.FollowUps)
	}
	member.presses(rival, "Play").refuses("over")
	member.types("night start").refuses("moderator has a game night")
	r.moderator("second").types("night start").refuses("moderator has a game night")

	member.knownRound()
	r.moderator("second").types("round progress").says("Round 1 of 9")
	r.followUp(r.moderator("second").announces("night next")).says("Round 2 of 9")
	member.types("round progress").omits("of 9")
}

func TestRepostsArePaced(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{})
		r.moderator("host").knownRound()
		r.moderator("host").knownRound()
		public := 0
		for i := range 120 {
			shown := r.member(strconv.Itoa(i)).types("round show")
			public += len(shown.FollowUps)
			if shown.Placement == chat.Public {
				public++
			}
			r.member(strconv.Itoa(i)).presses(shown, "Play").says("Guess 1")
			sleep(time.Second)
		}
		if public != 4 {
			t.Errorf("two minutes of asking posted %d cards", public)
		}
	})
}

func TestTeamsAreEvenAndSizeGivesNoEdge(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{})
		host := r.member("host")
		card := r.followUp(host.types("night start", "teams:2", "games:frogs", "rounds:2")).says("2 teams")
		teams := []string{"🦆 Ducks", "🐢 Turtles"}
		for i := range 3 {
			r.member("player" + strconv.Itoa(i)).solvesCard(card).says(teams[i%2])
		}
		// Two ducks and one turtle have all done equally well.
		result := host.announces("night next").says("🦆\u00a0**10.0** · 🐢\u00a0**10.0**")
		card = r.followUp(result)
		r.member("late").solvesCard(card).says(teams[1])
		r.member("player0").solvesCard(card).says(teams[0])
		r.member("player2").presses(card, "Play").says(teams[0])
		podium := r.followUp(host.announces("night next"))
		podium.says("The Turtles win", "🐢 late and player1", "Best of all: player0, 20 points")
		host.presses(podium, "Table").says("🐢 Turtles · **20.0**", "🦆 Ducks · **15.0**", "🥇 🦆 player0")
	})
}
