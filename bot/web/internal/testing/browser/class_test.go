package browser_test

import (
	"strings"
	"testing"

	"pondbot/bot/web"
)

const classList = "1001\tEva Malá\n1002\tBořek Novák\n1003\tJan Dvořák\n1004\tAnežka Marie Procházková-Svobodová"

// opensClass pastes a list in a room of its own, and returns the personal codes by first names.
func (host *person) opensClass(pond *pond, name string) map[string]string {
	host.Helper()
	host.press("#rooms", "Another class")
	host.fill("dialog [name=name]", name)
	host.press("dialog", "Go")
	host.sees("#rooms [aria-current]", name)
	host.press("#going", name)
	host.play("Paste list")
	host.fill("dialog [name=field0]", classList)
	host.press("dialog", "Send")
	host.play("Save the list")

	host.open(pond.origin + "/slips")
	host.inspect("slips")
	const read = `Object.fromEntries($$('.slips li').map(slip =>
		[slip.querySelector('h2').innerText.split(' ')[0], slip.querySelector('.code').textContent]))`
	codes := await[map[string]string](host, read)
	host.open(pond.origin)
	return codes
}

func TestTwoPupilsShareAComputer(t *testing.T) {
	pond := openPond(t, web.Flags{})
	host := pond.host(t)
	codes := host.opensClass(pond, "7B")
	host.sees("#rooms", "7B", "Personal codes")
	host.inspect("host-classes")
	classLink := pond.origin + "/#" + strings.Join(strings.Fields(host.text("#invitation .code")), "")
	host.types("/round start game:frogs task:1234 variants:false title:Ruling out")
	host.types("/round start game:kuru count:3 title:Doors due:in 7 days")
	host.types("/class mark pupil:1003 round:1 mark:excused")
	host.types("/class mark pupil:1004 round:1 mark:20")
	host.launch("Gradebook")

	computer := newPerson(t, desktop, "en")
	computer.open(pond.origin + "/#" + codes["Bořek"])
	computer.press("form", "Jump in")
	computer.sees(".problem", "choose a nickname")
	computer.inspect("join-first-time")
	computer.fill("[name=name]", "Bořek")
	computer.press("form", "Jump in")
	computer.sees("#me", "Bořek")
	computer.open(pond.origin + "/") // the same tab is not asked who it is
	computer.press("#going", "#1 Ruling out")
	computer.play("Play")
	computer.guesses("1234")
	host.sees("#view .sheet .high", "100")
	host.inspect("class-page")
	computer.press("header", "Home")
	computer.press("#going", "7B")
	computer.sees("#view", "Bořek Novák", "100", "Doors")
	computer.inspect("own-marks")

	computer.open(classLink)
	computer.sees("#who", "Are you Bořek?")
	computer.lacks("body", "Novák", "100")
	computer.inspect("are-you")
	computer.press("#who", "No, sign them out")
	computer.sees("form", "Jump in")
	computer.fill("[name=code]", strings.ToLower(codes["Eva"]))
	computer.press("form", "Jump in")
	computer.sees(".problem", "choose a nickname")
	computer.fill("[name=name]", "Eva")
	computer.press("form", "Jump in")
	computer.sees("#me", "Eva")

	// A new tab asks again, and a personal link asks nobody.
	computer.waitsFor(`!sessionStorage.clear()`)
	computer.open(pond.origin + "/")
	computer.press("#who", "Yes, that's me")
	computer.sees("#home", "7B")
	computer.waitsFor(`location.hash = a[0]`, codes["Bořek"])
	computer.press("form", "Jump in")
	computer.sees("#me", "Bořek")

	host.press("#view td.high", "100")
	host.sees("#view", "Bořek Novák", "Cracked")
	host.inspect("class-cell")
	host.goesBack()
	host.sees("#view .sheet")
	host.press("header", "Home")
	host.press("#members", "End the lesson…")
	host.press("#members details", "End the lesson")
	computer.sees("form", "Jump in")
}

func TestTheClassPagesFormsGoByNames(t *testing.T) {
	pond := openPond(t, web.Flags{})
	host := pond.host(t)
	host.opensClass(pond, "7B")
	host.types("/round start game:frogs title:Ruling out")
	host.types("/round close")

	host.launch("Gradebook")
	host.press("#view", "/round extend")
	host.fill("dialog [name=option-due]", "in 3 days")
	host.picksSuggestion("round", "Ruling out")
	host.picksSuggestion("pupil", "Eva Malá")
	host.inspect("class-extend")
	host.press("dialog", "Go")
	host.sees("#view", "Eva Malá has until")

	host.launch("Gradebook")
	host.press("#view", "/round drop")
	host.picksSuggestion("round", "Ruling out")
	host.press("dialog", "Go")
	host.play("Yes, drop it")
	host.sees("body", "out of the gradebook")
}
