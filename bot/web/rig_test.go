package web

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"html"
	"io"
	"log/slog"
	"maps"
	"mime/multipart"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pondbot/commands"
)

// classroom is a room on loopback, with its host signed in.
type classroom struct {
	*room
	tb     testing.TB
	server *httptest.Server
	host   *browser
	close  func()
}

func openClassroom(tb testing.TB, options Options) *classroom {
	tb.Helper()
	return openClassroomWith(tb, options, commands.Settings{})
}

// openClassroomWith takes the settings that say where the state is kept.
func openClassroomWith(tb testing.TB, options Options, state commands.Settings) *classroom {
	tb.Helper()
	options.Log = slog.New(slog.NewTextHandler(tb.Output(), nil))
	state.Log = options.Log
	state.Seed = 1
	state.NoRateLimit = true
	bot, err := commands.Open(state)
	check(tb, err)
	options.Bot = bot
	c := &classroom{tb: tb, server: httptest.NewUnstartedServer(nil)}
	c.room, err = newRoom(tb.Context(), options, locate(c.server.Listener.Addr().(*net.TCPAddr).AddrPort(), options.URL))
	check(tb, err)

	ctx, stop := context.WithCancel(tb.Context())
	c.server.Config.Handler, c.server.Config.BaseContext = c.handler(), func(net.Listener) context.Context { return ctx }
	c.server.Start()
	var timers sync.WaitGroup
	timers.Go(func() { bot.Run(ctx, c.channel) })
	c.close = sync.OnceFunc(func() {
		stop()
		c.server.Close()
		timers.Wait()
		check(tb, bot.Close())
	})
	tb.Cleanup(c.close)
	c.host = c.stranger()
	c.host.post("/host", "code", c.roster.HostSecret()).is(http.StatusNoContent)
	return c
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// browser sends what the page's script would, or what somebody who edits it could.
type browser struct {
	in     *classroom
	client *http.Client
	header http.Header
}

func (c *classroom) stranger() *browser {
	jar, _ := cookiejar.New(nil)
	transport := &http.Transport{}
	c.tb.Cleanup(transport.CloseIdleConnections)
	return &browser{c, &http.Client{Jar: jar, Transport: transport, Timeout: 2 * time.Minute}, http.Header{}}
}

func (b *browser) join(name string) response {
	return b.post("/join", "code", b.in.roster.Now().Code, "name", name)
}

func (c *classroom) pupil(name string) *browser {
	c.tb.Helper()
	b := c.stranger()
	b.join(name).is(http.StatusNoContent)
	return b
}

// memberPath is where the host manages a member.
func (c *classroom) memberPath(name string) string {
	seat, _ := c.roster.Now().Named(name)
	return "/members/" + seat.ID
}

type response struct {
	tb     testing.TB
	status int
	header http.Header
	body   string
}

func (r response) is(status int, words ...string) response {
	r.tb.Helper()
	if r.status != status {
		r.tb.Fatalf("got %d, want %d: %.300s", r.status, status, r.body)
	}
	has(r.tb, r.body, words...)
	return r
}

func has(tb testing.TB, text string, wanted ...string) {
	tb.Helper()
	for _, words := range wanted {
		if !strings.Contains(text, words) {
			tb.Errorf("no %q in %.1500s", words, text)
		}
	}
}

func lacks(tb testing.TB, text string, unwanted ...string) {
	tb.Helper()
	for _, words := range unwanted {
		if strings.Contains(text, words) {
			tb.Errorf("%q is in %.1500s", words, text)
		}
	}
}

func (b *browser) request(method, path, kind string, body io.Reader) *http.Request {
	request, err := http.NewRequestWithContext(b.in.tb.Context(), method, b.in.server.URL+path, body)
	check(b.in.tb, err)
	request.Header, request.Host = b.header.Clone(), b.header.Get("Host")
	request.Header.Set("Content-Type", kind)
	return request
}

func (b *browser) send(request *http.Request) response {
	b.in.tb.Helper()
	answer, err := b.client.Do(request)
	check(b.in.tb, err)
	defer answer.Body.Close() //nolint:errcheck // it is only read
	body, err := io.ReadAll(answer.Body)
	check(b.in.tb, err)
	return response{b.in.tb, answer.StatusCode, answer.Header, string(body)}
}

func (b *browser) get(path string) response { return b.send(b.request(http.MethodGet, path, "", nil)) }

// post takes names and values in turn.
func (b *browser) post(path string, fields ...string) response {
	values := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		values.Add(fields[i], fields[i+1])
	}
	return b.send(b.request(http.MethodPost, path, "application/x-www-form-urlencoded", strings.NewReader(values.Encode())))
}

// submit is post for a dialog's form. A name that starts with @ is a file's.
func (b *browser) submit(path string, fields ...string) response {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(fields); i += 2 {
		if name, isFile := strings.CutPrefix(fields[i], "@"); isFile {
			file, _ := form.CreateFormFile(name, "input.txt")
			_, _ = io.WriteString(file, fields[i+1])
		} else {
			_ = form.WriteField(name, fields[i+1])
		}
	}
	check(b.in.tb, form.Close())
	return b.send(b.request(http.MethodPost, path, form.FormDataContentType(), &body))
}

func (b *browser) types(line string) {
	b.in.tb.Helper()
	b.post("/line", "line", line).is(http.StatusNoContent)
}

// tab keeps what an event stream says, as the script does.
type tab struct {
	tb testing.TB
	layout
	posts, parts map[string]string
	lines        *bufio.Reader
	close        func() error
	// ended names the event that ended the stream.
	ended string
}

func (b *browser) follow(path string) *tab {
	b.in.tb.Helper()
	answer, err := b.client.Do(b.request(http.MethodGet, path, "", nil)) //nolint:bodyclose // the tab has it
	check(b.in.tb, err)
	if answer.StatusCode != http.StatusOK {
		b.in.tb.Fatalf("%s: %s", path, answer.Status)
	}
	t := &tab{tb: b.in.tb, posts: map[string]string{}, parts: map[string]string{}, lines: bufio.NewReader(answer.Body), close: answer.Body.Close}
	t.until(func() bool { return len(t.parts) > 0 })
	return t
}

// page is what the member would see after a reload.
func (b *browser) page() *tab {
	b.in.tb.Helper()
	t := b.follow("/events")
	_ = t.close()
	return t
}

func (t *tab) until(met func() bool) {
	t.tb.Helper()
	for !met() {
		if err := t.read(); err != nil {
			t.tb.Fatalf("%v, on a page with %.1500s", err, t.all())
		}
	}
}

func (t *tab) read() error {
	var lines [3]string
	for i := range lines {
		var err error
		if lines[i], err = t.lines.ReadString('\n'); err != nil {
			return err
		}
	}
	if event := strings.TrimSpace(strings.TrimPrefix(lines[0], "event:")); event != "frame" {
		t.ended = event
	}
	var f frame
	err := json.Unmarshal([]byte(strings.TrimPrefix(lines[1], "data:")), &f)
	maps.Copy(t.parts, f.Parts)
	for _, post := range f.Posts {
		t.posts[post.ID] = post.HTML
	}
	if f.Layout != nil {
		t.layout = *f.Layout
	}
	return err
}

func (t *tab) board() string { return t.posts[t.Board] }

// all is everything that has reached the browser.
func (t *tab) all() string {
	return strings.Join(slices.AppendSeq(slices.Collect(maps.Values(t.posts)), maps.Values(t.parts)), "\n")
}

var buttonPattern = regexp.MustCompile(`<button class="\w*" name="control" value="([^"]*)"( aria-disabled="true")?>(.*?)</button>`)

// control returns the ID of a post's button that has some words in it.
func (t *tab) control(post, words string) string {
	t.tb.Helper()
	for _, match := range buttonPattern.FindAllStringSubmatch(t.posts[post], -1) {
		if strings.Contains(match[3], words) {
			return html.UnescapeString(match[1])
		}
	}
	t.tb.Fatalf("no button %q in %s", words, t.posts[post])
	return ""
}

func (b *browser) press(post, words string) response {
	b.in.tb.Helper()
	return b.post("/press", "post", post, "control", b.page().control(post, words))
}

// found returns what the one group of a pattern matches.
func found(tb testing.TB, pattern, text string) string {
	tb.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		tb.Fatalf("no %s in %.1500s", pattern, text)
	}
	return html.UnescapeString(match[1])
}

const formID = `name="form" value="([^"]*)"`

// enterRound has the host start a round of frogs, and returns pupils who have pressed Play.
func (c *classroom) enterRound(names ...string) (pupils []*browser) {
	c.tb.Helper()
	c.host.types("/round start game:frogs variants:false seed:hidden task:1 2 3 4")
	for _, name := range names {
		pupil := c.pupil(name)
		pupil.press(pupil.page().Notice, "Play").is(http.StatusNoContent)
		pupils = append(pupils, pupil)
	}
	return pupils
}

func (b *browser) guess(code string) response {
	b.in.tb.Helper()
	form := b.press(b.page().Board, "Type").is(http.StatusOK)
	return b.submit("/form", "form", found(b.in.tb, formID, form.body), "field0", code)
}
