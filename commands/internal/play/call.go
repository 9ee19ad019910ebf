package play

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/store"
)

const (
	// IdleLimit is how long a board, a deal or a paste is kept after its last change.
	IdleLimit = 6 * time.Hour
	// KeptDays is how long a round is kept, and all about a server after the bot has left it.
	KeptDays = 30
	// KeptMonths is how long a class and a community's records are kept: a school year and its holidays.
	KeptMonths = 13
)

// KeptFrom is when a long-lived record that is made at some moment expires.
func KeptFrom(moment time.Time) time.Time { return moment.AddDate(0, KeptMonths, 0) }

// Call is a request, where it comes from, and the services that its handler may use.
type Call struct {
	*Request
	// Community is empty for a job in a channel that is in no known server.
	Community Community
	// Settings are the server's.
	Settings Settings
	// Scope is where the names that the call shows are looked up.
	Scope store.Scope
	// Confirmed says that the caller has answered a question from AskFirst.
	Confirmed bool

	// Records are the tables.
	Records Records
	// Boards are the unscored games.
	Boards *store.Boards
	// Recent remembers what was done a moment ago.
	Recent *Recent
	// Jobs is the call's line to the scheduler.
	Jobs *Jobs

	world *World
}

// Jobs is shared by a call and its copies.
type Jobs struct {
	// Wake tells the scheduler that its table has something new.
	Wake func()
	// Owed names the posts that the call has queued, which its reply is to carry.
	Owed []string
}

// NewCall prepares a request whose reply goes to placement. A nil rng leaves the choice to the world.
func (w *World) NewCall(ctx context.Context, request chat.Request, placement chat.Placement, rng *rand.Rand) *Call {
	if rng == nil {
		rng = w.NewRand()
	}
	c := &Call{
		Request: &Request{
			Request: request, Context: ctx, Rand: rng, pools: w.pools, placement: placement, working: new(bool),
		},
		Boards: w.store.Boards, Recent: w.recent, Jobs: &Jobs{Wake: w.WakeScheduler}, world: w,
	}
	c.locate()
	return c
}

func (c *Call) locate() {
	place := c.world.place(c.Context, c.Channel, c.Server)
	server := cmp.Or(c.Server, place.server)
	if server != "" && c.Invite == "" {
		c.Community = OfServer(server)
		c.Settings = place.settings
	} else if !c.Unasked() {
		c.Community = OfMember(c.Member.ID)
	}
	c.Scope = store.ScopeOf(server, c.Channel)
	c.Records = Records{c.world.store, c.Context, c.Channel, server}
	c.fixedLanguage = cmp.Or(place.language, c.Settings.Language)
	c.chooseLanguages(c.Locale())
}

// ChangeSettings is a Write to the channel's language or the server's settings, which hold from this reply on.
func (c *Call) ChangeSettings(change func(*store.Tx) error) error {
	err := c.Records.Write(change)
	c.world.forgetPlaces()
	c.locate()
	return err
}

// InServer reports whether the Community is a server.
func (c *Call) InServer() bool {
	_, isServer := c.Community.Server()
	return isServer
}

// RunningSince is when the bot was started.
func (c *Call) RunningSince() time.Time { return c.world.started }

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
