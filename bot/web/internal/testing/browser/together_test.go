package browser_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"pondbot/bot/web"
	"pondbot/bot/web/internal/posts"
)

const latency = int64(300 * time.Millisecond)

func TestTwoPlayOnOneLiveBoard(t *testing.T) {
	pond := openPond(t, web.Flags{})
	host := pond.host(t)
	eva := pond.pupil(t, "Eva")
	bob, bobs := pond.distantPupil(t, "Bob")
	bobs.latency.Store(latency)
	run := func(name string, test func(host, eva, bob *person)) {
		t.Run(name, func(t *testing.T) { test(host.in(t), eva.in(t), bob.in(t)) })
	}

	run("a duel, by taps, My game and typing", func(host, eva, bob *person) {
		eva.types("/stones start opponent:Bob position:1 4")
		eva.lacks("#view", "I go")
		bob.sees("#calls", "A challenge", "Eva")
		bob.inspect("challenge")
		bob.press("#calls", "Eva")
		bob.play("I go second")
		bob.sees("#view h2", "Waiting for Eva")
		bob.waitsFor(`$$('.cell').every(cell => cell.ariaDisabled)`)
		bob.inspect("rivals-turn")
		eva.launch("My game")
		eva.sees("#view .own-turn h2", "Eva, your move")
		host.press("#around", "Stones")
		bob.press("header", "Home")
		eva.types("/stones move from:4 to:2")
		bob.press("#calls", "Eva")
		bob.types("/stones move from:1 to:0")
		eva.sees("#view .own-turn")
		eva.play("Lily pad 1")
		for _, p := range []*person{eva, bob, host} {
			p.sees("#view h2", "Eva wins")
		}
		host.lacks("#view", "Rematch")
	})

	run("a game for everybody, with hurried taps", func(host, eva, bob *person) {
		eva.types("/frogs crack mode:together")
		bob.press("header", "Home")
		host.press("header", "Home")
		bob.sees("#around", "Join in")
		host.inspect("around")
		bob.press("#around", "Frogs and snakes")
		bob.sees("#view h2", "Guess 1")
		bobs.latency.Store(4 * latency)
		bob.hurries("red 1", "red 1", "orange 2", "yellow 3")
		bob.waitsFor(`$$('.slots .piece').map(peg => peg.alt).join('') == '🔴1🔴1🟠2🟡3' && $('.ghost')`)
		bobs.latency.Store(latency)
		bob.hurries("✓")
		for _, p := range []*person{eva, bob} {
			p.sees("#view", "Guess 2 of", "1 1 2 3")
		}
	})

	run("a tap as the round closes", func(host, eva, bob *person) {
		host.types("/night start rounds:2 games:frogs")
		host.pressesGreen()
		bob.press("#calls", "Round 1 of 2")
		bob.play("Play")
		bob.rests()
		bobs.cut()
		bob.hurries("red 1")
		eva.types("/frogs duel opponent:Bob")
		for range 3 {
			host.pressesGreen()
		}
		bobs.mend()
		bob.sees("#note", "This round is over")
		bob.sees("#view .playing", "Round 2 of 2")
		bob.sees("#calls", "A challenge")
		bob.inspect("late-tap")
		bob.play("Play")
		bob.sees("#view h2", "Guess 1")
		host.play("End night")
	})

	run("an upload while offline", func(_, _, bob *person) {
		deal := filepath.Join(bob.TempDir(), "joc.in")
		if err := os.WriteFile(deal, []byte("4\r\n1 4 2 3 0\r\n2 1 3 4 0\r\n"), 0o600); err != nil {
			bob.Fatal(err)
		}
		bob.types("/cards play")
		bob.do(chromedp.SetUploadFiles(chromedp.CSS("dialog [type=file]"), []string{deal}))
		bobs.cut()
		bob.press("dialog", "Send")
		bob.sees("dialog .problem", "Trying again")
		bob.inspect("upload")
		bobs.mend()
		bob.sees("#view", "A draw after 4 moves", "3 4 1 4 2 1")
	})

	run("solo taps beside somebody who floods the room", func(host, eva, bob *person) {
		host.types("/class open name:4B")
		bob.types("/frogs deduce")
		for range 2 * posts.MaxPublic {
			eva.types("/kuru new")
		}
		bob.waitsFor(`!performance.clearResourceTimings()`)
		bob.play("red 1")
		bob.holds("Place 1: red 1")
		bob.waitsFor(`performance.getEntriesByType('resource').reduce((sum, e) => sum + e.transferSize, 0) < 4000`)
		bob.press("header", "Home")
		bob.press("#going", "4B")
		bob.sees("#view", "Join")
	})

	run("an answer that is lost", func(_, _, bob *person) {
		bobs.losesAnswer.Store(true)
		bob.types("/round start game:stones title:Once")
		bob.press("header", "Home")
		bob.sees("#going", "#1 Once")
		bob.lacks("#going", "#2")
	})
}

func TestBackGoesBack(t *testing.T) {
	pond := openPond(t, web.Flags{})
	pond.host(t)
	pupil := pond.pupil(t, "Eva")
	pupil.inspect("home")
	pupil.launch("Frogs and snakes")
	pupil.inspect("rules")
	pupil.play("Crack a code", "red 1", "Rules")
	pupil.goesBack()
	pupil.sees("#view h2", "guess 1 of")

	pupil.play("Type")
	pupil.fill("dialog [name=field0]", "1 2 <i>")
	pupil.press("dialog", "Send")
	pupil.sees("dialog .problem")
	pupil.inspect("form")
	pupil.goesBack()
	pupil.waitsFor(`!$('dialog').open`)
	pupil.play("Type")
	pupil.press("dialog", "Close")
	pupil.waitsFor(`!history.state.dialog`)
	pupil.guesses("1 1 2 2")
	pupil.do(chromedp.Reload())
	pupil.sees("#view h2", "guess 2 of")

	pupil.goesBack()
	pupil.sees("#view", "Crack a code")
	pupil.goesBack()
	pupil.sees("#going", "Carry on")
	pupil.waitsFor(`!history.forward()`)
	pupil.sees("#view", "Crack a code")
}

func TestASeatOutlastsTheServerAndTheDevice(t *testing.T) {
	state := filepath.Join(t.TempDir(), "class.db")
	pond := openPondOn(t, web.Flags{}, state)
	host := pond.host(t)
	pupil := pond.pupil(t, "Eva")
	host.types("/round start game:frogs variants:false task:1 2 3 4")
	pupil.play("Play")
	pupil.guesses("1 1 1 1")

	pond.stop()
	pupil.sees("#offline", "No connection")
	pupil.hurries("orange 2", "orange 2", "orange 2", "orange 2", "✓")
	pond = openPondOn(t, web.Flags{Listen: strings.TrimPrefix(pond.origin, "http://")}, state)
	pupil.sees("#view", "Guess 3 of", "2 2 2 2")

	host.sees("main", "open the new link")
	host.inspect("host-return")
	host.open(pond.hostLink)
	host.sees("#view .playing", "0/1")
	host.launch("Eva")
	host.inspect("member")
	host.press("dialog", "Seat on a new device")
	pass := strings.Join(strings.Fields(host.text("dialog .code")), "")

	tablet := newPerson(t, phone, "de,cs,en")
	tablet.open(pond.origin + "/#" + pass)
	tablet.inspect("join")
	tablet.press("form", "Skoč do rybníka")
	tablet.sees("#me", "Eva")
	tablet.sees("#view", "2 2 2 2")
	pupil.sees("form", "Jump in")

	host.press("dialog", "Close")
	host.press("#members", "Remove several")
	host.press("dialog", "Tick all")
	host.inspect("removal")
	host.press("dialog", "Remove")
	tablet.sees("form", "Skoč do rybníka")

	pupil.runsFirst(`delete window.HTMLDialogElement`)
	pupil.open(pond.origin)
	pupil.sees("#too-old", "too old")
}
