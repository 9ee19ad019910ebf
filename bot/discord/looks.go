package discord

import (
	"log/slog"
	"sync/atomic"

	"pondbot/bot/discord/internal/encode"
	"pondbot/bot/discord/internal/rest"
	"pondbot/commands/chat"
)

// replaced is what a message is written over.
type replaced int

const (
	nothing replaced = iota // or a defer's placeholder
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

// looks gives each message the best look that Discord will take.
type looks struct {
	log *slog.Logger
	// The maps are replaced whole and never changed.
	emojis   atomic.Pointer[map[string]encode.Emoji]
	commands atomic.Pointer[map[string]string]
	// doubted is signalled when Discord refuses a layout, which it does if an emoji has been deleted.
	doubted chan struct{}
}

func newLooks(log *slog.Logger) *looks {
	l := &looks{log: log, doubted: make(chan struct{}, 1)}
	l.emojis.Store(new(map[string]encode.Emoji))
	l.commands.Store(new(map[string]string))
	return l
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
func (l *looks) send(message chat.Message, over replaced, via carrier) error {
	for {
		err := l.sendInSomeForm(message, over, via)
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
		l.log.Warn("Discord refused a message; sending it with fewer files", "error", err)
		message = simpler
	}
}

// sendInSomeForm sends the message's layout and, if Discord refuses that, its plain form.
func (l *looks) sendInSomeForm(message chat.Message, over replaced, via carrier) error {
	registry := encode.Registry{Emojis: *l.emojis.Load(), Commands: *l.commands.Load()}
	err := via.carry(registry.Layout(message))
	if !rest.Failure(err).BadBody() {
		return err
	}
	l.log.Warn("Discord refused a layout; sending the plain form", "error", err)
	offer(l.doubted, struct{}{})
	for _, form := range plainForms[over] {
		err = via.carry(form(message))
		if !rest.Failure(err).BadBody() {
			break
		}
	}
	return err
}
