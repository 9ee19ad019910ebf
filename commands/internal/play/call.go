package play

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/text"
)

// IdleLimit is how long a board, a deal or a paste is kept after its last change.
const IdleLimit = 6 * time.Hour

// Call is a request with the services that its handler may use.
type Call struct {
	chat.Request
	Context context.Context
	// Say is the language of the reply: ToUser if it is private, otherwise ToChannel.
	Say, ToUser, ToChannel text.Language
	// Rand is for game play. What it draws never shows in an ID.
	Rand *rand.Rand

	// Community is empty for a job in a channel that is in no known server.
	Community history.Community
	// Settings are the server's.
	Settings history.Settings

	world     *World
	placement chat.Placement
	// chosen is the channel's setting of /language, or empty. It goes before the server's.
	chosen text.Language
	// working is shared with the call's copies.
	working *bool
}

// NewCall prepares a request whose reply goes to placement. A nil rng leaves the choice to the world.
func (w *World) NewCall(ctx context.Context, request chat.Request, placement chat.Placement, rng *rand.Rand) *Call {
	c := &Call{Request: request, Context: ctx, Rand: rng, world: w, placement: placement, working: new(bool)}
	if rng == nil {
		c.Rand = w.NewRand()
	}
	channel := w.channel(ctx, request.Channel, request.Server)
	if server := cmp.Or(request.Server, channel.Server); server != "" && request.Invite == "" {
		c.Community = history.OfServer(server)
		c.Settings = w.settingsOf(ctx, c.Community)
	} else if !c.Unasked() {
		c.Community = history.OfMember(request.Member.ID)
	}
	c.chosen = channel.Language
	c.chooseLanguages(c.Locale())
	return c
}

// Unasked reports whether the call is a job's, with no request to answer.
func (c *Call) Unasked() bool { return c.Command == "" && c.Control == "" }

// InServer reports whether the Community is a server.
func (c *Call) InServer() bool {
	_, isServer := c.Community.Server()
	return isServer
}

// Locale is the server's or, where there is none, the caller's. What they start in public keeps it.
func (c *Call) Locale() string { return cmp.Or(c.ServerLocale, c.UserLocale) }

// Private reports whether only the caller will see the reply.
func (c *Call) Private() bool {
	return c.placement == chat.Private || (c.placement == chat.Replace && c.Origin.Private)
}

func (c *Call) chooseLanguages(channelLocale string) {
	chosen := cmp.Or(c.chosen, c.Settings.Language)
	c.ToUser, c.ToChannel = cmp.Or(chosen, text.ForLocale(c.UserLocale)), cmp.Or(chosen, text.ForLocale(channelLocale))
	if c.Say = c.ToChannel; c.Private() {
		c.Say = c.ToUser
	}
}

// StartedIn returns the call for something that was started under a Locale, so that
// its public messages do not change language with whoever presses a button.
func (c *Call) StartedIn(locale string) *Call {
	if c.ServerLocale != "" || locale == "" || (c.Server == "" && c.UserLocale != "") {
		return c
	}
	other := *c
	other.chooseLanguages(locale)
	return &other
}

// To returns a copy of the call whose reply goes elsewhere.
func (c *Call) To(placement chat.Placement) *Call {
	other := *c
	if other.placement, other.Say = placement, c.ToChannel; other.Private() {
		other.Say = c.ToUser
	}
	return &other
}

// Value returns a menu's choice or a form's field, or "" if there is none.
func (c *Call) Value(i int) string {
	if i >= len(c.Values) {
		return ""
	}
	return c.Values[i]
}

// Reply puts a message where the command table says that the reply goes.
func (c *Call) Reply(message chat.Message) (chat.Reply, error) {
	return chat.Reply{Placement: c.placement, Message: message}, nil
}
