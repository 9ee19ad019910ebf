package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"pondbot/bot/web"
)

func TestEachGameIsPlayed(t *testing.T) {
	pond := openPond(t, web.Flags{})
	pond.host(t)
	pupil := pond.pupil(t, "Eva")
	for _, game := range []struct {
		name string
		play func(*person)
	}{
		{"frogs", playFrogs}, {"cards", playCards}, {"the command line", typeCommands},
	} {
		t.Run(game.name, func(t *testing.T) { game.play(pupil.in(t)) })
	}
}

func playFrogs(p *person) {
	p.launch("Frogs and snakes")
	p.play("Crack a code", "🔴1", "🔴1", "🟠2", "🟠2", "✓", "🟣6", "🟢4")
	p.inspect("frogs")

	// The last hint fills the best guess in.
	const tick = `String($$('#view button').find(b => b.innerText.includes('✓')).ariaDisabled)`
	for !p.says("#view", "Rematch") {
		p.play("Hint")
		if await[string](p, tick) != "true" {
			p.play("✓")
		}
	}
	p.sees("#view h2", "🎉")
	p.play("Review")
	p.waitsFor(`$('#view .picture').naturalWidth > 0`)
}

func playCards(p *person) {
	p.launch("Cards")
	p.play("New deal", "A")
	p.inspect("cards")
	p.play("Reveal")
	p.sees("#view", "Step through")
}

func typeCommands(p *person) {
	completes := func(keys, want string) {
		p.Helper()
		p.keys(keys)
		p.waitsFor(`$('#command-line input').value == a[0]`, want)
	}
	offered := func(first string) {
		p.Helper()
		p.waitsFor(`!$('#completions').hidden && $('#completions b').innerText.trim() == a[0]`, first)
	}
	p.press("main", "Type a command")
	p.fill("#command-line input", "/fro")
	offered("/frogs")
	completes(kb.Tab, "/frogs ")
	offered("start")
	p.inspect("completion")
	p.fill("#command-line input", "/frogs cr")
	offered("crack")
	completes(kb.ArrowDown+kb.Enter, "/frogs crack ")
	p.keys(kb.Enter)
	p.sees("#view h2", "guess 1 of")
}
