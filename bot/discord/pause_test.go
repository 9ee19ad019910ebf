package discord

import (
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/commands/chat"
)

// pauses are the 429s that hold for every route, by a word of their cause.
// The loopback complains of any call during one.
var pauses = map[string]loopback.Fault{
	"Cloudflare": {Route: loopback.ChannelPost, Status: http.StatusTooManyRequests, Page: true},
	"global":     {Route: loopback.ChannelPost, Status: http.StatusTooManyRequests, Global: true},
}

func TestALongPauseStopsEveryCallAndIsNamed(t *testing.T) {
	t.Parallel()
	for cause, fault := range pauses {
		t.Run(cause, func(t *testing.T) {
			r := ready(t)
			courier := <-r.couriers
			fault.RetryAfter = time.Hour
			r.discord.Fail(fault)
			for _, channel := range []string{"1", "2"} {
				if err := courier.Post(t.Context(), channel, board); err == nil || errors.Is(err, chat.ErrRefused) {
					t.Errorf("got %v, want a failure that may pass", err)
				}
			}
			requests := r.reply(chat.Reply{Message: board})
			r.ping()
			equal(r, "moves that nobody could be shown", len(requests), 0)
			equal(r, "calls", r.channelCalls()+r.discord.Calls(loopback.Callback), 1)
			equal(r, "reached", courier.(chat.Presence).Reaches(player.Guild, player.Channel), false)
			equal(r, "the log names it", strings.Contains(r.log.String(), cause), true)
			if status, page := r.page("/healthz"); status == http.StatusOK || !strings.Contains(page, cause) {
				t.Errorf("health is %d, %q", status, page)
			}
		})
	}
}

func TestAShortPauseIsWaitedOut(t *testing.T) {
	t.Parallel()
	for cause, fault := range pauses {
		t.Run(cause, func(t *testing.T) {
			r := ready(t)
			fault.RetryAfter = time.Second
			r.discord.Fail(fault)
			posted := make(chan error)
			go func() { posted <- (<-r.couriers).Post(t.Context(), "1", board) }()
			r.awaitLog("all calls to Discord must wait")
			equal(r, "reply", r.post().Text, "board")
			equal(r, "post", <-posted, nil)
			equal(r, "healthy", r.healthy(), true)
		})
	}
}

func TestOneRoutesLimitHoldsUpNoOther(t *testing.T) {
	r := ready(t)
	r.discord.Fail(loopback.Fault{
		Route: loopback.ChannelPost, Status: http.StatusTooManyRequests, RetryAfter: time.Hour,
	})
	courier := <-r.couriers
	equal(r, "limited", courier.Post(t.Context(), "1", board) != nil, true)
	equal(r, "elsewhere", courier.Post(t.Context(), "2", board), nil)
	equal(r, "healthy", r.healthy(), true)
}
