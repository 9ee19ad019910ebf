package web

import (
	"encoding/json"
	"io"
	"net/http"
	"time"

	"pondbot/bot/web/internal/channel"
)

const (
	// othersEvery gathers what the rest of the room does into fewer frames. A member's own reply never waits.
	othersEvery = 200 * time.Millisecond
	// pulseEvery keeps proxies from closing a quiet stream, and finds a dead one.
	pulseEvery = 20 * time.Second
)

// frame is what a page must change. A stream's first has everything, so a reconnection needs no catching up.
type frame struct {
	// Now lets countdowns ignore a phone's own clock.
	Now int64 `json:"now"`
	// Parts has the new inside of elements, by their ID.
	Parts map[string]string `json:"parts,omitempty"`
	Posts []drawnPost       `json:"posts,omitempty"`
	// Layout is left out while it stays the same.
	Layout *layout `json:"layout,omitempty"`
}

func (f frame) empty() bool { return len(f.Parts) == 0 && len(f.Posts) == 0 && f.Layout == nil }

// parts remembers what a page was sent.
type parts map[string]string

// changed returns those of the wanted parts that the page does not have yet.
func (sent parts) changed(wanted parts) parts {
	for id, html := range wanted {
		if old, has := sent[id]; has && old == html {
			delete(wanted, id)
		}
		sent[id] = html
	}
	return wanted
}

// stream sends frames until the browser goes, stalls or loses its seat. It writes with no lock held.
func (r *room) stream(v visit, next func(visit) frame) error {
	watcher := r.channel.Watch(v.seat.ID)
	host := r.roster.Now().Host().ID
	r.channel.Nudge(host)
	defer r.channel.Nudge(host)
	defer r.channel.Unwatch(watcher)

	v.w.Header().Set("Content-Type", "text/event-stream")
	v.w.Header().Set("X-Accel-Buffering", "no")
	for mustSend := true; ; {
		var stillSeated bool
		if v.seat, stillSeated = r.roster.Now().Holding(v.token); !stillSeated {
			v.event("unseated", frame{})
			return nil
		}
		if f := next(v); (mustSend || !f.empty()) && !v.event("frame", f) {
			return nil
		}
		var goesOn bool
		if mustSend, goesOn = v.await(watcher); !goesOn {
			return nil
		}
	}
}

// await returns when it is time to look again. The page expects a frame after its own request, and at each pulse.
func (v visit) await(watcher *channel.Watcher) (mustSend, goesOn bool) {
	var others <-chan struct{}
	rested, pulse := time.After(othersEvery), time.After(pulseEvery)
	for {
		select {
		case <-rested:
			others = watcher.Others
		case <-others:
			return false, true
		case <-watcher.Own:
			return true, true
		case <-pulse:
			return true, true
		case <-watcher.Replaced:
			v.event("replaced", frame{})
			return false, false
		case <-v.Context().Done():
			return false, false
		}
	}
}

func (v visit) event(name string, f frame) (sent bool) {
	control := http.NewResponseController(v.w)
	_ = control.SetWriteDeadline(time.Now().Add(patience))
	f.Now = time.Now().UnixMilli()
	data := json.NewEncoder(v.w)
	data.SetEscapeHTML(false)
	// A failed write fails all that follow, and the flush.
	_, _ = io.WriteString(v.w, "event: "+name+"\ndata: ")
	_ = data.Encode(f)
	_, _ = io.WriteString(v.w, "\n")
	return control.Flush() == nil
}
