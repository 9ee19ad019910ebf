package loopback

import (
	"slices"
)

// Form is a modal that the bot has opened.
type Form struct {
	ID    string `json:"custom_id"`
	Title string `json:"title"`
	// Rows has a Label for each input.
	Rows []Component `json:"components"`
}

// Inputs returns the form's inputs of one type, Field or Upload.
func (f *Form) Inputs(kind int) (inputs []Component) {
	for _, row := range f.Rows {
		if input := row.input(); input.Type == kind {
			inputs = append(inputs, input)
		}
	}
	return inputs
}

// input returns what a label holds, or a deprecated row.
func (c Component) input() Component {
	if c.Child != nil {
		return *c.Child
	}
	return c.Children[0]
}

// Optional reports whether an input may be left empty.
func (c Component) Optional() bool { return c.Required != nil && !*c.Required }

func (s *Server) readForm(payload []byte) (*Form, error) {
	form := new(Form)
	if err := decodeStrictly(payload, form); err != nil || s.options.Lenient {
		return form, err
	}
	var b breaches
	b.length("custom_id", form.ID, 1, 100)
	b.length("title", form.Title, 1, 45)
	b.count("inputs", len(form.Rows), 1, 5)
	ids := map[string]bool{}
	for _, label := range form.Rows {
		if label.Type != Label || label.Child == nil {
			b.require(false, "a form holds a component of type %d, not a label with an input", label.Type)
			continue
		}
		b.length("label", label.Label, 1, 45)
		b.length("description", label.Description, 0, 100)
		b.require(!ids[label.Child.ID], "custom_id %q twice", label.Child.ID)
		ids[label.Child.ID] = true
		b.input(*label.Child)
	}
	return form, b.err()
}

func (b *breaches) input(c Component) {
	b.length("custom_id", c.ID, 1, 100)
	b.require(c.Label == "" && !c.Disabled, "an input that has a label of its own, or is disabled")
	switch c.Type {
	case Field:
		b.length("placeholder", c.Placeholder, 0, 100)
		b.require(c.Style == 1 || c.Style == 2, "field style %d", c.Style)
	case Upload:
		b.require(c.Placeholder == "" && c.Style == 0, "an upload with a placeholder or a style")
	default:
		b.require(false, "a component of type %d in a label", c.Type)
	}
}

// Submit fills in the text fields of the form that the interaction opened, in order.
func (in *Interaction) Submit(values ...string) *Interaction { return in.SubmitFile(File{}, values...) }

// SubmitFile is Submit with a file in the form's upload, unless the file has no name.
// It panics on a form that Discord's client would not send.
func (in *Interaction) SubmitFile(file File, values ...string) *Interaction {
	s := in.server
	s.mu.Lock()
	defer s.mu.Unlock()
	var rows []object
	attachments := object{}
	values = append(slices.Clip(values), make([]string, len(in.view.Form.Rows))...)
	for _, row := range in.view.Form.Rows {
		input := row.input()
		filled := object{"type": input.Type, "custom_id": input.ID}
		empty := true
		switch {
		case input.Type == Field:
			filled["value"] = values[0]
			empty = values[0] == ""
			values = values[1:]
		case file.Name == "":
			filled["values"] = []string{}
		default:
			id, attachment := s.host(file)
			filled["values"] = []string{id}
			empty = false
			attachments[id] = attachment
		}
		if empty && !input.Optional() {
			panic("the input " + row.Label + " must be filled in")
		}
		if row.Type == Label {
			rows = append(rows, object{"type": Label, "component": filled})
		} else {
			rows = append(rows, object{"type": Row, "components": []object{filled}})
		}
	}
	data := object{"custom_id": in.view.Form.ID, "components": rows}
	if len(attachments) > 0 {
		data["resolved"] = object{"attachments": attachments}
	}
	return s.interact(in.member, formSent, in.source, data)
}
