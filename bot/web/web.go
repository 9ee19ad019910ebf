// Package web runs the bot's commands in a browser, for a class with no Discord.
// The room is one channel of one server, whose moderator is whoever holds the host's link.
package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"pondbot/bot/web/internal/channel"
	"pondbot/commands"
)

// Options configure Serve.
type Options struct {
	Flags
	Bot *commands.Bot
	Log *slog.Logger
	// Out gets the host's link, which is never logged.
	Out io.Writer
}

// Serve runs the room until ctx ends.
func Serve(ctx context.Context, options Options) error {
	listener, err := listen(options.Listen)
	if err != nil {
		return err
	}
	defer listener.Close() //nolint:errcheck // the server has closed it, unless it never ran
	room, err := newRoom(ctx, options, locate(listener.Addr().(*net.TCPAddr).AddrPort(), options.URL))
	if err != nil {
		return err
	}
	room.announce(options)

	var running sync.WaitGroup
	defer running.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	server := &http.Server{
		Handler: room.handler(), BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10,
		ErrorLog: slog.NewLogLogger(options.Log.Handler(), slog.LevelWarn),
	}
	running.Go(func() { options.Bot.Run(ctx, room.channel) })
	running.Go(func() {
		<-ctx.Done()
		grace, cancel := context.WithTimeout(context.Background(), 2*time.Second)
		defer cancel()
		if server.Shutdown(grace) != nil {
			_ = server.Close() // on a browser that has stalled
		}
	})
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (r *room) announce(options Options) {
	link := r.address.forHost.ResolveReference(&url.URL{Path: "/host", Fragment: r.roster.HostSecret()})
	fmt.Fprintf(options.Out, "Open this link to host. Keep it to yourself, as whoever has it is the host:\n\n  %s\n\n", link)
	if r.address.onlyHere {
		fmt.Fprintln(options.Out, "Only this computer can join. To let a class in, add --listen :8080")
	} else {
		fmt.Fprintf(options.Out, "Pupils join at %s with the code on your page.\n", r.address.forPupils)
	}
}

// restoreCards makes up for the messages that a restart loses.
func (r *room) restoreCards(ctx context.Context) error {
	cards, err := r.bot.OpenCards(ctx, channel.ID)
	for _, card := range cards {
		if err := r.channel.Post(ctx, channel.ID, card); err != nil {
			return err
		}
	}
	return err
}
