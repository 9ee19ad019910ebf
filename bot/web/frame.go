package web

import (
	"maps"
	"reflect"
	"sync/atomic"
	"time"

	"pondbot/bot/web/internal/view"
	"pondbot/commands/chat"
)

// frame is what a page must change. It answers a request or comes by the stream, whose first one has everything.
type frame struct {
	// Serial puts those two kinds in order. Now lets countdowns ignore a phone's own clock.
	Serial   int64  `json:"serial"`
	Now      int64  `json:"now"`
	Language string `json:"language"`
	// View is set if the page's main part has changed.
	View *drawnView `json:"view,omitempty"`
	// Parts has the new inside of other elements, by their ID.
	Parts map[string]string `json:"parts,omitempty"`
	// Note is a remark beside the view, and Dialog a form above it.
	Note   string `json:"note,omitempty"`
	Dialog string `json:"dialog,omitempty"`
}

type drawnView struct {
	At   string `json:"at"`
	HTML string `json:"html"`
	// Replaces says that Back is not to return to the place before.
	Replaces bool `json:"replaces,omitempty"`
}

func (f frame) empty() bool { return f.View == nil && len(f.Parts) == 0 }

var lastSerial atomic.Int64

// nextFrame brings a tab up to date. It needs the tab's lock.
func (r *room) nextFrame(e exchange, t *tab, replaces bool) frame {
	s := r.latest.Load()
	list := r.seats.Now()
	f := frame{Serial: lastSerial.Add(1), Now: time.Now().UnixMilli(), Language: e.say.Tag, Parts: map[string]string{}}
	if t.sent.html == nil {
		t.sent.html = map[string]string{}
		t.unsent = true
	}
	seatsChanged := list != t.sent.seats
	t.sent.seats = list
	t.unsent = t.unsent || seatsChanged
	if !t.busy {
		replaces = r.catchUp(e, t, s) || replaces
		f.View = r.drawView(e, t, replaces)
	}
	if t.place == projector {
		return f
	}

	send := func(id, html string) {
		if old, has := t.sent.html[id]; !has || old != html {
			t.sent.html[id] = html
			f.Parts[id] = html
		}
	}
	if seatsChanged {
		seat, _ := list.WithID(e.seat.ID)
		send("me", view.Name(seat.Name))
	}
	if calls := s.calls(e.seat, t.sight); seatsChanged || !reflect.DeepEqual(calls, t.sent.calls) {
		t.sent.calls = calls
		send("calls", e.say.Calls(calls, e.seat.ID, list))
	}
	if rows := r.homeRows(s, e.seat.ID, t); seatsChanged || !reflect.DeepEqual(rows, t.sent.home) {
		t.sent.home = rows
		own, others := e.say.Home(rows, e.seat.ID, list)
		send("going", own)
		send("around", others)
	}
	if e.seat.Host && (seatsChanged || !maps.Equal(s.present, t.sent.present)) {
		t.sent.present = s.present
		send("invitation", e.say.Invite(r.invitation(list.Code), list.Locked))
		send("members", e.say.Members(list, s.present))
	}
	if e.seat.Host {
		send("rooms", e.say.Rooms(r.roomList()))
	}
	return f
}

func (r *room) drawView(e exchange, t *tab, replaces bool) *drawnView {
	if !t.unsent {
		return nil
	}
	t.unsent = false
	drawn := &drawnView{At: t.place.link(), Replaces: replaces}
	card := r.card(e, t.sight)
	switch t.place {
	case home:
	case projector:
		drawn.HTML = e.say.Projector(card, r.invitation(card.Seats.Code))
	default:
		drawn.HTML = e.say.Card(card)
	}
	if t.sent.html["view"] == drawn.At+drawn.HTML {
		return nil
	}
	t.sent.html["view"] = drawn.At + drawn.HTML
	t.remember(offerOf(t.sight, card.Message))
	return drawn
}

// show puts a sight in front of a tab. The projector stays where it is.
func (t *tab) show(seen sight, s *snapshot) {
	if t.place == projector && seen.place != projector {
		t.stale = true
		return
	}
	t.stamp = s.stampOf(seen.message)
	if seen.message.Subject != t.message.Subject {
		t.arrived = time.Now()
	}
	t.sight = seen
	t.checked = s
	t.spotlight = s.Spotlight
	t.stale = false
	t.unsent = true
}

// catchUp looks again if the tab's sight may have changed. It reports whether its place has given way to another.
func (r *room) catchUp(e exchange, t *tab, s *snapshot) (gaveWay bool) {
	if to, moves := t.follow(s); moves {
		wasHome := t.place == home
		t.show(r.lookAround(e, to), s)
		return !wasHome
	}
	if !t.stale && !r.hasChanged(e, t, s) {
		return false
	}
	before := t.sight
	seen := r.lookAround(e, t.place)
	if before.message.Fleeting && seen.place == before.place && seen.message.Version == before.message.Version {
		seen = before
	}
	t.show(seen, s)
	return seen.place != before.place
}

// follow takes a tab that is not in the middle of anything to a round that the host opens, and home after it.
func (t *tab) follow(s *snapshot) (to place, moves bool) {
	before := t.spotlight
	t.spotlight = s.Spotlight
	if t.checked == nil || before == s.Spotlight {
		return "", false
	}
	stage := t.message.Stage
	entry, listed := s.bySubject[s.Spotlight]
	switch {
	case t.place == projector:
		return projector, true
	case s.Spotlight == "":
		return home, t.message.Subject == before && stage != nil && stage.Phase != chat.Playing
	}
	isIdle := t.place == home || (stage != nil && t.message.Subject == before && stage.Phase != chat.Playing)
	return placeOf(s.Spotlight), isIdle && listed && entry.Kind == chat.OpenRound
}

func (r *room) hasChanged(e exchange, t *tab, s *snapshot) bool {
	if t.checked == s {
		return false
	}
	// A subject that is newer than the last snapshot may have come and gone with no stamp to show for it.
	mayBeMissed := t.checked.began.Before(t.arrived)
	t.checked = s
	if t.post != nil {
		return r.posts.Find(e.seat.ID, t.post.ID) != t.post
	}
	before := t.stamp
	t.stamp = s.stampOf(t.message)
	isOwnMove := t.stamp.version != "" && t.stamp.version == t.message.Version
	return (t.stamp != before || mayBeMissed) && !isOwnMove
}
