package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"pondbot/commands"
	"pondbot/commands/chat"
)

// Outcomes that only the front end can know of.
const (
	undelivered chat.Outcome = "undelivered" // handled, but Discord did not take the reply
	dropped     chat.Outcome = "dropped"     // not handled at all
)

const (
	unknownCommand = "unknown"
	suggestions    = "suggestions"
	// handlerTime is far beyond any handler's needs, and well within a token's life.
	handlerTime = 2 * time.Minute
	// playedMemory is how many of the latest interactions are known again if Discord repeats them.
	playedMemory = 25_000
)

// accept starts answering an interaction, and returns at once.
func (s *server) accept(payload []byte) {
	arrived := time.Now()
	if !s.inFlight.start(func() { s.answer(payload, arrived) }) {
		s.Monitor.Interaction(unknownCommand, string(dropped), 0)
	}
}

// answer takes one interaction from its payload to its last follow-up.
func (s *server) answer(payload []byte, arrived time.Time) {
	name := unknownCommand
	outcome := dropped
	defer func() {
		if cause := recover(); cause != nil {
			outcome = chat.Failed
			s.logPanic(name, cause)
		}
		took := time.Since(arrived)
		s.Monitor.Interaction(name, string(outcome), took)
		s.Log.Debug("interaction", "command", name, "outcome", outcome, "took", took)
	}()

	in := decodeInteraction(payload)
	if in.Token == "" || !answerable(in.Type) {
		s.Log.Warn("ignored an interaction that cannot be answered", "type", int(in.Type))
		return
	}
	if !s.admit(in) {
		return
	}
	request := in.request(s.downloads)
	exchange := s.newExchange(in, request, arrived)
	if in.Type == discordgo.InteractionApplicationCommandAutocomplete {
		name = suggestions
		outcome = s.suggest(exchange, request)
		return
	}
	denied, _ := s.courier.denials.take(request.Channel)
	request.Lacking = exchange.place.remedies(denied)
	plan := s.Bot.Plan(request)
	name = cmp.Or(plan.Name, name)

	reply := s.handle(exchange, request, plan)
	outcome = cmp.Or(reply.Outcome, chat.Answered)
	if err := s.finish(exchange, reply, denied); err != nil {
		outcome = undelivered
		s.Log.Warn("could not deliver a reply", "command", name, "error", err)
	}
}

// admit reports whether to play an interaction:
// not if Discord has delivered it before, nor if nobody could be shown the move.
func (s *server) admit(in *interaction) bool {
	if in.Guild != "" && !in.foreign() {
		s.membership.confirm(in.Guild)
	}
	id, err := strconv.ParseUint(in.ID, 10, 64)
	repeated := err == nil && s.played.put(id, struct{}{}, time.Now().Add(tokenLife))
	return !repeated && !s.reach.muted()
}

func answerable(kind discordgo.InteractionType) bool {
	return kind >= discordgo.InteractionApplicationCommand && kind <= discordgo.InteractionModalSubmit
}

// handle runs the handler, and asks Discord for more time if it is slow.
func (s *server) handle(exchange *exchange, request chat.Request, plan chat.Plan) (reply chat.Reply) {
	patience := s.timing.patience
	if plan.MayOpenForm {
		patience = s.timing.formPatience
	}
	asked := make(chan struct{})
	timer := time.AfterFunc(time.Until(exchange.arrived.Add(patience)), func() {
		defer close(asked)
		exchange.askForTime(s.inFlight.sending, plan.Placement)
	})
	defer func() {
		if !timer.Stop() {
			<-asked
		}
		if cause := recover(); cause != nil {
			s.logPanic(plan.Name, cause)
			reply = chat.Reply{Placement: chat.Private, Outcome: chat.Failed}
			reply.Message = remark(commands.Phrase(request.UserLocale, "general.sorry"))
		}
	}()
	ctx, cancel := context.WithTimeout(s.inFlight.working, handlerTime)
	defer cancel()
	return s.Bot.Handle(ctx, request)
}

// finish delivers the reply, and then its follow-ups even if the reply was lost. The reply tells of the denials.
func (s *server) finish(exchange *exchange, reply chat.Reply, denied denials) error {
	owed := owedIn(reply)
	defer owed.abandon()
	ctx := s.inFlight.sending
	via := destination{place: exchange.place}
	err := exchange.deliver(ctx, reply)
	if err != nil || reply.Form != nil {
		// With no message shown, nobody has been told what is lacking,
		// and a follow-up might fill a private placeholder.
		s.courier.noteDenials(via.channel, denied)
	} else {
		via.hook = exchange.hook
		s.courier.destinations.put(via.channel, via, via.hook.expiry())
	}
	for _, message := range reply.FollowUps {
		err = errors.Join(err, owed.send(message, func() error { return s.courier.post(ctx, via, message) }))
	}
	return err
}

// remark is a message of the front end's own.
func remark(text string) chat.Message {
	return chat.Message{Blocks: []chat.Block{{Spans: []chat.Span{{Text: text}}}}}
}

func (s *server) logPanic(command string, cause any) {
	s.Log.Error("panic while answering", "command", command, "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
}
