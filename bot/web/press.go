package web

import (
	"context"
	"net/http"
	"slices"

	"pondbot/bot/web/internal/channel"
	"pondbot/commands"
	"pondbot/commands/chat"
)

func (r *room) press(v visit) error {
	control, values := v.PostForm.Get("control"), v.PostForm["value"]
	post, visible := r.channel.Find(v.seat.ID, v.PostForm.Get("post"))
	if !visible || !post.Offers(control, values) {
		return errNotShown
	}
	if slices.Equal(values, []string{""}) {
		values = nil // none of the channels or roles
	}
	return r.answer(v, chat.Request{Control: control, Values: values, Origin: chat.Origin{ID: post.ID, Private: post.Private}})
}

// signed says who asks, and where. Nothing in that comes from the page.
func (v visit) signed(request chat.Request) chat.Request {
	request.Member, request.Moderator, request.Manager = v.seat.Member, v.seat.Host, v.seat.Host
	request.Server, request.Channel, request.UserLocale = channel.ID, channel.ID, v.say.Tag
	return request
}

// handle sees a request through even if its page goes away, so that a move is never made and not shown.
func (r *room) handle(v visit, request chat.Request) chat.Reply {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(v.Context()), patience)
	defer cancel()
	return r.bot.Handle(ctx, v.signed(request))
}

func (r *room) answer(v visit, request chat.Request) error {
	return r.deliver(v, request, r.handle(v, request))
}

// answerTyped keeps a refusal next to what was typed, which can then be mended.
func (r *room) answerTyped(v visit, request chat.Request) error {
	reply := r.handle(v, request)
	plain := reply.Plain()
	if reply.Outcome == chat.Answered || len(plain.Rows)+len(plain.Files)+len(reply.FollowUps) > 0 {
		return r.deliver(v, request, reply)
	}
	v.respond(http.StatusUnprocessableEntity, v.say.Refusal(channel.Prepare(reply.Message)))
	return nil
}

func (r *room) deliver(v visit, request chat.Request, reply chat.Reply) error {
	if reply.Form != nil {
		r.channel.ShowForm(v.seat.ID, channel.OpenForm{Form: *reply.Form, Origin: request.Origin})
		return v.show(v.say.Form(*reply.Form))
	}
	if reply.MemberErased {
		err := r.roster.Reload()
		r.channel.Erase(v.seat.ID, commands.Phrase(v.say.Tag, "general.someone"))
		return r.changed(v, err)
	}
	r.channel.Deliver(v.signed(request), reply)
	return v.done()
}

func arranging(arrange func(member string)) route {
	return func(v visit) error {
		arrange(v.seat.ID)
		return v.done()
	}
}
