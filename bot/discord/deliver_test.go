package discord

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/commands/chat"
)

var placements = [...]string{chat.Public: "public", chat.Private: "private", chat.Replace: "replace"}

func impatient(r *rig) { r.timing.patience = 0 }

// slowly makes the bot reply only once Discord has been asked for more time.
func (r *rig) slowly(planned chat.Placement, reply chat.Reply) {
	before := r.discord.Calls(loopback.Callback)
	r.script(chat.Plan{Placement: planned}, func(context.Context, chat.Request) chat.Reply {
		r.discord.Await(ages, func() bool { return r.discord.Calls(loopback.Callback) > before })
		return reply
	})
}

func TestQuickRepliesTakeOneCall(t *testing.T) {
	r := ready(t)
	r.reply(chat.Reply{Message: withRows(pictured("@everyone"), nextRow)})
	first := r.only(r.ping())
	if len(first.Files) != 1 || first.Files[0].Alt != picture.Alt || string(first.Files[0].Data) != "pixels" {
		t.Errorf("got files %+v", first.Files)
	}

	r.reply(chat.Reply{Placement: chat.Private, Message: remark("not yours")})
	equal(r, "viewer", r.only(r.click(first)).Viewer, player.ID)

	r.reply(chat.Reply{Placement: chat.Replace, Message: remark("over")})
	last := r.only(r.click(first))
	equal(r, "controls and files left", len(last.Rows)+len(last.Files), 0)
	equal(r, "channel", r.channel(), "over")
	equal(r, "callbacks", r.discord.Calls(loopback.Callback), 3)
	equal(r, "other calls", r.discord.Calls(loopback.WebhookEdit)+r.discord.Calls(loopback.WebhookPost), 0)
	r.expectMetric(`pondbot_interactions_total{command="scripted",outcome="answered"} 3`)
}

func TestEveryPlacementAfterEveryDefer(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		planned, actual chat.Placement
		channel         string
	}{
		{chat.Public, chat.Public, "board|reply"},
		{chat.Public, chat.Private, "board"},
		{chat.Public, chat.Replace, "board|reply"},
		{chat.Private, chat.Public, "board|reply"},
		{chat.Private, chat.Private, "board"},
		{chat.Private, chat.Replace, "board|reply"},
		{chat.Replace, chat.Public, "board|reply"},
		{chat.Replace, chat.Private, "board"},
		{chat.Replace, chat.Replace, "reply"},
	} {
		t.Run(placements[test.planned]+" then "+placements[test.actual], func(t *testing.T) {
			r := ready(t, impatient)
			message := r.post()
			r.slowly(test.planned, chat.Reply{
				Placement: test.actual, Message: pictured("reply"), FollowUps: []chat.Message{remark("card")},
			})
			view := r.click(message)
			equal(r, "deferred as an update", view.Callback == loopback.DeferUpdate, test.planned == chat.Replace)
			reply := view.Messages[max(len(view.Messages)-1, 0):]
			if test.actual != chat.Private {
				history := r.discord.History(player.Channel)
				reply = history[len(history)-2:]
			}
			equal(r, "reply", fmt.Sprint(reply[0].Text, len(reply[0].Files), reply[0].Private()),
				fmt.Sprint("reply", 1, test.actual == chat.Private))
			equal(r, "channel", r.channel(), test.channel+"|card")
		})
	}
}

func TestAFormIsNotDeferred(t *testing.T) {
	r := ready(t, impatient)
	r.script(chat.Plan{MayOpenForm: true}, func(context.Context, chat.Request) chat.Reply {
		time.Sleep(20 * time.Millisecond)
		return chat.Reply{Form: form}
	})
	equal(r, "callback", r.ping().Callback, loopback.OpenForm)
}

func TestALateFormLeavesNoPlaceholder(t *testing.T) {
	r := ready(t, impatient)
	r.slowly(chat.Public, chat.Reply{Form: form})
	r.ping()
	equal(r, "messages", len(r.discord.History(player.Channel)), 0)
	r.expectMetric(`outcome="undelivered"} 1`)
}

func TestALargeUploadFollowsADefer(t *testing.T) {
	r := ready(t)
	r.reply(chat.Reply{
		Placement: chat.Private,
		Message:   withFile(remark("long"), chat.File{Name: "KURU.OUT", Data: make([]byte, slowUpload+1)}),
	})
	view := r.ping()
	equal(r, "callback", view.Callback, loopback.DeferMessage)
	equal(r, "private", r.only(view).Private(), true)
	equal(r, "bytes", len(r.only(view).Files[0].Data), slowUpload+1)
}

func TestAPanicDoesNotEndTheBot(t *testing.T) {
	r := ready(t)
	r.script(chat.Plan{}, func(context.Context, chat.Request) chat.Reply { panic("oops") })
	apology := r.only(r.ping())
	equal(r, "a private apology", apology.Private() && strings.HasPrefix(apology.Text, "Sorry"), true)
	r.awaitLog("panic=oops")
	equal(r, "next reply", r.post().Text, "board")
}

func TestPassingFaultsAreRetried(t *testing.T) {
	t.Parallel()
	const wait = 60 * time.Millisecond
	for name, fault := range map[string]loopback.Fault{
		"500":            {Status: http.StatusInternalServerError},
		"502 twice":      {Status: http.StatusBadGateway, Page: true, Times: 2},
		"503":            {Status: http.StatusServiceUnavailable, Page: true},
		"429":            {Status: http.StatusTooManyRequests, RetryAfter: wait},
		"429 as a page":  {Status: http.StatusTooManyRequests, Page: true},
		"hangup":         {Hangup: true},
		"502 but landed": {Status: http.StatusBadGateway, Lands: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := ready(t, impatient)
			for _, fault.Route = range []loopback.Route{loopback.Callback, loopback.WebhookEdit} {
				r.discord.Fail(fault)
			}
			r.slowly(chat.Public, chat.Reply{Message: pictured("reply")})
			view := r.ping()
			equal(r, "channel", r.channel(), "reply")
			equal(r, "upload", string(view.Messages[len(view.Messages)-1].Files[0].Data), "pixels")
			r.expectMetric(`outcome="answered"} 1`)
		})
	}
}

func TestADeferThatOnlySeemedToFail(t *testing.T) {
	r := ready(t, impatient, func(r *rig) { r.timing.callback = 0 })
	r.discord.Fail(loopback.Fault{Route: loopback.Callback, Status: http.StatusGatewayTimeout, Lands: true})
	r.slowly(chat.Public, chat.Reply{Message: board})
	r.ping()
	equal(r, "channel", r.channel(), "board")
}

func TestACardNeverFillsAPrivatePlaceholder(t *testing.T) {
	r := ready(t, impatient)
	r.discord.Fail(loopback.Fault{Route: loopback.WebhookEdit, Status: http.StatusBadRequest, Code: 200000})
	r.slowly(chat.Private, chat.Reply{
		Placement: chat.Private, Message: board, FollowUps: []chat.Message{remark("card")},
	})
	r.ping()
	equal(r, "channel", r.channel(), "card")
}

func TestRateLimitHeadersAreFollowed(t *testing.T) {
	r := ready(t)
	r.discord.Fail(loopback.Fault{Route: loopback.WebhookPost, RetryAfter: 100 * time.Millisecond})
	r.reply(chat.Reply{Message: board, FollowUps: []chat.Message{remark("one"), remark("two")}})
	r.pingAs(unseen)
	equal(r, "channel", r.channel(), "board|one|two")
}

func TestHopelessCallbacksAreNotRetried(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]loopback.Fault{
		"too late":          {Status: http.StatusNotFound, Code: 10062},
		"acknowledged":      {Status: http.StatusBadRequest, Code: 40060},
		"a long 429":        {Status: http.StatusTooManyRequests, RetryAfter: time.Hour},
		"a page that tells": {Status: http.StatusNotFound, Page: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := ready(t)
			fault.Route = loopback.Callback
			r.discord.Fail(fault)
			r.reply(chat.Reply{Placement: chat.Private, Message: board, FollowUps: []chat.Message{remark("card")}})
			r.ping()
			equal(r, "callbacks", r.discord.Calls(loopback.Callback), 1)
			equal(r, "channel", r.channel(), "card")
			r.expectMetric(`outcome="undelivered"} 1`)
		})
	}
}

func TestRetriesEndAndKeepTheTokenOutOfTheLog(t *testing.T) {
	r := ready(t, func(r *rig) { r.timing.callback = 300 * time.Millisecond })
	r.discord.Fail(loopback.Fault{Route: loopback.Callback, Hangup: true, Times: 100})
	r.ping()
	r.awaitLog("could not deliver a reply")
	if calls := r.discord.Calls(loopback.Callback); calls > 3 {
		t.Errorf("%d attempts", calls)
	}
}

func TestOneSlowEditHoldsUpNoOther(t *testing.T) {
	r := ready(t, impatient)
	release := make(chan struct{})
	defer close(release)
	r.discord.Fail(loopback.Fault{Route: loopback.WebhookEdit, Hold: release})
	r.slowly(chat.Public, chat.Reply{Message: board})
	r.discord.Slash(player, "ping")
	r.await("the first edit", func() bool { return r.discord.Calls(loopback.WebhookEdit) == 1 })
	r.slowly(chat.Public, chat.Reply{Message: remark("second")})
	equal(r, "reply", r.only(r.ping()).Text, "second")
}

func TestADeletedBoardIsPostedAgain(t *testing.T) {
	t.Parallel()
	for _, slow := range []bool{false, true} {
		t.Run(fmt.Sprint("slow=", slow), func(t *testing.T) {
			r := ready(t, func(r *rig) {
				if slow {
					impatient(r)
				}
			})
			message := r.post()
			r.discord.Delete(message.ID)
			moved := chat.Reply{Placement: chat.Replace, Message: remark("moved")}
			r.reply(moved)
			if slow {
				r.slowly(chat.Replace, moved)
			}
			r.click(message)
			equal(r, "channel", r.channel(), "moved")
		})
	}
}

func TestWhatCannotBeSentIsLeftOut(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		fault   loopback.Fault
		private bool
		lacking string
	}{
		"no Attach Files": {
			loopback.Fault{Status: http.StatusForbidden, Code: 50013, WithFiles: true}, false, "[attach_files]",
		},
		"no Send Messages": {
			loopback.Fault{Status: http.StatusForbidden, Code: 50013, Times: 2}, true, "[send_messages]",
		},
		"no access": {
			loopback.Fault{Status: http.StatusForbidden, Code: 50001, Times: 2}, true, "[view_channel]",
		},
		"too large": {
			loopback.Fault{Status: http.StatusRequestEntityTooLarge, Code: 40005, WithFiles: true}, false, "[]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := ready(t)
			test.fault.Route = loopback.Callback
			r.discord.Fail(test.fault)
			r.reply(chat.Reply{Message: pictured("board")})
			message := r.only(r.ping())
			equal(r, "private", message.Private(), test.private)
			equal(r, "text", message.Text, "board")

			r.reply(chat.Reply{Form: form}) // a form has no room for the notice
			r.ping()
			requests := r.reply(chat.Reply{Message: board})
			for _, want := range []string{test.lacking, "[]"} {
				r.ping()
				equal(r, "lacking", fmt.Sprint((<-requests).Lacking), want)
			}
		})
	}
}

func TestTheDefaultTimingKeepsItsPromises(t *testing.T) {
	d := defaultTiming
	g := defaultTiming.gateway
	for promise, kept := range map[string]bool{
		"a defer within 3 s":                  max(d.patience, d.formPatience) <= 2500*time.Millisecond,
		"a stop within 5 s":                   d.drain+d.flush+d.report <= 4500*time.Millisecond,
		"back from a stuck handshake in 20 s": g.Handshake+time.Second+g.IdentifyGap*5/4 <= 18*time.Second,
		"under 1000 identifies a day":         24*time.Hour/(g.LongestIdentifyPause*3/4) < 500,
	} {
		if !kept {
			t.Error("broken:", promise)
		}
	}
}

func TestNotifyPingsOneMemberInANewPublicMessage(t *testing.T) {
	r := ready(t)
	turn := notifying("12", withRows(remark("your turn, not <@13>'s"), nextRow))
	expect := func(what string, message loopback.Message, want string) {
		t.Helper()
		equal(r, what, fmt.Sprint(message.Pinged, strings.Count(message.Text, "<@12>")), want)
	}
	r.reply(chat.Reply{Message: turn, FollowUps: []chat.Message{turn}})
	reply := r.only(r.ping())
	expect("reply", reply, "[12] 1")
	expect("post", r.discord.History(player.Channel)[1], "[12] 1")
	expect("follow-up", r.pingAs(unseen).Messages[1], "[12] 1")

	r.reply(chat.Reply{Placement: chat.Private, Message: turn})
	expect("private reply", r.only(r.ping()), "[] 0")
	r.reply(chat.Reply{Placement: chat.Replace, Message: turn})
	equal(r, "edit", r.only(r.click(reply)).Text, turn.Plain().Text)

	full := strings.Repeat("x", chat.MaxText)
	r.reply(chat.Reply{Message: notifying("12", remark(full))})
	r.discord.Fail(badBody(loopback.Callback))
	equal(r, "a full plain message", r.only(r.ping()).Text, full)
}

func TestASlowReplyStillPings(t *testing.T) {
	r := ready(t, impatient)
	r.slowly(chat.Public, chat.Reply{Message: notifying("12", remark("your turn"))})
	r.ping()
	equal(r, "channel", r.channel(), "<@12>\nyour turn")
	equal(r, "pinged", fmt.Sprint(r.discord.History(player.Channel)[0].Pinged), "[12]")
}
