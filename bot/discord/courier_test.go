package discord

import (
	"fmt"
	"net/http"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/commands/chat"
)

// withCard posts a card the way a round does, and returns it with the courier.
func (r *rig) withCard(host loopback.Member) (chat.Courier, loopback.Message) {
	r.reply(chat.Reply{Placement: chat.Private, Message: chat.Message{Text: "started"}, FollowUps: []chat.Message{{Text: "card"}}})
	view := r.finish(func() *loopback.Interaction { return r.discord.Slash(host, "ping") })
	return <-r.couriers, view.Messages[1]
}

func (r *rig) editAndPost(courier chat.Courier, card loopback.Message) {
	r.Helper()
	equal(r, "edit", courier.Edit(r.Context(), card.Channel, card.ID, chat.Message{Text: "closed"}), nil)
	equal(r, "post", courier.Post(r.Context(), card.Channel, chat.Message{Text: "result", Files: []chat.File{picture}}), nil)
}

func (r *rig) channelCalls() int {
	return r.discord.Calls(loopback.ChannelEdit) + r.discord.Calls(loopback.ChannelPost)
}

func TestTheCourierPrefersAFreshToken(t *testing.T) {
	r := ready(t)
	r.editAndPost(r.withCard(player))
	equal(r, "channel", r.channel(), "closed|result")
	equal(r, "channel calls", r.channelCalls(), 0)
}

func TestTheCourierOutlivesItsTokens(t *testing.T) {
	r := ready(t)
	courier, card := r.withCard(player)
	r.discord.ExpireTokens()
	r.editAndPost(courier, card)
	r.editAndPost(courier, card)
	equal(r, "channel", r.channel(), "closed|result|result")
	equal(r, "channel calls", r.channelCalls(), 4)
}

func TestARetriedPostAppearsOnce(t *testing.T) {
	r := ready(t)
	r.discord.Fail(loopback.Fault{Route: loopback.ChannelPost, Status: http.StatusGatewayTimeout, Lands: true})
	equal(r, "post", (<-r.couriers).Post(t.Context(), player.Channel, chat.Message{Text: "result"}), nil)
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
	r.ping()
	equal(r, "lacking", fmt.Sprint((<-requests).Lacking), "[send_in_threads]")
}

func TestFadingIsBoundedAndForgets(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var numbers fading[int]
		for i := range 2 * maxFading {
			numbers.put(strconv.Itoa(i), i, time.Now().Add(tokenLife))
		}
		latest := strconv.Itoa(2*maxFading - 1)
		numbers.sweep()
		if _, found := numbers.get(latest); !found || len(numbers.entries) != maxFading {
			t.Errorf("%d entries, the latest among them: %t", len(numbers.entries), found)
		}
		time.Sleep(tokenLife)
		if _, found := numbers.get(latest); found {
			t.Error("an expired entry was found")
		}
		if numbers.sweep(); numbers.entries != nil {
			t.Errorf("%d entries are left", len(numbers.entries))
		}
	})
}
