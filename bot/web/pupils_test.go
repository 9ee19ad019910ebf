package web

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
)

// listClass opens a class with three pupils on its list.
func (c *classroom) listClass() {
	c.tb.Helper()
	c.host.types("/class open name:7B")
	c.host.taps("Paste list")
	c.host.sends("field0", "1001\tEva Malá\n1002\tBořek Novák\n1003\tJan Dvořák").ok()
	c.host.taps("Save the list")
}

var slipPattern = regexp.MustCompile(`(?s)<li id="line-(\d+)">\s*<h2><bdi>(\S+).*?class="code">(.*?)</b>`)

type slip struct{ line, code string }

// slips goes by first names.
func (b *browser) slips() map[string]slip {
	b.in.tb.Helper()
	slips := map[string]slip{}
	for _, match := range slipPattern.FindAllStringSubmatch(b.get("/slips").is(http.StatusOK).body, -1) {
		code := strings.NewReplacer("<span>", "", "</span>", " ").Replace(match[3])
		slips[html.UnescapeString(match[2])] = slip{match[1], strings.ToLower(code)}
	}
	return slips
}

func (b *browser) signsIn(with slip, fields ...string) *browser {
	b.in.tb.Helper()
	b.post("/join", append(fields, "code", with.code)...).is(http.StatusNoContent)
	return b.newTab("/")
}

// solves plays the round that is at a place, whose code is known.
func (b *browser) solves(round string) {
	b.in.tb.Helper()
	b.goes(round)
	b.taps("Play")
	b.guess("1 2 3 4").ok()
}

func (c *classroom) setHomework(title string) (round string) {
	c.tb.Helper()
	c.host.types("/round start game:frogs variants:false task:1234 title:" + title)
	return c.host.at
}

func (b *browser) marks() string {
	b.in.tb.Helper()
	b.types("/class gradebook")
	return b.view()
}

func TestAPersonalCodeTakesTheComputerFromWhoeverWasThere(t *testing.T) {
	c := openClassroom(t, Options{})
	c.listClass()
	slips := c.host.slips()
	computer := c.stranger()
	computer.post("/join", "code", slips["Bořek"].code).is(http.StatusUnprocessableEntity, "choose a nickname")
	borek := computer.signsIn(slips["Bořek"], "name", "Bořek").connect()
	borek.solves(c.setHomework("A"))
	contains(t, borek.marks(), "Bořek Novák", "100")
	copied := c.stranger()
	origin, _ := url.Parse(c.server.URL)
	copied.client.Jar.SetCookies(origin, computer.client.Jar.Cookies(origin))

	computer.get("/").is(http.StatusOK, "Are you <bdi>Bořek</bdi>?")
	eva := computer.signsIn(slips["Eva"], "name", "Eva")
	contains(t, eva.marks(), "Eva Malá")
	lacks(t, eva.all(), "Novák", "100<")
	borek.until(func() bool { return borek.ended == "reload" })
	copied.get("/seat").is(http.StatusUnauthorized)
	// A tab that was drawn for him does nothing in her name.
	computer.get("/seat?as=" + c.idOf("Bořek")).is(http.StatusUnauthorized)

	contains(t, c.stranger().signsIn(slips["Bořek"]).marks(), "Bořek Novák", "100")
}

func TestOnlyTheHostSeesTheCodesAndTheyLast(t *testing.T) {
	c := openClassroom(t, Options{})
	c.host.get("/slips").is(http.StatusOK, "Nobody is in the class")
	c.listClass()
	slips := c.host.slips()
	eva := c.stranger().signsIn(slips["Eva"], "name", "Eva")
	eva.get("/slips").is(http.StatusForbidden)
	eva.post("/slips/" + slips["Jan"].line).is(http.StatusForbidden)
	c.stranger().get("/slips").is(http.StatusUnauthorized)

	c.host.post("/code").ok()
	c.host.post("/lock", "locked", "true").ok()
	if again := c.host.slips(); len(again) != 3 || again["Eva"] != slips["Eva"] {
		t.Errorf("the slips were %v, and are %v", slips, again)
	}
	c.stranger().signsIn(slips["Jan"], "name", "Jan")
}

func TestTypingAnIDTakesNoLineThatHasACode(t *testing.T) {
	c := openClassroom(t, Options{})
	c.listClass()
	c.host.slips()
	joker := c.pupil("joker")
	joker.types("/class join")
	joker.taps("Join")
	joker.sends("field0", "1001").is(http.StatusUnprocessableEntity, "personal code")
}

func TestACodeEndsWhenItIsRenewedOrItsPupilRemoved(t *testing.T) {
	c := openClassroom(t, Options{})
	c.listClass()
	old := c.host.slips()
	phone := c.stranger().signsIn(old["Eva"], "name", "Eva", "own", "on")
	borek := c.stranger().signsIn(old["Bořek"], "name", "Bořek")
	round := c.setHomework("A")
	phone.solves(round)
	borek.solves(round)

	c.host.post("/slips/" + old["Eva"].line).ok()
	c.host.post("/members/remove", "member", c.idOf("Bořek")).ok()
	c.host.marks()
	c.host.taps("Jan Dvořák", "Remove…", "Yes, remove")
	phone.get("/seat").is(http.StatusUnauthorized)
	for _, ended := range old {
		c.stranger().post("/join", "code", ended.code, "name", "x").is(http.StatusForbidden)
	}

	renewed := c.host.slips()
	contains(t, phone.signsIn(renewed["Eva"]).marks(), "100")
	contains(t, borek.signsIn(renewed["Bořek"], "name", "Boris").marks(), "100")
}

func TestOnlyAnOwnDeviceOutlastsTheBrowserAndTheLesson(t *testing.T) {
	c := openClassroom(t, Options{})
	c.listClass()
	eva := c.host.slips()["Eva"]
	phone, lab, nextDesk := c.stranger(), c.stranger(), c.stranger()
	contains(t, phone.post("/join", "code", eva.code, "name", "Eva", "own", "on").header.Get("Set-Cookie"), "Max-Age")
	lacks(t, lab.post("/join", "code", eva.code).header.Get("Set-Cookie"), "Max-Age", "Expires")

	nextDesk.signsIn(eva)
	lab.get("/seat").is(http.StatusUnauthorized)
	nextDesk.post("/lesson/end").is(http.StatusForbidden)
	nextDesk.connect()
	c.host.post("/lesson/end").ok()
	nextDesk.until(func() bool { return nextDesk.ended == "reload" })
	phone.get("/seat").is(http.StatusNoContent)
}

func TestGuessesAtPersonalCodesAreSlowed(t *testing.T) {
	c := openClassroom(t, Options{})
	c.listClass()
	guesser := c.stranger()
	refused := 0
	for range 3 * senderGuesses {
		if guesser.post("/join", "code", "CCC CCC CCC").status == http.StatusTooManyRequests {
			refused++
		}
	}
	if refused < senderGuesses {
		t.Errorf("only %d guesses were refused", refused)
	}
}

func TestTheClassPageIsLiveAndOpensEachCell(t *testing.T) {
	c := openClassroom(t, Options{})
	c.listClass()
	eva := c.stranger().signsIn(c.host.slips()["Eva"], "name", "<i>Eva")
	round := c.setHomework("Loops")
	contains(t, c.host.marks(), "<table>", "#1 Loops", "Jan Dvořák", "&lt;i&gt;Eva")
	page := c.host.opens(c.host.at)

	eva.goes(round)
	eva.taps("Play")
	page.sees("view", "0/1")
	eva.guess("1 2 3 4").ok()
	page.sees("view", `class="high"`, ">100<")

	cell := page.control(">100<")
	eva.post("/press", "from", page.at, "control", cell).is(http.StatusNotFound)
	lacks(t, eva.opens(page.at).view(), "Dvořák", "<table>")
	c.host.goes(page.at)
	c.host.presses(cell).ok()
	contains(t, c.host.view(), "Eva Malá", "Cracked")
	c.host.taps("Set mark")
	c.host.sends("field0", "40").ok()
	page.sees("view", ">40<", "✍️")
}

func TestAPupilWithMoreTimeFindsTheClosedRoundAndPlaysIt(t *testing.T) {
	c := openClassroom(t, Options{})
	c.listClass()
	eva := c.stranger().signsIn(c.host.slips()["Eva"], "name", "Eva")
	round := c.setHomework("Loops")
	c.host.types("/round close")
	eva.goes(round)
	lacks(t, eva.view(), "round-play")

	c.host.types("/round extend due:in 3 days round:Loops pupil:1001")
	eva.goes(round)
	eva.taps("Play")
	contains(t, eva.view(), "Guess 1")
}
