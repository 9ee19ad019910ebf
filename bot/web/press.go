package web

import (
	"context"
	"slices"

	"pondbot/commands/chat"
)

// This file takes a request to the bot, and finds the place for its reply.

func (r *room) press(e exchange, t *tab) (outcome, error) {
	request, err := r.pressed(e, t)
	if err != nil {
		return outcome{}, err
	}
	return r.deliver(e, t, request, r.handle(e, request))
}

// handle sees a request through even if its page goes away, so that a move is never made and not shown.
func (r *room) handle(e exchange, request chat.Request) chat.Reply {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(e.Context()), patience)
	defer cancel()
	reply := r.bot.Handle(ctx, r.signed(e, request))
	for _, message := range reply.FollowUps {
		r.announce(e.seat.ID, message)
	}
	if reply.MemberErased || (e.seat.Host && len(reply.FollowUps) > 0) {
		r.corrections.Add(1)
	}
	return reply
}

// answerTyped keeps a refusal next to what was typed, which can then be mended.
func (r *room) answerTyped(e exchange, t *tab, request chat.Request) (outcome, error) {
	reply := r.handle(e, request)
	if reply.Outcome != chat.Answered && reply.Subject == "" && isWordsAlone(reply.Message) {
		return outcome{}, refusal{e.say.Words(r.card(e, sight{message: reply.Message}))}
	}
	return r.deliver(e, t, request, reply)
}

func (r *room) deliver(e exchange, t *tab, request chat.Request, reply chat.Reply) (outcome, error) {
	t.mu.Lock()
	shown := t.post
	t.mu.Unlock()
	// The answer to a question takes its place, as its buttons have done their job.
	isOnShown := shown != nil && shown.ID == request.Origin.ID
	isAnswer := isOnShown && shown.Private && reply.Outcome == chat.Answered && !has(shown.Message, chat.Heading)
	replaces := isOnShown && (reply.Placement == chat.Replace || isAnswer)

	switch {
	case reply.Form != nil:
		return outcome{dialog: e.say.Form(*reply.Form, openerOf(e, request))}, nil
	case reply.MemberErased:
		r.posts.Erase(e.seat.Member)
		r.tabs.forget(e.seat.ID)
		return outcome{}, r.seats.Reload()
	case reply.Subject != "":
		return outcome{shows: new(sightOf(reply.Message)), replaces: replaces}, nil
	case reply.About != "":
		seen := r.lookAround(e, placeOf(reply.About))
		isGone := reply.Outcome != chat.Answered
		return outcome{shows: &seen, replaces: replaces || isGone, note: r.remark(e, request, reply)}, nil
	case reply.Outcome != chat.Answered || (isWordsAlone(reply.Message) && !replaces):
		return outcome{note: r.note(e, reply.Message)}, nil
	}
	if reply.Placement == chat.Replace {
		if post := r.posts.Edit(request.Origin.ID, reply.Message); post != nil {
			return outcome{shows: new(sightOfPost(post))}, nil
		}
	}
	post := r.posts.Add(e.seat.ID, reply.Placement != chat.Public, reply.Message)
	return outcome{shows: new(sightOfPost(post)), replaces: replaces}, nil
}

// note draws a message that hides nothing. One with controls or files is kept, so that those work.
func (r *room) note(e exchange, message chat.Message) string {
	seen := sight{message: message}
	if !isWordsAlone(message) {
		seen = sightOfPost(r.posts.Add(e.seat.ID, true, message))
	}
	return e.say.Note(r.card(e, seen))
}

// remark has the words of a reply that are for its caller alone, such as a round's seed or why a tap came too late.
func (r *room) remark(e exchange, request chat.Request, reply chat.Reply) string {
	if reply.Placement != chat.Private || (request.Command == "" && reply.Outcome == chat.Answered) {
		return ""
	}
	lines := slices.DeleteFunc(reply.Blocks, func(b chat.Block) bool { return b.Kind != chat.Lines })
	return r.note(e, chat.Message{Blocks: lines})
}

func has(message chat.Message, kind chat.BlockKind) bool {
	return slices.ContainsFunc(message.Blocks, func(b chat.Block) bool { return b.Kind == kind })
}

func isWordsAlone(message chat.Message) bool {
	return !has(message, chat.Heading) && !has(message, chat.Controls) && !has(message, chat.Attached)
}
