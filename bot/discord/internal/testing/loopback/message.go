package loopback

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// Message is a message of the bot's at one moment.
type Message struct {
	ID, Channel string
	// Text, Rows and Files are all that it shows, in reading order, however it is written.
	Text  string
	Rows  []Component
	Files []File
	// Layout is the whole tree of a Components V2 message, and nil for any other.
	Layout []Component
	// Embeds are what an old release left.
	Embeds int
	// Viewer is the only member who can see it, if it is private.
	Viewer string
	// Loading marks the placeholder that a defer leaves.
	Loading bool
	Edits   int
	// Pinged lists the members and roles that it alerted when it was new.
	Pinged []string
}

// Component is a part of a message or of a form.
type Component struct {
	Type        int         `json:"type"`
	ID          string      `json:"custom_id,omitempty"`
	Label       string      `json:"label,omitempty"`
	Style       int         `json:"style,omitempty"`
	Disabled    bool        `json:"disabled,omitempty"`
	Placeholder string      `json:"placeholder,omitempty"`
	Items       []Item      `json:"options,omitempty"`
	Least       *int        `json:"min_values,omitempty"`
	Most        int         `json:"max_values,omitempty"`
	Channels    []int       `json:"channel_types,omitempty"`
	Chosen      []Entity    `json:"default_values,omitempty"`
	Children    []Component `json:"components,omitempty"`
	Description string      `json:"description,omitempty"`
	Child       *Component  `json:"component,omitempty"`
	Required    *bool       `json:"required,omitempty"`
	Emoji       *Emoji      `json:"emoji,omitempty"`
	Content     string      `json:"content,omitempty"`
	Pictures    []Picture   `json:"items,omitempty"`
	File        *Media      `json:"file,omitempty"`
	Colour      int         `json:"accent_color,omitempty"`
}

// Caption is what a person reads on a control. An application's emoji is its name between colons.
func (c Component) Caption() string {
	switch {
	case c.Emoji == nil:
		return c.Label + c.Placeholder
	case c.Emoji.ID == "":
		return strings.TrimSpace(c.Emoji.Name + " " + c.Label)
	}
	return strings.TrimSpace(":" + c.Emoji.Name + ": " + c.Label)
}

// Entity is a channel or a role.
type Entity struct {
	ID   string `json:"id"`
	Kind string `json:"type"`
}

// Picture is an item of a gallery.
type Picture struct {
	Media Media  `json:"media"`
	Alt   string `json:"description"`
}

// Media says where a file is.
type Media struct {
	URL string `json:"url"`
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
	message := &Message{ID: s.newID(), Channel: channel, Pinged: slices.Concat(d.Mentions.Users, d.Mentions.Roles)}
	message.write(d)
	if d.private() {
		message.Viewer = caller
	}
	s.messages[message.ID] = message
	return message
}

func (m *Message) write(d draft) {
	m.Text = d.text()
	m.Rows = ofType(Row, d.Components)
	m.Files = d.files
	m.Layout = nil
	if d.laidOut() {
		m.Layout = d.Components
	}
	if d.Embeds != nil {
		m.Embeds = len(d.Embeds)
	}
}

// edit leaves the message as it was if the draft cannot replace it.
func (m *Message) edit(d draft) error {
	switch {
	case m.Layout != nil && !d.laidOut():
		return errors.New("an edit cannot take the Components V2 flag away")
	case m.Layout == nil && d.laidOut() && (m.Text != "" && !d.Content.given || m.Embeds > 0 && d.Embeds == nil):
		return errors.New("an edit that adds the Components V2 flag must empty the content and the embeds")
	}
	m.write(d)
	m.Loading = false
	m.Edits++
	return nil
}

// Embed gives a message an embed, as an old release might have.
func (s *Server) Embed(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.messages[id].Embeds++
}
