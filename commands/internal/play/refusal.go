package play

import (
	"errors"

	"pondbot/commands/chat"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// Interruption is an error that ends a handler early with a reply of its own.
type Interruption struct{ chat.Reply }

func (i *Interruption) Error() string { return "interrupted: " + string(i.Outcome) }

// ErrConflict says that somebody else changed the state between a handler's
// read and its write. The handler is then run again.
var ErrConflict = errors.New("the state changed meanwhile")

// RefusalWith returns an error that shows the caller a message privately. Word it in Call.ToUser.
func RefusalWith(message chat.Message) error {
	return &Interruption{chat.Reply{Placement: chat.Private, Message: message, Outcome: chat.Refused}}
}

// Refusal is RefusalWith for words alone.
func Refusal(lines ...string) error { return RefusalWith(show.Note(lines...)) }

// Refuse returns a Refusal with a message from the catalogue.
func (r *Request) Refuse(key text.Key, args ...text.Arg) error {
	return Refusal(r.ToUser.Text(key, args...))
}

// Malformed refuses a request that no button or command of this release would send.
func (r *Request) Malformed() error {
	if r.Control != "" {
		return r.Refuse("general.unknown_button")
	}
	return r.Refuse("general.unknown")
}

// Limit is Refuse for a request that is fine, but over a cap.
func (r *Request) Limit(key text.Key, args ...text.Arg) error {
	message := show.Note(r.ToUser.Text(key, args...))
	return &Interruption{chat.Reply{Placement: chat.Private, Message: message, Outcome: chat.Limited}}
}

// NeedModerator refuses a caller without Manage Messages.
func (r *Request) NeedModerator() error {
	if r.Moderator {
		return nil
	}
	return r.Refuse("general.moderators_only")
}

// NeedBot refuses where only a user has installed the bot, which can then post nothing unasked.
func (r *Request) NeedBot() error {
	if r.Invite == "" {
		return nil
	}
	return r.Refuse("round.needs_bot", text.Str("link", text.Link(r.ToUser.Text("round.invite"), r.Invite)))
}

// NeedServer refuses outside a server that the bot is in.
func (c *Call) NeedServer() error {
	if c.Invite != "" || c.InServer() {
		return c.NeedBot()
	}
	return c.Refuse("general.servers_only")
}

// NeedManager refuses a caller without Manage Server.
func (c *Call) NeedManager() error {
	if err := c.NeedServer(); err != nil || c.Manager {
		return err
	}
	return c.Refuse("general.managers_only")
}
