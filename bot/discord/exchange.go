package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"pondbot/bot/discord/internal/rest"
	"pondbot/commands/chat"
)

const (
	// original names an interaction's own reply or, after an update, the message that was clicked.
	original = "@original"
	// An upload above slowUpload might not arrive in three seconds, so it follows a defer.
	slowUpload = 256 << 10
)

var errLateForm = errors.New("a form was ready only after Discord had been asked for more time")

// exchange is the delivery of one interaction's reply.
type exchange struct {
	*server
	id      string
	arrived time.Time
	origin  chat.Origin
	place   place
	hook    *webhook

	// answered is set once Discord has taken the one callback that it allows.
	answered bool
	// deferred is set once a defer has been sent, and promised is where that said the reply would go.
	deferred bool
	promised chat.Placement
}

func (s *server) newExchange(in *interaction, request chat.Request, arrived time.Time) *exchange {
	return &exchange{
		server: s, id: in.ID, arrived: arrived, origin: request.Origin,
		place: place{request.Channel, in.inThread()},
		hook:  s.courier.newWebhook(credentials{in.Application, in.Token, arrived}),
	}
}

type callbackBody struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

func (x *exchange) callback(ctx context.Context, body callbackBody, files ...chat.File) error {
	_, err := x.client.Do(ctx, rest.Call{
		Method: http.MethodPost, Path: "interactions/" + x.id + "/" + x.hook.token + "/callback", Secret: x.hook.token,
		Body: rest.Encode(body, files...), RetryUntil: x.arrived.Add(x.timing.callback),
	})
	x.answered = err == nil
	return err
}

// askForTime defers. If that fails, the reply is still tried as a callback, which reports the trouble.
func (x *exchange) askForTime(ctx context.Context, placement chat.Placement) {
	body := callbackBody{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource}
	switch x.promised = x.possible(placement); x.promised {
	case chat.Replace:
		body.Type = discordgo.InteractionResponseDeferredMessageUpdate
	case chat.Private:
		body.Data = struct {
			Flags discordgo.MessageFlags `json:"flags"`
		}{discordgo.MessageFlagsEphemeral}
	}
	x.deferred = true
	_ = x.callback(ctx, body)
}

// possible makes a new message of a Replace that has nothing to replace.
func (x *exchange) possible(placement chat.Placement) chat.Placement {
	if placement == chat.Replace && x.origin.ID == "" {
		return chat.Public
	}
	return placement
}

// beside is the placement of a new message for those who can see the origin.
func (x *exchange) beside() chat.Placement {
	if x.origin.Private {
		return chat.Private
	}
	return chat.Public
}

// deliver sends the reply, or as much of it as Discord will take.
func (x *exchange) deliver(ctx context.Context, reply chat.Reply) error {
	if reply.Form != nil {
		return x.openForm(ctx, reply.Form)
	}
	placement := x.possible(reply.Placement)
	if !x.deferred && uploadSize(reply.Message) > slowUpload {
		x.askForTime(ctx, placement)
	}
	send := func(placement chat.Placement) error {
		return x.courier.sendWhatFits(x.place, reply.Message, func(message chat.Message) error { return x.send(ctx, placement, message) })
	}
	err := send(placement)
	switch failure := rest.Failure(err); {
	case failure.Code == rest.CodeUnknownMessage && placement == chat.Replace:
		return send(x.beside())
	case failure.Forbidden() && placement != chat.Private:
		return send(chat.Private)
	}
	return err
}

func (x *exchange) openForm(ctx context.Context, form *chat.Form) error {
	if !x.answered {
		return x.callback(ctx, callbackBody{discordgo.InteractionResponseModal, encodeForm(form)})
	}
	if x.promised == chat.Replace {
		return errLateForm
	}
	return errors.Join(errLateForm, x.hook.delete(ctx, original))
}

func (x *exchange) send(ctx context.Context, placement chat.Placement, message chat.Message) error {
	if !x.answered {
		body := callbackBody{discordgo.InteractionResponseChannelMessageWithSource, encodeMessage(message, placement == chat.Private)}
		if placement == chat.Replace {
			body.Type = discordgo.InteractionResponseUpdateMessage
		}
		err := x.callback(ctx, body, message.Files...)
		if !x.deferred || rest.Failure(err).Code != rest.CodeAlreadyAcknowledged {
			return err
		}
		x.answered = true // the defer that seemed to fail did arrive
	}
	return x.keepPromise(ctx, placement, message)
}

// keepPromise sends a message after a defer, which may have promised another placement.
func (x *exchange) keepPromise(ctx context.Context, placement chat.Placement, message chat.Message) error {
	placeholder := x.promised != chat.Replace
	if placeholder && placement == chat.Replace {
		placement = x.beside() // the origin is out of this token's reach
	}
	if placement == x.promised {
		err := x.hook.edit(ctx, original, message)
		if !placeholder || rest.Failure(err).Code != rest.CodeUnknownMessage {
			return err
		}
	} else if placeholder {
		// A follow-up would fill the placeholder and be seen by the wrong people, so that is filled first.
		err := x.hook.edit(ctx, original, chat.Message{Text: "…"})
		if err != nil && rest.Failure(err).Code != rest.CodeUnknownMessage {
			return err
		}
		defer x.hook.delete(ctx, original) //nolint:errcheck // at worst three dots stay
	}
	_, err := x.hook.post(ctx, message, placement == chat.Private)
	return err
}

func uploadSize(message chat.Message) (size int) {
	for _, file := range message.Files {
		size += len(file.Data)
	}
	return size
}
