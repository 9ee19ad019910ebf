package discord

import (
	"errors"
	"fmt"
	"net/http"
	"testing"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/commands/chat"
)

// withCard posts a card the way a round does, and returns it with the courier.
func (r *rig) withCard(host loopback.Member) (chat.Courier, loopback.Message) {
	r.reply(chat.Reply{Placement: chat.Private, Message: remark("started"), FollowUps: []chat.Message{remark("card")}})
	r.pingAs(host)
	return <-r.couriers, r.discord.History(host.Channel)[0]
}

func (r *rig) editAndPost(courier chat.Courier, card loopback.Message) {
	r.Helper()
	equal(r, "edit", courier.Edit(r.Context(), card.Channel, card.ID, remark("closed")), nil)
	equal(r, "post", courier.Post(r.Context(), card.Channel, pictured("result")), nil)
}

func (r *rig) channelCalls() int {
	return r.discord.Calls(loopback.ChannelEdit) + r.discord.Calls(loopback.ChannelPost)
}

func TestTheCourierPostsToTheChannelWhereItMay(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		change         func(*loopback.Member)
		channel, token int
	}{
		"a channel": {func(*loopback.Member) {}, 3, 0},
		"a DM":      {func(m *loopback.Member) { m.Guild = "" }, 3, 0},
		"a thread of a locked channel": {func(m *loopback.Member) {
			m.InThread = true
			m.BotLacks = loopback.SendMessages
		}, 3, 0},
		"no View Channel":  {func(m *loopback.Member) { m.BotLacks = loopback.ViewChannel }, 0, 3},
		"no Send Messages": {func(m *loopback.Member) { m.BotLacks = loopback.SendMessages }, 0, 3},
		"no Send in Threads": {func(m *loopback.Member) {
			m.InThread = true
			m.BotLacks = loopback.SendInThreads
		}, 0, 3},
		"no Connect": {func(m *loopback.Member) {
			m.InVoice = true
			m.BotLacks = loopback.Connect
		}, 0, 3},
		"a user install": {func(m *loopback.Member) { m.UserInstall = true }, 0, 3},
		// Only a refusal shows this, and the post with a file is tried without it too.
		"a private thread": {func(m *loopback.Member) { m.InPrivateThread = true }, 3, 3},
	} {
		t.Run(name, func(t *testing.T) {
			r := ready(t)
			r.editAndPost(r.withCard(playerWith(test.change)))
			equal(r, "channel", r.channel(), "closed|result")
			equal(r, "files", len(r.discord.History(player.Channel)[1].Files), 1)
			equal(r, "channel calls", r.channelCalls(), test.channel)
			equal(r, "token calls",
				r.discord.Calls(loopback.WebhookPost)+r.discord.Calls(loopback.WebhookEdit), test.token)
		})
	}
}

func TestAReplyIsEditedByItsTokenInAnUnseenChannel(t *testing.T) {
	t.Parallel()
	for _, slow := range []bool{false, true} {
		t.Run(fmt.Sprint("slow=", slow), func(t *testing.T) {
			r := newRig(t)
			if slow {
				impatient(r)
				r.slowly(chat.Public, chat.Reply{Message: board})
			}
			r.start()
			r.awaitLog("registered the commands")
			card := r.only(r.pingAs(unseen))
			courier := <-r.couriers
			equal(r, "edit", courier.Edit(t.Context(), card.Channel, card.ID, remark("one")), nil)
			equal(r, "channel", r.channel(), "one")

			r.discord.ExpireTokens()
			r.reply(chat.Reply{Placement: chat.Replace, Message: board})
			r.finish(func() *loopback.Interaction { return r.discord.Use(unseen, card, card.Controls()[0]) })
			equal(r, "edit after a click", courier.Edit(t.Context(), card.Channel, card.ID, remark("two")), nil)
			equal(r, "channel", r.channel(), "two")
		})
	}
}

func TestAReplyKeepsItsTokenOnlyWhereThatHelps(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		member loopback.Member
		cardOf string
		route  loopback.Route
	}{
		"a board": {player, "", loopback.ChannelEdit},
		"a card":  {player, "round", loopback.WebhookEdit},
		"a private thread": {
			playerWith(func(m *loopback.Member) { m.InPrivateThread = true }), "", loopback.WebhookEdit,
		},
		"a user install": {playerWith(func(m *loopback.Member) { m.UserInstall = true }), "", loopback.WebhookEdit},
	} {
		t.Run(name, func(t *testing.T) {
			r := ready(t)
			reply := chat.Reply{Message: board}
			reply.CardOf = test.cardOf
			r.reply(reply)
			sent := r.only(r.pingAs(test.member))
			equal(r, "error", (<-r.couriers).Edit(t.Context(), sent.Channel, sent.ID, remark("edited")), nil)
			equal(r, "channel", r.channel(), "edited")
			equal(r, "edits by the expected route", r.discord.Calls(test.route), 1)
		})
	}
}

func TestTheCourierOutlivesItsTokens(t *testing.T) {
	r := ready(t)
	courier, card := r.withCard(unseen)
	r.discord.ExpireTokens()
	r.discord.Visit(player) // the bot has been let in since
	r.editAndPost(courier, card)
	r.editAndPost(courier, card)
	equal(r, "channel", r.channel(), "closed|result|result")
	equal(r, "channel calls", r.channelCalls(), 4)
}

func TestARetriedPostAppearsOnce(t *testing.T) {
	r := ready(t)
	r.discord.Fail(loopback.Fault{Route: loopback.ChannelPost, Status: http.StatusGatewayTimeout, Lands: true})
	equal(r, "post", (<-r.couriers).Post(t.Context(), player.Channel, remark("result")), nil)
	equal(r, "channel", r.channel(), "result")
}

func TestTheCourierReportsWhatItCannotDeliver(t *testing.T) {
	r := ready(t)
	host := player
	host.InThread = true
	courier, card := r.withCard(host)
	r.discord.Delete(card.ID)
	if courier.Edit(t.Context(), card.Channel, card.ID, board) == nil {
		t.Error("a deleted card was edited")
	}
	r.discord.ExpireTokens()
	r.discord.Fail(loopback.Fault{Route: loopback.ChannelPost, Status: http.StatusForbidden, Code: 50013})
	if courier.Post(t.Context(), card.Channel, board) == nil {
		t.Error("a forbidden post went through")
	}
	requests := r.reply(chat.Reply{Message: board})
	r.pingAs(host)
	equal(r, "lacking", fmt.Sprint((<-requests).Lacking), "[send_in_threads]")
}

func TestAnOwedPostAppearsOnceAcrossARestart(t *testing.T) {
	// A new process knows of no earlier identify.
	r := ready(t, func(r *rig) { r.options.IdentifyGap = time.Nanosecond })
	result := chat.Message{Blocks: remark("result").Blocks, Owed: "round 1"}
	equal(r, "post", (<-r.couriers).Post(t.Context(), player.Channel, result), nil)
	r.stop()
	equal(r, "stop", r.stopped(), nil)
	r.start()
	courier := <-r.couriers
	equal(r, "repeat", courier.Post(t.Context(), player.Channel, result), nil)
	equal(r, "another",
		courier.Post(t.Context(), player.Channel, chat.Message{Blocks: result.Blocks, Owed: "round 2"}), nil)
	equal(r, "channel", r.channel(), "result|result")
}

func TestOnlyHopelessPostsAreRefusals(t *testing.T) {
	r := ready(t, func(r *rig) { r.timing.delivery = 0 })
	courier := <-r.couriers
	for _, test := range []struct {
		fault   loopback.Fault
		refused bool
	}{
		{loopback.Fault{Status: http.StatusForbidden, Code: 50013}, true},
		{loopback.Fault{Status: http.StatusNotFound, Code: 10003}, true},
		{loopback.Fault{Status: http.StatusBadRequest, Code: 50035, Times: 2}, true},
		{loopback.Fault{Status: http.StatusUnauthorized}, false},
		{loopback.Fault{Status: http.StatusTooManyRequests}, false},
		{loopback.Fault{Status: http.StatusServiceUnavailable}, false},
		{loopback.Fault{Hangup: true}, false},
	} {
		test.fault.Route = loopback.ChannelPost
		r.discord.Fail(test.fault)
		err := courier.Post(t.Context(), player.Channel, board)
		if err == nil || errors.Is(err, chat.ErrRefused) != test.refused {
			t.Errorf("%+v: got %v, want a refusal: %t", test.fault, err, test.refused)
		}
	}
}

func TestAPostThatMayHaveLandedIsNotRepeatedByToken(t *testing.T) {
	r := ready(t)
	r.discord.Fail(
		loopback.Fault{Route: loopback.ChannelPost, Status: http.StatusGatewayTimeout, Lands: true},
		loopback.Fault{Route: loopback.ChannelPost, Status: http.StatusForbidden, Code: 50013})
	r.withCard(player)
	equal(r, "channel", r.channel(), "card")
}

func TestTheHintFitsTheChannel(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		change func(*loopback.Member)
		want   string
	}{
		"text": {
			func(m *loopback.Member) { m.BotLacks = loopback.ViewChannel | loopback.Connect }, "[view_channel]",
		},
		"private thread": {func(m *loopback.Member) { m.InPrivateThread = true }, "[thread_member]"},
		"voice": {func(m *loopback.Member) {
			m.InVoice = true
			m.BotLacks = loopback.Connect
		}, "[connect]"},
		"unseen voice": {func(m *loopback.Member) {
			m.InVoice = true
			m.BotLacks = loopback.ViewChannel
		}, "[view_channel]"},
		"user install": {func(m *loopback.Member) { m.UserInstall = true }, "[]"},
	} {
		t.Run(name, func(t *testing.T) {
			r := ready(t)
			host := playerWith(test.change)
			courier, card := r.withCard(host)
			r.discord.ExpireTokens()
			equal(r, "refused",
				errors.Is(courier.Edit(t.Context(), card.Channel, card.ID, board), chat.ErrRefused), true)
			requests := r.reply(chat.Reply{Message: board})
			r.pingAs(host)
			equal(r, "lacking", fmt.Sprint((<-requests).Lacking), test.want)
		})
	}
}
