package web

import (
	"net/http"
	"strings"
	"testing"

	"pondbot/commands/store"
)

// taskOf is the secret of an attempt's board.
func (c *classroom) taskOf(board string) (task string) {
	check(c.tb, c.bot.Store().Read(c.tb.Context(), func(tx *store.Tx) {
		tx.Query(`SELECT board ->> '$.attempt.task' FROM attempts WHERE id = ?`, board).First(&task)
	}))
	return task[strings.LastIndex(task, ":")+1:]
}

func TestPrivateViewsAndFilesReachOnlyTheirMember(t *testing.T) {
	c := openClassroom(t, Options{})
	pupils := c.enterRound("pupil1", "pupil2")
	pupils[0].guess("1 2 3 4").ok()
	contains(t, pupils[0].view(), "Cracked in 1")
	attempt := pupils[0].at
	pupils[0].types("/kuru new")
	pupils[0].taps("Answer")
	secretGame := pupils[0].at
	c.host.types("/round export")
	export := c.host.at

	for _, at := range []string{"/", "/projector", attempt, secretGame, export} {
		lacks(t, pupils[1].opens(at).all(), "Cracked", "Its seed", ".csv", "/members/", "board-move:kuru", secretGame)
	}
	lacks(t, c.host.opens(attempt).all(), "Cracked")
	lacks(t, pupils[0].opens("/projector").all(), "pupil1", "pupil2", "Your result", "<button")

	marks := found(t, downloadLink, c.host.view())
	header := c.host.get(marks).is(http.StatusOK, "pupil1").header
	contains(t, header.Get("Content-Disposition")+header.Get("Content-Type"), "attachment", ".csv", "octet-stream")
	pupils[0].get(marks).is(http.StatusNotFound)
	c.stranger().get(marks).is(http.StatusUnauthorized)
}

func TestOnlyControlsThatWereShownCanBeUsed(t *testing.T) {
	c := openClassroom(t, Options{})
	pupils := c.enterRound("pupil1", "pupil2")
	own := pupils[0]
	other := pupils[1]
	board := pupils[0].view()
	form := strings.Replace(own.control("Type"), "board-ask", "board-form", 1)
	for name, fields := range map[string][]string{
		"another's board":       {"from", other.at, "control", other.control("red 1")},
		"the host's":            {"from", c.host.at, "control", c.host.control("Export")},
		"another place's":       {"from", c.host.at, "control", own.control("red 1")},
		"no place":              {"control", own.control("red 1")},
		"no control":            {"from", c.host.at},
		"switched off":          {"from", own.at, "control", own.control("✓")},
		"a button with a value": {"from", own.at, "control", own.control("red 1"), "value", "1"},
		"a form as a button":    {"from", own.at, "control", form},
	} {
		if got := own.post("/press", fields...); got.status != http.StatusNotFound {
			t.Errorf("%s: got %d", name, got.status)
		}
	}
	own.submit("/form", "from", other.at, "control", other.control("Type"), "field0", "1 2 3 4").is(http.StatusNotFound)
	own.submit("/form", "from", own.at, "control", own.control("red 1")).is(http.StatusNotFound)
	if own.opens(own.at).view() != board {
		t.Error("a refused press changed the board")
	}

	// A tap on a board that has changed since is the bot's to judge.
	peg := own.control("red 1")
	for range 2 {
		own.presses(peg).ok()
	}
}

func TestTheHostsRightsAreNobodyElses(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil := c.enterRound("pupil1")[0]
	stranger := c.stranger()
	member := c.memberPath("pupil1")
	hostsOwn := []string{"/lock", "/code", "/members", "/members/remove", member, member + "/name", member + "/pass"}
	for _, path := range hostsOwn {
		pupil.post(path, "locked", "true", "name", "renamed").is(http.StatusForbidden)
		stranger.post(path).is(http.StatusUnauthorized)
	}
	for _, line := range []string{"/round close", "/setup"} {
		pupil.post("/line", "line", line).is(http.StatusUnprocessableEntity, "Only the host")
	}
	c.host.types("/setup")

	for _, secret := range []string{"", c.seats.Now().Code, c.hostSecret[1:]} {
		stranger.post("/host", "code", secret).is(http.StatusForbidden)
	}
	for _, path := range []string{"/events", "/complete", "/suggest", "/seat"} {
		stranger.get(path).is(http.StatusUnauthorized)
	}
	for _, path := range []string{"/go", "/line", "/press", "/form", "/options", "/command", "/launch"} {
		stranger.post(path).is(http.StatusUnauthorized)
	}
	for _, path := range []string{"/", "/projector", "/host", pupil.at} {
		lacks(t, stranger.get(path).body, c.seats.Now().Code, "pupil1")
	}
	lacks(t, c.host.get("/").body+c.host.opens("/").all()+c.host.opens("/projector").all(), c.hostSecret)
}

func TestNicknamesAndPastesStayText(t *testing.T) {
	const markup = `<x y='"'>{{.}}&lt;`
	c := openClassroom(t, Options{})
	pupil := c.enterRound(markup)[0]
	shown := map[string]string{"a refused guess": pupil.guess("<x").is(http.StatusUnprocessableEntity).body}
	pupil.guess("1 2 3 4").ok()
	c.host.types("/round close")
	shown["the result"] = c.host.opens("/projector").all()
	c.host.types("/kuru new seed:a<x")
	shown["a seed"] = c.host.view()
	pupil.types("/stones start opponent:Teacher")
	home := c.host.opens("/")
	for _, part := range []string{"members", "calls", "going"} {
		shown[part] = home.parts[part]
	}
	for _, path := range []string{c.memberPath(markup), c.memberPath(markup) + "/pass", "/members", "/options"} {
		c.host.post(path, "command", "profile").ok()
		shown[path] = c.host.dialog
	}
	shown["the page"] = pupil.get("/").body
	shown["its name"] = pupil.parts["me"]
	shown["completion"] = c.host.get("/complete?line=/profile+member:").body
	shown["a wrong line"] = pupil.post("/line", "line", markup).body
	for _, field := range []string{"option-deal", "@option-file"} {
		shown[field] = pupil.submit("/command", "command", "cards play", field, "1 2 a<x 0").body
	}
	for name, html := range shown {
		if strings.Contains(html, "<x") || !strings.Contains(html, "&lt;x") {
			t.Errorf("%s does not have it as text: %.600s", name, html)
		}
	}
}
