package web

import (
	"net/http"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ncruces/go-sqlite3"

	"pondbot/commands"
)

// fillDisk has another program's transaction stand in for a disk that takes nothing.
func fillDisk(t *testing.T, state commands.Settings) {
	t.Helper()
	other, err := sqlite3.Open(state.StateFile)
	check(t, err)
	t.Cleanup(func() { check(t, other.Close()) })
	check(t, other.Exec(`BEGIN IMMEDIATE`))
}

func TestAPupilCanLeaveAComputerWhenTheDiskIsFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		state := commands.Settings{StateFile: filepath.Join(t.TempDir(), "class.db")}
		c := openLaptop(t, state, 0)
		c.listClass()
		computer := c.stranger().signsIn(c.host.slips()["Eva"], "name", "Eva")
		fillDisk(t, state)
		computer.post("/leave").is(http.StatusNoContent)
		computer.get("/seat").is(http.StatusUnauthorized)
	})
}

func TestAnEndingClassIsHandedOverWhenTheDiskIsFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		state := commands.Settings{StateFile: filepath.Join(t.TempDir(), "class.db")}
		c := openLaptop(t, state, 0)
		c.listClass()
		c.stranger().signsIn(c.host.slips()["Eva"], "name", "Eva").solves(c.setHomework("A"))
		c.close()
		time.Sleep(54 * wholeWeek)

		c = openLaptop(t, state, 0)
		time.Sleep(time.Second)
		fillDisk(t, state)
		contains(t, c.host.marks(), "Save the gradebook")
		contains(t, c.moodleFile(), "1001,100")
	})
}
