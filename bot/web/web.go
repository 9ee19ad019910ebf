// Package web runs the bot's commands in a browser, for a class with no Discord.
// Each room is one channel of one server, whose moderator is whoever holds the host's link.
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
	"time"

	"pondbot/commands"
)

// Options configure Serve.
type Options struct {
	Flags
	Bot *commands.Bot
	Log *slog.Logger
	// Out gets the host's link, which is never logged.
	Out io.Writer
	// SaveLink, unless nil, gets the link in place of Out. OpenLink, unless nil, gets it as well, and must not wait.
	SaveLink func(link string) error
	OpenLink func(link string)
}

// Serve runs the rooms until ctx ends.
func Serve(ctx context.Context, options Options) error {
	listener, err := listen(options.Listen)
	if err != nil {
		return err
	}
	defer listener.Close() //nolint:errcheck // the server has closed it, unless it never ran
	address := locate(listener.Addr().(*net.TCPAddr).AddrPort(), options.URL)
	ctx, stop := context.WithCancel(ctx)
	school, err := openSchool(ctx, options, address)
	defer school.running.Wait()
	defer stop()
	if err != nil {
		return err
	}
	if err := school.giveLinks(options); err != nil {
		return err
	}

	server := &http.Server{
		Handler: school.handler(), BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10,
		ErrorLog: slog.NewLogLogger(options.Log.Handler(), slog.LevelWarn),
	}
	school.running.Go(func() { options.Bot.Run(ctx, school) })
	school.running.Go(func() {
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

func (s *school) giveLinks(options Options) error {
	out := options.Out
	link := s.address.forHost.ResolveReference(&url.URL{Path: "/host", Fragment: s.hostSecret}).String()
	if options.SaveLink == nil {
		fmt.Fprintln(out, "Open this link to host. Keep it to yourself, as whoever has it is the host:")
		fmt.Fprintf(out, "\n  %s\n\n", link)
	} else if err := options.SaveLink(link); err != nil {
		return err
	}
	if options.OpenLink != nil {
		options.OpenLink(link)
	}
	if s.address.onlyHere {
		fmt.Fprintln(out, "Only this computer can join. To let a class in, add --listen :8080")
	} else {
		fmt.Fprintf(out, "Pupils join at %s with the code on your page.\n", s.address.forPupils)
	}
	return nil
}
