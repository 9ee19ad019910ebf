package play

import (
	"cmp"
	"context"
	"math/rand/v2"

	"pondbot/commands/chat"
	"pondbot/commands/internal/text"
)

// Request is what a person did, with the languages to answer in. It is all that a puzzle gets,
// and nothing that is stored can be reached from it.
type Request struct {
	chat.Request
	Context context.Context
	// Say is the language of the reply: ToUser if it is private, otherwise ToChannel.
	Say, ToUser, ToChannel text.Language
	// Rand is for game play. What it draws never shows in an ID.
	Rand *rand.Rand

	placement chat.Placement
	// fixedLanguage is the setting of /language or /setup, or empty.
	fixedLanguage text.Language
	pools         *pools
	// working is shared with the request's copies.
	working *bool
}

// Unasked reports whether the request is a job's, with nobody to answer.
func (r *Request) Unasked() bool { return r.Command == "" && r.Control == "" }

// Locale is the server's or, where there is none, the caller's. What they start in public keeps it.
func (r *Request) Locale() string { return cmp.Or(r.ServerLocale, r.UserLocale) }

// Private reports whether only the caller will see the reply.
func (r *Request) Private() bool {
	return r.placement == chat.Private || (r.placement == chat.Replace && r.Origin.Private)
}

func (r *Request) chooseLanguages(channelLocale string) {
	r.ToUser = cmp.Or(r.fixedLanguage, text.ForLocale(r.UserLocale))
	r.ToChannel = cmp.Or(r.fixedLanguage, text.ForLocale(channelLocale))
	if r.Room {
		r.ToUser = r.ToUser.InRoom()
		r.ToChannel = r.ToChannel.InRoom()
	}
	r.chooseSay()
}

func (r *Request) chooseSay() {
	r.Say = r.ToChannel
	if r.Private() {
		r.Say = r.ToUser
	}
}

// Value returns a menu's choice or a form's field, or "" if there is none.
func (r *Request) Value(i int) string {
	if i >= len(r.Values) {
		return ""
	}
	return r.Values[i]
}

// Reply puts a message where the command table says that the reply goes.
func (r *Request) Reply(message chat.Message) (chat.Reply, error) {
	return chat.Reply{Placement: r.placement, Message: message}, nil
}
