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

// send makes a call with the message's layout and, if Discord refuses that, with its plain form.
func (l *looks) send(message chat.Message, over replaced, call func(encode.MessageBody) error) error {
	err := call(encode.Registry{Emojis: *l.emojis.Load(), Commands: *l.commands.Load()}.Layout(message))
	if !rest.Failure(err).BadBody() {
		return err
	}
	l.log.Warn("Discord refused a layout; sending the plain form", "error", err)
	offer(l.doubted, struct{}{})
	for _, form := range plainForms[over] {
		if err = call(form(message)); !rest.Failure(err).BadBody() {
			break
		}
	}
	return err
}
