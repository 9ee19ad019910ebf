package discord

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/commands/chat"
)

// outwaitSilence shortens the waits of a test that has silence in its name.
func outwaitSilence(r *rig) {
	if strings.Contains(r.Name(), "silence") {
		r.options.Heartbeat = time.Second
		r.timing.gateway.Handshake = 3 * time.Second
	}
}

func (r *rig) awaitConnection(count int) {
	r.Helper()
	r.await("a working connection", func() bool {
		return r.discord.Stats().Connections >= count && r.discord.Connected(0) && r.healthy()
	})
}

func (r *rig) expectFailure(want string) {
	r.Helper()
	if err := r.stopped(); err == nil || !strings.Contains(err.Error(), want) {
		r.Errorf("got %v, want an error with %q", err, want)
	}
}

var actions = map[string]struct {
	do     loopback.Action
	resume bool
}{
	"drop":           {loopback.Drop, true},
	"silence":        {loopback.Silence, true},
	"op 7":           {loopback.Reconnect, true},
	"op 9":           {loopback.Invalidate, false},
	"op 9 resumable": {loopback.InvalidateResumably, true},
	"close 1001":     {loopback.Close(1001), true},
	"close 4000":     {loopback.Close(4000), true},
	"close 4007":     {loopback.Close(4007), false},
	"close 4009":     {loopback.Close(4009), false},
}

func TestALostConnectionComesBack(t *testing.T) {
	t.Parallel()
	for name, action := range actions {
		t.Run(name, func(t *testing.T) {
			r := ready(t, outwaitSilence)
			r.discord.Strike(0, action.do)
			r.discord.Slash(player, "ping")
			r.awaitLog("not connected to Discord")
			r.awaitConnection(2)
			if action.resume {
				r.awaitLog("outcome=answered") // the interaction was replayed
			}
			equal(r, "reply", r.post().Text, "board")
			stats := r.discord.Stats()
			equal(r, "resumed", stats.Resumes > 0, action.resume)
			equal(r, "identified again", len(stats.Identifies) > 1, !action.resume)
			equal(r, "sessions forfeited", stats.Goodbyes, 0)
			equal(r, "registrations", r.discord.Calls(loopback.RegisterGlobal), 1)
			r.expectMetric("pondbot_reconnects_total 1")
		})
	}
}

func TestAnyMishapInAnyHandshake(t *testing.T) {
	t.Parallel()
	stages := map[string]loopback.Stage{
		"before hello": loopback.BeforeHello, "before ready": loopback.BeforeReady, "after ready": loopback.AfterReady,
	}
	for where, stage := range stages {
		for _, what := range []string{"drop", "silence", "op 7", "op 9"} {
			t.Run(what+" "+where, func(t *testing.T) {
				r := newRig(t, outwaitSilence)
				mishap := loopback.Mishap{At: stage, Do: actions[what].do}
				r.discord.Script(mishap)
				r.start()
				r.awaitConnection(2)

				r.discord.Script(mishap) // and now in a resume
				r.discord.Strike(0, loopback.Drop)
				r.awaitConnection(4)
				r.awaitLog("registered the commands")
				equal(r, "reply", r.post().Text, "board")
			})
		}
	}
}

func TestASessionThatCannotBeResumedIsGivenUp(t *testing.T) {
	r := ready(t)
	r.discord.Script(slices.Repeat([]loopback.Mishap{{At: loopback.BeforeReady, Do: loopback.Drop}}, 3)...)
	r.discord.Strike(0, loopback.Drop)
	r.awaitConnection(5)
	equal(r, "identifies", len(r.discord.Stats().Identifies), 2)
}

func TestWastedIdentifiesComeEverMoreSlowly(t *testing.T) {
	r := newRig(t, func(r *rig) { r.timing.gateway.LongestIdentifyPause = time.Hour })
	const wasted = 6
	r.discord.Script(slices.Repeat([]loopback.Mishap{{At: loopback.BeforeReady, Do: loopback.Drop}}, wasted)...)
	start := time.Now()
	r.start()
	r.awaitConnection(wasted + 1)
	if least := r.timing.gateway.IdentifyGap * (1<<wasted - 1) * 3 / 4; time.Since(start) < least {
		t.Errorf("%d identifies took %s, want %s or more", wasted+1, time.Since(start), least)
	}
}

func TestTheLastIdentifiesAreNeverSpent(t *testing.T) {
	t.Parallel()
	for allowance, want := range map[int]int{1: 0, 20: 1} {
		t.Run(fmt.Sprint(allowance), func(t *testing.T) {
			r := newRig(t, func(r *rig) { r.options.Allowance = allowance })
			r.discord.Script(loopback.Mishap{At: loopback.BeforeReady, Do: loopback.Drop})
			r.start()
			r.awaitLog("few of today's connections")
			equal(r, "identifies", len(r.discord.Stats().Identifies), want)
		})
	}
}

func TestFatalCloseCodesEndTheRunAtOnce(t *testing.T) {
	t.Parallel()
	remedies := map[int]string{
		4004: "DISCORD_TOKEN", 4010: "SHARD_IDS", 4011: "SHARD_COUNT",
		4012: "upgrade", 4013: "intents", 4014: "privileged",
	}
	for code, remedy := range remedies {
		for _, stage := range []loopback.Stage{loopback.BeforeHello, loopback.BeforeReady, loopback.AfterReady} {
			t.Run(fmt.Sprint(code, " at stage ", stage), func(t *testing.T) {
				r := newRig(t)
				r.discord.Script(loopback.Mishap{At: stage, Do: loopback.Close(code)})
				r.start()
				r.expectFailure(remedy)
				equal(r, "connections", r.discord.Stats().Connections, 1)
			})
		}
	}
}

func TestARefusedToken(t *testing.T) {
	r := newRig(t, func(r *rig) { r.config.Token = "wr0ng.t0ken" })
	r.start()
	r.expectFailure("refused the token")
	equal(r, "calls", r.discord.Calls(loopback.GatewayBot), 1)
}

func TestStartingWhileDiscordIsDown(t *testing.T) {
	r := newRig(t)
	for _, route := range []loopback.Route{loopback.GatewayBot, loopback.Gateway, loopback.RegisterGlobal} {
		r.discord.Fail(
			loopback.Fault{Route: route, Status: http.StatusBadGateway, Page: true},
			loopback.Fault{Route: route, Status: http.StatusTooManyRequests, RetryAfter: 10 * time.Millisecond})
	}
	r.start()
	r.awaitLog("registered the commands")
	equal(r, "reply", r.post().Text, "board")
	equal(r, "identifies", len(r.discord.Stats().Identifies), 1)
}

func TestRegistrationWaitsForTheInvite(t *testing.T) {
	r := newRig(t, func(r *rig) { r.config.GuildID = player.Guild })
	r.discord.Fail(loopback.Fault{Route: loopback.RegisterInGuild, Status: http.StatusForbidden, Code: 50001, Times: 2})
	r.start()
	r.awaitLog("add the bot to the server in DISCORD_GUILD_ID")
	link := "client_id=" + loopback.Application + "&scope=bot+applications.commands&permissions=274877942784\n"
	if !strings.HasSuffix(r.out.String(), link) {
		t.Errorf("printed %q, want an invite link", r.out.String())
	}
	r.awaitLog("registered the commands")
	commands, guild := r.discord.Commands()
	equal(r, "server", guild, player.Guild)
	equal(r, "Czech description", commands[1].Options[0].Options[0].Descriptions["cs"], about.In("cs"))
	equal(r, "Czech menu entry", commands[2].Names["cs"], about.In("cs"))
	equal(r, "a minimum of 0", *commands[1].Options[0].Options[2].Min, 0)
}

func TestRecommendedShardsIdentifyInOrder(t *testing.T) {
	r := ready(t, func(r *rig) {
		r.options.Shards = 6
		r.options.MaxConcurrency = 2
	})
	r.await("every shard", r.healthy)
	order := r.discord.Stats().Identifies
	slices.SortStableFunc(order, func(a, b int) int { return a%2 - b%2 })
	equal(r, "order under each rate limit", fmt.Sprint(order), "[0 2 4 1 3 5]")
	for shard := range 6 {
		member := player
		member.Guild = loopback.GuildOn(shard)
		r.only(r.finish(func() *loopback.Interaction { return r.discord.Slash(member, "ping") }))
	}
	r.discord.Strike(5, loopback.Close(4004))
	r.expectFailure("4004")
}

func TestOnlyShardZeroRegisters(t *testing.T) {
	r := newRig(t, func(r *rig) {
		r.config.ShardCount = 4
		r.config.ShardIDs = []int{2, 3}
	})
	r.start()
	r.await("every shard", r.healthy)
	<-r.couriers
	r.stop()
	equal(r, "result", r.stopped(), nil)
	equal(r, "shards", fmt.Sprint(r.discord.Stats().Identifies), "[2 3]")
	equal(r, "registrations", r.discord.Calls(loopback.RegisterGlobal), 0)
}

func TestStoppingFinishesRepliesInFlight(t *testing.T) {
	r := ready(t)
	started := make(chan struct{})
	r.script(chat.Plan{}, func(ctx context.Context, _ chat.Request) chat.Reply {
		close(started)
		r.discord.Await(ages, func() bool { return r.discord.Stats().Goodbyes == 1 })
		return chat.Reply{Message: remark(fmt.Sprint("cancelled: ", ctx.Err()))}
	})
	r.discord.Slash(player, "ping")
	<-started
	r.stop()
	equal(r, "result", r.stopped(), nil)
	equal(r, "channel", r.channel(), "cancelled: <nil>")
	equal(r, "healthy", r.healthy(), false)
}

func TestStoppingCancelsSlowHandlersAndStillDelivers(t *testing.T) {
	r := ready(t, func(r *rig) { r.timing.drain = 10 * time.Millisecond })
	started := make(chan struct{})
	r.script(chat.Plan{}, func(ctx context.Context, _ chat.Request) chat.Reply {
		close(started)
		<-ctx.Done()
		return chat.Reply{Message: remark("sorry")}
	})
	r.discord.Slash(player, "ping")
	<-started
	r.stop()
	equal(r, "result", r.stopped(), nil)
	equal(r, "channel", r.channel(), "sorry")
}

func TestStoppingDoesNotWaitForEver(t *testing.T) {
	r := ready(t, func(r *rig) {
		r.timing.drain = 0
		r.timing.flush = 10 * time.Millisecond
	})
	r.discord.Fail(loopback.Fault{Route: loopback.Callback, Hold: make(chan struct{})})
	r.discord.Slash(player, "ping")
	r.await("the callback", func() bool { return r.discord.Calls(loopback.Callback) == 1 })
	r.discord.Strike(0, loopback.Silence)
	r.stop()
	equal(r, "result", r.stopped(), nil)
}

func TestStoppingDuringAStuckHandshake(t *testing.T) {
	r := newRig(t)
	r.discord.Script(loopback.Mishap{At: loopback.BeforeReady, Do: loopback.Silence})
	r.start()
	r.await("the identify", func() bool { return len(r.discord.Stats().Identifies) == 1 })
	r.stop()
	equal(r, "result", r.stopped(), nil)
}

func TestAResumeFallsBackWhenItsAddressIsGone(t *testing.T) {
	r := ready(t)
	r.discord.CloseResumeHost()
	r.discord.Strike(0, loopback.Drop)
	r.awaitConnection(2)
	equal(r, "identifies", len(r.discord.Stats().Identifies), 1)
	equal(r, "reply", r.post().Text, "board")
}
