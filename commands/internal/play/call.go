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
	*Request
	// Community is empty for a job in a channel that is in no known server.
	Community history.Community
	// Settings are the server's.
	Settings history.Settings

	world *World
	// chosen is the channel's setting of /language, or empty. It goes before the server's.
	chosen text.Language
}

// NewCall prepares a request whose reply goes to placement. A nil rng leaves the choice to the world.
func (w *World) NewCall(ctx context.Context, request chat.Request, placement chat.Placement, rng *rand.Rand) *Call {
	c := &Call{world: w}
	c.Request = &Request{Request: request, Context: ctx, Rand: rng, pools: w.pools, placement: placement, working: new(bool)}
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
	c.followSettings()
	return c
}

func (c *Call) followSettings() {
	c.fixedLanguage = cmp.Or(c.chosen, c.Settings.Language)
	c.chooseLanguages(c.Locale())
}

// InServer reports whether the Community is a server.
func (c *Call) InServer() bool {
	_, isServer := c.Community.Server()
	return isServer
}

// StartedIn returns the call for something that was started under a Locale, so that
// its public messages do not change language with whoever presses a button.
func (c *Call) StartedIn(locale string) *Call {
	if c.ServerLocale != "" || locale == "" || (c.Server == "" && c.UserLocale != "") {
		return c
	}
	other := c.clone()
	other.chooseLanguages(locale)
	return other
}

// To returns a copy of the call whose reply goes elsewhere.
func (c *Call) To(placement chat.Placement) *Call {
	other := c.clone()
	other.placement = placement
	other.chooseSay()
	return other
}

func (c *Call) clone() *Call {
	other := *c
	other.Request = new(*c.Request)
	return &other
}
