package web

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pondbot/bot/web/internal/channel"
	"pondbot/commands"
)

func TestLockingAndChangingTheCode(t *testing.T) {
	c := openClassroom(t, Options{})
	seated, late, code := c.pupil("pupil1"), c.stranger(), c.roster.Now().Code
	wall := seated.follow("/projector/events")
	has(t, wall.all(), code[:3], "<svg class=\"qr\"")

	c.host.post("/lock", "locked", "true").is(http.StatusNoContent)
	late.join("pupil2").is(http.StatusForbidden, "locked")
	seated.types("/help")
	wall.until(func() bool { return strings.Contains(wall.all(), "locked") })
	lacks(t, wall.all(), code[:3], "<svg class=\"qr\"")

	c.host.post("/lock", "locked", "false").is(http.StatusNoContent)
	c.host.post("/code").is(http.StatusNoContent)
	late.post("/join", "code", code, "name", "pupil2").is(http.StatusForbidden, "the code")
	late.join("PUPIL1").is(http.StatusConflict, "taken")
	late.join(" ").is(http.StatusUnprocessableEntity, "1 to 20")
	late.join("pupil2").is(http.StatusNoContent)
}

func TestRenaming(t *testing.T) {
	c := openClassroom(t, Options{})
	pupils := c.enterRound("rude", "pupil2")
	pupil, other := pupils[0], pupils[1]
	pupil.guess("1 2 3 4").is(http.StatusNoContent)
	live, path := pupil.follow("/events"), c.memberPath("rude")+"/name"
	pupil.types("/frogs crack")
	has(t, other.page().all(), "rude")

	c.host.post(path, "name", "Pupil2").is(http.StatusConflict)
	c.host.post(path, "name", "pupil1").is(http.StatusNoContent)
	live.until(func() bool { return live.parts["me"] == "pupil1" })
	lacks(t, other.page().all()+c.host.page().all(), "rude")
	pupil.types("/stones start")
	has(t, pupil.page().board(), "pupil1</bdi>, your move")
	c.host.types("/round close")
	has(t, c.host.follow("/projector/events").all(), "pupil1</bdi> wins")

	c.pupil("rude").types("/stones start")
	has(t, other.page().all(), "rude</bdi>, your move")
}

func TestRemoving(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil, member := c.pupil("pupil1"), c.memberPath("pupil1")
	pupil.types("/frogs crack")
	live, pass := pupil.follow("/events"), c.pass("pupil1")

	c.host.post(member + "/remove").is(http.StatusNoContent)
	live.until(func() bool { return live.ended == "unseated" })
	pupil.post("/line", "line", "/help").is(http.StatusUnauthorized)
	pupil.post("/join", "code", pass).is(http.StatusForbidden)
	lacks(t, c.host.page().all(), "pupil1")
	c.host.post(member + "/remove").is(http.StatusNotFound)
	c.host.post(c.memberPath("Teacher") + "/remove").is(http.StatusNotFound)
}

func (c *classroom) pass(name string) string {
	c.tb.Helper()
	groups := found(c.tb, `class="code">(.*?)</b>`, c.host.post(c.memberPath(name)+"/pass").is(http.StatusOK).body)
	return strings.NewReplacer("<span>", "", "</span>", " ").Replace(groups)
}

func TestReseating(t *testing.T) {
	c := openClassroom(t, Options{})
	phone, tablet := c.enterRound("pupil1")[0], c.stranger()
	phone.guess("1 1 1 1").is(http.StatusNoContent)
	c.host.post("/lock", "locked", "true").is(http.StatusNoContent)
	live, pass := phone.follow("/events"), c.pass("pupil1")

	tablet.post("/join", "code", pass).is(http.StatusNoContent)
	has(t, tablet.page().board(), "Guess 2 of")
	live.until(func() bool { return live.ended == "unseated" })
	phone.get("/seat").is(http.StatusUnauthorized)
	phone.post("/join", "code", pass).is(http.StatusForbidden)
	c.host.post(c.memberPath("Teacher") + "/pass").is(http.StatusNotFound)
}

func TestLeavingRevokesTheCookie(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil, copied := c.pupil("pupil1"), c.stranger()
	origin, _ := url.Parse(c.server.URL)
	copied.client.Jar.SetCookies(origin, pupil.client.Jar.Cookies(origin))
	copied.get("/seat").is(http.StatusNoContent)
	pupil.post("/leave").is(http.StatusNoContent)
	copied.get("/seat").is(http.StatusUnauthorized)
	has(t, c.host.page().parts["members"], "pupil1</bdi> <small>away")
}

func TestAReconnectionBringsWhatWasMissed(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil := c.enterRound("pupil1")[0]
	dropped := pupil.page()
	c.host.types("/round close")
	if back := pupil.page(); back.Board != dropped.Board || !strings.Contains(back.posts[back.Notice], "Nobody") {
		t.Errorf("the board is %s, and was %s. The notice: %s", back.Board, dropped.Board, back.posts[back.Notice])
	}

	oldest := pupil.follow("/events")
	for range channel.MaxWatchers {
		pupil.follow("/events")
	}
	oldest.until(func() bool { return oldest.ended == "replaced" })
}

func TestSeatsGamesAndMarksSurviveARestart(t *testing.T) {
	state := commands.Settings{StateFile: filepath.Join(t.TempDir(), "class.db"), StateKey: "a key of some length"}
	before := openClassroomWith(t, Options{}, state)
	pupil := before.enterRound("pupil1")[0]
	pupil.guess("1 1 1 1").is(http.StatusNoContent)
	stale := pupil.page()
	before.close()

	after := openClassroomWith(t, Options{}, state)
	pupil.in, before.host.in = after, after
	before.host.get("/seat").is(http.StatusUnauthorized)
	before.host.post("/host", "code", before.roster.HostSecret()).is(http.StatusForbidden)
	if was, is := before.roster.Now(), after.roster.Now(); is.Host().Member != was.Host().Member || is.Code != was.Code {
		t.Errorf("the room was %v, and is %v", was, is)
	}
	pupil.post("/press", "post", stale.Board, "control", stale.control(stale.Board, "peg1")).is(http.StatusNotFound)
	pupil.press(pupil.page().Notice, "Play").is(http.StatusNoContent)
	pupil.guess("1 2 3 4").is(http.StatusNoContent)
	after.host.types("/round close")
	has(t, after.host.page().all(), "pupil1</bdi> · 2 guesses")
}

func TestARenameTouchesNobodyElseAndOutlastsARestart(t *testing.T) {
	state := commands.Settings{StateFile: filepath.Join(t.TempDir(), "class.db")}
	before := openClassroomWith(t, Options{}, state)
	before.host.types("/class open")
	dana := before.pupil("dana")
	dana.joinsClass("Dana Dvořák")
	impostor := before.pupil("Dana Dvořák")
	impostor.types("/stones start")
	before.host.post(before.memberPath("Dana Dvořák")+"/name", "name", "Petr").is(http.StatusNoContent)
	before.host.types("/class roster")
	has(t, before.host.page().board(), "Dana Dvořák")
	before.close()

	impostor.in = openClassroomWith(t, Options{}, state)
	impostor.types("/game show")
	has(t, impostor.page().board(), "Petr</bdi>, your move")
}

func (b *browser) joinsClass(knownAs string) {
	b.in.tb.Helper()
	b.types("/class join")
	form := b.press(b.page().Board, "Join").is(http.StatusOK).body
	b.submit("/form", "form", found(b.in.tb, formID, form), "field0", knownAs).is(http.StatusNoContent)
}

func TestForgetMeTakesTheSeatAndTheNickname(t *testing.T) {
	state := commands.Settings{StateFile: filepath.Join(t.TempDir(), "class.db")}
	c := openClassroomWith(t, Options{}, state)
	pupil := c.enterRound("secretive")[0]
	pupil.guess("1 2 3 4").is(http.StatusNoContent)
	c.host.types("/round close")
	for _, leaver := range []*browser{pupil, c.host} {
		leaver.types("/forget me")
		leaver.press(leaver.page().Board, "Yes, erase").is(http.StatusNoContent)
		leaver.get("/seat").is(http.StatusUnauthorized)
	}
	c.host.post("/host", "code", c.roster.HostSecret()).is(http.StatusNoContent)
	lacks(t, c.host.page().all()+c.host.follow("/projector/events").all(), "secretive")
	c.close()
	data, err := os.ReadFile(state.StateFile)
	check(t, err)
	lacks(t, string(data), "secretive")
}
