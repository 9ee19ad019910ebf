package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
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
	// handlerTime is far beyond any handler's needs, and well within a token's life.
	handlerTime = 2 * time.Minute
)

// accept starts answering an interaction, and returns at once.
func (s *server) accept(payload []byte) {
	arrived := time.Now()
	if !s.flights.start(func() { s.answer(payload, arrived) }) {
		s.Monitor.Interaction(unknownCommand, string(dropped), 0)
	}
}

// answer takes one interaction from its payload to its last follow-up.
func (s *server) answer(payload []byte, arrived time.Time) {
	name, outcome := unknownCommand, dropped
	defer func() {
		if cause := recover(); cause != nil {
			outcome = chat.Failed
			s.logPanic(name, cause)
		}
		took := time.Since(arrived)
		s.Monitor.Interaction(name, string(outcome), took)
		s.Log.Debug("interaction", "command", name, "outcome", outcome, "took", took)
	}()

	var in interaction
	// A field of a surprising type is skipped and the others are still decoded, so only the token is checked.
	if _ = json.Unmarshal(payload, &in); in.Token == "" || !answerable(in.Type) {
		s.Log.Warn("ignored an interaction that cannot be answered", "type", int(in.Type))
		return
	}
	request := in.request(s.downloads)
	request.Lacking = s.courier.takeLacking(request.Channel)
	plan := s.Bot.Plan(request)
	name = cmp.Or(plan.Name, name)

	exchange := s.newExchange(&in, request, arrived)
	reply := s.handle(exchange, request, plan)
	outcome = cmp.Or(reply.Outcome, chat.Answered)
	if err := s.finish(exchange, request, reply); err != nil {
		outcome = undelivered
		s.Log.Warn("could not deliver a reply", "command", name, "error", err)
	}
}

func answerable(kind discordgo.InteractionType) bool {
	return kind == discordgo.InteractionApplicationCommand || kind == discordgo.InteractionMessageComponent || kind == discordgo.InteractionModalSubmit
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
		exchange.askForTime(s.flights.sending, plan.Placement)
	})
	defer func() {
		if !timer.Stop() {
			<-asked
		}
		if cause := recover(); cause != nil {
			s.logPanic(plan.Name, cause)
			reply = chat.Reply{Placement: chat.Private, Outcome: chat.Failed}
			reply.Text = commands.Phrase(request.UserLocale, "general.sorry")
		}
	}()
	ctx, cancel := context.WithTimeout(s.flights.working, handlerTime)
	defer cancel()
	return s.Bot.Handle(ctx, request)
}

// finish delivers the reply, and then its follow-ups even if the reply was lost.
func (s *server) finish(exchange *exchange, request chat.Request, reply chat.Reply) error {
	hook := exchange.hook
	err := exchange.deliver(s.flights.sending, reply)
	if err == nil && reply.Form == nil {
		s.courier.remember(exchange.place, hook.credentials)
	} else {
		// With no message shown, nobody has been told what is lacking, and a follow-up might fill a private placeholder.
		s.courier.noteLacking(request.Channel, request.Lacking...)
		hook = nil
	}
	for _, message := range reply.FollowUps {
		err = errors.Join(err, s.courier.post(s.flights.sending, exchange.place, hook, message))
	}
	return err
}

func (s *server) logPanic(command string, cause any) {
	s.Log.Error("panic while answering", "command", command, "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
}
