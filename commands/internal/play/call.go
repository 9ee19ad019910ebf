package play

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// World is what all calls share.
type World struct {
	Store *session.Store
	pools pools
}

// NewWorld returns a world that keeps its state in store.
func NewWorld(store *session.Store) *World {
	return &World{Store: store, pools: newPools()}
}

// Call is a request with everything that its handler may use.
type Call struct {
	chat.Request
	*World
	Context context.Context
	// Say is the language of the reply: ToUser if it is private, otherwise ToChannel.
	Say, ToUser, ToChannel text.Language
	// Rand is for game play. What it draws never shows in an ID.
	Rand *rand.Rand

	placement chat.Placement
	args      []string
	working   bool
}

// ChannelLanguage holds the setting of /language, under the empty ID.
const ChannelLanguage = session.Shelf[text.Language]("language")

// NewCall prepares a request whose reply goes to placement.
func (w *World) NewCall(ctx context.Context, request chat.Request, placement chat.Placement, rng *rand.Rand) *Call {
	c := &Call{Request: request, World: w, Context: ctx, Rand: rng, placement: placement}
	_, c.args = SplitID(request.Control)
	c.ChooseLanguages()
	return c
}

// ChooseLanguages sets the call's languages from its locales and the channel's setting.
func (c *Call) ChooseLanguages() {
	c.ToUser, c.ToChannel = text.ForLocale(c.UserLocale), text.ForLocale(c.ChannelLocale())
	c.Visit(func(tx *session.Tx) {
		if chosen, found := ChannelLanguage.Get(tx, ""); found {
			c.ToUser, c.ToChannel = chosen, chosen
		}
	})
	c.Say = c.ToChannel
	if c.placement == chat.Private || (c.placement == chat.Replace && c.Origin.Private) {
		c.Say = c.ToUser
	}
}

// ChannelLocale is the server's locale, or in a DM the user's.
func (c *Call) ChannelLocale() string { return cmp.Or(c.ServerLocale, c.UserLocale) }

// In returns a copy of the call that says things in another language.
func (c *Call) In(language text.Language) *Call {
	other := *c
	other.Say = language
	return &other
}

// Update changes the channel's state under its lock, so change must be brief.
func (c *Call) Update(change func(*session.Tx) error) error { return c.Store.Update(c.Channel, change) }

// Visit is Update for work that cannot fail.
func (c *Call) Visit(visit func(*session.Tx)) { c.Store.Visit(c.Channel, visit) }

// Arg returns an argument from the control's ID, or "" if there is none.
func (c *Call) Arg(i int) string {
	if i >= len(c.args) {
		return ""
	}
	return c.args[i]
}

// IntArg returns a numeric argument from the control's ID, or 0 if there is none.
func (c *Call) IntArg(i int) int {
	n, _ := strconv.Atoi(c.Arg(i))
	return n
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

// Interruption is an error that ends a handler early with a reply of its own.
type Interruption struct{ chat.Reply }

func (i *Interruption) Error() string { return "interrupted: " + string(i.Outcome) }

// Refusal returns an error that tells the caller privately what was wrong.
// Word it in Call.ToUser.
func Refusal(words string) error { return privately(chat.Refused, words) }

// Refuse returns a Refusal with a message from the catalogue.
func (c *Call) Refuse(key string, args ...text.Arg) error {
	return Refusal(c.ToUser.Text(key, args...))
}

// Limit is Refuse for a request that is fine, but over a cap.
func (c *Call) Limit(key string, args ...text.Arg) error {
	return privately(chat.Limited, c.ToUser.Text(key, args...))
}

// NeedModerator refuses a caller without Manage Messages.
func (c *Call) NeedModerator() error {
	if c.Moderator {
		return nil
	}
	return c.Refuse("general.moderators_only")
}

func privately(outcome chat.Outcome, words string) error {
	return &Interruption{chat.Reply{Placement: chat.Private, Message: chat.Message{Text: words}, Outcome: outcome}}
}

// ErrConflict says that somebody else changed the state between a handler's
// read and its write. The handler is then run again.
var ErrConflict = errors.New("the state changed meanwhile")

// NewID returns a short name that nobody can predict.
func NewID() string {
	const sevenDigits = 36 * 36 * 36 * 36 * 36 * 36 * 36
	return strconv.FormatUint(sevenDigits+rand.Uint64N(35*sevenDigits), 36)
}
