package encode

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"pondbot/commands/chat"
)

// LaidOut is the flag of a Components V2 message. An edit can add it, but never take it away.
const LaidOut discordgo.MessageFlags = 1 << 15

// MessageBody is a whole message. As it is made it suits an edit: no list is ever left out
// or null, so that nothing of the old message stays and nobody is pinged.
type MessageBody struct {
	// Content is null in a message that is LaidOut.
	Content     *string     `json:"content"`
	Embeds      [0]struct{} `json:"embeds"`
	Components  []component `json:"components"`
	Attachments []upload    `json:"attachments"`
	Mentions    struct {
		Parse [0]string `json:"parse"`
		Users []string  `json:"users,omitempty"`
		Roles []string  `json:"roles,omitempty"`
	} `json:"allowed_mentions"`
	Flags        discordgo.MessageFlags `json:"flags,omitempty"`
	Nonce        string                 `json:"nonce,omitempty"`
	EnforceNonce bool                   `json:"enforce_nonce,omitempty"`

	// Files are to be uploaded with the body.
	Files []chat.File `json:"-"`
	// Lighter is set on a body so heavy that it may be the cause of a 500. It makes the same message with less data.
	Lighter func() MessageBody `json:"-"`

	notify, notifyRole string
}

type upload struct {
	ID   string `json:"id"`
	Name string `json:"filename"`
	Alt  string `json:"description,omitempty"`
}

func emptyBody(message chat.Message) MessageBody {
	return MessageBody{
		Components:  []component{},
		Attachments: []upload{},
		notify:      message.Notify,
		notifyRole:  message.NotifyRole,
	}
}

// attach adds an upload, under a name that no other has, since a component finds it by that.
func (b *MessageBody) attach(file chat.File) chat.File {
	id := strconv.Itoa(len(b.Files))
	if slices.ContainsFunc(b.Files, func(other chat.File) bool { return other.Name == file.Name }) {
		file.Name = id + "-" + file.Name
	}
	file.Alt = clip(file.Alt, maxAlt)
	b.Files = append(b.Files, file)
	b.Attachments = append(b.Attachments, upload{id, file.Name, file.Alt})
	return file
}

// New makes the body that of a new message.
// A public one alerts its role, and the member to Notify if it has room for a mention.
func (b MessageBody) New(private bool) MessageBody {
	if private {
		b.Flags |= discordgo.MessageFlagsEphemeral
		return b
	}
	if b.notifyRole != "" && b.says("<@&"+b.notifyRole+">") {
		b.Mentions.Roles = []string{b.notifyRole}
	}
	if _, err := strconv.ParseUint(b.notify, 10, 64); err != nil {
		return b
	}
	switch mention := "<@" + b.notify + ">"; {
	case b.says(mention):
	case b.Content == nil:
		b.Components = append([]component{textDisplay(mention)}, b.Components...)
	case utf8.RuneCountInString(*b.Content)+len(mention) < chat.MaxText:
		b.Content = new(mention + "\n" + *b.Content)
	default:
		return b
	}
	b.Mentions.Users = []string{b.notify}
	return b
}

func (b MessageBody) says(text string) (found bool) {
	walk(b.Components, func(c *component) { found = found || strings.Contains(c.Text, text) })
	return found || b.Content != nil && strings.Contains(*b.Content, text)
}

// Post makes the body that of a new message for a channel endpoint, which drops a repeat of the nonce.
func (b MessageBody) Post(nonce string) MessageBody {
	b.Nonce = nonce
	b.EnforceNonce = true
	return b.New(false)
}

// Nonce is the same for every attempt at an owed message, in any process, and otherwise random.
func Nonce(channel, owed string) string {
	const maxNonce = 25
	if owed == "" {
		return rand.Text()[:maxNonce]
	}
	sum := sha256.Sum256([]byte(channel + " " + owed))
	return hex.EncodeToString(sum[:])[:maxNonce]
}

// Disable makes every control of the message one that cannot be used.
func (b MessageBody) Disable() { walk(b.Components, func(c *component) { c.Disabled = c.ID != "" }) }

// ComponentTypes lists the types of component that the message has, each once and in order of their numbers.
func (b MessageBody) ComponentTypes() (types []discordgo.ComponentType) {
	walk(b.Components, func(c *component) { types = append(types, c.Type) })
	slices.Sort(types)
	return slices.Compact(types)
}
