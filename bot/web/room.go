package web

import (
	"context"
	"log/slog"
	"net/http"
	"sync/atomic"

	"pondbot/bot/internal/cmdline"
	"pondbot/bot/web/internal/posts"
	"pondbot/bot/web/internal/seats"
	"pondbot/bot/web/internal/view"
	"pondbot/commands"
	"pondbot/commands/chat"
)

// room is one group of people who play together. To the bot it is a server with one channel.
type room struct {
	// channel is the ID of both.
	channel string
	bot     *commands.Bot
	address address
	log     *slog.Logger

	table     cmdline.Table
	launchers []chat.Launcher

	seats *seats.Registry
	posts *posts.Shares
	tabs  tabs
	// latest is replaced soon after anything signals changed.
	latest  atomic.Pointer[snapshot]
	changed chan struct{}
	// corrections counts what may have changed a table behind the back of its round, such as a void.
	corrections atomic.Int64

	door    door
	uploads uploads
}

func newRoom(ctx context.Context, channel string, options Options, address address) (*room, error) {
	registry, err := seats.Open(options.Bot.Store(), channel)
	if err != nil {
		return nil, err
	}
	r := &room{
		channel:   channel,
		bot:       options.Bot,
		address:   address,
		log:       options.Log,
		table:     cmdline.NewTable(commands.RoomTable()),
		launchers: commands.Launchers(),
		seats:     registry,
		posts:     posts.New(),
		changed:   make(chan struct{}, 1),
	}
	first, err := r.takeSnapshot(context.WithoutCancel(ctx), &snapshot{})
	r.latest.Store(first)
	return r, err
}

func (r *room) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /static/", view.Static())
	mux.Handle("GET /pieces/{name}", view.Pieces())
	mux.HandleFunc("GET /healthz", r.health)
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
	} {
		mux.Handle(pattern, r.serving(handle))
	}
	return r.guard(mux)
}

// nobody is a request from the room that names no member.
func (r *room) nobody() chat.Request {
	return chat.Request{Server: r.channel, Channel: r.channel, Room: true}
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
