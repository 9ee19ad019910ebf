package web

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pondbot/commands"
)

// openRoom takes the host's browser to a new room, and returns the classroom as seen from there.
func (c *classroom) openRoom(name string) *classroom {
	c.tb.Helper()
	c.host.post("/rooms/open", "name", name, "zone", "Asia/Tokyo").is(http.StatusNoContent)
	other := &classroom{room: c.all()[len(c.all())-1], tb: c.tb, server: c.server, close: c.close}
	other.host = c.host.newTab("/")
	other.host.in = other
	return other
}

func (c *classroom) comeBack() {
	c.tb.Helper()
	c.host.post("/rooms/switch", "room", c.channel).is(http.StatusNoContent)
	c.host = c.host.newTab("/")
}

func TestNoRoomSeesAnother(t *testing.T) {
	first := openClassroom(t, Options{})
	first.listClass()
	eva := first.stranger().signsIn(first.host.slips()["Eva"], "name", "Eva")
	round := first.setHomework("Secret")
	eva.solves(round)
	first.host.types("/round close")
	first.host.marks()
	page := first.host.at
	eva.types("/stones start")
	projector := first.host.opens("/projector")

	second := first.openRoom("8A")
	projector.until(func() bool { return projector.ended == "reload" })
	contains(t, second.host.opens("/").parts["rooms"], "7B", "8A")
	second.host.types("/setup")
	contains(t, second.host.view(), "Tokyo")
	namesake := second.stranger()
	namesake.join("Eva").is(http.StatusNoContent)
	for _, member := range []*browser{namesake, second.host} {
		for _, place := range []string{round, page, eva.at} {
			if seen := member.opens(place); seen.at != "/" {
				t.Errorf("%s shows %s", place, seen.view())
			}
		}
		member.types("/standings")
		lacks(t, member.view(), "Eva")
	}
	lacks(t, namesake.opens("/").all(), "7B", "Secret", first.seats.Now().Code)
	lacks(t, eva.opens("/").all(), "8A")
	second.host.post("/slips/1").is(http.StatusNotFound)
	for _, path := range []string{"/rooms/switch", "/rooms/open", "/rooms/delete"} {
		namesake.post(path, "room", first.channel, "name", "x").is(http.StatusForbidden)
	}

	first.comeBack()
	contains(t, first.host.marks(), "Eva Malá", "Secret")
}

func TestARestartKeepsEveryRoomAndLeadsTheHostBackToTheirs(t *testing.T) {
	state := commands.Settings{StateFile: filepath.Join(t.TempDir(), "class.db")}
	second := openClassroomWith(t, Options{}, state).openRoom("8A")
	pupil := second.pupil("pupil1")
	second.close()

	after := openClassroomWith(t, Options{}, state)
	pupil.in = after
	pupil.types("/class join")
	contains(t, pupil.view(), "8A")
	second.host.in = after
	second.host.post("/host", "code", after.hostSecret).is(http.StatusNoContent)
	contains(t, second.host.newTab("/").marks(), "8A")
}

func TestARoomGoesOnlyOnceItsClassIsClosed(t *testing.T) {
	state := commands.Settings{StateFile: filepath.Join(t.TempDir(), "class.db")}
	first := openClassroomWith(t, Options{}, state)
	first.host.post("/rooms/delete").is(http.StatusNotFound)
	first.host.post("/rooms/open", "name", strings.Repeat("x", 61)).is(http.StatusUnprocessableEntity, "60 characters")
	first.listClass()
	leaver := first.stranger().signsIn(first.host.slips()["Eva"], "name", "secretive").connect()
	leaver.solves(first.setHomework("A"))
	leaver.types("/daily")
	stays := first.openRoom("8A").pupil("stays")

	first.comeBack()
	first.host.post("/rooms/delete").is(http.StatusConflict, "has a class")
	first.host.types("/class roster")
	first.host.taps("Close class…", "Yes, close it")
	first.host.post("/rooms/delete").is(http.StatusNoContent)
	leaver.until(func() bool { return leaver.ended == "reload" })
	stays.get("/seat").is(http.StatusNoContent)
	first.host.get("/seat").is(http.StatusNoContent)
	if rooms := len(first.all()); rooms != 1 {
		t.Errorf("%d rooms are left", rooms)
	}
	first.close()
	data, err := os.ReadFile(state.StateFile)
	check(t, err)
	lacks(t, string(data), "secretive")
}
