package web

import (
	"slices"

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
	seats := list.Pupils()
	if featured != nil {
		seats = p.finished(v, list, featured.CardOf)
	}
	for _, seat := range seats {
		screen.Names = append(screen.Names, seat.Name)
	}
	return frame{Parts: p.parts.changed(parts{"screen": v.say.Screen(screen)})}
}

// finished keeps the roster's order, which tells nothing of how anybody did.
func (p *projector) finished(v visit, list *roster.List, round string) []roster.Seat {
	if round == "" {
		return nil
	}
	done, _ := p.bot.Finished(v.Context(), channel.ID, round) // a round that has been erased has nobody done
	return slices.DeleteFunc(slices.Clone(list.Seats), func(s roster.Seat) bool { return !slices.Contains(done, s.ID) })
}
