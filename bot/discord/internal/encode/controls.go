package encode

import (
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"pondbot/commands/chat"
)

type item struct {
	Value    string `json:"value"`
	Label    string `json:"label"`
	Selected bool   `json:"default,omitempty"`
}

// entity is a channel or a role.
type entity struct {
	ID   string `json:"id"`
	Kind string `json:"type"`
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
	encoded := component{
		Type:        discordgo.SelectMenuComponent,
		ID:          menu.ID,
		Placeholder: clip(menu.Placeholder, maxPlaceholder),
	}
	if menu.Of != "" {
		return listedByDiscord(encoded, menu)
	}
	if menu.Several {
		encoded.Most = len(menu.Items)
	}
	encoded.Items = make([]item, len(menu.Items))
	for i, line := range menu.Items {
		encoded.Items[i] = item{line.Value, clip(line.Label, maxItemLabel), line.Selected}
	}
	return encoded
}

func listedByDiscord(encoded component, menu *chat.Menu) component {
	chosen := entity{menu.Chosen, "role"}
	encoded.Type = discordgo.RoleSelectMenuComponent
	encoded.Least = new(0)
	if menu.Of == chat.Channels {
		encoded.Type = discordgo.ChannelSelectMenuComponent
		chosen.Kind = "channel"
		encoded.Channels = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
	}
	// A setting that was made at the terminal names nothing of Discord's.
	if _, err := strconv.ParseUint(chosen.ID, 10, 64); err == nil {
		encoded.Chosen = []entity{chosen}
	}
	return encoded
}

func (r Registry) button(button chat.Button) component {
	encoded := component{
		Type:     discordgo.ButtonComponent,
		ID:       button.ID,
		Style:    int(buttonStyles[button.Style]),
		Disabled: button.Disabled,
	}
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
			if len(packed) == 0 || isFull(packed[len(packed)-1]) {
				packed = append(packed, chat.Row{})
			}
			last := &packed[len(packed)-1]
			last.Buttons = append(last.Buttons, button)
		}
	}
	return packed
}

func isFull(row chat.Row) bool { return row.Menu != nil || len(row.Buttons) == maxRowButtons }
