package commands

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
)

func handleWith(t *testing.T, handler play.Handler) (chat.Reply, string) {
	t.Helper()
	var log bytes.Buffer
	bot, err := Open(Settings{Log: slog.New(slog.NewTextHandler(&log, nil))})
	if err != nil {
		t.Fatal(err)
	}
	bot.router = newRouter([]play.Routes{{Commands: []play.Command{{Path: "test", Run: handler}}}})
	return bot.Handle(t.Context(), chat.Request{Command: "test"}), log.String()
}

func TestAPanicIsLoggedAndApologisedFor(t *testing.T) {
	reply, log := handleWith(t, func(*play.Call) (chat.Reply, error) { panic("boom") })
	apologises := reply.Placement == chat.Private && strings.HasPrefix(reply.Plain().Text, "Sorry")
	if reply.Outcome != chat.Failed || !apologises || !strings.Contains(log, "boom") {
		t.Errorf("got %+v, and the log %q", reply, log)
	}
}

func TestLongTextIsAttachedWhole(t *testing.T) {
	long := strings.Repeat("ž", chat.MaxText+1)
	reply, _ := handleWith(t, func(c *play.Call) (chat.Reply, error) { return c.Reply(show.Note(long)) })
	plain := reply.Plain()
	if len(plain.Text) > chat.MaxText || len(plain.Files) != 1 || string(plain.Files[0].Data) != long+"\n" {
		t.Errorf("got %q with %d files", plain.Text, len(plain.Files))
	}
}

func TestNoRouteHidesAnother(t *testing.T) {
	bot, err := Open(Settings{})
	if err != nil {
		t.Fatal(err)
	}
	listed := 0
	for _, routes := range allRoutes(Settings{}, nil) {
		listed += len(routes.Commands) + len(routes.Controls)
	}
	if routed := len(bot.router.commands) + len(bot.router.controls); routed != listed {
		t.Errorf("%d routes share %d names", listed, routed)
	}
}
