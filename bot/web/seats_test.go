package web

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pondbot/commands"
)

func TestLockingAndChangingTheCode(t *testing.T) {
	c := openClassroom(t, Options{})
	seated := c.pupil("pupil1")
	late := c.stranger()
	code := c.seats.Now().Code
	wall := seated.opens("/projector")
	contains(t, wall.all(), code[:3], `<svg class="qr"`)

	c.host.post("/lock", "locked", "true").ok()
	late.join("pupil2").is(http.StatusForbidden, "locked")
	seated.types("/help")
	wall.sees("view", "locked")
	lacks(t, wall.all(), code[:3], `<svg class="qr"`)

	c.host.post("/lock", "locked", "false").ok()
	c.host.post("/code").ok()
	late.post("/join", "code", code, "name", "pupil2").is(http.StatusForbidden, "the code")
	late.join("PUPIL1").is(http.StatusConflict, "taken")
	late.join(" ").is(http.StatusUnprocessableEntity, "1 to 20")
	late.join("pupil2").is(http.StatusNoContent)
}

func TestRenaming(t *testing.T) {
	c := openClassroom(t, Options{})
	pupils := c.enterRound("rude", "pupil2")
	pupil := pupils[0].connect()
	other := pupils[1]
	pupil.guess("1 2 3 4").ok()
	c.host.types("/round close")
	c.host.types("/standings")
	wall := c.host.opens("/projector")
	table := other.opens(c.host.at)
	pupil.types("/frogs crack")
	other.goes(pupil.at)

	path := c.memberPath("rude") + "/name"
	c.host.post(path, "name", "Pupil2").is(http.StatusConflict)
	c.host.post(path, "name", "pupil1").ok()
	pupil.sees("me", "pupil1")
	for _, page := range []*browser{other, wall, table} {
		page.sees("view", "pupil1")
		lacks(t, page.all(), "rude")
	}
}

func TestRemovingSeveralTakesTheirGamesAndRoundsForGood(t *testing.T) {
	state := commands.Settings{StateFile: filepath.Join(t.TempDir(), "class.db")}
	c := openClassroomWith(t, Options{}, state)
	pupil := c.enterRound("pupil1")[0]
	stays := c.pupil("stays")
	pupil.guess("1 2 3 4").ok()
	c.host.types("/round close")
	pupil.types("/round start game:stones title:Rude")
	pupil.types("/night start at:tomorrow 20:00")
	c.pupil("pupil2").types("/stones start opponent:stays")
	stays.sees("calls", "pupil2")
	pupil.connect()
	pass := c.pass("pupil1")
	removed := []string{"member", c.idOf("pupil1"), "member", c.idOf("pupil2")}

	c.host.post("/members/remove", removed...).ok()
	pupil.until(func() bool { return pupil.ended == "reload" })
	stays.until(func() bool { return stays.parts["calls"] == "" })
	pupil.post("/line", "line", "/help").is(http.StatusUnauthorized)
	pupil.post("/join", "code", pass).is(http.StatusForbidden)
	c.host.post("/members/remove", removed...).is(http.StatusNotFound)
	c.host.post("/members/remove", "member", c.idOf("Teacher")).is(http.StatusNotFound)
	c.close()

	host := openClassroomWith(t, Options{}, state).host
	lacks(t, host.opens("/").all(), "pupil", "Rude", "Game night")
	host.types("/round export")
	host.get(found(t, downloadLink, host.view())).is(http.StatusOK, "pupil1")
}

func (c *classroom) pass(name string) string {
	c.tb.Helper()
	c.host.post(c.memberPath(name) + "/pass").ok()
	groups := found(c.tb, `class="code">(.*?)</b>`, c.host.dialog)
	return strings.NewReplacer("<span>", "", "</span>", " ").Replace(groups)
}

func TestReseating(t *testing.T) {
	c := openClassroom(t, Options{})
	phone := c.enterRound("pupil1")[0].connect()
	tablet := c.stranger()
	phone.guess("1 1 1 1").ok()
	c.host.post("/lock", "locked", "true").ok()
	pass := c.pass("pupil1")

	tablet.post("/join", "code", pass).is(http.StatusNoContent)
	contains(t, tablet.opens("/view/last").view(), "Guess 2 of")
	phone.until(func() bool { return phone.ended == "reload" })
	phone.get("/seat").is(http.StatusUnauthorized)
	phone.post("/join", "code", pass).is(http.StatusForbidden)
	c.host.post(c.memberPath("Teacher") + "/pass").is(http.StatusNotFound)
}

func TestLeavingRevokesTheCookie(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil := c.pupil("pupil1")
	copied := c.stranger()
	origin, _ := url.Parse(c.server.URL)
	copied.client.Jar.SetCookies(origin, pupil.client.Jar.Cookies(origin))
	copied.get("/seat").is(http.StatusNoContent)
	pupil.post("/leave").is(http.StatusNoContent)
	copied.get("/seat").is(http.StatusUnauthorized)
	c.host.sees("members", "pupil1</bdi> <small>away")
}

func TestAReconnectionBringsWhatWasMissed(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil := c.enterRound("pupil1")[0]
	c.host.types("/round close")
	contains(t, pupil.connect().view(), "No winner")

	for range maxTabs {
		pupil.newTab("/").connect()
	}
	pupil.until(func() bool { return pupil.ended == "replaced" })
}

func TestAfterARestartEverybodyIsWhereTheyWere(t *testing.T) {
	state := commands.Settings{StateFile: filepath.Join(t.TempDir(), "class.db"), StateKey: "a key of some length"}
	before := openClassroomWith(t, Options{}, state)
	ann, bob := before.duel("2 5 9 11")
	pupils := before.enterRound("pupil1", "reader", "asked")
	pupil, reader, asked := pupils[0], pupils[1], pupils[2]
	pupil.guess("1 1 1 1").ok()
	pupil.taps("Type")
	reader.taps("Rules")
	board := asked.view()
	asked.taps("Give up")
	before.close()

	after := openClassroomWith(t, Options{}, state)
	asked.parts["view"] = board
	for _, member := range []*browser{ann, bob, pupil, reader, asked} {
		member.in = after
		was := member.view()
		if is := member.opens(member.at).view(); is != was {
			t.Errorf("a member had %s\nand has %s", was, is)
		}
	}
	before.host.in = after
	before.host.get(before.host.at).is(http.StatusOK, "open the new link")
	before.host.get("/?join").is(http.StatusOK, "Jump in")
	before.host.post("/host", "code", before.hostSecret).is(http.StatusForbidden)
	if was, is := before.seats.Now(), after.seats.Now(); is.Host().Member != was.Host().Member || is.Code != was.Code {
		t.Errorf("the room was %v, and is %v", was, is)
	}
	pupil.sends("field0", "1 2 3 4").ok()
	after.host.types("/round close")
	contains(t, after.host.view(), "pupil1</bdi> <small>2 guesses")
}

func TestARenameTouchesNobodyElseAndOutlastsARestart(t *testing.T) {
	state := commands.Settings{StateFile: filepath.Join(t.TempDir(), "class.db")}
	before := openClassroomWith(t, Options{}, state)
	before.host.types("/class open")
	dana := before.pupil("dana")
	dana.goes(before.host.at)
	dana.taps("Join")
	dana.sends("field0", "Dana Dvořák").ok()
	impostor := before.pupil("Dana Dvořák")
	impostor.types("/stones start")
	before.host.post(before.memberPath("Dana Dvořák")+"/name", "name", "Petr").ok()
	before.host.types("/class roster")
	contains(t, before.host.view(), "Dana Dvořák")
	before.close()

	impostor.in = openClassroomWith(t, Options{}, state)
	contains(t, impostor.opens(impostor.at).view(), "Petr</bdi>, your move")
}

func TestForgetMeTakesTheSeatAndTheNickname(t *testing.T) {
	state := commands.Settings{StateFile: filepath.Join(t.TempDir(), "class.db")}
	c := openClassroomWith(t, Options{}, state)
	pupil := c.enterRound("secretive")[0]
	other := c.pupil("other")
	pupil.guess("1 2 3 4").ok()
	c.host.types("/round close")
	other.types("/standings")
	contains(t, other.view(), "secretive")
	for _, leaver := range []*browser{pupil, c.host} {
		leaver.types("/forget me")
		leaver.taps("Yes, erase")
		leaver.get("/seat").is(http.StatusUnauthorized)
	}
	c.host.post("/host", "code", c.hostSecret).is(http.StatusNoContent)
	lacks(t, c.host.opens("/").all()+c.host.opens("/projector").all()+other.opens(other.at).all(), "secretive")
	c.close()
	data, err := os.ReadFile(state.StateFile)
	check(t, err)
	lacks(t, string(data), "secretive")
}
