package web

import (
	"context"
	"log/slog"
	"net/http"

	"pondbot/bot/internal/cmdline"
	"pondbot/bot/web/internal/channel"
	"pondbot/bot/web/internal/roster"
	"pondbot/bot/web/internal/view"
	"pondbot/commands"
)

// room ties the members, the channel and the bot to the routes.
type room struct {
	bot     *commands.Bot
	table   cmdline.Table
	roster  *roster.Roster
	channel *channel.Channel
	address address
	log     *slog.Logger

	guesses guesses
	uploads uploads
}

func newRoom(ctx context.Context, options Options, address address) (*room, error) {
	members, err := roster.Open(options.Bot.Store(), channel.ID)
	if err != nil {
		return nil, err
	}
	r := &room{
		bot: options.Bot, table: cmdline.NewTable(commands.Table()), roster: members, address: address, log: options.Log,
	}
	r.channel = channel.New(func(member string) string {
		seat, _ := members.Now().WithID(member)
		return seat.Name
	})
	return r, r.restoreCards(context.WithoutCancel(ctx))
}

func (r *room) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /static/", view.Static())
	mux.Handle("GET /pieces/{name}", view.Pieces())
	for pattern, handle := range map[string]route{
		"GET /{$}":       r.homePage,
		"GET /host":      hostPage,
		"GET /projector": r.projectorPage,
		"POST /join":     r.join,
		"POST /host":     r.admitHost,

		"GET /seat":               seated(visit.done),
		"POST /leave":             seated(r.leave),
		"GET /events":             seated(r.followRoom),
		"GET /projector/events":   seated(r.followProjector),
		"GET /files/{post}/{tag}": seated(r.file),
		"POST /back":              seated(arranging(r.channel.Back)),
		"POST /home":              seated(arranging(r.channel.Home)),
		"POST /dismiss":           seated(arranging(r.channel.Dismiss)),
		"POST /press":             seated(r.press),
		"POST /form":              seated(r.withUploads(r.sendForm)),
		"POST /line":              seated(r.runLine),
		"GET /complete":           seated(r.complete),
		"POST /launch":            seated(r.launch),
		"GET /command":            seated(r.commandForm),
		"POST /command":           seated(r.withUploads(r.runCommand)),
		"GET /suggest":            seated(r.suggest),

		"POST /lock":                hosting(r.lock),
		"POST /code":                hosting(r.changeCode),
		"GET /members/{id}":         hosting(r.memberForm),
		"POST /members/{id}/name":   hosting(r.rename),
		"POST /members/{id}/pass":   hosting(r.issuePass),
		"POST /members/{id}/remove": hosting(r.remove),
	} {
		mux.Handle(pattern, r.visiting(handle))
	}
	return r.guard(mux)
}
