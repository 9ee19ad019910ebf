package play

import (
	"maps"
	"sync"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/show"
)

// Recent remembers for some minutes what is not worth a row. A restart forgets it.
type Recent struct {
	mu    sync.Mutex
	notes map[string]note
}

type note struct {
	until time.Time
	// waiting is set for a request that is held back until its member confirms it.
	waiting *chat.Request
	id      string
}

// TooSoon reports whether something of this name was done within some time, and otherwise notes that it is now.
func (r *Recent) TooSoon(name string, within time.Duration) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := time.Now()
	if now.Before(r.notes[name].until) {
		return true
	}
	r.notes[name] = note{until: now.Add(within)}
	return false
}

func (r *Recent) sweep() {
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.DeleteFunc(r.notes, func(_ string, n note) bool { return time.Now().After(n.until) })
}

// The buttons that confirm a request. Which it is tells a front end where the reply will go.
var (
	confirmControl        = Control[string]{Name: "confirm"}
	confirmPrivateControl = Control[string]{Name: "confirm-private", Placement: chat.Private}
)

// AskFirst returns an error that puts a question in private. Its button sends the request again, as Confirmed.
// A member has one such question at a time.
func (c *Call) AskFirst(question show.Part, yes string, others ...chat.Button) error {
	const answerWithin = 15 * time.Minute
	asked := note{until: time.Now().Add(answerWithin), waiting: new(c.Request.Request), id: NewID()}
	c.Recent.mu.Lock()
	defer c.Recent.mu.Unlock()
	c.Recent.notes["confirm/"+c.Member.ID] = asked

	control := confirmControl
	if c.Private() {
		control = confirmPrivateControl
	}
	buttons := append([]chat.Button{show.Danger(control.Button(yes, asked.id))}, others...)
	message := show.Message(0, question, show.Buttons(buttons...))
	return &Interruption{chat.Reply{Placement: chat.Private, Message: message}}
}

// ConfirmRoutes takes the function that answers a request as if it had just come.
func ConfirmRoutes(answer Handler) Routes {
	confirm := func(c *Call, id string) (chat.Reply, error) {
		c.Recent.mu.Lock()
		asked := c.Recent.notes["confirm/"+c.Member.ID]
		c.Recent.mu.Unlock()
		if asked.id != id || asked.waiting == nil || asked.waiting.Channel != c.Channel {
			return chat.Reply{}, c.Refuse("general.note_gone")
		}
		confirmed := c.clone()
		confirmed.Confirmed = true
		confirmed.Control = asked.waiting.Control
		confirmed.Values = asked.waiting.Values
		confirmed.Origin = asked.waiting.Origin
		reply, err := answer(confirmed)
		if err == nil {
			c.Recent.mu.Lock()
			defer c.Recent.mu.Unlock()
			delete(c.Recent.notes, "confirm/"+c.Member.ID)
		}
		return reply, err
	}
	return Routes{Controls: []ControlRoute{confirmControl.On(confirm), confirmPrivateControl.On(confirm)}}
}
