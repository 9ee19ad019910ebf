package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pondbot/bot/web"
)

func TestEachGameIsPlayedByItsPieces(t *testing.T) {
	pond := openPond(t, web.Flags{})
	pond.host(t)
	pupil := pond.pupil(t, "Eva")
	for _, game := range []struct {
		name string
		play func(*person)
	}{
		{"frogs", playFrogs}, {"stones", playStones}, {"kuru", playKuru}, {"deduce", playDeduce},
		{"stack", playStack}, {"cards", playCards},
		{"the keyboard", playByKeyboard}, {"the command line", typeCommands},
	} {
		t.Run(game.name, func(t *testing.T) { game.play(pupil.in(t)) })
	}
}

func playFrogs(p *person) {
	p.launch("Frogs and snakes")
	p.play("Crack a code", "red 1", "red 1", "orange 2", "orange 2", "✓")
	p.play("Place 3", "purple 6", "green 4", "red 1", "Place 4")
	p.holds("Place 1: red 1", "Place 2: empty", "Place 3: purple 6", "Place 4: empty")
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

	p.types("/frogs crack pegs:8 colours:10")
	p.guesses("1 2 3 4 5 6 7 8")
	p.play("pink 10", "white 9")
	p.inspect("eight-pegs")
}

// holds waits until the first slots are as a screen reader would say.
func (p *person) holds(slots ...string) {
	p.Helper()
	p.waitsFor(`a.every((label, i) => $$('.slots .cell')[i].ariaLabel == label)`, slots...)
}

// slides reports whether any piece is moved smoothly by some taps.
func (p *person) slides(motion string, taps ...string) bool {
	p.Helper()
	p.prefers("light", motion)
	defer p.prefers("light", "reduce")
	p.waitsFor(`[window.slid = false, window.animate ??= Element.prototype.animate,
		Element.prototype.animate = function (frames, timing) {
			window.slid ||= frames.transform[0].startsWith('translate');
			return window.animate.call(this, frames, timing);
		}]`)
	p.play(taps...)
	return await[string](p, `String(slid)`) == "true"
}

func playStones(p *person) {
	p.types("/stones start position:2 5 9 11")
	p.play("Stone on 9")
	p.inspect("stones")
	p.waitsFor(`new Set($$('.field .cell').map(cell => cell.getBoundingClientRect().y)).size == 1`)
	if !p.slides("no-preference", "Lily pad 7") || p.slides("reduce", "Undo") {
		p.Error("a stone slides against the browser's wish, or does not slide")
	}
	p.types("/stones start position:3 7 12 18 22 29")
	p.play("Stone on 22")
	p.inspect("long-strip")

	p.types("/stones start position:1 4")
	p.hurries("Stone on 4", "Lily pad 2")
	p.play("Lily pad 1")
	p.sees("#view h2", "Eva wins")
}

func playKuru(p *person) {
	p.launch("Kuru")
	p.press("#view", "/kuru new")
	p.fill("dialog [name=option-doors]", "3")
	p.press("dialog", "hard")
	p.fill("dialog [name=option-seed]", "7")
	p.press("dialog", "Go")
	p.play("Answer", "lion", "eagle", "Place 1", "Place 2", "lion")
	p.holds("Place 1: empty", "Place 2: lion", "Place 3: empty")
	p.play("scorpion", "eagle", "Open the vault")
	p.sees("#view h2", "The vault opens")

	p.types("/kuru new doors:7")
	p.play("Answer", "wolf", "owl", "My notes")
	for _, cell := range []string{"Place 3: lion", "Place 3: eagle", "Place 4: bear", "Place 4: bear, ruled out"} {
		p.press(".pencil", cell)
	}
	p.play("snake")
	p.do(chromedp.Reload())
	p.waitsFor(`$$('.pencil [data-mark=no]').length == 2 && $('[data-mark=yes]').ariaLabel == 'Place 4: bear, certain'`)
	p.play("My notes")
	p.inspect("kuru")
}

// hintsUntil takes hints until a button comes alive.
func (p *person) hintsUntil(button string) {
	p.Helper()
	const isLive = `String($$('#view button').some(b => b.innerText == a[0] && !b.ariaDisabled))`
	for await[string](p, isLive, button) != "true" {
		p.play("Hint")
	}
}

func playDeduce(p *person) {
	p.types("/frogs deduce difficulty:easy")
	p.waitsFor(`$('.pencil') && !$('[data-mark=no]')`)
	p.press(".pencil", "Place 1: red 1")
	p.press(".pencil", "Place 2: orange 2")
	p.play("Place 2", "yellow 3")
	p.holds("Place 1: empty", "Place 2: yellow 3")
	p.inspect("deduce")
	p.press(".notepad", "Rub out")
	p.waitsFor(`!$('[data-mark=no]')`)
	p.hintsUntil("✓")
	p.play("✓")
	p.sees("#view", "Review")
}

func playStack(p *person) {
	p.types("/cards stack difficulty:hard")
	hand := await[[]string](p, `$$('.supply .cell').map(cell => cell.ariaLabel)`)
	p.play(hand[0], hand[1], hand[2], "Place 1")
	p.holds("Place 1: "+hand[1], "Place 2: "+hand[2], "Place 3: empty")
	p.inspect("stack")
	p.play(append(hand[3:], hand[0], "✓")...)
	p.waitsFor(`$('#view .lines .piece')`)
	p.inspect("stack-tried")
}

func playByKeyboard(p *person) {
	p.types("/frogs crack")
	p.keys(kb.Tab + kb.ArrowRight + kb.Enter)
	p.rests()
	p.keys(kb.Tab + kb.End + kb.Enter + kb.ArrowLeft + " ")
	p.holds("Place 1: empty", "Place 2: purple 6", "Place 3: blue 5")
	p.waitsFor(`document.activeElement.ariaLabel == 'blue 5' && $('#spoken').textContent == 'Place 3: blue 5'`)
}

func playCards(p *person) {
	p.launch("Cards")
	p.play("New deal", "A")
	p.inspect("cards")
	p.play("Reveal", "Step through", "Next")
	if !p.slides("no-preference", "Next") {
		p.Error("no card slides to the table")
	}
	p.inspect("step")
	p.types("/cards deal cards:7")
	p.inspect("seven-cards")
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
