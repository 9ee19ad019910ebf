package commands

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// maxConflicts is how often a handler is run again after losing a race for a board.
const maxConflicts = 100

// Plan tells what the reply to a request will be like.
func (b *Bot) Plan(request chat.Request) chat.Plan { return b.router.find(request).Plan }

// Handle answers a request. Whatever the reply confirms is on disk by then.
func (b *Bot) Handle(ctx context.Context, request chat.Request) chat.Reply {
	route := b.router.find(request)
	c := b.world.NewCall(ctx, request, route.Placement, b.newRand())
	if request.Completing != "" {
		return chat.Reply{Placement: chat.Private, Suggestions: route.suggest(c), Outcome: chat.Answered}
	}

	reply, err := b.run(c, route)
	if err != nil {
		reply = b.explain(c, route, err)
	}
	if reply.Outcome == "" {
		reply.Outcome = chat.Answered
	}
	if reply.Form == nil {
		reply.FollowUps = append(b.jobs.Carry(c), reply.FollowUps...)
		say := c.Say
		if reply.Placement == chat.Private {
			say = c.ToUser
		}
		reply.Message = show.Above(lackingNotice(say, request.Lacking), reply.Message)
	}
	if request.Reports && len(reply.FollowUps) > 0 {
		reply.Report = b.jobs.Reporter(request.Channel)
	}
	b.store.Flush(ctx)
	return reply
}

func (b *Bot) run(c *play.Call, route route) (reply chat.Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if !b.settings.NoRateLimit && !b.rates.allow(c.Member.ID) {
		return reply, c.Limit("general.too_fast")
	}
	if err := c.Check(route.options); err != nil {
		return reply, err
	}
	for range maxConflicts {
		reply, err = route.run(c)
		if !errors.Is(err, play.ErrConflict) {
			return reply, err
		}
	}
	return reply, c.Limit("general.busy")
}

// answerAgain runs a request that its member has confirmed. The message that they first pressed can no longer be
// replaced, so the reply goes where the question's button says.
func (b *Bot) answerAgain(c *play.Call) (chat.Reply, error) {
	return b.router.find(c.Request.Request).run(c)
}

// explain turns a handler's error into what the caller is told.
func (b *Bot) explain(c *play.Call, route route, err error) chat.Reply {
	switch {
	case errors.Is(err, store.ErrChannelFull):
		err = c.Limit("general.channel_full", text.Int("limit", store.MaxChannelGames))
	case errors.Is(err, store.ErrTooManyGames):
		err = c.Limit("general.full")
	case errors.Is(err, store.ErrDiskFull):
		err = c.Limit("general.disk_full")
	case errors.Is(err, store.ErrUnwritable):
		err = c.Limit("general.not_saved")
	}
	if interruption, ok := errors.AsType[*play.Interruption](err); ok {
		return interruption.Reply
	}
	b.settings.Log.Error("a handler failed", "command", route.Name, "error", err)
	return chat.Reply{Placement: chat.Private, Message: show.Note(c.ToUser.Text("general.sorry")), Outcome: chat.Failed}
}

func lackingNotice(say text.Language, lacking []chat.Permission) show.Part {
	if len(lacking) == 0 {
		return nil
	}
	var names []string
	for _, permission := range lacking {
		names = append(names, text.Bold(say.Text(text.Variant("general.permission_", permission))))
	}
	return show.Text(say.Text("general.lacking", text.Str("permissions", say.List(names))))
}
