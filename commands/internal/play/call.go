package play

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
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

	world     *World
	placement chat.Placement
	// chosen is the channel's setting of /language, or empty.
	chosen text.Language
	// working is shared with the call's copies.
	working *bool
}

// NewCall prepares a request whose reply goes to placement.
func (w *World) NewCall(ctx context.Context, request chat.Request, placement chat.Placement, rng *rand.Rand) *Call {
	c := &Call{Request: request, Context: ctx, Rand: rng, world: w, placement: placement, working: new(bool)}
	c.chosen = w.channel(ctx, request.Channel, request.Server).Language
	c.chooseLanguages(c.Locale())
	return c
}

// Locale is the server's or, where there is none, the caller's. What they start in public keeps it.
func (c *Call) Locale() string { return cmp.Or(c.ServerLocale, c.UserLocale) }

// Private reports whether only the caller will see the reply.
func (c *Call) Private() bool {
	return c.placement == chat.Private || (c.placement == chat.Replace && c.Origin.Private)
}

func (c *Call) chooseLanguages(channelLocale string) {
	c.ToUser, c.ToChannel = cmp.Or(c.chosen, text.ForLocale(c.UserLocale)), cmp.Or(c.chosen, text.ForLocale(channelLocale))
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

// SetLanguage fixes the channel's language, or with an empty one frees it, from this reply on.
func (c *Call) SetLanguage(language text.Language) {
	w, id := c.world, c.Channel
	w.mu.Lock()
	defer w.mu.Unlock()
	w.store.Write(func(sql *session.SQL) { history.SetLanguage(sql, id, language) })
	channel := w.channels[id]
	channel.Language, c.chosen = language, language
	w.channels[id] = channel
	c.chooseLanguages(c.Locale())
}

// Update changes the channel's play in progress under its lock, so change must be brief.
func (c *Call) Update(change func(*session.Tx) error) error {
	return c.world.store.Update(c.Channel, change)
}

// Visit is Update for work that cannot fail.
func (c *Call) Visit(visit func(*session.Tx)) { c.world.store.Visit(c.Channel, visit) }

// Later has the scheduler look at a subject in this channel, unless it is going to already.
func (c *Call) Later(tx *session.Tx, kind history.JobKind, subject string, due time.Time) {
	job, world := history.Job{Channel: c.Channel, Kind: kind, Subject: subject, Planned: time.Now(), Due: due}, c.world
	tx.Write(func(sql *session.SQL) {
		history.AddJob(sql, job)
		world.WakeScheduler() // no sooner, or it could look before the job is there
	})
}

// RunningSince is when the bot was started.
func (c *Call) RunningSince() time.Time { return c.world.started }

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
