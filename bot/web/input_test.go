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

func commandPaths() (paths []string) {
	for _, group := range commands.RoomTable() {
		if len(group.Subcommands) == 0 && !group.MessageMenu {
			paths = append(paths, group.Name)
		}
		for _, command := range group.Subcommands {
			paths = append(paths, group.Name+" "+command.Name)
		}
	}
	return paths
}

func TestEveryLauncherAndEveryCommandsFormWorks(t *testing.T) {
	c := openClassroom(t, Options{})
	hosts := c.host.get("/").body
	pupils := c.pupil("pupil1").get("/").body
	for i, launcher := range c.launchers {
		button := fmt.Sprintf(`name="launcher" value="%d"`, i)
		contains(t, hosts, button)
		if isHosts := launcher.Kind >= chat.ToHost; isHosts == strings.Contains(pupils, button) {
			t.Errorf("a pupil is offered %s, or is not, in error", launcher.Command)
		}
		c.host.post("/launch", "launcher", fmt.Sprint(i)).ok()
		switch {
		case launcher.Kind == chat.ToPlay:
			contains(t, c.host.view(), launcher.Icon, "<button")
		case launcher.Panel != nil:
			contains(t, c.host.dialog, launcher.Command)
		default:
			lacks(t, c.host.all(), "know that one")
		}
	}
	c.host.post("/launch", "launcher", "-1").is(http.StatusNotFound)
	for _, path := range commandPaths() {
		c.host.post("/options", "command", path).ok()
		command, _ := c.table.Find(path)
		for _, parameter := range command.Parameters {
			contains(t, c.host.dialog, `name="option-`+parameter.Name+`"`)
		}
	}
}

func TestTickedGamesMakeTheNight(t *testing.T) {
	c := openClassroom(t, Options{})
	c.host.submit("/command", "command", "night start", "option-games", "stones", "option-games", "kuru").ok()
	played := c.host.view()
	c.host.taps("Skip")
	contains(t, played+c.host.view(), "Stones", "Kuru")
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
	pupil.get("/suggest?command=frogs+crack").ok()
	if got := c.bot.Status().OpenGames; got != 0 {
		t.Errorf("a GET has started %d games", got)
	}

	pupil.post("/line", "line", "hello everybody").is(http.StatusUnprocessableEntity, "/frogs")
	pupil.post("/line", "line", "/stones start opponent:nobody").is(http.StatusNotFound)
	pupil.post("/line", "line", "/round start").is(http.StatusOK, "option-game")
	pupil.types("/cards play file:go.mod")
	contains(t, pupil.dialog, `type="file"`)
	lacks(t, guest.opens("/").all(), "pupil1")
	pupil.types("/stones start opponent:@Pupil Two")
	guest.sees("calls", "A challenge")

	pupil.header.Set("Accept-Language", "de, sk-SK;q=0.8, cs;q=0.5")
	pupil.get("/").is(http.StatusOK, `lang="sk"`, "Čo si zahráme?")
}

func TestARefusedPressIsANoteThatLeavesTheBoard(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil := c.enterRound("pupil1")[0]
	pupil.types("/daily")
	pupil.types("/frogs crack")
	board := pupil.view()
	pupil.taps("Hint")
	contains(t, pupil.note, "Not while", "Give up")
	if pupil.view() != board {
		t.Errorf("the board became %s", pupil.view())
	}
	from, giveUp := found(t, `data-from="([^"]*)"`, pupil.note), found(t, `data-control="([^"]*)"`, pupil.note)
	pupil.post("/press", "from", from, "control", giveUp).ok()
	contains(t, pupil.view(), "You gave up")
}

func TestAProgrammingRoundGoesByFiles(t *testing.T) {
	c := openClassroom(t, Options{})
	c.host.types("/round start game:kuru-program difficulty:easy")
	pupil := c.pupil("pupil1")
	pupil.goes(c.host.at)
	pupil.taps("Play")
	input := pupil.get(found(t, downloadLink, pupil.view())).is(http.StatusOK).body
	var output strings.Builder
	streams := contest.Streams{In: strings.NewReader(input), Out: &output, Err: io.Discard}
	check(t, (&contest.Kuru{File: "-"}).Run(streams))

	pupil.taps("Send output")
	pupil.sends("@"+found(t, `type="file" name="([^"]*)"`, pupil.dialog), output.String()).ok()
	c.host.types("/round close")
	contains(t, c.host.view(), "pupil1</bdi> wins")
}

const downloadLink = `class="download" href="([^"]*)"`

func TestFormsAndTheirLimits(t *testing.T) {
	c := openClassroom(t, Options{})
	pupil := c.enterRound("pupil1")[0]
	pupil.guess(" ").is(http.StatusUnprocessableEntity, "empty")
	c.host.types("/round close")
	padded := func(size int) string { return deal + strings.Repeat(" ", size-len(deal)) }

	pupil.types("/cards play")
	pupil.sends("field0", padded(maxField+10)).is(http.StatusRequestEntityTooLarge, "4000")
	pupil.post("/line", "line", padded(2*maxSmallBody)).is(http.StatusRequestEntityTooLarge)
	pupil.post("/form", "command", "cards play").is(http.StatusBadRequest)
	pupil.submit("/form", "command", "frogs crack").is(http.StatusNotFound)
	for _, fields := range [][]string{{"field0", padded(maxField + 3)}, {"@field1", padded(2 * maxSmallBody)}} {
		pupil.goes("/")
		pupil.types("/cards play")
		pupil.sends(fields...).ok()
		contains(t, pupil.view(), "A draw after 4 moves")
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
	endless := strings.NewReader(start + strings.Repeat("1", 2*view.MaxUpload))
	expect("no stated length", c.host.upload(-1, endless), http.StatusRequestEntityTooLarge)

	var sending sync.WaitGroup
	var bodies []io.Closer
	for i := range maxLargeUploads {
		pupil := c.pupil(fmt.Sprint("pupil", i))
		body, slowly := io.Pipe()
		sending.Go(func() {
			pupil.newTab("/").upload(view.MaxUpload, body)
			_ = body.Close()
		})
		_, err := io.WriteString(slowly, start)
		check(t, err)
		bodies = append(bodies, slowly)
		expect("a member's second", pupil.upload(view.MaxUpload, unread), http.StatusTooManyRequests)
	}
	expect("one too many", c.host.upload(view.MaxUpload, unread), http.StatusTooManyRequests)
	c.host.submit("/command", "command", "cards play", "@option-file", deal).ok()
	for _, body := range bodies {
		_ = body.Close()
	}
	sending.Wait()
	expect("afterwards, a broken one", c.host.upload(view.MaxUpload, unread), http.StatusBadRequest)
}
