// Package browser_test plays in real Chromium. With WEB_SCREENSHOTS set to a folder, it saves each view there.
package browser_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"pondbot/bot/web"
	"pondbot/commands"
	"pondbot/commands/store"
)

var errNoBrowser = errors.New("there is no chromium on PATH, so the browser tests are skipped")

var stopChromium = func() {}

// chromium is shared by all the tests. Each person gets a profile of their own in it.
var chromium = sync.OnceValues(func() (context.Context, error) {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if program, err := exec.LookPath(name); err == nil {
			return startChromium(program)
		}
	}
	return nil, errNoBrowser
})

func startChromium(program string) (context.Context, error) {
	// These start processes for every window, which took a third of the tests' time.
	const unwanted = "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI," +
		"SpareRendererForSitePerProcess,BackForwardCache"
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.StartTimeout(patience),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP pond.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("disable-features", unwanted))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	stopChromium = func() {
		closeBrowser()
		stop()
	}
	return ctx, chromedp.Do(ctx)
}

func TestMain(m *testing.M) {
	if _, err := chromium(); errors.Is(err, errNoBrowser) {
		announce(err)
	}
	m.Run()
	stopChromium()
}

// announce prefers the terminal, since go test hides the output of a package that passes.
func announce(err error) {
	out := os.Stdout
	if terminal, noTerminal := os.OpenFile("/dev/tty", os.O_WRONLY, 0); noTerminal == nil {
		out = terminal
	}
	fmt.Fprintln(out, err)
}

// pond is `pondbot web` on loopback.
type pond struct {
	origin, hostLink string
	// code is known once the host is in.
	code string
	bot  *commands.Bot
	stop func()
}

func openPond(t *testing.T, flags web.Flags) *pond { return openPondOn(t, flags, "") }

func openPondOn(t *testing.T, flags web.Flags, stateFile string) *pond {
	t.Helper()
	if _, err := chromium(); errors.Is(err, errNoBrowser) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	bot, err := commands.Open(commands.Settings{StateFile: stateFile, Seed: 1, NoRateLimit: true, Log: log})
	if err != nil {
		t.Fatal(err)
	}
	if flags.Listen == "" {
		flags.Listen = "127.0.0.1:0"
	}
	printed, out := io.Pipe()
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() {
		served := web.Serve(ctx, web.Options{Flags: flags, Bot: bot, Log: log, Out: out})
		if err := errors.Join(served, bot.Close(), out.Close()); err != nil {
			t.Error(err)
		}
	})
	p := &pond{bot: bot, stop: func() {
		cancel()
		serving.Wait()
	}}
	t.Cleanup(p.stop)
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		if origin, _, isLink := strings.Cut(lines.Text(), "/host#"); isLink {
			p.origin = strings.TrimSpace(origin)
			p.hostLink = strings.TrimSpace(lines.Text())
			serving.Go(func() { _, _ = io.Copy(io.Discard, printed) })
			return p
		}
	}
	t.Fatal("no link was printed")
	return p
}

func (p *pond) host(t *testing.T) *person {
	t.Helper()
	host := newPerson(t, desktop, "en")
	host.open(p.hostLink)
	host.sees("#members", "In the room")
	p.code = strings.ToLower(host.text("#invitation .code"))
	return host
}

func (p *pond) pupil(t *testing.T, name string) *person {
	t.Helper()
	return p.joinAt(t, p.origin, name)
}

// distantPupil has a network of their own.
func (p *pond) distantPupil(t *testing.T, name string) (*person, *network) {
	t.Helper()
	n := newNetwork(t, p.origin)
	return p.joinAt(t, n.URL, name), n
}

func (p *pond) joinAt(t *testing.T, address, name string) *person {
	t.Helper()
	pupil := newPerson(t, phone, "en")
	pupil.open(address)
	pupil.fill("[name=code]", p.code)
	pupil.fill("[name=name]", name)
	pupil.press("form", "Jump in")
	pupil.sees("#me", name)
	pupil.waitsFor(`location.pathname != '/view/last'`)
	return pupil
}

// projector is opened by the host's link, on a computer of its own.
func (p *pond) projector(t *testing.T) *person {
	t.Helper()
	screen := p.host(t)
	screen.open(p.origin + "/projector")
	return screen
}

// secretOf looks up the code of the board that a player has open in a round.
func (p *pond) secretOf(t *testing.T, player *person) string {
	t.Helper()
	player.sees("#view .board")
	return p.secretAt(t, await[string](player, `location.pathname`))
}

func (p *pond) secretAt(t *testing.T, place string) string {
	t.Helper()
	board := path.Base(place)
	var task string
	err := p.bot.Store().Read(t.Context(), func(tx *store.Tx) {
		tx.Query(`SELECT board ->> '$.attempt.task' FROM attempts WHERE id = ?`, board).First(&task)
	})
	if err != nil {
		t.Fatal(err)
	}
	return task[strings.LastIndex(task, ":")+1:]
}
