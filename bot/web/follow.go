package web

import (
	"maps"
	"slices"

	"pondbot/bot/web/internal/channel"
	"pondbot/bot/web/internal/roster"
	"pondbot/bot/web/internal/view"
)

type drawnPost struct {
	ID   string `json:"id"`
	HTML string `json:"html"`
}

// layout says where each post goes. A page drops those that it leaves out.
type layout struct {
	Board  string `json:"board"`
	Notice string `json:"notice"`
	// Feed has the rest, newest first.
	Feed []string `json:"feed"`
}

// roomPage is what one member's page has been sent.
type roomPage struct {
	*room
	revision int
	layout   *layout
	parts    parts
	list     *roster.List
	present  map[string]bool
}

func (r *room) followRoom(v visit) error {
	return r.stream(v, (&roomPage{room: r, parts: parts{}}).next)
}

func (p *roomPage) next(v visit) frame {
	scene := p.channel.Scene(v.seat.ID)
	f, seen := frame{Parts: p.parts.changed(p.aboutPeople(v))}, p.revision
	for _, post := range scene.Posts {
		if post.Revision > seen {
			f.Posts, p.revision = append(f.Posts, drawnPost{post.ID, v.say.Post(post)}), max(p.revision, post.Revision)
		}
	}
	if now, old := layOut(scene), p.layout; old == nil || now.Board != old.Board || now.Notice != old.Notice || !slices.Equal(now.Feed, old.Feed) {
		f.Layout, p.layout = now, now
	}
	return f
}

func layOut(scene channel.Scene) *layout {
	l := &layout{Board: scene.Board, Notice: scene.Notice, Feed: make([]string, 0, len(scene.Posts))}
	for _, post := range slices.Backward(scene.Posts) {
		if post.ID != l.Board && post.ID != l.Notice {
			l.Feed = append(l.Feed, post.ID)
		}
	}
	return l
}

// aboutPeople draws the parts that depend on the roster, if anything in them may have changed.
func (p *roomPage) aboutPeople(v visit) parts {
	list, present := p.roster.Now(), p.present
	if v.seat.Host {
		present = p.channel.Present()
	}
	if list == p.list && maps.Equal(present, p.present) {
		return nil
	}
	p.list, p.present = list, present
	seat, _ := list.WithID(v.seat.ID)
	drawn := parts{"me": view.Name(seat.Name)}
	if v.seat.Host {
		drawn["invitation"], drawn["members"] = v.say.Invite(p.invitation(list.Code), list.Locked), v.say.Members(list, present)
	}
	return drawn
}
