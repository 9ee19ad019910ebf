package browser_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const patience = 90 * time.Second

type size struct{ width, height int64 }

var phone, desktop = size{360, 740}, size{1280, 760}

// person uses a page as people do: by what it says, with a real pointer and real keys.
type person struct {
	*testing.T
	ctx  context.Context
	size size
}

// watchForFaults makes a script's error, or anything that the content policy blocks, fail the next step.
const watchForFaults = `
addEventListener('error', event => window.fault = event.message);
addEventListener('unhandledrejection', event => window.fault = String(event.reason));
addEventListener('securitypolicyviolation', event => window.fault = event.violatedDirective + ' ' + event.blockedURI);`

func newPerson(t *testing.T, size size, language string) *person {
	t.Helper()
	browser, _ := chromium()
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	t.Cleanup(closeTab)
	p := &person{t, ctx, size}
	p.do(chromedp.EmulateViewport(size.width, size.height))
	agent := emulation.SetUserAgentOverrideParams{UserAgent: "pondbot-test", AcceptLanguage: language}
	call(p, emulation.SetUserAgentOverride, agent)
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.runsFirst(watchForFaults)
	p.prefers("light", "reduce")
	return p
}

// in is the same person in a subtest.
func (p *person) in(t *testing.T) *person { return &person{t, p.ctx, p.size} }

func (p *person) runsFirst(script string) {
	p.Helper()
	call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (p *person) prefers(theme, motion string) {
	p.Helper()
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: theme}, {Name: "prefers-reduced-motion", Value: motion},
	}})
}

func call[Params, Result any](p *person, command cdp.Command[Params, Result], params Params) Result {
	p.Helper()
	result, err := chromedp.Call(p.ctx, command, params)
	if err != nil {
		p.Fatal(err)
	}
	return result
}

func (p *person) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

// await returns the first value of a script that is neither null nor false. The script has its arguments in a.
func await[Value any](p *person, script string, a ...string) Value {
	p.Helper()
	args, _ := json.Marshal(a)
	const wrapper = `((a, $, $$) => ({fault: window.fault, value: (%s) ?? false}))
		(%s, s => document.querySelector(s), s => [...document.querySelectorAll(s)])`
	expression := fmt.Sprintf(wrapper, script, args)
	var err error
	for start := time.Now(); time.Since(start) < patience; time.Sleep(15 * time.Millisecond) {
		var raw []byte
		var outcome struct {
			Fault string
			Value json.RawMessage
		}
		// It fails while the page is loading.
		raw, err = chromedp.Run(p.ctx, chromedp.Evaluate[[]byte](expression))
		if err != nil || json.Unmarshal(raw, &outcome) != nil {
			continue
		}
		if outcome.Fault != "" {
			p.Fatal(outcome.Fault)
		}
		value := new(Value)
		if string(outcome.Value) != "false" && json.Unmarshal(outcome.Value, value) == nil {
			return *value
		}
	}
	shown, _ := chromedp.Run(p.ctx, chromedp.Evaluate[string](`document.body.innerText.replace(/\n+/g, " | ")`))
	firstLine, _, _ := strings.Cut(script, "\n")
	p.Fatalf("waited in vain for %s with %q (%v) on a page that says:\n%s", firstLine, a, err, shown)
	panic("unreachable")
}

func (p *person) waitsFor(script string, a ...string) {
	p.Helper()
	await[bool](p, "!!("+script+")", a...)
}

func (p *person) open(address string) {
	p.Helper()
	p.do(chromedp.Navigate(address))
}

func (p *person) text(selector string) string {
	p.Helper()
	return await[string](p, `$(a[0]).innerText`, selector)
}

func (p *person) sees(selector string, words ...string) {
	p.Helper()
	const showsAll = `$(a[0]).checkVisibility() && a.slice(1).every(words => $(a[0]).innerText.includes(words))`
	p.waitsFor(showsAll, append([]string{selector}, words...)...)
}

func (p *person) says(selector, words string) bool {
	p.Helper()
	return strings.Contains(p.text(selector), words)
}

// pointAt finds the middle of the first control whose name ends in some words, if nothing covers it.
// A cell goes by the start of its name.
const pointAt = `(() => {
	const pictures = e => [...e.querySelectorAll('img')].map(i => i.alt).join('');
	const name = e => (e.ariaLabel ?? pictures(e) + (e.querySelector('b') ?? e).innerText).trim();
	const fits = e => e.matches('.cell') ? (name(e) + ':').startsWith(a[1] + ':') : name(e).endsWith(a[1]);
	const control = $$(a[0] + ' :is(button, summary, a, .chip, [role=option])')
		.find(e => e.checkVisibility() && (a[2] || !e.ariaDisabled) && fits(e));
	if (!control || (!a[2] && 'busy' in document.body.dataset) || document.readyState != 'complete') return;
	control.scrollIntoView({block: 'center'});
	const box = control.getClientRects()[0], point = [box.x + box.width / 2, box.y + box.height / 2];
	return control.contains(document.elementFromPoint(...point)) && point;
})()`

// press waits until the page is idle and the control live.
func (p *person) press(within, name string) {
	p.Helper()
	point := await[[2]float64](p, pointAt, within, name, "")
	p.do(chromedp.MouseClickXY(point[0], point[1]))
}

// hurries taps controls of the view without waiting for any answer.
func (p *person) hurries(names ...string) {
	p.Helper()
	for _, name := range names {
		point := await[[2]float64](p, pointAt, "#view", name, "whatever its state")
		p.do(chromedp.MouseClickXY(point[0], point[1]))
	}
}

// play presses controls of the view, and waits for the answer to each.
func (p *person) play(names ...string) {
	p.Helper()
	for _, name := range names {
		p.press("#view :not(.pencil *) >", name)
		p.rests()
	}
}

func (p *person) rests() {
	p.Helper()
	p.waitsFor(`!('busy' in document.body.dataset)`)
}

func (p *person) launch(name string) {
	p.Helper()
	if await[string](p, `location.pathname`) != "/" {
		p.press("header", "Home")
	}
	p.press("#home", name)
	p.rests()
}

func (p *person) goesBack() {
	p.Helper()
	p.waitsFor(`!('busy' in document.body.dataset) && !history.back()`)
}

func (p *person) fill(selector, text string) {
	p.Helper()
	p.waitsFor(`document.readyState == 'complete' && !('busy' in document.body.dataset)
		&& ($(a[0]).focus(), $(a[0]).select(), document.activeElement == $(a[0]))`, selector)
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}

// picksSuggestion does what choosing from a field's list does, which no pointer can reach in a headless browser.
func (p *person) picksSuggestion(option, words string) {
	p.Helper()
	field := "dialog [name=option-" + option + "]"
	p.fill(field, "")
	const suggestion = `[...$(a[0]).list.options].find(option => option.value.includes(a[1]))?.value`
	p.fill(field, await[string](p, suggestion, field, words))
}

// keys sends each key with its text, as a keyboard does.
// chromedp's KeyEvent types the text even if the page prevents that.
func (p *person) keys(keys string) {
	p.Helper()
	for _, r := range keys {
		key := kb.Keys[r]
		event := input.DispatchKeyEventParams{
			Type: input.DispatchKeyEventTypeKeyDown,
			Key:  key.Key, Code: key.Code, Text: key.Text, WindowsVirtualKeyCode: key.Windows,
		}
		call(p, input.DispatchKeyEvent, event)
		event.Type = input.DispatchKeyEventTypeKeyUp
		call(p, input.DispatchKeyEvent, event)
	}
}

func (p *person) types(line string) {
	p.Helper()
	p.waitsFor(`$('.typing').open = true`)
	p.fill("#command-line input", line)
	p.keys(kb.Enter)
	p.rests()
	p.waitsFor(`!$('#command-line input').value && !($('.typing').open = false)`)
}

// unreadable names what a screen reader or a narrow screen would trip on.
const unreadable = `[
	document.documentElement.scrollWidth > innerWidth && 'the page scrolls sideways',
	...$$('img').filter(i => !i.hasAttribute('alt') || !i.naturalWidth).map(i => 'a bad picture: ' + i.src),
	...$$('button, a, summary, input, select, textarea').filter(e => e.checkVisibility())
		.filter(e => !(e.ariaLabel || e.innerText.trim() || e.labels?.length || e.querySelector('img')?.alt))
		.map(e => 'no name: ' + e.outerHTML),
	...$$('.pieces, .grid').filter(e => e.checkVisibility() && e.scrollWidth > e.clientWidth + 1)
		.map(e => 'too wide: ' + e.innerText),
	...$$('.large p').filter(e => new Set([...e.querySelectorAll('img')].map(i => i.y)).size > 1)
		.map(e => 'pieces wrap: ' + e.innerHTML),
	...$$('[data-fits]').filter(e => e.scrollHeight > e.clientHeight + 1).map(e => 'cut off: ' + e.className),
].filter(Boolean).join('; ')`

var screenshots = sync.OnceValue(func() string { return os.Getenv("WEB_SCREENSHOTS") })

// inspect checks a view at both widths.
func (p *person) inspect(view string) {
	p.Helper()
	for _, at := range []size{phone, desktop} {
		p.resize(at)
		if faults := await[string](p, unreadable); faults != "" {
			p.Errorf("%s at %d px: %s", view, at.width, faults)
		}
		if screenshots() != "" {
			p.photograph(fmt.Sprintf("%s-%d", view, at.width))
		}
	}
	p.resize(p.size)
}

func (p *person) resize(to size) {
	p.Helper()
	p.do(chromedp.EmulateViewport(to.width, to.height))
	p.waitsFor(`innerWidth == a[0] && $$('img').every(i => i.complete) && dispatchEvent(new Event('resize'))`,
		fmt.Sprint(to.width))
}

func (p *person) photograph(name string) {
	p.Helper()
	p.waitsFor(`document.activeElement.matches('#command-line *') || [scrollTo(0, 0)]`)
	p.waitsFor(`document.getAnimations().length == 0`)
	for _, theme := range []string{"dark", "light"} {
		p.prefers(theme, "reduce")
		picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		if err == nil {
			err = os.WriteFile(filepath.Join(screenshots(), name+"-"+theme+".png"), picture, 0o600)
		}
		if err != nil {
			p.Fatal(err)
		}
	}
}
