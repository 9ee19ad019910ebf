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

	"pondbot/bot/web/internal/seats"
)

func TestCrossOriginPostsAreRefused(t *testing.T) {
	c := openClassroom(t, Options{})
	for _, header := range []http.Header{
		{"Origin": {"http://elsewhere.example"}}, {"Origin": {"null"}}, {"Origin": {"http://127.0.0.1:1"}},
		{"Sec-Fetch-Site": {"cross-site"}}, {"Sec-Fetch-Site": {"same-site"}},
	} {
		c.host.header = header
		if got := c.host.post("/lock", "locked", "true"); got.status != http.StatusForbidden || c.seats.Now().Locked {
			t.Errorf("with %v: got %d", header, got.status)
		}
	}
	c.host.header = http.Header{"Origin": {c.server.URL}}
	c.host.get("/lock?locked=true").is(http.StatusMethodNotAllowed)
	c.host.post("/lock", "locked", "true").ok()
}

func TestOnlyExpectedHostHeadersAreServed(t *testing.T) {
	flags := Flags{URL: &url.URL{Scheme: "http", Host: "pond.example"}}
	visitor := openClassroom(t, Options{Flags: flags}).stranger()
	for host, served := range map[string]bool{
		"localhost:8080": true, "127.0.0.1": true, "[::1]:80": true, "POND.example": true,
		"elsewhere.example": false, "localhost.elsewhere.example": false,
		"pond.example.elsewhere.example:80": false, "192.0.2.7": false,
	} {
		visitor.header.Set("Host", host)
		if got := visitor.get("/"); (got.status == http.StatusOK) != served {
			t.Errorf("%s: got %d", host, got.status)
		}
	}
}

func TestEveryResponseHasThePolicy(t *testing.T) {
	visitor := openClassroom(t, Options{}).stranger()
	for _, path := range []string{"/", "/host", "/events", "/static/room.js", "/pieces/peg1", "/nothing"} {
		header := visitor.get(path).header
		contains(t, header.Get("Content-Security-Policy"), "default-src 'none'", "frame-ancestors 'none'")
		lacks(t, header.Get("Content-Security-Policy"), "unsafe", "*")
		contains(t, header.Get("X-Content-Type-Options")+header.Get("Referrer-Policy"), "nosniff", "same-origin")
	}
	cookie := visitor.join("pupil1").header.Get("Set-Cookie")
	contains(t, cookie, "HttpOnly", "SameSite=Lax")
	lacks(t, cookie, "Secure")
}

// guessUntilStopped returns how many wrong codes were looked at.
// The allowance refills, so a slow machine gets a few more.
func (b *browser) guessUntilStopped(before func(guess int)) int {
	for guess := range roomGuesses / 2 {
		before(guess)
		if b.post("/join", "code", "AAAAAA", "name", "pupil").status == http.StatusTooManyRequests {
			return guess
		}
	}
	b.in.tb.Fatal("the guessing was never stopped")
	return 0
}

func TestGuessingTheCodeIsSlowedDown(t *testing.T) {
	c := openClassroom(t, Options{})
	for i := range senderGuesses + 1 {
		c.stranger().join(fmt.Sprint("pupil", i)).is(http.StatusNoContent)
	}
	guesser := c.stranger()
	pretend := func(guess int) { guesser.header.Set("X-Forwarded-For", fmt.Sprint("192.0.2.", guess)) }
	if got := guesser.guessUntilStopped(pretend); got < senderGuesses {
		t.Errorf("stopped after %d typos", got)
	}
	c.stranger().post("/host", "code", c.hostSecret).is(http.StatusNoContent)
}

func TestBehindAProxy(t *testing.T) {
	c := openClassroom(t, Options{Flags: Flags{URL: &url.URL{Scheme: "https", Host: "pond.example"}}})
	guesser, pupil := c.stranger(), c.stranger()
	guesser.guessUntilStopped(func(guess int) {
		guesser.header.Set("X-Forwarded-For", fmt.Sprintf("198.51.100.%d, 192.0.2.1", guess))
	})
	pupil.header = http.Header{"X-Forwarded-For": {"192.0.2.2"}, "Origin": {"https://pond.example"}}
	contains(t, pupil.join("pupil1").is(http.StatusNoContent).header.Get("Set-Cookie"), "Secure")
}

// admitted counts how many of a thousand attempts from some addresses get to the room, and end with an outcome.
func (d *door) admitted(senders int, takesSeat bool, outcome error) (count int) {
	for i := range 1000 {
		_ = d.try(netip.AddrFrom4([4]byte{192, 0, 2, byte(i % senders)}), takesSeat, func() error {
			count++
			return outcome
		})
	}
	return count
}

func TestAllowancesOfGuesses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var d door
		got := []int{d.admitted(1, false, nil), d.admitted(1, false, seats.ErrWrongCode), d.admitted(1, false, nil)}
		time.Sleep(senderGuessEvery)
		got = append(got, d.admitted(1, false, seats.ErrWrongCode))
		time.Sleep(time.Hour)
		got = append(got, d.admitted(250, false, seats.ErrWrongCode))
		if want := []int{1000, senderGuesses, 0, 1, roomGuesses}; !slices.Equal(got, want) {
			t.Errorf("right, wrong, right again, after a wait, from many addresses: got %v, want %v", got, want)
		}
	})
}

func TestAllowancesOfSeats(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var d door
		got := []int{d.admitted(1, true, seats.ErrNameTaken), d.admitted(1, true, nil), d.admitted(1, false, nil)}
		time.Sleep(10 * senderSeatEvery)
		got = append(got, d.admitted(2, true, nil))
		if want := []int{1000, senderSeats, 1000, 10 + senderSeats}; !slices.Equal(got, want) {
			t.Errorf("taken names, seats, passes, later with another address: got %v, want %v", got, want)
		}
	})
}

func TestWhoeverJoinsTooFastIsAskedToComeBack(t *testing.T) {
	c := openClassroom(t, Options{})
	for i := range seats.MaxPupils / 2 {
		if answer := c.stranger().join(fmt.Sprint("pupil", i)); answer.status != http.StatusNoContent {
			answer.is(http.StatusTooManyRequests, "you will be let in")
			if i < senderSeats || answer.header.Get("Retry-After") == "" {
				t.Errorf("stopped after %d, with %v", i, answer.header)
			}
			return
		}
	}
	t.Error("one address took half the room")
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
