package web

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
)

// noNetwork lets a room run on a test's fake clock. It cannot carry a stream.
type noNetwork struct{ http.Handler }

func (n noNetwork) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Host = request.URL.Host
	recorder := httptest.NewRecorder()
	n.ServeHTTP(recorder, request)
	return recorder.Result(), nil
}

// openLaptop starts pondbot on the teacher's laptop, which has another address each week.
func openLaptop(t *testing.T, state commands.Settings, week int) *classroom {
	t.Helper()
	at := netip.MustParseAddrPort(fmt.Sprintf("127.0.0.%d:8080", 1+week%200))
	c := openUnserved(t, Options{}, state, at)
	c.server = &httptest.Server{URL: "http://" + at.String()}
	c.direct = noNetwork{c.handler()}
	c.admitsHost()
	return c
}

func (c *classroom) moodleFile() string {
	c.tb.Helper()
	c.host.marks()
	c.host.taps("Download")
	links := regexp.MustCompile(downloadLink).FindAllString(c.host.view(), -1)
	return c.host.get(found(c.tb, downloadLink, links[1])).is(http.StatusOK).body
}

const (
	lesson    = 45 * time.Minute
	wholeWeek = 7 * 24 * time.Hour
)

func TestATermOnWipedComputersWithARestoreInTheMiddle(t *testing.T) {
	const weeks = 16
	synctest.Test(t, func(t *testing.T) {
		state := commands.Settings{StateFile: filepath.Join(t.TempDir(), "class.db"), StateKey: "the first key of all"}
		var slips map[string]slip
		want := map[string]string{"Eva": "1001", "Bořek": "1002", "Jan": "1003"}
		for week := range weeks {
			c := openLaptop(t, state, week)
			if week == 0 {
				c.listClass()
				slips = c.host.slips()
			}
			// The homework is due while the laptop is off.
			round := c.setHomework("Week" + strconv.Itoa(week) + " due:in 3 days")
			computer := c.stranger()
			for i, name := range []string{"Eva", "Bořek", "Jan"} {
				pupil := computer.signsIn(slips[name], "name", name)
				contains(t, pupil.marks(), name)
				if week%(i+1) != 0 {
					want[name] += ",0"
					continue
				}
				pupil.solves(round)
				want[name] += ",100"
			}
			time.Sleep(lesson)
			computer.get("/seat").is(http.StatusUnauthorized)
			c.close()

			if week == weeks/2 {
				restored := commands.Settings{StateFile: filepath.Join(t.TempDir(), "restored.db")}
				check(t, commands.Backup(state, restored.StateFile, ""))
				check(t, os.RemoveAll(filepath.Dir(state.StateFile)))
				state = restored
			}
			time.Sleep(wholeWeek - lesson)
		}

		c := openLaptop(t, state, weeks)
		synctest.Wait()
		rows := strings.Fields(strings.SplitN(c.moodleFile(), "\n", 2)[1])
		if got, want := strings.Join(rows, " "), want["Bořek"]+" "+want["Eva"]+" "+want["Jan"]; got != want {
			t.Errorf("the marks are\n%s\nand should be\n%s", got, want)
		}
	})
}

func TestAClassWaitsUntilItsTeacherHasTheGradebook(t *testing.T) {
	const untilTheClockIsBelieved = 14 * time.Hour
	synctest.Test(t, func(t *testing.T) {
		state := commands.Settings{StateFile: filepath.Join(t.TempDir(), "class.db")}
		c := openLaptop(t, state, 0)
		c.listClass()
		c.stranger().signsIn(c.host.slips()["Eva"], "name", "Eva").solves(c.setHomework("A"))
		lacks(t, c.host.marks(), "Save the gradebook")
		runAfter := func(pause time.Duration) {
			c.close()
			time.Sleep(pause)
			c = openLaptop(t, state, 0)
			c.stop() // which spares the test a snapshot for every second
			time.Sleep(untilTheClockIsBelieved)
		}

		runAfter(60 * wholeWeek)
		runAfter(60 * wholeWeek)
		contains(t, c.host.marks(), "Save the gradebook")
		contains(t, c.moodleFile(), "1001,100")
		runAfter(4 * wholeWeek)
		contains(t, c.host.marks(), "Eva Malá")
		runAfter(wholeWeek)
		c.host.post("/line", "line", "/class gradebook").is(http.StatusUnprocessableEntity, "no class")
	})
}
