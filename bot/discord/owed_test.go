package discord

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/commands/chat"
)

func owed(name string) chat.Message { return chat.Message{Blocks: remark(name).Blocks, Owed: name} }

// oweFollowUps makes the bot owe two follow-ups, with a plain one between them, and returns what is reported.
func (r *rig) oweFollowUps(change func(*chat.Reply)) *transcript {
	reports := new(transcript)
	reply := chat.Reply{
		Message: remark("a"), FollowUps: []chat.Message{owed("b"), remark("plain"), owed("c")},
		Report: func(owed string, err error) { fmt.Fprintf(reports, "%s:%t ", owed, err == nil) },
	}
	if change != nil {
		change(&reply)
	}
	r.reply(reply)
	return reports
}

func TestEveryOwedMessageIsReportedOnce(t *testing.T) {
	t.Parallel()
	unencodable := withRows(owed("b"), chat.Row{Buttons: []chat.Button{{Style: -1}}})
	var (
		noFault      = loopback.Fault{}
		lostReply    = loopback.Fault{Route: loopback.Callback, Status: http.StatusNotFound, Code: 10062}
		forbidden    = loopback.Fault{Route: loopback.Callback, Status: http.StatusForbidden, Code: 50013}
		lostFollowUp = loopback.Fault{Route: loopback.ChannelPost, Status: http.StatusServiceUnavailable}
	)
	private := func(r *chat.Reply) { r.Placement = chat.Private }
	for name, test := range map[string]struct {
		change           func(*chat.Reply)
		fault            loopback.Fault
		reports, channel string
	}{
		"all is well":          {nil, noFault, "b:true c:true", "a|b|plain|c"},
		"a lost reply":         {nil, lostReply, "b:true c:true", "b|plain|c"},
		"a reply made private": {nil, forbidden, "b:true c:true", "b|plain|c"},
		"a lost follow-up":     {nil, lostFollowUp, "b:false c:false", "a|plain"},
		"a private reply":      {private, noFault, "b:true c:true", "b|plain|c"},
		"a form":               {func(r *chat.Reply) { r.Form = form }, noFault, "b:true c:true", "b|plain|c"},
		"a panic":              {func(r *chat.Reply) { r.FollowUps[0] = unencodable }, noFault, "b:false c:false", "a"},
	} {
		t.Run(name, func(t *testing.T) {
			r := ready(t, func(r *rig) { r.timing.delivery = 0 })
			reports := r.oweFollowUps(test.change)
			r.discord.Fail(test.fault)
			r.ping()
			equal(r, "reports", strings.TrimSpace(reports.String()), test.reports)
			equal(r, "channel", r.channel(), test.channel)
		})
	}
}

func TestOwedMessagesAreReportedBeforeAStopEnds(t *testing.T) {
	r := ready(t, func(r *rig) { r.timing.drain, r.timing.flush = 0, 0 })
	reports := r.oweFollowUps(nil)
	r.discord.Fail(loopback.Fault{Route: loopback.ChannelPost, Hold: make(chan struct{})})
	r.discord.Slash(player, "ping")
	r.await("the post", func() bool { return r.discord.Calls(loopback.ChannelPost) == 1 })
	r.stop()
	equal(r, "result", r.stopped(), nil)
	equal(r, "reports", reports.String(), "b:false c:false ")
}

func TestAFollowUpThatMayHaveLandedIsNotSentAgain(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]loopback.Fault{
		"502":    {Status: http.StatusBadGateway, Lands: true},
		"503":    {Status: http.StatusServiceUnavailable, Lands: true},
		"hangup": {Hangup: true, Lands: true},
		// This one surely has not, and is retried.
		"429": {Status: http.StatusTooManyRequests},
	} {
		t.Run(name, func(t *testing.T) {
			r := ready(t)
			reports := r.oweFollowUps(nil)
			fault.Route = loopback.WebhookPost
			r.discord.Fail(fault)
			r.pingAs(unseen)
			equal(r, "reports", reports.String(), "b:true c:true ")
			equal(r, "channel", r.channel(), "a|b|plain|c")
		})
	}
}
