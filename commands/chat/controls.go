package chat

// Row holds up to five buttons, or one menu.
type Row struct {
	Buttons []Button
	Menu    *Menu
}

// Button sends its ID back as a Request's Control.
type Button struct {
	ID, Label string
	Style     Style
	Disabled  bool
	// With an Icon, the Label may be empty.
	Icon Icon
	For  Audience
}

// Style is how much a button stands out.
type Style int

// The button styles.
const (
	Plain Style = iota
	Primary
	Danger
)

// Menu offers up to 25 items, of which one is chosen.
type Menu struct {
	ID, Placeholder string
	Items           []Item
	// Several lets any number of items be chosen, from one up.
	Several bool
	// Of, if set, has the front end list the items. One of them or none is chosen, and Chosen is that one's ID.
	Of     MenuOf
	Chosen string
}

// ItemsWith lists the menu for a front end whose server has one channel and no roles. The empty value chooses none.
func (m Menu) ItemsWith(channel string) []Item {
	if m.Of == "" {
		return m.Items
	}
	items := []Item{{Label: m.Placeholder, Selected: m.Chosen == ""}}
	if m.Of == Channels {
		items = append(items, Item{Value: channel, Label: "#" + channel, Selected: m.Chosen == channel})
	}
	return items
}

// MenuOf is a kind of thing that only a front end can list.
type MenuOf string

// The kinds.
const (
	Channels MenuOf = "channels" // those of the server that take messages
	Roles    MenuOf = "roles"
)

// Item is one line of a Menu.
type Item struct {
	Value, Label string
	Selected     bool
}

// Form asks for up to five pieces of text.
type Form struct {
	ID, Title string
	Fields    []Field
}

// Field is one input of a Form, of up to 4,000 characters.
type Field struct {
	Label, Placeholder  string
	Multiline, Optional bool
	// Upload makes it take a file, which comes back as the Option of this name and not among the Values.
	Upload string
}
