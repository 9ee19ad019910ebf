package play

import (
	"strings"

	"pondbot/commands/chat"
)

// Control is a kind of button, menu or form, whose ID carries an A: a string, a number,
// or a struct of them. Buttons outlive releases, so a name and its A never change meaning.
type Control[A any] struct {
	Name      string
	Placement chat.Placement
	// OpensForm says that the handler may open a form, and so must be quick.
	OpensForm bool
}

// None is the arguments of a control that has none.
type None struct{}

const idSeparator = ":"

// ID writes the control's ID, which Discord holds to 100 characters.
func (k Control[A]) ID(args A) string {
	return strings.Join(append([]string{k.Name}, Flatten(args)...), idSeparator)
}

// Button is a plain button that sends args.
func (k Control[A]) Button(label string, args A) chat.Button {
	return chat.Button{ID: k.ID(args), Label: label}
}

// Read is the reverse of ID. It reports false for an ID that this control could not have written.
func (k Control[A]) Read(id string) (args A, ok bool) {
	parts := strings.Split(id, idSeparator)
	args, ok = Unflatten[A](parts[1:])
	return args, ok && parts[0] == k.Name
}

// On is the control's line of the command table. A malformed ID never reaches the handler.
func (k Control[A]) On(handle func(*Call, A) (chat.Reply, error)) ControlRoute {
	run := func(c *Call) (chat.Reply, error) {
		args, ok := k.Read(c.Control)
		if !ok {
			return chat.Reply{}, c.Malformed()
		}
		return handle(c, args)
	}
	return ControlRoute{Name: k.Name, Shape: k.ID(*new(A)), Placement: k.Placement, OpensForm: k.OpensForm, Run: run}
}

// WithoutArguments is the handler of a control that has no arguments.
func WithoutArguments(handle Handler) func(*Call, None) (chat.Reply, error) {
	return func(c *Call, _ None) (chat.Reply, error) { return handle(c) }
}

// ControlName is the name at the start of an ID.
func ControlName(id string) string {
	name, _, _ := strings.Cut(id, idSeparator)
	return name
}
