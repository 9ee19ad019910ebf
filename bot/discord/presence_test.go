package discord

import (
	"net/http"
	"strconv"
	"testing"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/commands/chat"
)

func (r *rig) presence() chat.Presence {
	r.await("every shard", r.healthy)
	return (<-r.couriers).(chat.Presence)
}

// onShardsOneAndTwo returns a rig that holds two of three shards.
func onShardsOneAndTwo(t *testing.T) *rig {
	return newRig(t, func(r *rig) {
		r.config.ShardCount = 3
		r.config.ShardIDs = []int{1, 2}
	})
}

// cutOff drops a shard, and keeps it from coming back.
func (r *rig) cutOff(shard int) {
	r.discord.Script(loopback.Mishap{At: loopback.BeforeHello, Do: loopback.Silence})
	r.discord.Strike(shard, loopback.Drop)
	r.awaitLog("not connected to Discord")
}

func TestOnlyServersOnConnectedShardsAreReached(t *testing.T) {
	r := onShardsOneAndTwo(t)
	r.start()
	presence := r.presence()
	equal(r, "another process's", presence.Reaches(loopback.GuildOn(0), "1"), false)
	equal(r, "connected", presence.Reaches(loopback.GuildOn(1), "1"), true)
	r.cutOff(1)
	equal(r, "cut off", presence.Reaches(loopback.GuildOn(1), "1"), false)
	equal(r, "still connected", presence.Reaches(loopback.GuildOn(2), "1"), true)
}

func TestAProcessWithAllShardsLooksNoChannelUp(t *testing.T) {
	r := ready(t, func(r *rig) { r.options.Shards = 2 })
	presence := r.presence()
	equal(r, "all connected", presence.Reaches("", "1"), true)
	r.cutOff(1)
	equal(r, "one cut off", presence.Reaches("", "1"), false)
	equal(r, "lookups", r.discord.Calls(loopback.GetChannel), 0)
}

func TestAChannelOfUnknownServerIsLookedUp(t *testing.T) {
	r := onShardsOneAndTwo(t)
	r.discord.Visit(loopback.Member{Channel: "1"})
	r.discord.Visit(loopback.Member{Channel: "2", Guild: loopback.GuildOn(0)})
	r.discord.Visit(loopback.Member{Channel: "3", Guild: loopback.GuildOn(1)})
	r.discord.Visit(loopback.Member{Channel: "4", Guild: loopback.GuildOn(0), BotLacks: loopback.ViewChannel})
	answer := make(chan struct{})
	r.discord.Fail(loopback.Fault{Route: loopback.GetChannel, Hold: answer, Status: http.StatusServiceUnavailable})
	r.start()
	presence := r.presence()
	for _, channel := range []string{"1", "2", "3", "4"} {
		equal(r, "before the answer", presence.Reaches("", channel), false)
	}
	close(answer)
	r.await("the channel that Discord withholds", func() bool { return presence.Reaches("", "4") })
	equal(r, "a DM", presence.Reaches("", "1"), false)
	equal(r, "another process's", presence.Reaches("", "2"), false)
	equal(r, "this one's", presence.Reaches("", "3"), true)
	equal(r, "lookups", r.discord.Calls(loopback.GetChannel), 5)
}

func TestAServerMissingFromReadyHasBeenLeft(t *testing.T) {
	r := ready(t, func(r *rig) {
		r.config.ShardCount = 3
		r.config.ShardIDs = []int{0, 1}
	})
	presence := r.presence()
	gone := loopback.GuildOn(1)
	equal(r, "listed", presence.Left(player.Guild), false)
	equal(r, "missing", presence.Left(gone), true)
	equal(r, "another process's", presence.Left(loopback.GuildOn(2)), false)
	equal(r, "a DM", presence.Left(""), false)

	r.pingAs(playerWith(func(m *loopback.Member) {
		m.Guild = gone
		m.UserInstall = true
	}))
	equal(r, "after a user's own install was used there", presence.Left(gone), true)
	r.pingAs(playerWith(func(m *loopback.Member) { m.Guild = gone }))
	equal(r, "after it was invited back", presence.Left(gone), false)
	r.cutOff(0)
	equal(r, "in an outage", presence.Left(player.Guild), false)
}

func TestTheListOfServersIsFetchedWholeOrNotAtAll(t *testing.T) {
	r := newRig(t, func(r *rig) { r.timing.serverList = time.Millisecond })
	for id := range 250 {
		r.discord.Join(strconv.Itoa(1000 + id))
	}
	third := make(chan struct{})
	r.discord.Fail(
		loopback.Fault{Route: loopback.ListGuilds}, // the first page arrives
		loopback.Fault{Route: loopback.ListGuilds, Status: http.StatusForbidden},
		loopback.Fault{Route: loopback.ListGuilds, Hold: third})
	r.start()
	presence := r.presence()
	r.awaitLog("cannot list the bot's servers")
	equal(r, "on the page that failed", presence.Left("1249"), false)
	r.discord.Kick("1000")
	close(third)
	r.await("the removal to be seen", func() bool { return presence.Left("1000") })
	equal(r, "on the second page", presence.Left("1249"), false)
}
