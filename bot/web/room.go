package web

import (
	"context"
	"net/http"
	"sync/atomic"

	"pondbot/bot/web/internal/posts"
	"pondbot/bot/web/internal/seats"
	"pondbot/commands/chat"
)

// room is one group of people who play together. To the bot it is a server with one channel.
type room struct {
	*school
	// channel is the ID of both.
	channel string
	routes  http.Handler
	// stop ends keepCurrent.
	stop func()

	seats *seats.Registry
	posts *posts.Shares
	tabs  tabs
	// latest is replaced soon after anything signals changed.
	latest  atomic.Pointer[snapshot]
	changed chan struct{}
	// corrections counts what may have changed a table behind the back of its round, such as a void.
	corrections atomic.Int64
}

func newRoom(s *school, channel string) (*room, error) {
	registry, err := seats.Open(s.bot.Store(), channel)
	if err != nil {
		return nil, err
	}
	r := &room{school: s, channel: channel, seats: registry, posts: posts.New(), changed: make(chan struct{}, 1)}
	r.routes = r.newRoutes()
	first, err := r.takeSnapshot(context.WithoutCancel(s.lifetime), &snapshot{})
	r.latest.Store(first)
	return r, err
}

func (r *room) newRoutes() http.Handler {
	mux := http.NewServeMux()
	for pattern, handle := range map[string]route{
		"GET /{$}":               r.page,
		"GET /view/{subject...}": r.page,
		"GET /posts/{id}":        r.page,
		"GET /projector":         r.page,
		"GET /host":              hostPage,
		"POST /join":             r.join,
		"POST /host":             r.admitHost,

		"GET /seat":        seated(exchange.done),
		"POST /leave":      seated(r.leave),
		"GET /events":      seated(r.stream),
		"GET /files/{tag}": seated(r.file),
		"GET /complete":    seated(r.complete),
		"GET /suggest":     seated(r.suggest),

		"POST /go":      seated(r.inTab(r.goTo)),
		"POST /press":   seated(r.inTab(r.press)),
		"POST /form":    seated(r.withUploads(r.inTab(r.sendForm))),
		"POST /line":    seated(r.inTab(r.runLine)),
		"POST /launch":  seated(r.inTab(r.launch)),
		"POST /options": seated(r.inTab(r.commandForm)),
		"POST /command": seated(r.withUploads(r.inTab(r.runCommand))),

		"POST /lock":              hosting(r.inTab(r.lock)),
		"POST /code":              hosting(r.inTab(r.changeCode)),
		"POST /members":           hosting(r.inTab(r.removalForm)),
		"POST /members/remove":    hosting(r.inTab(r.remove)),
		"POST /members/{id}":      hosting(r.inTab(r.memberForm)),
		"POST /members/{id}/name": hosting(r.inTab(r.rename)),
		"POST /members/{id}/pass": hosting(r.inTab(r.issuePass)),
		"POST /lesson/end":        hosting(r.inTab(r.endLesson)),
		"GET /slips":              hosting(r.slipsPage),
		"POST /slips/{line}":      hosting(r.renewCode),

		"POST /rooms":        hosting(r.inTab(roomForm)),
		"POST /rooms/open":   hosting(r.openRoom),
		"POST /rooms/switch": hosting(r.switchRoom),
		"POST /rooms/delete": hosting(r.deleteRoom),
	} {
		mux.Handle(pattern, r.serving(handle))
	}
	return mux
}

// nobody is a request from the room that names no member.
func (r *room) nobody() chat.Request {
	return chat.Request{Server: r.channel, Channel: r.channel, Room: true}
}

// fromHost is signed for a host whose browser may still be in another room.
func (r *room) fromHost(e exchange, request chat.Request) chat.Request {
	e.seat = r.seats.Now().Host()
	return r.signed(e, request)
}

// signed says who asks, and where. Nothing in that comes from the page.
func (r *room) signed(e exchange, request chat.Request) chat.Request {
	request.Member = e.seat.Member
	request.Moderator = e.seat.Host
	request.Manager = e.seat.Host
	request.Server = r.channel
	request.Channel = r.channel
	request.Room = true
	request.UserLocale = e.say.Tag
	return request
}
