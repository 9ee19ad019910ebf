package web

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/iotest"

	"pondbot/bot/contest"
	"pondbot/bot/web/internal/view"
	"pondbot/commands"
	"pondbot/commands/chat"
)

const deal = "4\r\n1 4 2 3 0\r\n2 1 3 4 0\r\n"

func TestEveryLauncherAndEveryCommandsFormWorks(t *testing.T) {
	c := openClassroom(t, Options{})
	for i, launcher := range commands.Launchers() {
		has(t, c.host.get("/").body, fmt.Sprintf(`name="launcher" value="%d"`, i))
		answer := c.host.post("/launch", "launcher", fmt.Sprint(i))
		switch launcher.Kind {
		case chat.ToPlay:
			has(t, c.host.page().board(), launcher.Icon, "<button")
		case chat.ToHost:
			answer.is(http.StatusOK, launcher.Command)
		case chat.ToLook:
			lacks(t, answer.is(http.StatusNoContent).body+c.host.page().all(), "know that one")
		}
	}
	c.host.post("/launch", "launcher", "-1").is(http.StatusNotFound)
	for _, group := range commands.Table() {
		for _, command := range append(group.Subcommands, group) {
			path := strings.TrimSuffix(group.Name+"+"+command.Name, "+"+group.Name)
			for _, parameter := range command.Parameters {
				c.host.get("/command?name="+path).is(http.StatusOK, `name="option-`+parameter.Name+`"`)
			}
		}
	}
}

func TestTheCommandLine(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil, guest := c.pupil("pupil1"), c.pupil("pupil two")
	for line, want := range map[string]string{
		"":                             `data-line="/frogs "`,
		"/round+start+game:k":          `data-line="/round start game:kuru "`,
		"/stones+start+opponent:PUP":   `data-line="/stones start opponent:pupil two "`,
		"/night+start+rounds:2+games:": `data-line="/night start rounds:2 games:`,
	} {
		pupil.get("/complete?line="+line).is(http.StatusOK, want)
	}
	pupil.get("/suggest?command=night+start&option=games").is(http.StatusOK, "<option")
	pupil.get("/suggest?command=frogs+crack").is(http.StatusOK)
	if got := c.bot.Status().OpenGames; got != 0 {
		t.Errorf("a GET has started %d games", got)
	}

	pupil.post("/line", "line", "hello everybody").is(http.StatusUnprocessableEntity, "/frogs")
	pupil.post("/line", "line", "/stones start opponent:nobody").is(http.StatusNotFound)
	pupil.post("/line", "line", "/round start").is(http.StatusOK, "option-game")
	pupil.post("/line", "line", "/cards play file:go.mod").is(http.StatusOK, `type="file"`)
	if seen := guest.page(); len(seen.posts) > 0 {
		t.Errorf("another member sees %s", seen.all())
	}
	pupil.types("/stones start opponent:@Pupil Two")
	challenged := guest.page()
	has(t, challenged.posts[challenged.Notice], "challenges")

	pupil.header.Set("Accept-Language", "de, sk-SK;q=0.8, cs;q=0.5")
	pupil.get("/").is(http.StatusOK, `lang="sk"`, "Čo si zahráme?")
}

func TestARefusedPressIsANoticeThatLeavesTheBoard(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil := c.enterRound("pupil1")[0]
	before := pupil.page()
	pupil.press(before.Feed[0], "Host").is(http.StatusNoContent)
	if after := pupil.page(); after.Board != before.Board || !strings.Contains(after.posts[after.Notice], "Only the host") {
		t.Errorf("the board: %s\nThe notice: %s", after.board(), after.posts[after.Notice])
	}
	pupil.post("/dismiss").is(http.StatusNoContent)
	lacks(t, pupil.page().all(), "Only the host")
}

func TestAProgrammingRoundGoesByFiles(t *testing.T) {
	c := openClassroom(t, Options{})
	c.host.types("/round start game:kuru-program difficulty:easy")
	pupil := c.pupil("pupil1")
	pupil.press(pupil.page().Notice, "Play").is(http.StatusNoContent)
	input := pupil.get(found(t, `class="download" href="([^"]*)"`, pupil.page().board())).is(http.StatusOK).body
	var output strings.Builder
	check(t, (&contest.Kuru{File: "-"}).Run(contest.Streams{In: strings.NewReader(input), Out: &output, Err: io.Discard}))

	form := pupil.press(pupil.page().Board, "Send output").is(http.StatusOK).body
	field := found(t, `type="file" name="([^"]*)"`, form)
	pupil.submit("/form", "form", found(t, formID, form), "@"+field, output.String()).is(http.StatusNoContent)
	c.host.types("/round close")
	has(t, c.host.page().all(), "pupil1</bdi> wins")
}

func TestFormsAndTheirLimits(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil := c.enterRound("pupil1")[0]
	pupil.guess(" ").is(http.StatusUnprocessableEntity, "empty")
	c.host.types("/round close")
	form := found(t, formID, pupil.post("/line", "line", "/cards play").body)
	padded := func(size int) string { return deal + strings.Repeat(" ", size-len(deal)) }

	pupil.submit("/form", "form", form, "field0", padded(maxField+10)).is(http.StatusRequestEntityTooLarge, "4000")
	pupil.post("/line", "line", padded(2*maxSmallBody)).is(http.StatusRequestEntityTooLarge)
	pupil.post("/form", "form", form).is(http.StatusBadRequest)
	for _, fields := range [][]string{{"field0", padded(maxField + 3)}, {"@field1", padded(2 * maxSmallBody)}} {
		pupil.post("/home").is(http.StatusNoContent)
		pupil.submit("/form", append(fields, "form", form)...).is(http.StatusNoContent)
		has(t, pupil.page().board(), "A draw after 4 moves")
	}
}

// upload calls the handler itself, so that a body can be endless or never come.
func (b *browser) upload(length int64, body io.Reader) int {
	request := b.withCookies(b.request(http.MethodPost, "/command", "multipart/form-data; boundary=b", body))
	request.ContentLength = length
	answer := httptest.NewRecorder()
	b.in.server.Config.Handler.ServeHTTP(answer, request)
	return answer.Code
}

func (b *browser) withCookies(request *http.Request) *http.Request {
	request.Host = request.URL.Host
	for _, cookie := range b.client.Jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	return request
}

func TestUploadsAreBounded(t *testing.T) {
	const start = "--b\r\nContent-Disposition: form-data; name=option-file; filename=a\r\n\r\n"
	c := openClassroom(t, Options{})
	expect := func(what string, got, want int) {
		t.Helper()
		if got != want {
			t.Errorf("%s: got %d, want %d", what, got, want)
		}
	}
	unread := iotest.ErrReader(io.ErrNoProgress)
	expect("a stated length", c.host.upload(2*view.MaxUpload, unread), http.StatusRequestEntityTooLarge)
	expect("no stated length", c.host.upload(-1, strings.NewReader(start+strings.Repeat("1", 2*view.MaxUpload))), http.StatusRequestEntityTooLarge)

	var sending sync.WaitGroup
	var bodies []io.Closer
	for i := range maxLargeUploads {
		pupil := c.pupil(fmt.Sprint("pupil", i))
		body, slowly := io.Pipe()
		sending.Go(func() { pupil.upload(view.MaxUpload, body); _ = body.Close() })
		_, err := io.WriteString(slowly, start)
		check(t, err)
		bodies = append(bodies, slowly)
		expect("a member's second", pupil.upload(view.MaxUpload, unread), http.StatusTooManyRequests)
	}
	expect("one too many", c.host.upload(view.MaxUpload, unread), http.StatusTooManyRequests)
	c.host.submit("/command", "command", "cards play", "@option-file", deal).is(http.StatusNoContent)
	for _, body := range bodies {
		_ = body.Close()
	}
	sending.Wait()
	expect("afterwards, a broken one", c.host.upload(view.MaxUpload, unread), http.StatusBadRequest)
}
