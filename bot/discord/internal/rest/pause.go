package rest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"
)

// unstatedPause is taken where a 429 does not say how long to wait.
const unstatedPause = time.Second

// Pause is a time in which Discord wants no call at all.
type Pause struct {
	Cause string
	Until time.Time
}

// The causes of a Pause.
const (
	globalLimit = "Discord's global rate limit has been reached"
	addressBan  = "Cloudflare has banned this address from Discord's API (429), " +
		"as it does after too many refused calls from anything that shares the address"
)

func (p Pause) failure() Error {
	left := time.Until(p.Until)
	text := fmt.Sprintf("%s; %s to wait", p.Cause, left.Round(time.Second))
	return Error{Status: http.StatusTooManyRequests, RetryAfter: left, text: text}
}

// pausing is a transport that lets nothing out during a Pause. It sits below discordgo,
// which hides the headers of a 429 and makes calls of its own.
type pausing struct {
	next    http.RoundTripper
	onPause func(Pause)
	latest  atomic.Pointer[Pause]
}

func (p *pausing) RoundTrip(request *http.Request) (*http.Response, error) {
	if pause := p.latest.Load(); time.Now().Before(pause.Until) {
		return nil, pause.failure()
	}
	response, err := p.next.RoundTrip(request)
	if err != nil || response.StatusCode != http.StatusTooManyRequests {
		return response, err
	}
	body, _ := io.ReadAll(io.LimitReader(response.Body, 64<<10)) // the headers may be enough
	_ = response.Body.Close()
	if pause, forAll := readPause(response.Header, body); forAll {
		p.extend(&pause)
		return nil, pause.failure()
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

func (p *pausing) extend(pause *Pause) {
	for old := p.latest.Load(); pause.Until.After(old.Until); old = p.latest.Load() {
		if p.latest.CompareAndSwap(old, pause) {
			p.onPause(*pause)
		}
	}
}

// readPause reads a 429, and reports whether it holds for every route. Only Discord's own have a retry_after.
func readPause(header http.Header, body []byte) (pause Pause, forAll bool) {
	var limit struct {
		Seconds *float64 `json:"retry_after"`
		Global  bool     `json:"global"`
	}
	if json.Unmarshal(body, &limit) == nil && limit.Seconds != nil {
		byHeader := header.Get("X-RateLimit-Global") == "true" || header.Get("X-RateLimit-Scope") == "global"
		global := limit.Global || byHeader
		return Pause{globalLimit, after(*limit.Seconds)}, global
	}
	if seconds, err := strconv.ParseFloat(header.Get("Retry-After"), 64); err == nil {
		return Pause{addressBan, after(seconds)}, true
	}
	if date, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return Pause{addressBan, date}, true
	}
	return Pause{addressBan, time.Now().Add(unstatedPause)}, true
}

func after(seconds float64) time.Time {
	return time.Now().Add(time.Duration(seconds * float64(time.Second)))
}
