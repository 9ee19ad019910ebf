package browser_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pondbot/bot/web"
)

func TestAPupilPlaysEachGame(t *testing.T) {
	pond := openPond(t, web.Flags{})
	pupil := pond.pupil(t, pond.host(t), "pupil1")
	pupil.looks("home")
	for _, game := range []struct {
		name string
		play func(*person)
	}{
		{"frogs", playFrogs}, {"stones", playStones}, {"kuru", playKuru}, {"cards", playCards}, {"by keyboard", playByKeyboard},
	} {
		t.Run(game.name, func(t *testing.T) {
			p := &person{t, pupil.ctx, pupil.size}
			defer p.changesBoard(func() { p.press(".ways", "Games") })
			game.play(p)
		})
	}
}

func playFrogs(p *person) {
	p.launch("Frogs and snakes")
	p.looks("rules")
	p.play("Crack a code", "🔴1", "🔴1", "🟠2", "🟠2", "✓")
	p.sees("#board", "guess 2 of")

	p.play("Rules")
	p.changesBoard(func() { p.press(".ways", "Back") })
	p.sees("#board", "guess 2 of")

	p.press("#board", "Type")
	p.fill("dialog [name=field0]", "1 2 <i>")
	p.press("dialog", "Send")
	p.sees("dialog .problem")
	p.looks("form")
	p.fill("dialog [name=field0]", "3 3 4 5")
	p.changesBoard(func() { p.press("dialog", "Send") })
	p.sees("#board", "guess 3 of")
	p.play("🟣6", "🟢4")
	p.looks("frogs")

	// The last hint fills the best guess in.
	const tick = `String([...document.querySelectorAll('#board button')].find(b => b.innerText.includes('✓')).ariaDisabled)`
	for !p.says("#board", "Rematch") {
		for p.play("Hint"); await[string](p, tick) == "true"; {
			p.play("Hint")
		}
		p.play("✓")
	}
	p.sees("#board h3", "🎉")
	p.play("Review")
	p.waitsFor(`$('#board .picture img').naturalWidth > 0`)
}

func playStones(p *person) {
	p.launch("Stones")
	p.play("Play")
	p.sees("#board h3", "your move")
	p.looks("stones")
	p.changesBoard(func() { p.types("/stones start position:1 4") })
	p.play("4", "2", "1")
	p.sees("#board h3", "pupil1 wins")
}

func playKuru(p *person) {
	p.launch("Kuru")
	p.press("#board", "/kuru new")
	p.fill("dialog [name=option-doors]", "3")
	p.press("dialog", "hard")
	p.fill("dialog [name=option-seed]", "7")
	p.changesBoard(func() { p.press("dialog", "Go") })
	p.play("Answer", "eagle")
	p.looks("kuru")
	p.play("lion", "scorpion", "Open the vault")
	p.sees("#board h3", "The vault opens")
}

func playCards(p *person) {
	p.launch("Cards")
	p.play("New deal", "A")
	p.looks("cards")
	p.play("Reveal")
	p.sees("#board", "Step through")

	deal := filepath.Join(p.TempDir(), "joc.in")
	if err := os.WriteFile(deal, []byte("4\r\n1 4 2 3 0\r\n2 1 3 4 0\r\n"), 0o600); err != nil {
		p.Fatal(err)
	}
	p.types("/cards play")
	p.sees("dialog", "file")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("dialog [type=file]"), []string{deal}))
	p.looks("upload")
	p.press("dialog", "Send")
	p.sees("#board", "A draw after 4 moves", "3 4 1 4 2 1")
}

func playByKeyboard(p *person) {
	completes := func(keys, want string) {
		p.Helper()
		p.keys(keys)
		p.waitsFor(`$('#command-line input').value == a[0]`, want)
	}
	offered := func(first string) {
		p.Helper()
		p.waitsFor(`!$('#completions').hidden && $('#completions b').innerText.trim() == a[0]`, first)
	}
	p.fill("#command-line input", "/fro")
	offered("/frogs")
	completes(kb.Tab, "/frogs ")
	offered("start")
	p.looks("completion")
	p.fill("#command-line input", "/frogs cr")
	offered("crack")
	completes(kb.ArrowDown+kb.Enter, "/frogs crack ")
	p.changesBoard(func() { p.keys(kb.Enter) })

	p.changesBoard(func() { p.keys(kb.Tab + kb.Enter) })
	p.changesBoard(func() { p.keys(kb.Enter) })
	p.waitsFor(`[...document.querySelectorAll('#board .large img')].map(i => i.alt).join('').startsWith('🔴1🔴1')`)
}
