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
			s.Log.Error("panic while answering", "command", name, "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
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
	err := exchange.deliver(s.flights.sending, reply)
	if err == nil && reply.Form == nil {
		s.courier.remember(exchange.place, exchange.hook.credentials)
	} else {
		s.courier.noteLacking(request.Channel, request.Lacking...) // nobody has been told yet
	}
	for _, message := range reply.FollowUps {
		err = errors.Join(err, exchange.followUp(s.flights.sending, message))
	}
	if err != nil {
		outcome = undelivered
		s.Log.Warn("could not deliver a reply", "command", name, "error", err)
	}
}

func answerable(kind discordgo.InteractionType) bool {
	return kind == discordgo.InteractionApplicationCommand || kind == discordgo.InteractionMessageComponent || kind == discordgo.InteractionModalSubmit
}

// handle runs the handler, and asks Discord for more time if it is slow.
func (s *server) handle(exchange *exchange, request chat.Request, plan chat.Plan) chat.Reply {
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
	}()
	ctx, cancel := context.WithTimeout(s.flights.working, handlerTime)
	defer cancel()
	return s.Bot.Handle(ctx, request)
}
