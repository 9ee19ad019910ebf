package browser_test

import (
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"pondbot/bot/web"
)

func (p *person) guesses(code string) {
	p.Helper()
	p.press("#board", "Type")
	p.fill("dialog [name=field0]", code)
	p.changesBoard(func() { p.press("dialog", "Send") })
}

func TestAHostRunsARoundForTwoPupils(t *testing.T) {
	pond := openPond(t, web.Flags{})
	host := pond.host(t)
	if address := await[string](host, `location.href`); address != pond.origin+"/" {
		t.Errorf("the host's address bar has %s", address)
	}
	first, second := pond.pupil(t, host, "pupil1"), pond.pupil(t, host, "<i>pupil2</i>")
	host.sees("#members", "pupil1", "<i>pupil2</i>")
	host.looks("host")
	screen := newPerson(t, desktop, "en")
	screen.open(pond.hostLink)
	screen.sees("#members")
	screen.open(pond.origin + "/projector")
	screen.sees("#screen", "pupil1", "<i>pupil2</i>", strings.Fields(host.text("#invitation .code"))[0])
	screen.looks("projector-lobby")

	host.press("#launchers", "Start a round")
	host.press("dialog", "Frogs and snakes")
	host.looks("options")
	host.fill("dialog [name=option-minutes]", "30")
	host.press("dialog", "No")
	host.fill("dialog [name=option-task]", "3 5 3 6")
	host.press("dialog", "Go")
	host.sees("#board", "Your round is open")

	first.sees("#notice", "Crack the code")
	first.looks("call")
	for _, pupil := range []*person{first, second} {
		pupil.changesBoard(func() { pupil.press("#notice", "Play") })
		pupil.sees("#board", "Guess 1 of")
	}
	countdown := second.text("#board time")
	second.guesses("1 1 2 3")
	second.do(chromedp.Reload())
	second.sees("#board", "Guess 2 of")
	second.waitsFor(`/^in \d+:\d\d$/.test($('#board time').innerText) && $('#board time').innerText != a[0]`, countdown)

	const boardsPlace = `JSON.stringify($('#board').getBoundingClientRect())`
	before := await[string](second, boardsPlace)
	first.play("🟡3", "🔵5", "🟡3", "🟣6", "✓")
	first.sees("#board", "Cracked in 1 guess")
	first.changesBoard(func() { first.types("/stones start") })
	second.sees("#feed", "1 of 2 done", "pupil1, your move")
	if after := await[string](second, boardsPlace); after != before {
		t.Errorf("the channel moved a pupil's board from %s to %s", before, after)
	}
	second.looks("round")

	screen.sees("#screen", "1 of 2 done")
	if shown := screen.text("#screen"); strings.Contains(shown, "pupil") || strings.Contains(shown, "is open") || strings.Contains(shown, "your move") {
		t.Errorf("the projector shows more than the card:\n%s", shown)
	}
	screen.looks("projector-card")
	host.looks("host-round")

	second.guesses("3 5 3 6")
	host.play("Close")
	screen.sees("#screen", "pupil1 wins", "<i>pupil2</i> · 2 guesses")
	screen.looks("projector-result")
	second.sees("#notice", "pupil1 wins")
	second.looks("result")

	host.changesBoard(func() { host.types("/round export") })
	const download = `(window.marks ?? void fetch($('#board a[download]').href).then(r => r.text()).then(text => window.marks = text))`
	if marks := await[string](host, download); !strings.Contains(marks, "pupil1") {
		t.Errorf("the export has no pupil1:\n%s", marks)
	}
}

// A browser trusts loopback, but not a school's plain HTTP. Under a name, it treats loopback as it would that.
func TestAPodiumOnPlainHTTP(t *testing.T) {
	pond := openPond(t, web.Flags{})
	pond.stop()
	port := strings.TrimPrefix(pond.origin, "http://127.0.0.1")
	pond = openPond(t, web.Flags{Listen: "127.0.0.1" + port, URL: &url.URL{Scheme: "http", Host: "pond.test" + port}})
	host := pond.host(t)
	host.waitsFor(`!isSecureContext`)
	host.changesBoard(func() { host.types("/season start name:Spring") })
	host.changesBoard(func() { host.types("/round start game:frogs variants:false task:1 2 3 4") })
	host.changesBoard(func() { host.press(".channel", "Play") })
	host.guesses("1 2 3 4")
	host.changesBoard(func() { host.types("/round close") })
	host.changesBoard(func() { host.types("/season end") })
	host.open(pond.origin + "/projector")
	host.sees("#screen", "Teacher is the champion")
	host.waitsFor(`$('#screen .picture img').naturalWidth > 0`)
	host.looks("projector-podium")
}

func TestASeatOutlastsTheServerAndTheDevice(t *testing.T) {
	state, flags := filepath.Join(t.TempDir(), "class.db"), web.Flags{}
	pond := openPondOn(t, flags, state)
	host := pond.host(t)
	pupil := pond.pupil(t, host, "pupil1")
	host.changesBoard(func() { host.types("/round start game:frogs variants:false task:1 2 3 4") })
	pupil.changesBoard(func() { pupil.press("#notice", "Play") })
	pupil.guesses("1 1 1 1")

	pond.stop()
	pupil.sees("#offline", "No connection")
	flags.Listen = strings.TrimPrefix(pond.origin, "http://")
	pond = openPondOn(t, flags, state)
	pupil.press("#notice", "Play")
	pupil.sees("#board", "Guess 2 of")

	host.sees("form", "Jump in")
	host.open(pond.hostLink)
	host.press("#members", "pupil1")
	host.sees("dialog", "Rename")
	host.looks("member")
	host.press("dialog", "Seat on a new device")
	pass := strings.Join(strings.Fields(host.text("dialog .code")), "")
	host.looks("pass")

	tablet := newPerson(t, phone, "de,cs,en")
	tablet.open(pond.origin + "/#" + pass)
	tablet.looks("join")
	tablet.press("form", "Skoč do rybníka")
	tablet.sees("#me", "pupil1")
	tablet.sees("#board", "Guess 2 of")
	pupil.sees("form", "Jump in")

	host.press("dialog", "×")
	host.changesBoard(func() { host.types("/setup") })
	host.press("#board details:first-of-type", "")
	host.looks("menus")
	host.play("#pond")
	host.sees("#board details:first-of-type summary", "#pond")
}
