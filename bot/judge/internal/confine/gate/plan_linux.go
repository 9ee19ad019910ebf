// Package gate is what runs between the judge and a program. Go cannot run code between fork and exec, so the judge
// starts its own binary again. That process takes on the limits in a Plan, and then becomes the program.
//
// It does so from an init function. Go initialises a package once its imports are ready, so with next to no imports
// this one comes before the rest of pondbot, whose start would cost more than most runs. Import nothing that needs
// os, time or unicode: a test checks the order.
package gate

import "strconv"

// Marker is the environment variable that makes a process a gate.
const Marker = "PONDBOT_GATE"

// Socket is the descriptor on which a gate reads its Plan. The plan's Landlock rulesets follow it.
const Socket = 3

// A gate's answer starts with one of these. It ends with no answer if the program has started.
const (
	// Listening comes with the descriptor on which the program's system calls are announced.
	Listening = 'L'
	// CannotConfine and CannotStart are followed by an error's text.
	CannotConfine = 'C'
	CannotStart   = 'S'
)

// Plan is all that a gate does.
type Plan struct {
	// Path is the program. If it is empty, the gate only shows that it can follow the rest.
	Path      string
	Args, Env []string
	Limits    []Limit
	// Rulesets counts the Landlock rulesets.
	Rulesets int
	// Filter is a seccomp program in the kernel's layout. If it is empty, only the limits apply.
	Filter string
	// Listen asks for the Listening answer.
	Listen bool
}

// Limit is a resource limit, as for setrlimit.
type Limit struct {
	Resource int
	Most     int64
}

// Encode writes each value as its length, a colon and itself, and a list as its length and its items.
func (p Plan) Encode() []byte {
	var e encoder
	e.text(p.Path)
	e.list(p.Args)
	e.list(p.Env)
	e.number(int64(len(p.Limits)))
	for _, limit := range p.Limits {
		e.number(int64(limit.Resource))
		e.number(limit.Most)
	}
	e.number(int64(p.Rulesets))
	e.text(p.Filter)
	e.text(strconv.FormatBool(p.Listen))
	return e
}

// decode panics on anything that Encode did not write, and then no program starts.
func decode(encoded []byte) Plan {
	d := decoder(encoded)
	p := Plan{Path: d.text(), Args: d.list(), Env: d.list()}
	for range d.number() {
		p.Limits = append(p.Limits, Limit{Resource: int(d.number()), Most: d.number()})
	}
	p.Rulesets = int(d.number())
	p.Filter = d.text()
	p.Listen = d.text() == "true"
	return p
}

type encoder []byte

func (e *encoder) number(n int64) { *e = append(strconv.AppendInt(*e, n, 10), ':') }

func (e *encoder) text(text string) {
	e.number(int64(len(text)))
	*e = append(*e, text...)
}

func (e *encoder) list(texts []string) {
	e.number(int64(len(texts)))
	for _, text := range texts {
		e.text(text)
	}
}

type decoder string

func (d *decoder) number() (n int64) {
	for ; (*d)[0] != ':'; *d = (*d)[1:] {
		n = 10*n + int64((*d)[0]-'0')
	}
	*d = (*d)[1:]
	return n
}

func (d *decoder) text() string {
	length := d.number()
	text := string((*d)[:length])
	*d = (*d)[length:]
	return text
}

func (d *decoder) list() (texts []string) {
	for range d.number() {
		texts = append(texts, d.text())
	}
	return texts
}
