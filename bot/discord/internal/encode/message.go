// Package encode turns messages, forms and commands into the bodies that Discord takes.
// discordgo's own types lack fields, and drop or blank others.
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

// MessageBody is a whole message, new or edited. No list is ever left out or null,
// so that an edit leaves nothing of the old message and pings nobody.
type MessageBody struct {
	Content     string      `json:"content"`
	Rows        []component `json:"components"`
	Attachments []upload    `json:"attachments"`
	Mentions    struct {
		Parse [0]string `json:"parse"`
		Users []string  `json:"users,omitempty"`
	} `json:"allowed_mentions"`
	Flags        discordgo.MessageFlags `json:"flags,omitempty"`
	Nonce        string                 `json:"nonce,omitempty"`
	EnforceNonce bool                   `json:"enforce_nonce,omitempty"`
}

type upload struct {
	ID   string `json:"id"`
	Name string `json:"filename"`
	Alt  string `json:"description,omitempty"`
}

// component is a row, a button or a menu.
type component struct {
	Type        discordgo.ComponentType `json:"type"`
	ID          string                  `json:"custom_id,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Style       int                     `json:"style,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Items       []item                  `json:"options,omitempty"`
	Children    []component             `json:"components,omitempty"`
}

type item struct {
	Value    string `json:"value"`
	Label    string `json:"label"`
	Selected bool   `json:"default,omitempty"`
}

var buttonStyles = [...]discordgo.ButtonStyle{
	chat.Plain: discordgo.SecondaryButton, chat.Primary: discordgo.PrimaryButton, chat.Danger: discordgo.DangerButton,
}

// New encodes a new message. A public one mentions the member to Notify, if its text has room for that.
func New(message chat.Message, private bool) MessageBody {
	body := Edit(message)
	if private {
		body.Flags = discordgo.MessageFlagsEphemeral
		return body
	}
	if _, err := strconv.ParseUint(message.Notify, 10, 64); err != nil {
		return body
	}
	text := body.Content
	if mention := "<@" + message.Notify + ">"; !strings.Contains(text, mention) {
		text = mention + "\n" + text
	}
	if utf8.RuneCountInString(text) <= chat.MaxText {
		body.Content, body.Mentions.Users = text, []string{message.Notify}
	}
	return body
}

// Post encodes a new message for a channel endpoint, which drops a repeat of the nonce.
func Post(message chat.Message, nonce string) MessageBody {
	body := New(message, false)
	body.Nonce, body.EnforceNonce = nonce, true
	return body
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
func (b MessageBody) Disable() { disable(b.Rows) }

func disable(components []component) {
	for i, c := range components {
		components[i].Disabled = c.ID != ""
		disable(c.Children)
	}
}

// ComponentTypes lists the types of component that the message has, each once and in order of their numbers.
func (b MessageBody) ComponentTypes() []discordgo.ComponentType { return typesOf(b.Rows) }

func typesOf(components []component) (types []discordgo.ComponentType) {
	for _, c := range components {
		types = append(append(types, c.Type), typesOf(c.Children)...)
	}
	slices.Sort(types)
	return slices.Compact(types)
}

// Edit encodes a message that replaces another. It pings nobody.
func Edit(message chat.Message) MessageBody {
	body := MessageBody{Content: message.Text, Rows: make([]component, len(message.Rows)), Attachments: make([]upload, len(message.Files))}
	for i, row := range message.Rows {
		body.Rows[i] = encodeRow(row)
	}
	for i, file := range message.Files {
		body.Attachments[i] = upload{ID: strconv.Itoa(i), Name: file.Name, Alt: file.Alt}
	}
	return body
}

func encodeRow(row chat.Row) component {
	if row.Menu != nil {
		items := make([]item, len(row.Menu.Items))
		for i, line := range row.Menu.Items {
			items[i] = item(line)
		}
		return rowOf(component{Type: discordgo.SelectMenuComponent, ID: row.Menu.ID, Placeholder: row.Menu.Placeholder, Items: items})
	}
	buttons := make([]component, len(row.Buttons))
	for i, button := range row.Buttons {
		buttons[i] = component{
			Type: discordgo.ButtonComponent, ID: button.ID, Label: button.Label,
			Style: int(buttonStyles[button.Style]), Disabled: button.Disabled,
		}
	}
	return rowOf(buttons...)
}

func rowOf(children ...component) component {
	return component{Type: discordgo.ActionsRowComponent, Children: children}
}
