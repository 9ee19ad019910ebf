package web

import (
	"errors"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pondbot/commands"
)

const fixtureKey = "the key of this pond"

// releasedRoom copies the files of format 2.
func releasedRoom(t *testing.T) commands.Settings {
	folder := t.TempDir()
	check(t, os.CopyFS(folder, os.DirFS("testdata")))
	return commands.Settings{StateFile: filepath.Join(folder, "format2.db"), StateKey: fixtureKey}
}

func (c *classroom) releasedPupil() *browser {
	saved, err := os.ReadFile("testdata/format2.cookie")
	check(c.tb, err)
	cookies, err := http.ParseCookie(strings.TrimSpace(string(saved)))
	check(c.tb, err)
	origin, _ := url.Parse(c.server.URL)
	pupil := c.stranger()
	pupil.client.Jar.SetCookies(origin, cookies)
	return pupil
}

func wantReleasedRoom(t *testing.T, state commands.Settings) {
	c := openClassroomWith(t, Options{}, state)
	c.releasedPupil().get("/").is(http.StatusOK, "pupil1")
	c.stranger().join("newcomer").is(http.StatusForbidden, "locked")
	c.host.types("/class gradebook")
	c.host.taps("Download")
	marks := found(t, downloadLink, c.host.view())
	c.host.get(marks).is(http.StatusOK, "1001,pupil1,100,1", "1002,pupil2,0,0")
	c.close()
}

func TestARoomOfFormat2KeepsItsSeatsCookiesAndMarks(t *testing.T) {
	state := releasedRoom(t)
	for range 2 {
		wantReleasedRoom(t, state)
	}
	if _, err := os.Stat(state.StateFile + ".seats"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the old seats are still there: %v", err)
	}
}

func TestOneBackupRestoresARoomOfFormat2(t *testing.T) {
	restored := commands.Settings{StateFile: filepath.Join(t.TempDir(), "copy.db")}
	check(t, commands.Backup(releasedRoom(t), restored.StateFile, ""))
	wantReleasedRoom(t, restored)
}
