package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"

	"pondbot/bot/discord/internal/encode"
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
	// originForm is how the origin is written.
	originForm underlying
	place      place
	hook       *webhook

	// answered is set once Discord has taken the one callback that it allows.
	answered bool
	// deferred is set once a defer has been sent, and promised is where that said the reply would go.
	deferred bool
	promised chat.Placement
}

func (s *server) newExchange(in *interaction, request chat.Request, arrived time.Time) *exchange {
	return &exchange{
		server: s, id: in.ID, arrived: arrived, origin: request.Origin, originForm: in.Message.form(),
		place: in.place(),
		hook: &webhook{
			application: in.Application, token: in.Token, issued: arrived,
			client: s.client, renderer: s.renderer, retryFor: s.timing.delivery,
		},
	}
}

type callbackBody struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

// callback gives the interaction its first answer.
func (x *exchange) callback(ctx context.Context, body callbackBody) error {
	_, err := x.postCallback(ctx, "", rest.Encode(body))
	return err
}

// postCallback returns the message too, if the query asks for it.
func (x *exchange) postCallback(ctx context.Context, query string, body rest.Body) (sentMessage, error) {
	response, err := x.client.Do(ctx, rest.Call{
		Method: http.MethodPost, Path: "interactions/" + x.id + "/" + x.hook.token + "/callback" + query,
		Secret: x.hook.token, Body: body, RetryUntil: x.arrived.Add(x.timing.callback),
	})
	x.answered = err == nil
	var result struct {
		Resource struct {
			Message sentMessage `json:"message"`
		} `json:"resource"`
	}
	if len(response) > 0 {
		_ = json.Unmarshal(response, &result) // without its ID the message has been sent all the same
	}
	return result.Resource.Message, err
}

// askForTime defers. If that fails, the reply is still tried as a callback, which reports the trouble.
func (x *exchange) askForTime(ctx context.Context, placement chat.Placement) {
	body := callbackBody{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource}
	x.promised = x.possible(placement)
	switch x.promised {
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
		return x.courier.sendWhatFits(x.place.channel, reply.Message, func(message chat.Message) error {
			return x.send(ctx, placement, message)
		})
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
		return x.callback(ctx, callbackBody{discordgo.InteractionResponseModal, encode.Form(form)})
	}
	if x.promised == chat.Replace {
		return errLateForm
	}
	return errors.Join(errLateForm, x.hook.delete(ctx, original))
}

func (x *exchange) send(ctx context.Context, placement chat.Placement, message chat.Message) error {
	if !x.answered {
		sent, err := x.answerWith(ctx, placement, message)
		if !x.deferred || rest.Failure(err).Code != rest.CodeAlreadyAcknowledged {
			x.noteOriginal(placement, message, sent, err)
			return err
		}
		x.answered = true // the defer that seemed to fail did arrive
	}
	return x.keepPromise(ctx, placement, message)
}

// answerWith sends a message as the callback. One that Discord refuses leaves the interaction open for another.
func (x *exchange) answerWith(
	ctx context.Context, placement chat.Placement, message chat.Message,
) (sent sentMessage, err error) {
	over := x.originForm
	wrap := func(body encode.MessageBody) any {
		return callbackBody{discordgo.InteractionResponseUpdateMessage, body}
	}
	if placement != chat.Replace {
		over = nothing
		wrap = func(body encode.MessageBody) any {
			body = body.New(placement == chat.Private)
			return callbackBody{discordgo.InteractionResponseChannelMessageWithSource, body}
		}
	}
	query := ""
	if placement == chat.Public && x.keepsToken(message) {
		query = "?with_response=true"
	}
	err = x.renderer.send(message, over, carrier{wrap, func(body rest.Body) (err error) {
		sent, err = x.postCallback(ctx, query, body)
		return err
	}})
	return sent, err
}

// keepPromise sends a message after a defer, which may have promised another placement.
func (x *exchange) keepPromise(ctx context.Context, placement chat.Placement, message chat.Message) error {
	placeholder := x.promised != chat.Replace
	over := x.originForm
	if placeholder {
		over = nothing
	}
	if placeholder && placement == chat.Replace {
		placement = x.beside() // the origin is out of this token's reach
	}
	// Filling the placeholder is an edit, which cannot ping.
	pings := placement == chat.Public && (message.Notify != "" || message.NotifyRole != "")
	if placement == x.promised && !pings {
		sent, err := x.hook.edit(ctx, original, over, message)
		if !placeholder || rest.Failure(err).Code != rest.CodeUnknownMessage {
			x.noteOriginal(placement, message, sent, err)
			return err
		}
	} else if placeholder {
		// A follow-up would fill the placeholder and be seen by the wrong people, so that is filled first.
		_, err := x.hook.edit(ctx, original, over, remark("…"))
		if err != nil && rest.Failure(err).Code != rest.CodeUnknownMessage {
			return err
		}
		defer x.hook.delete(ctx, original) //nolint:errcheck // at worst three dots stay
	}
	if placement == chat.Private {
		_, err := x.hook.post(ctx, message, true)
		return err
	}
	return x.courier.post(ctx, destination{x.place, x.hook}, message)
}

// noteOriginal tells the courier what it may need of a write to the interaction's original message.
func (x *exchange) noteOriginal(placement chat.Placement, message chat.Message, sent sentMessage, err error) {
	if placement == chat.Private || placement == chat.Replace && x.origin.Private || sent.private() {
		return
	}
	switch {
	case err != nil, !x.keepsToken(message):
	case placement == chat.Public && sent.ID != "":
		x.courier.editors.put(sent.ID, editor{x.hook, original}, x.hook.expiry())
	case placement == chat.Replace:
		x.courier.editors.put(x.origin.ID, editor{x.hook, original}, x.hook.expiry())
	}
}

// keepsToken reports whether later edits of a reply are to go through its token, which costs memory and an answer
// to read. They are where the channel may be closed to the bot, and for a card, whose many edits would
// otherwise count against the global rate limit.
func (x *exchange) keepsToken(message chat.Message) bool {
	return message.CardOf != "" || !x.place.surelyOpen()
}

// uploadSize counts the text too, as a long one is sent as a file.
func uploadSize(message chat.Message) (size int) {
	for _, block := range message.Blocks {
		size += len(block.File.Data)
		for _, span := range block.Spans {
			size += len(span.Text)
		}
	}
	return size
}
