package discord

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/bot/monitor"
	"pondbot/commands"
)

var leakInteractions = flag.Int("interactions", 2000, "how many interactions TestNothingIsLeftBehind sends")

// TestNothingIsLeftBehind runs the front end and the real commands on a fake clock, so that hours can pass.
func TestNothingIsLeftBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bot, err := commands.Open(commands.Settings{})
		if err != nil {
			t.Fatal(err)
		}
		defer bot.Close() //nolint:errcheck // it has no file
		accepting := fakeHost(func(*http.Request) (*http.Response, error) { return serving(""), nil })
		options := Options{Bot: bot, Log: slog.New(slog.DiscardHandler), Monitor: monitor.New(nil), Out: io.Discard}
		s := newServer(options, defaultTiming, accepting)
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go bot.Run(ctx, s.courier)
		go s.forgetOld(ctx)

		playAndExpire := func(interactions int) (heap, goroutines int) {
			const movesEach = 5
			for i := range interactions {
				s.accept(frogsMove(i/movesEach, i%movesEach))
				time.Sleep(time.Millisecond)
			}
			if open := bot.Status().OpenGames; open < interactions/movesEach {
				t.Fatalf("only %d games were opened", open)
			}
			time.Sleep(7 * time.Hour)
			synctest.Wait()
			return liveHeap(), runtime.NumGoroutine()
		}
		heapBefore, goroutinesBefore := playAndExpire(500) // fills the tables that are built on first use
		heap, goroutines := playAndExpire(*leakInteractions)
		t.Logf("%d interactions: heap %d -> %d bytes, goroutines %d -> %d",
			*leakInteractions, heapBefore, heap, goroutinesBefore, goroutines)
		if heap > heapBefore+64<<10 || goroutines > goroutinesBefore || bot.Status().OpenGames != 0 {
			t.Error("something was left behind")
		}
	})
}

// frogsMove starts a player's game, and then answers and takes that back in turn.
func frogsMove(player, move int) []byte {
	subcommand := `"name":"undo"`
	if move == 0 {
		subcommand = `"name":"start"`
	} else if move%2 == 1 {
		subcommand = `"name":"answer",
			"options":[{"name":"frogs","type":4,"value":1},{"name":"snakes","type":4,"value":1}]`
	}
	const event = `{"id":"1%[2]d%[3]d","type":2,"token":"%[1]s%d.%d","channel_id":"%d",
		"user":{"id":"%[2]d","username":"player%[2]d"},"data":{"name":"frogs","options":[{"type":1,%[5]s}]}}`
	return fmt.Appendf(nil, event, strings.Repeat("x", 200), player, move, player/3, subcommand)
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first only ages sync.Pool's contents
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}
