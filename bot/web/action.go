package web

import (
	"strconv"
)

// action is a request of a tab's. It runs with no lock held.
type action func(exchange, *tab) (outcome, error)

// outcome is what an action has for its tab.
type outcome struct {
	// shows is set unless the tab is to stay as it is. replaces keeps the place before out of the history.
	shows    *sight
	replaces bool
	// note and dialog are HTML.
	note, dialog string
}

// tabOf takes the tab's name and place from the query, as a body may be an upload.
func (r *room) tabOf(e exchange) (t *tab, step int, err error) {
	const longestID = 40
	query := e.URL.Query()
	id := query.Get("tab")
	step, err = strconv.Atoi(query.Get("step"))
	if err != nil || id == "" || len(id) > longestID {
		return nil, 0, errMalformed
	}
	if err := r.tabs.pace(e.seat.ID).Wait(e.Context()); err != nil {
		return nil, 0, errMalformed
	}
	return r.tabs.find(e.seat.ID, id, readPlace(query.Get("at"))), step, nil
}

// inTab answers an action with a frame. One whose answer was lost is only answered again.
func (r *room) inTab(act action) route {
	return func(e exchange) error {
		t, step, err := r.tabOf(e)
		if err != nil {
			return err
		}
		f, err := r.takeStep(e, t, step, act)
		for _, own := range r.tabs.of(e.seat.ID) {
			own.mu.Lock()
			own.stale = own.stale || own != t
			own.mu.Unlock()
			signal(own.wake)
		}
		signal(r.changed)
		if err != nil {
			return err
		}
		return e.sendFrame(f)
	}
}

func (r *room) takeStep(e exchange, t *tab, step int, act action) (frame, error) {
	t.requests.Lock()
	defer t.requests.Unlock()
	t.mu.Lock()
	isRepeat := step <= t.lastStep
	t.busy = true
	t.mu.Unlock()

	var err error
	result := t.lastOutcome
	if !isRepeat {
		result, err = act(e, t)
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	t.busy = false
	if err != nil {
		return frame{}, err
	}
	if isRepeat {
		t.sent = sentParts{}
	} else {
		if result.shows != nil {
			t.show(*result.shows, r.latest.Load())
			delete(t.sent.html, "view")
		}
		result.shows = nil
		t.lastStep = step
		t.lastOutcome = result
	}
	f := r.nextFrame(e, t, result.replaces)
	f.Note = result.note
	f.Dialog = result.dialog
	return f, nil
}

// goTo follows a link, or the browser's Back.
func (r *room) goTo(e exchange, _ *tab) (outcome, error) {
	seen := r.lookAround(e, readPlace(e.PostForm.Get("to")))
	return outcome{shows: &seen, replaces: e.PostForm.Has("replaces")}, nil
}
