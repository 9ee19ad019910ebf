package browser_test

import (
	"net/url"
	"strings"
	"testing"

	"pondbot/bot/web"
)

func (p *person) guesses(code string) {
	p.Helper()
	p.play("Type")
	p.fill("dialog [name=field0]", code)
	p.press("dialog", "Send")
	p.rests()
}

// pressesGreen presses the one green button of the host's stage, whatever it says.
func (p *person) pressesGreen() {
	p.Helper()
	p.press("#view .green", "")
	p.rests()
}

func (p *person) lacks(selector string, words ...string) {
	p.Helper()
	for _, each := range words {
		if shown := p.text(selector); strings.Contains(shown, each) {
			p.Errorf("%q is in:\n%s", each, shown)
		}
	}
}

func TestANightByTheGreenButtonAlone(t *testing.T) {
	pond := openPond(t, web.Flags{})
	host := pond.host(t)
	if address := await[string](host, `location.href`); address != pond.origin+"/" {
		t.Errorf("the host's address bar has %s", address)
	}
	screen := pond.projector(t)
	eva, bob := pond.pupil(t, "Eva"), pond.pupil(t, "<i>Bob</i>")
	host.sees("#members", "Eva", "<i>Bob</i>")
	host.inspect("host")
	screen.sees("#view", "Eva", "<i>Bob</i>", strings.ToUpper(pond.code[:3]))
	screen.inspect("projector-lobby")

	host.launch("Game night")
	host.inspect("night-panel")
	for _, game := range await[[]string](host, `$$('dialog [type=checkbox] + span').slice(1).map(e => e.innerText)`) {
		host.press("dialog", game)
	}
	host.fill("dialog [name=option-rounds]", "2")
	host.fill("dialog [name=option-minutes]", "4")
	host.press("dialog", "Go")
	for _, round := range []string{"Round 1 of 2", "Round 2 of 2"} {
		inspect := func(p *person, view string) {
			if round == "Round 1 of 2" {
				p.inspect(view)
			}
		}
		screen.sees("#view .briefing", round)
		screen.sees("#view .lesson .pieces")
		eva.sees("#view .briefing", round)
		inspect(screen, "projector-rules")
		inspect(host, "host-rules")

		host.pressesGreen()
		eva.sees("#view .playing", "Play")
		inspect(eva, "play")
		eva.play("Play")
		bob.play("Play", "Give up", "Give up")
		screen.sees("#view .playing", "1/2", "3:")
		screen.lacks("#view", "Eva", "Bob")
		inspect(screen, "projector-clock")
		eva.guesses(pond.secretOf(t, eva))

		host.pressesGreen()
		screen.sees("#view .results", "Eva wins", "1 guess", "points")
		screen.lacks("#view", "Bob")
		bob.sees("#view .results", "Not this time")
		bob.lacks("#view", "Next round", "End night")
		inspect(screen, "projector-results")
		inspect(eva, "results")
		screen.pressesGreen()
	}
	screen.sees("#view .steps", "Eva")
	host.sees("#view .steps", "Eva")
	screen.inspect("projector-podium")
	host.pressesGreen()
	screen.sees("#view .lobby", "Eva")
	eva.sees("#home")
}

// A browser trusts loopback, but not a school's plain HTTP. Under a name, it treats loopback as it would that.
func TestARoundOnPlainHTTP(t *testing.T) {
	pond := openPond(t, web.Flags{})
	pond.stop()
	port := strings.TrimPrefix(pond.origin, "http://127.0.0.1")
	pond = openPond(t, web.Flags{Listen: "127.0.0.1" + port, URL: &url.URL{Scheme: "http", Host: "pond.test" + port}})
	host := pond.host(t)
	host.waitsFor(`!isSecureContext`)
	host.launch("One round")
	host.inspect("round-panel")
	host.press("dialog", "Go")
	host.pressesGreen()
	host.play("Play")
	host.guesses(pond.secretOf(t, host))
	host.press("header", "Back")
	host.pressesGreen()
	host.play("Export")
	const download = `window.marks ?? void fetch($('#view a[download]').href)
		.then(response => response.text()).then(text => window.marks = text)`
	if marks := await[string](host, download); !strings.Contains(marks, "Teacher") {
		t.Errorf("the export has no Teacher:\n%s", marks)
	}

	host.launch("Settings")
	host.play("Each browser's own")
	host.inspect("settings")
	host.press("#view", "Čeština")
	host.sees("#view", "Jazyk místnosti")
	host.sees("header", "Projektor")
}
