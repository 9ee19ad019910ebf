package discord

import (
	"errors"

	"pondbot/commands/chat"
)

var (
	errHeldBack = errors.New("held back, as an earlier message has not been delivered")
	errCutShort = errors.New("the delivery was cut short")
)

// owedMessages keeps a reply's Owed follow-ups in order, and reports on each exactly once.
type owedMessages struct {
	report     func(owed string, err error)
	unreported []string
	failed     bool
}

func owedIn(reply chat.Reply) *owedMessages {
	owed := &owedMessages{report: reply.Report}
	for _, message := range reply.FollowUps {
		if message.Owed != "" {
			owed.unreported = append(owed.unreported, message.Owed)
		}
	}
	return owed
}

// send delivers the reply's next message, unless it is owed and would overtake an owed one that has failed.
func (o *owedMessages) send(message chat.Message, deliver func() error) error {
	if message.Owed == "" {
		return deliver()
	}
	err := errHeldBack
	if !o.failed {
		err = deliver()
	}
	o.reportNext(err)
	return err
}

// abandon reports the messages that a panic has left unsent.
func (o *owedMessages) abandon() {
	for len(o.unreported) > 0 {
		o.reportNext(errCutShort)
	}
}

func (o *owedMessages) reportNext(err error) {
	next := o.unreported[0]
	o.unreported = o.unreported[1:]
	o.failed = err != nil
	if o.report != nil {
		o.report(next, err)
	}
}
