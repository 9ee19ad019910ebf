package discord

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"pondbot/commands/chat"
)

// messageBody is a whole message, new or edited. No list is ever left out or null,
// so that an edit leaves nothing of the old message and pings nobody.
type messageBody struct {
	Content     string      `json:"content"`
	Rows        []component `json:"components"`
	Attachments []upload    `json:"attachments"`
	Mentions    struct {
		Parse [0]string `json:"parse"`
	} `json:"allowed_mentions"`
	Flags discordgo.MessageFlags `json:"flags,omitempty"`
	// A Nonce lets Discord drop the second copy of a post that was retried.
	Nonce        string `json:"nonce,omitempty"`
	EnforceNonce bool   `json:"enforce_nonce,omitempty"`
}

type upload struct {
	ID   string `json:"id"`
	Name string `json:"filename"`
	Alt  string `json:"description,omitempty"`
}

type formBody struct {
	ID    string      `json:"custom_id"`
	Title string      `json:"title"`
	Rows  []component `json:"components"`
}

// component is a row, a button, a menu or a field. These are the only kinds that
// discordgo can decode when they come back in a click.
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

func encodeMessage(message chat.Message, private bool) messageBody {
	body := messageBody{Content: message.Text, Rows: make([]component, len(message.Rows)), Attachments: make([]upload, len(message.Files))}
	if private {
		body.Flags = discordgo.MessageFlagsEphemeral
	}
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

func encodeForm(form *chat.Form) formBody {
	body := formBody{ID: form.ID, Title: form.Title}
	for i, field := range form.Fields {
		style := discordgo.TextInputShort
		if field.Multiline {
			style = discordgo.TextInputParagraph
		}
		body.Rows = append(body.Rows, rowOf(component{
			Type: discordgo.TextInputComponent, ID: strconv.Itoa(i), Label: field.Label, Placeholder: field.Placeholder, Style: int(style),
		}))
	}
	return body
}

func rowOf(children ...component) component {
	return component{Type: discordgo.ActionsRowComponent, Children: children}
}
