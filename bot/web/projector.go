package web

import (
	"pondbot/bot/web/internal/channel"
	"pondbot/bot/web/internal/roster"
	"pondbot/bot/web/internal/view"
)

// projector is what a shared screen has been sent. It is drawn from public posts alone, whoever has opened it.
type projector struct {
	*room
	parts    parts
	list     *roster.List
	featured *channel.Post
}

func (r *room) followProjector(v visit) error {
	return r.stream(v, (&projector{room: r, parts: parts{}}).next)
}

func (p *projector) next(v visit) frame {
	list, spotlit := p.roster.Now(), p.channel.Spotlit()
	var featured *channel.Post
	if len(spotlit) > 0 {
		featured = spotlit[0]
	}
	if list == p.list && featured == p.featured {
		return frame{}
	}
	p.list, p.featured = list, featured

	screen := view.Screen{Post: featured, Invitation: p.invitation(list.Code), Locked: list.Locked}
	// During a round it names nobody: who is done, beside who has solved it, would tell who failed.
	if featured == nil {
		for _, seat := range list.Pupils() {
			screen.Names = append(screen.Names, seat.Name)
		}
	}
	return frame{Parts: p.parts.changed(parts{"screen": v.say.Screen(screen)})}
}
