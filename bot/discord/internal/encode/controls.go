package encode

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"pondbot/commands/chat"
)

type item struct {
	Value    string `json:"value"`
	Label    string `json:"label"`
	Selected bool   `json:"default,omitempty"`
}

var buttonStyles = [...]discordgo.ButtonStyle{
	chat.Plain: discordgo.SecondaryButton, chat.Primary: discordgo.PrimaryButton, chat.Danger: discordgo.DangerButton,
}

func (r Registry) row(row chat.Row) component {
	if row.Menu != nil {
		return component{Type: discordgo.ActionsRowComponent, Children: []component{menu(row.Menu)}}
	}
	buttons := make([]component, len(row.Buttons))
	for i, button := range row.Buttons {
		buttons[i] = r.button(button)
	}
	return component{Type: discordgo.ActionsRowComponent, Children: buttons}
}

func menu(menu *chat.Menu) component {
	items := make([]item, len(menu.Items))
	for i, line := range menu.Items {
		items[i] = item{line.Value, clip(line.Label, maxItemLabel), line.Selected}
	}
	return component{Type: discordgo.SelectMenuComponent, ID: menu.ID, Placeholder: clip(menu.Placeholder, maxPlaceholder), Items: items}
}

func (r Registry) button(button chat.Button) component {
	encoded := component{Type: discordgo.ButtonComponent, ID: button.ID, Style: int(buttonStyles[button.Style]), Disabled: button.Disabled}
	emoji, uploaded := r.Emojis[button.Icon.Piece]
	if !uploaded {
		emoji.Name = button.Icon.Emoji
		if button.Icon.Text != "" {
			button.Label = strings.TrimSpace(button.Icon.Text + " " + button.Label)
		}
	}
	if emoji.Name != "" {
		encoded.Emoji = new(emoji)
	}
	encoded.Label = clip(button.Label, maxLabel)
	return encoded
}

// pack fills each row of buttons before it begins the next, keeping their order.
func pack(rows []chat.Row) (packed []chat.Row) {
	for _, row := range rows {
		if row.Menu != nil {
			packed = append(packed, row)
		}
		for _, button := range row.Buttons {
			if last := len(packed) - 1; last < 0 || packed[last].Menu != nil || len(packed[last].Buttons) == maxRowButtons {
				packed = append(packed, chat.Row{})
			}
			last := &packed[len(packed)-1]
			last.Buttons = append(last.Buttons, button)
		}
	}
	return packed
}
