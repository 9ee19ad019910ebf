package web

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/json"
	"html"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// browser is one tab. It sends what the page's script would, or what somebody who edits it could.
type browser struct {
	in     *classroom
	client *http.Client
	header http.Header

	tab  string
	step int
	// The rest is what the frames have said. The view is among the parts.
	at, note, dialog string
	parts            map[string]string
	serials          map[string]int64
	stream           *bufio.Reader
	// ended names the event that ended the stream.
	ended string
}

func (c *classroom) stranger() *browser {
	jar, _ := cookiejar.New(nil)
	transport := &http.Transport{}
	c.tb.Cleanup(transport.CloseIdleConnections)
	first := browser{in: c, client: &http.Client{Jar: jar, Transport: transport, Timeout: 2 * time.Minute}}
	if c.direct != nil {
		first.client.Transport = c.direct
	}
	return first.newTab("/")
}

func (c *classroom) holderOf(token string) *browser {
	b := c.stranger()
	origin, _ := url.Parse(c.server.URL)
	b.client.Jar.SetCookies(origin, []*http.Cookie{{Name: c.cookieName(), Value: token}})
	return b
}

func (b *browser) newTab(at string) *browser {
	header := http.Header{}
	maps.Copy(header, b.header)
	return &browser{
		in: b.in, client: b.client, header: header, tab: rand.Text(), at: at,
		parts: map[string]string{}, serials: map[string]int64{},
	}
}

// opens is what the member would see in a new tab, once the room has caught up.
func (b *browser) opens(at string) *browser {
	b.in.tb.Helper()
	b.in.settle()
	return b.newTab(at).connect()
}

func (b *browser) join(name string) response {
	return b.post("/join", "code", b.in.seats.Now().Code, "name", name)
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
	contains(r.tb, r.body, words...)
	return r
}

func (r response) ok() {
	r.tb.Helper()
	r.is(http.StatusOK)
}

func (b *browser) query() string {
	return "?" + url.Values{"tab": {b.tab}, "step": {strconv.Itoa(b.step)}, "at": {b.at}}.Encode()
}

func (b *browser) request(method, path, kind string, body io.Reader) *http.Request {
	if method == http.MethodPost {
		b.step++
		path += b.query()
	}
	request, err := http.NewRequestWithContext(b.in.tb.Context(), method, b.in.server.URL+path, body)
	check(b.in.tb, err)
	request.Header = b.header.Clone()
	request.Host = b.header.Get("Host")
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
	if answer.Header.Get("Content-Type") == "application/json" {
		f := b.draw(body)
		b.note = f.Note
		b.dialog = f.Dialog
	}
	return response{b.in.tb, answer.StatusCode, answer.Header, string(body)}
}

func (b *browser) draw(data []byte) (f frame) {
	check(b.in.tb, json.Unmarshal(data, &f))
	put := func(id, html string) bool {
		if f.Serial < b.serials[id] {
			return false
		}
		b.serials[id] = f.Serial
		b.parts[id] = html
		return true
	}
	for id, html := range f.Parts {
		put(id, html)
	}
	if f.View != nil && put("view", f.View.HTML) {
		b.at = f.View.At
	}
	return f
}

func (b *browser) get(path string) response { return b.send(b.request(http.MethodGet, path, "", nil)) }

// post takes names and values in turn.
func (b *browser) post(path string, fields ...string) response {
	values := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		values.Add(fields[i], fields[i+1])
	}
	const kind = "application/x-www-form-urlencoded"
	return b.send(b.request(http.MethodPost, path, kind, strings.NewReader(values.Encode())))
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

var hiddenPattern = regexp.MustCompile(`<input type="hidden" name="(\w+)" value="([^"]*)">`)

// sends fills in the dialog's form.
func (b *browser) sends(fields ...string) response {
	b.in.tb.Helper()
	for _, hidden := range hiddenPattern.FindAllStringSubmatch(b.dialog, -1) {
		fields = append(fields, hidden[1], html.UnescapeString(hidden[2]))
	}
	return b.submit(found(b.in.tb, `action="([^"]*)"`, b.dialog), fields...)
}

func (b *browser) types(line string) {
	b.in.tb.Helper()
	b.post("/line", "line", line).ok()
}

func (b *browser) goes(to string) {
	b.in.tb.Helper()
	b.post("/go", "to", to).ok()
}

var buttonPattern = regexp.MustCompile(`<button[^>]*? data-control="([^"]*)"([^>]*)>(.*?)</button>`)

// control returns the ID of the view's first button that has some words in it, or whose label starts so.
func (b *browser) control(words string) string {
	b.in.tb.Helper()
	for _, match := range buttonPattern.FindAllStringSubmatch(b.view(), -1) {
		isCell := strings.Contains(match[2], "aria-label")
		if strings.Contains(match[2], `aria-label="`+words) || (!isCell && strings.Contains(match[3], words)) {
			return html.UnescapeString(match[1])
		}
	}
	b.in.tb.Fatalf("no button %q in %s", words, b.view())
	return ""
}

func (b *browser) presses(control string) response {
	return b.post("/press", "from", b.at, "control", control)
}

func (b *browser) taps(buttons ...string) {
	b.in.tb.Helper()
	for _, words := range buttons {
		b.presses(b.control(words)).ok()
	}
}

func (b *browser) guess(code string) response {
	b.in.tb.Helper()
	b.taps("Type")
	return b.sends("field0", code)
}

// connect opens the tab's stream, and reads its first frame.
func (b *browser) connect() *browser {
	b.in.tb.Helper()
	answer, err := b.client.Do(b.request(http.MethodGet, "/events"+b.query(), "", nil))
	check(b.in.tb, err)
	b.in.tb.Cleanup(func() { _ = answer.Body.Close() })
	if answer.StatusCode != http.StatusOK {
		b.in.tb.Fatalf("the stream: %s", answer.Status)
	}
	b.stream = bufio.NewReader(answer.Body)
	check(b.in.tb, b.read())
	return b
}

func (b *browser) read() error {
	var lines [3]string
	for i := range lines {
		var err error
		lines[i], err = b.stream.ReadString('\n')
		if err != nil {
			return err
		}
	}
	if event := strings.TrimSpace(strings.TrimPrefix(lines[0], "event:")); event != "frame" {
		b.ended = event
	}
	b.draw([]byte(strings.TrimPrefix(lines[1], "data:")))
	return nil
}

func (b *browser) until(met func() bool) {
	b.in.tb.Helper()
	if b.stream == nil {
		b.connect()
	}
	for !met() {
		if err := b.read(); err != nil {
			b.in.tb.Fatalf("%v, on a page with %.2500s", err, b.all())
		}
	}
}

// sees waits until a part has all of some words.
func (b *browser) sees(part string, words ...string) {
	b.in.tb.Helper()
	b.until(func() bool {
		return !slices.ContainsFunc(words, func(each string) bool { return !strings.Contains(b.parts[part], each) })
	})
}

func (b *browser) view() string { return b.parts["view"] }

// all is everything that the page has.
func (b *browser) all() string {
	return strings.Join(append(slices.Collect(maps.Values(b.parts)), b.note, b.dialog), "\n")
}
