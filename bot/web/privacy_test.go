package web

import (
	"maps"
	"net/http"
	"strings"
	"testing"
)

func TestPrivateRepliesAndFilesReachOnlyTheirMember(t *testing.T) {
	c := openClassroom(t, Options{})
	pupils := c.enterRound("pupil1", "pupil2")
	live, wall := pupils[1].follow("/events"), c.host.follow("/projector/events")
	pupils[0].guess("1 2 3 4").is(http.StatusNoContent)
	c.host.types("/round export")
	pupils[0].types("/stones start")

	has(t, pupils[0].page().all(), "Cracked in 1")
	live.until(func() bool { return strings.Contains(live.all(), "pupil1</bdi>, your move") })
	wall.until(func() bool { return strings.Contains(wall.all(), "1 of 2 done") })
	for _, other := range []*tab{live, pupils[1].page(), wall} {
		lacks(t, other.all(), "Cracked", "Your round is open", ".csv", "/members/")
	}
	lacks(t, wall.all(), "pupil1", "pupil2", "your move", "<button")
	lacks(t, c.host.page().all(), "Cracked")

	marks := found(t, `class="download" href="([^"]*)"`, c.host.page().board())
	download := c.host.get(marks).is(http.StatusOK, "pupil1")
	has(t, download.header.Get("Content-Disposition")+download.header.Get("Content-Type"), "attachment", ".csv", "octet-stream")
	pupils[0].get(marks).is(http.StatusNotFound)
	c.stranger().get(marks).is(http.StatusUnauthorized)
}

func TestOnlyControlsThatWereShownCanBeUsed(t *testing.T) {
	c := openClassroom(t, Options{})
	pupils := c.enterRound("pupil1", "pupil2")
	own, other, hosts := pupils[0].page(), pupils[1].page(), c.host.page()
	card := own.Feed[0]
	form := found(t, formID, pupils[1].press(other.Board, "Type").body)

	for name, fields := range map[string][]string{
		"another's board":       {"post", other.Board, "control", other.control(other.Board, "peg1")},
		"the host's panel":      {"post", hosts.Board, "control", hosts.control(hosts.Board, "Export")},
		"another post's":        {"post", card, "control", hosts.control(hosts.Board, "Export")},
		"no post":               {"control", own.control(card, "Play")},
		"switched off":          {"post", own.Board, "control", own.control(own.Board, "✓")},
		"a button with a value": {"post", own.Board, "control", own.control(own.Board, "peg1"), "value", "1"},
		"a form as a button":    {"post", own.Board, "control", form},
	} {
		if got := pupils[0].post("/press", fields...); got.status != http.StatusNotFound {
			t.Errorf("%s: got %d", name, got.status)
		}
	}
	pupils[0].submit("/form", "form", form, "field0", "1 2 3 4").is(http.StatusNotFound)
	if pupils[0].page().board() != own.board() {
		t.Error("a refused press changed the board")
	}

	// A second tap that overtakes the first one's frame is the bot's to judge.
	for range 2 {
		pupils[0].post("/press", "post", own.Board, "control", own.control(own.Board, "peg1")).is(http.StatusNoContent)
	}
}

func TestTheHostsRightsAreNobodyElses(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil, stranger := c.enterRound("pupil1")[0], c.stranger()
	member := c.memberPath("pupil1")
	for _, path := range []string{"/lock", "/code", member + "/name", member + "/pass", member + "/remove"} {
		pupil.post(path, "locked", "true", "name", "renamed").is(http.StatusForbidden)
		stranger.post(path).is(http.StatusUnauthorized)
	}
	pupil.get(member).is(http.StatusForbidden)
	pupil.post("/line", "line", "/round close").is(http.StatusUnprocessableEntity, "Only the host")
	pupil.post("/line", "line", "/setup").is(http.StatusUnprocessableEntity, "Manage Server")
	c.host.types("/setup")

	for _, secret := range []string{"", c.roster.Now().Code, c.roster.HostSecret()[1:]} {
		stranger.post("/host", "code", secret).is(http.StatusForbidden)
	}
	for _, path := range []string{"/events", "/projector/events", "/complete", "/suggest", "/command?name=help", "/seat"} {
		stranger.get(path).is(http.StatusUnauthorized)
	}
	for _, path := range []string{"/line", "/press", "/form", "/command", "/launch"} {
		stranger.post(path).is(http.StatusUnauthorized)
	}
	lacks(t, stranger.get("/").body+stranger.get("/projector").body+stranger.get("/host").body, c.roster.Now().Code, "pupil1")
	lacks(t, c.host.get("/").body+c.host.page().all()+c.host.follow("/projector/events").all(), c.roster.HostSecret())
}

func TestAPupilsOwnRoundStaysOffTheProjector(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil, other := c.pupil("pupil1"), c.pupil("pupil2")
	other.page()
	pupil.types("/round start game:stones")
	has(t, other.page().all(), "Stones")
	pupil.types("/round close")
	lacks(t, c.host.follow("/projector/events").all(), "Stones")
	if notice := other.page().Notice; notice != "" {
		t.Errorf("pupil2 is called to %s", notice)
	}
}

func TestNicknamesAndPastesStayText(t *testing.T) {
	const markup = `<x y='"'>{{.}}&lt;`
	c := openClassroom(t, Options{})
	pupil := c.enterRound(markup)[0]
	shown := map[string]string{"a refused guess": pupil.guess("<x").is(http.StatusUnprocessableEntity).body}
	pupil.guess("1 2 3 4").is(http.StatusNoContent)
	shown["the lobby"] = c.host.page().parts["members"]
	c.host.types("/round close")
	c.host.types("/kuru new seed:a<x")
	maps.Copy(shown, map[string]string{
		"the page": pupil.get("/").body, "its name": pupil.page().parts["me"], "a seed": c.host.page().board(),
		"the result":   c.host.follow("/projector/events").all(),
		"renaming":     c.host.get(c.memberPath(markup)).body,
		"a pass":       c.host.post(c.memberPath(markup) + "/pass").body,
		"members":      c.host.get("/command?name=profile").body,
		"completion":   c.host.get("/complete?line=/profile+member:").body,
		"a wrong line": pupil.post("/line", "line", markup).body,
		"a paste":      pupil.submit("/command", "command", "cards play", "option-deal", "1 2 a<x 0").body,
		"a file":       pupil.submit("/command", "command", "cards play", "@option-file", "1 2 a<x 0").body,
	})
	for name, html := range shown {
		if strings.Contains(html, "<x") || !strings.Contains(html, "&lt;x") {
			t.Errorf("%s does not have it as text: %.600s", name, html)
		}
	}
}

func TestTheProjectorFollowsTheHostsNight(t *testing.T) {
	c := openClassroom(t, Options{})
	for _, step := range [][2]string{
		{"/night start rounds:3 games:stones", "Round 1 of 3"}, {"/night next", "Round 2 of 3"}, {"/night end", "s the night!"},
	} {
		c.host.types(step[0])
		has(t, c.host.follow("/projector/events").all(), step[1])
	}
}
