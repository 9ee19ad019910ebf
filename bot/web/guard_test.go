package web

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestCrossOriginPostsAreRefused(t *testing.T) {
	c := openClassroom(t, Options{})
	for _, header := range []http.Header{
		{"Origin": {"http://elsewhere.example"}}, {"Origin": {"null"}}, {"Origin": {"http://127.0.0.1:1"}},
		{"Sec-Fetch-Site": {"cross-site"}}, {"Sec-Fetch-Site": {"same-site"}},
	} {
		c.host.header = header
		if got := c.host.post("/lock", "locked", "true"); got.status != http.StatusForbidden || c.roster.Now().Locked {
			t.Errorf("with %v: got %d", header, got.status)
		}
	}
	c.host.header = http.Header{"Origin": {c.server.URL}}
	c.host.get("/lock?locked=true").is(http.StatusMethodNotAllowed)
	c.host.post("/lock", "locked", "true").is(http.StatusNoContent)
}

func TestOnlyExpectedHostHeadersAreServed(t *testing.T) {
	visitor := openClassroom(t, Options{Flags: Flags{URL: &url.URL{Scheme: "http", Host: "pond.example"}}}).stranger()
	for host, served := range map[string]bool{
		"localhost:8080": true, "127.0.0.1": true, "[::1]:80": true, "POND.example": true,
		"elsewhere.example": false, "localhost.elsewhere.example": false, "pond.example.elsewhere.example:80": false, "192.0.2.7": false,
	} {
		visitor.header.Set("Host", host)
		if got := visitor.get("/"); (got.status == http.StatusOK) != served {
			t.Errorf("%s: got %d", host, got.status)
		}
	}
}

func TestEveryResponseHasThePolicy(t *testing.T) {
	visitor := openClassroom(t, Options{}).stranger()
	for _, path := range []string{"/", "/host", "/events", "/static/live.js", "/pieces/peg1", "/nothing"} {
		header := visitor.get(path).header
		has(t, header.Get("Content-Security-Policy"), "default-src 'none'", "frame-ancestors 'none'")
		lacks(t, header.Get("Content-Security-Policy"), "unsafe", "*")
		has(t, header.Get("X-Content-Type-Options")+header.Get("Referrer-Policy"), "nosniff", "same-origin")
	}
	cookie := visitor.join("pupil1").header.Get("Set-Cookie")
	has(t, cookie, "HttpOnly", "SameSite=Lax")
	lacks(t, cookie, "Secure")
}

// guessUntilStopped returns how many wrong codes were looked at. The allowance refills, so a slow machine gets a few more.
func (b *browser) guessUntilStopped(before func(guess int)) int {
	for guess := range roomGuesses / 2 {
		if before(guess); b.post("/join", "code", "AAAAAA", "name", "pupil").status == http.StatusTooManyRequests {
			return guess
		}
	}
	b.in.tb.Fatal("the guessing was never stopped")
	return 0
}

func TestGuessingTheCodeIsSlowedDown(t *testing.T) {
	c := openClassroom(t, Options{})
	for i := range 2 * senderGuesses {
		c.pupil(fmt.Sprint("pupil", i))
	}
	guesser := c.stranger()
	pretend := func(guess int) { guesser.header.Set("X-Forwarded-For", fmt.Sprint("192.0.2.", guess)) }
	if got := guesser.guessUntilStopped(pretend); got < senderGuesses {
		t.Errorf("stopped after %d typos", got)
	}
	c.stranger().post("/host", "code", c.roster.HostSecret()).is(http.StatusNoContent)
}

func TestBehindAProxy(t *testing.T) {
	c := openClassroom(t, Options{Flags: Flags{URL: &url.URL{Scheme: "https", Host: "pond.example"}}})
	guesser, pupil := c.stranger(), c.stranger()
	guesser.guessUntilStopped(func(guess int) { guesser.header.Set("X-Forwarded-For", fmt.Sprintf("198.51.100.%d, 192.0.2.1", guess)) })
	pupil.header = http.Header{"X-Forwarded-For": {"192.0.2.2"}, "Origin": {"https://pond.example"}}
	has(t, pupil.join("pupil1").is(http.StatusNoContent).header.Get("Set-Cookie"), "Secure")
}

func TestAllowancesOfGuesses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var g guesses
		attempts := func(senders int, wrong bool) (made int) {
			for i := range 1000 {
				g.try(netip.AddrFrom4([4]byte{192, 0, 2, byte(i % senders)}), func() bool { made++; return wrong })
			}
			return made
		}
		got := []int{attempts(1, false), attempts(1, true), attempts(1, false)}
		time.Sleep(senderGuessEvery)
		got = append(got, attempts(1, true))
		time.Sleep(time.Hour)
		got = append(got, attempts(250, true))
		if want := []int{1000, senderGuesses, 0, 1, roomGuesses}; !slices.Equal(got, want) {
			t.Errorf("right, wrong, right again, after a wait, from many addresses: got %v, want %v", got, want)
		}
	})
}

func TestWherePeopleAreSent(t *testing.T) {
	for listening, want := range map[string]string{
		"127.0.0.1:8080": "http://127.0.0.1:8080 true", "192.0.2.7:80": "http://192.0.2.7:80 false",
		"[::]:8080": "http://127.0.0.1:8080 false", "[2001:db8::7]:8080": "http://[2001:db8::7]:8080 false",
	} {
		a := locate(netip.MustParseAddrPort(listening), nil)
		if got := fmt.Sprint(a.forHost, a.onlyHere); got != want || strings.Contains(a.forPupils.Host, "[::]") {
			t.Errorf("%s: got %s, and %s for pupils, want %s", listening, got, a.forPupils, want)
		}
	}
}
