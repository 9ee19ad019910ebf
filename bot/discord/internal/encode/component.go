package encode

import "github.com/bwmarrin/discordgo"

// Types of component that are newer than discordgo.
const (
	textComponent      discordgo.ComponentType = 10
	galleryComponent   discordgo.ComponentType = 12
	fileComponent      discordgo.ComponentType = 13
	separatorComponent discordgo.ComponentType = 14
	containerComponent discordgo.ComponentType = 17
	labelComponent     discordgo.ComponentType = 18
	uploadComponent    discordgo.ComponentType = 19
)

// component is any part of a message. Its Type says which fields are set.
type component struct {
	Type        discordgo.ComponentType `json:"type"`
	ID          string                  `json:"custom_id,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Emoji       *Emoji                  `json:"emoji,omitempty"`
	Style       int                     `json:"style,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Items       []item                  `json:"options,omitempty"`
	Least       *int                    `json:"min_values,omitempty"`
	Most        int                     `json:"max_values,omitempty"`
	Channels    []discordgo.ChannelType `json:"channel_types,omitempty"`
	Chosen      []entity                `json:"default_values,omitempty"`
	Text        string                  `json:"content,omitempty"`
	Pictures    []picture               `json:"items,omitempty"`
	File        *media                  `json:"file,omitempty"`
	Colour      int                     `json:"accent_color,omitempty"`
	Children    []component             `json:"components,omitempty"`
}

type picture struct {
	Media media  `json:"media"`
	Alt   string `json:"description"`
}

type media struct {
	URL string `json:"url"`
}

func textDisplay(text string) component { return component{Type: textComponent, Text: text} }

// walk visits the components and all that they hold, in reading order.
func walk(components []component, visit func(*component)) {
	for i := range components {
		visit(&components[i])
		walk(components[i].Children, visit)
	}
}
