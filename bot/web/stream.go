package web

import (
	"io"
	"net/http"
	"time"

	"pondbot/bot/web/internal/seats"
)

// pulseEvery keeps proxies from closing a quiet stream, and lets a page find a dead one.
const pulseEvery = 20 * time.Second

// stream sends a tab what others change, until its browser goes, stalls or loses its seat.
// Nothing queues for it: a slow one only skips versions. It writes with no lock held.
func (r *room) stream(e exchange) error {
	t, step, err := r.tabOf(e)
	if err != nil {
		return err
	}
	stop := r.tabs.connect(t)
	defer signal(r.changed)
	defer r.tabs.disconnect(t, stop)
	signal(r.changed)
	t.reconnect(readPlace(e.Form.Get("at")), step)

	e.w.Header().Set("Content-Type", "text/event-stream")
	e.w.Header().Set("X-Accel-Buffering", "no")
	pulse := time.NewTicker(pulseEvery)
	defer pulse.Stop()
	mustSend := true
	var checked *seats.List
	for {
		s := r.latest.Load()
		if list := r.seats.Now(); list != checked {
			checked = list
			e.seat, _ = list.Holding(e.token)
		}
		if e.Context().Err() != nil {
			return nil
		}
		if !e.seated() || r.languageFor(e.Request) != e.say {
			e.event("reload", frame{})
			return nil
		}
		t.mu.Lock()
		f := r.nextFrame(e, t, false)
		isProjector := t.place == projector
		t.mu.Unlock()
		if isProjector {
			r.seats.NoteUse(e.token) // nobody taps it, and it shows nothing private
		}
		if (mustSend || !f.empty()) && !e.event("frame", f) {
			return nil
		}
		mustSend = false
		select {
		case <-s.outdated:
		case <-t.wake:
		case <-pulse.C:
			mustSend = true
		case <-stop:
			e.event("replaced", frame{})
			return nil
		case <-e.Context().Done():
			return nil
		}
	}
}

// reconnect believes the page about where it is, unless it has yet to hear the answer to a request.
func (t *tab) reconnect(at place, step int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if step >= t.lastStep && !t.busy && at != t.place {
		t.sight = sight{place: at}
	}
	t.stale = true
	t.sent = sentParts{}
}

func (e exchange) event(name string, f frame) (sent bool) {
	control := http.NewResponseController(e.w)
	_ = control.SetWriteDeadline(time.Now().Add(patience))
	// A failed write fails all that follow, and the flush.
	_, _ = io.WriteString(e.w, "event: "+name+"\ndata: ")
	writeJSON(e.w, f)
	_, _ = io.WriteString(e.w, "\n")
	return control.Flush() == nil
}
