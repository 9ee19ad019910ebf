package web

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"pondbot/commands"
)

const green = `<div class="green">`

func (b *browser) pressesGreen() {
	b.in.tb.Helper()
	b.presses(found(b.in.tb, green+`<button class="primary" data-control="([^"]*)"`, b.view())).ok()
}

func TestANightRunsOnTheGreenButton(t *testing.T) {
	c := openClassroom(t, Options{})
	winner, loser := c.pupil("winner").connect(), c.pupil("loser").connect()
	wall := loser.opens("/projector")
	contains(t, wall.view(), "winner", "loser")
	c.host.connect().types("/night start rounds:2 games:frogs")
	for _, round := range []string{"Round 1 of 2", "Round 2 of 2"} {
		wall.sees("view", round, "briefing", `class="piece"`)
		winner.sees("view", round, "briefing")
		lacks(t, winner.view()+wall.view(), "<button")

		c.host.pressesGreen()
		for _, pupil := range []*browser{winner, loser} {
			pupil.sees("view", round, "Play")
			pupil.taps("Play")
		}
		loser.taps("Give up", "Give up")
		wall.sees("view", "data-until", "1<small>/2")
		lacks(t, wall.view(), "winner", "loser")
		winner.cracks()

		c.host.pressesGreen()
		wall.sees("view", "winner</bdi> wins", "The table")
		loser.sees("view", "winner</bdi> wins", "Not this time")
		lacks(t, wall.view(), "loser", "Not this time", "of 2 solved", "<button")
		lacks(t, loser.view(), green, "End night", "Export")
		c.host.pressesGreen()
	}
	wall.sees("view", `class="steps"`, "winner</bdi> wins")
	winner.sees("view", `class="steps"`, "Your place")

	c.host.pressesGreen()
	wall.sees("view", "lobby")
	winner.until(func() bool { return winner.at == "/" })
}

// cracks reads the code from the store, and guesses it.
func (b *browser) cracks() {
	b.in.tb.Helper()
	b.guess(b.in.taskOf(b.at[strings.LastIndex(b.at, "/")+1:])).ok()
}

func TestADoubledGreenButtonTakesOneStep(t *testing.T) {
	c := openClassroom(t, Options{})
	c.host.types("/round start game:stones minutes:5")
	start := c.host.control("Start the clock")
	for range 2 {
		c.host.presses(start).ok()
	}
	contains(t, c.host.view(), "Show the results")
}

func TestTheProjectorFollowsTheRoomAndNotItsPosts(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil := c.enterRound("pupil1")[0]
	pupil.guess("1 2 3 4").ok()
	c.host.types("/night start rounds:1 games:stones")
	c.host.pressesGreen()
	live := c.host.opens("/projector").view()
	contains(t, live, "Round 1 of 1", green)

	pupil.types("/round start game:kuru")
	pupil.types("/round show")
	c.host.types("/round close round:1")
	c.host.taps("Results")
	c.host.voids("pupil1")
	c.host.types("/round start game:cards due:tomorrow")
	if now := c.host.opens("/projector").view(); now != live {
		t.Errorf("the projector went from %s\nto %s", live, now)
	}
}

func TestAPupilsOwnRoundStaysOffTheProjector(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil, other := c.pupil("pupil1"), c.pupil("pupil2").connect()
	pupil.types("/round start game:stones minutes:5")
	other.sees("around", "Stones", "pupil1")
	lacks(t, c.host.opens("/projector").view(), "Stones")
	if other.at != "/" {
		t.Errorf("pupil2 was taken to %s", other.at)
	}
	other.goes(pupil.at)
	other.taps("Play")
	pupil.pressesGreen()
	other.sees("view", "No winner")
}

func TestASeasonEndsOnThePodium(t *testing.T) {
	c := openClassroom(t, Options{})
	c.host.types("/season start name:Spring")
	c.enterRound("pupil1")[0].guess("1 2 3 4").ok()
	c.host.pressesGreen()
	c.host.types("/season end")
	contains(t, c.host.opens("/projector").view(), "Spring", `class="steps"`, "pupil1")
}

func TestTheRoomsLanguageCoversTheProjector(t *testing.T) {
	c := openClassroom(t, Options{})
	wall := c.host.opens("/projector")
	c.host.types("/language language:cs")
	wall.until(func() bool { return wall.ended == "reload" })
	c.host.types("/night start")
	c.host.get("/projector").is(http.StatusOK, `lang="cs"`)
	contains(t, c.host.opens("/projector").view(), "Připoj se", "Spustit čas", "Kolo 1")
}

func TestANewRoomTakesTheHostsTimeZone(t *testing.T) {
	c := openClassroom(t, Options{})
	c.stranger().post("/host", "code", c.hostSecret, "zone", "Asia/Tokyo").is(http.StatusNoContent)
	c.host.types("/setup")
	contains(t, c.host.view(), "Prague")
}

func TestARoomHasNoWordsOfDiscord(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil := c.pupil("pupil1")
	ofDiscord := regexp.MustCompile(`(?i)discord|manage |channel|server|moder[aá]t|\broles?\b|spravova|kanál|oprávn`)
	names := strings.NewReplacer("/forget channel", "", "/forget server", "", "forget channel", "", "forget server", "")
	markup := regexp.MustCompile(`<[^>]*>`)
	for _, language := range []string{"en", "cs", "sk"} {
		var shown []string
		for _, member := range []*browser{pupil, c.host} {
			member.header.Set("Accept-Language", language)
			shown = append(shown, member.get("/").body)
			for _, path := range commandPaths() {
				member.post("/options", "command", path).ok()
				shown = append(shown, member.dialog)
				if answer := member.post("/line", "line", "/"+path); answer.status != http.StatusOK {
					shown = append(shown, answer.body)
				}
				shown = append(shown, member.all())
			}
		}
		for _, group := range commands.RoomTable() {
			shown = append(shown, group.Description.In(language))
		}
		for line := range strings.Lines(names.Replace(markup.ReplaceAllString(strings.Join(shown, "\n"), "\n"))) {
			if ofDiscord.MatchString(line) {
				t.Errorf("room.%s.toml needs other words for: %s", language, line)
			}
		}
	}
}

func TestAVoidInAnEarlierRoundChangesTheTableOnTheProjector(t *testing.T) {
	c := openClassroom(t, Options{})
	c.host.types("/night start rounds:3 games:frogs")
	c.host.pressesGreen()
	pupil := c.pupil("pupil1")
	pupil.goes(c.host.at)
	pupil.taps("Play")
	pupil.cracks()
	c.host.pressesGreen()
	results := c.host.opens(c.host.at)
	results.taps("Results")
	for range 3 {
		c.host.pressesGreen()
	}
	wall := c.pupil("screen").opens("/projector")
	contains(t, wall.view(), "Round 2 of 3", "pupil1")
	c.settle()
	results.voids("pupil1")
	wall.until(func() bool { return !strings.Contains(wall.view(), "pupil1") })
	contains(t, wall.view(), "Round 2 of 3")
}

// voids is for a host who has a round's results open.
func (b *browser) voids(name string) {
	b.in.tb.Helper()
	b.post("/press", "from", b.at, "control", b.control(name), "value", b.in.idOf(name)).ok()
	b.taps("Yes, void it")
}

func TestEveryGameHasABriefing(t *testing.T) {
	c := openClassroom(t, Options{})
	command, _ := c.table.Find("round start")
	for _, game := range command.Parameters[0].Choices {
		c.host.types("/round start minutes:5 game:" + game.Value)
		contains(t, c.host.view(), `<div class="lesson"><div>`, "Start the clock")
		c.host.types("/round close")
	}
}

func TestTeamsTakeThePodium(t *testing.T) {
	c := openClassroom(t, Options{})
	c.host.types("/night start rounds:1 games:frogs teams:2")
	c.host.pressesGreen()
	pupils := []*browser{c.pupil("winner"), c.pupil("loser")}
	for _, pupil := range pupils {
		pupil.goes(c.host.at)
		pupil.taps("Play")
	}
	pupils[0].cracks()
	c.host.pressesGreen()
	contains(t, c.host.view(), "Teams", "Ducks", "Turtles")
	c.host.pressesGreen()
	podium := c.host.opens("/projector").view()
	contains(t, podium, "The Ducks win", `<li class="step1"><span class="who">🦆 Ducks`, "winner")
	lacks(t, podium, "loser")
}
