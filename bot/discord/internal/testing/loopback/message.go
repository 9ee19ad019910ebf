package loopback

import (
	"cmp"
	"slices"
)

// Message is a message of the bot's at one moment.
type Message struct {
	ID, Channel string
	Text        string
	Rows        []Component
	Files       []File
	// Viewer is the only member who can see it, if it is private.
	Viewer string
	// Loading marks the placeholder that a defer leaves.
	Loading bool
	Edits   int
	// Pinged lists the members whom it alerted when it was new.
	Pinged []string
}

// Component is a row, a button, a menu, or a label and its input.
type Component struct {
	Type        int         `json:"type"`
	ID          string      `json:"custom_id,omitempty"`
	Label       string      `json:"label,omitempty"`
	Style       int         `json:"style,omitempty"`
	Disabled    bool        `json:"disabled,omitempty"`
	Placeholder string      `json:"placeholder,omitempty"`
	Items       []Item      `json:"options,omitempty"`
	Children    []Component `json:"components,omitempty"`
	Description string      `json:"description,omitempty"`
	Child       *Component  `json:"component,omitempty"`
	Required    *bool       `json:"required,omitempty"`
}

// Item is a line of a menu.
type Item struct {
	Label    string `json:"label"`
	Value    string `json:"value"`
	Selected bool   `json:"default,omitempty"`
}

// File is an attachment.
type File struct {
	Name, Alt string
	Data      []byte
}

// Private reports whether the message is ephemeral.
func (m Message) Private() bool { return m.Viewer != "" }

// Controls returns the buttons and menus that can be used, in reading order.
func (m Message) Controls() []Component {
	var controls []Component
	for _, row := range m.Rows {
		controls = append(controls, row.Children...)
	}
	return slices.DeleteFunc(controls, func(control Component) bool { return control.Disabled })
}

// Message returns a message as it stands now, unless it has been deleted.
func (s *Server) Message(id string) (Message, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	message, found := s.messages[id]
	return *cmp.Or(message, &Message{}), found
}

// History returns a channel's public messages, oldest first.
func (s *Server) History(channel string) []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	var history []Message
	for _, message := range s.messages {
		if message.Channel == channel && !message.Private() {
			history = append(history, *message)
		}
	}
	slices.SortFunc(history, func(a, b Message) int { return cmp.Compare(a.ID, b.ID) })
	return history
}

// Delete removes a message, as a moderator would.
func (s *Server) Delete(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.messages, id)
}

func (s *Server) create(channel, caller string, d draft) *Message {
	message := &Message{ID: s.newID(), Channel: channel, Text: d.Content, Rows: d.Components, Files: d.files, Pinged: d.Mentions.Users}
	if d.Flags == flagEphemeral {
		message.Viewer = caller
	}
	s.messages[message.ID] = message
	return message
}

func (m *Message) apply(d draft) {
	m.Text, m.Rows, m.Files, m.Loading = d.Content, d.Components, d.files, false
	m.Edits++
}
