package encode

import "pondbot/commands/chat"

// Registry holds the IDs that Discord has given to the application's things. Whatever
// it lacks has a stand-in, so the zero Registry encodes every message.
type Registry struct {
	// Emojis are by the name of their piece.
	Emojis map[string]Emoji
	// Commands are by what a person types, as in "/frogs start".
	Commands map[string]string
}

// Emoji is one of the application's, or with no ID a standard one.
type Emoji struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name"`
}

func (r Registry) markdown(span chat.Span) string {
	switch span.Kind {
	case chat.Drawn:
		if emoji, uploaded := r.Emojis[span.Ref]; uploaded {
			return "<:" + emoji.Name + ":" + emoji.ID + ">"
		}
	case chat.Slash:
		if id, registered := r.Commands[span.Text]; registered {
			return "<" + span.Text + ":" + id + ">"
		}
		span.Kind = chat.Code
	default:
	}
	return span.Markdown()
}
