package discord

import (
	"log/slog"
	"sync/atomic"

	"pondbot/bot/discord/internal/encode"
	"pondbot/bot/discord/internal/rest"
	"pondbot/commands/chat"
)

// underlying is what a message is written over.
type underlying int

const (
	nothing underlying = iota // or a defer's placeholder
	plainMessage
	laidOutMessage
	unseenMessage // which may be either
)

type encoder func(chat.Message) encode.MessageBody

// plainForms lists the ways to write a plain form over each thing, the likeliest to be taken first.
var plainForms = [...][]encoder{
	nothing:        {encode.Plain},
	plainMessage:   {encode.Plain, encode.PlainLaidOut}, // another click may have laid it out since
	laidOutMessage: {encode.PlainLaidOut},
	unseenMessage:  {encode.PlainLaidOut, encode.Plain},
}

// renderer sends each message in the richest form that Discord will take.
type renderer struct {
	log *slog.Logger
	// The maps are replaced whole and never changed.
	emojis   atomic.Pointer[map[string]encode.Emoji]
	commands atomic.Pointer[map[string]string]
	// doubted is signalled when Discord refuses a layout, which it does if an emoji has been deleted.
	doubted chan struct{}
}

func newRenderer(log *slog.Logger) *renderer {
	r := &renderer{log: log, doubted: make(chan struct{}, 1)}
	r.emojis.Store(new(map[string]encode.Emoji))
	r.commands.Store(new(map[string]string))
	return r
}

// carrier is one way to get a message to Discord.
type carrier struct {
	// wrap makes the payload that the route takes.
	wrap func(encode.MessageBody) any
	call func(rest.Body) error
}

// asEdit is the wrap of a route that takes the body as it is made.
func asEdit(body encode.MessageBody) any { return body }

func (c carrier) carry(body encode.MessageBody) error { return c.call(c.encode(body)) }

func (c carrier) encode(body encode.MessageBody) rest.Body {
	encoded := rest.Encode(c.wrap(body), body.Files...)
	if lighter := body.Lighter; lighter != nil {
		encoded.Lighter = func() rest.Body { return c.encode(lighter()) }
	}
	return encoded
}

// send sends a message. If Discord refuses it in every form, it goes without its pictures, and then without any file.
func (r *renderer) send(message chat.Message, over underlying, via carrier) error {
	for {
		err := r.sendInSomeForm(message, over, via)
		if !rest.Failure(err).BadBody() {
			return err
		}
		simpler, changed := encode.WithoutPictures(message)
		if !changed {
			simpler, changed = encode.WithoutFiles(message)
		}
		if !changed || len(simpler.Blocks) == 0 {
			return err
		}
		r.log.Warn("Discord refused a message; sending it with fewer files", "error", err)
		message = simpler
	}
}

// sendInSomeForm sends the message's layout and, if Discord refuses that, its plain form.
func (r *renderer) sendInSomeForm(message chat.Message, over underlying, via carrier) error {
	registry := encode.Registry{Emojis: *r.emojis.Load(), Commands: *r.commands.Load()}
	err := via.carry(registry.Layout(message))
	if !rest.Failure(err).BadBody() {
		return err
	}
	r.log.Warn("Discord refused a layout; sending the plain form", "error", err)
	offer(r.doubted, struct{}{})
	for _, form := range plainForms[over] {
		err = via.carry(form(message))
		if !rest.Failure(err).BadBody() {
			break
		}
	}
	return err
}
