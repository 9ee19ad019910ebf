package loopback

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
)

// The callback types.
const (
	NewMessage    = 4
	DeferMessage  = 5
	DeferUpdate   = 6
	UpdateMessage = 7
	Suggest       = 8
	OpenForm      = 9
)

// The interaction types.
const (
	commandUsed = 2
	controlUsed = 3
	optionTyped = 4
	formSent    = 5
)

// Interaction is one thing that a member did.
type Interaction struct {
	server    *Server
	id, token string
	kind      int
	member    Member
	data      object
	sent      time.Time
	// source is the message that holds the control, if there is one.
	source *Message

	// changed is signalled whenever the view has changed.
	changed  chan struct{}
	view     View
	original string
	posted   []string
	// expired is set when the token's time is up, and warned once the bot has been told so.
	expired, warned bool
	notBefore       time.Time
	// called is set once a callback has been tried, and so might have arrived for all that the bot knows.
	called bool
}

// View is what the member has seen of the answer so far.
type View struct {
	// Callback is the type of the first answer, or 0 before it.
	Callback int
	// Took is the time until the callback, and Finished until the latest of the Messages.
	Took, Finished time.Duration
	Form           *Form
	Suggestions    []Choice
	// Messages are all that this interaction's token has created or edited, each as it stood then.
	Messages []Message
}

func (in *Interaction) String() string { return fmt.Sprintf("%.300s", fmt.Sprint(in.data)) }

// Await returns the view as soon as it satisfies the condition. One goroutine may wait at a time.
func (in *Interaction) Await(limit time.Duration, condition func(View) bool) (View, bool) {
	timeout := time.After(limit)
	for {
		in.server.mu.Lock()
		view := in.view
		in.server.mu.Unlock()
		if condition(view) {
			return view, true
		}
		select {
		case <-in.changed:
		case <-timeout:
			return view, false
		}
	}
}

// Forget frees the interaction, after which the bot must not use its token.
func (in *Interaction) Forget() {
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	delete(in.server.interactions, in.token)
}

// ExpireTokens voids every token so far, as if a quarter of an hour had passed.
func (s *Server) ExpireTokens() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, in := range s.interactions {
		in.expired = true
	}
}

// holdOff notes that the bot has been told to leave a token alone for a while.
func (s *Server) holdOff(token string, wait time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if in := s.interactions[token]; in != nil {
		in.notBefore = time.Now().Add(wait)
	}
}

func (in *Interaction) show(message *Message) {
	if message != nil {
		in.view.Messages = append(in.view.Messages, *message)
	}
	in.view.Finished = time.Since(in.sent)
	select {
	case in.changed <- struct{}{}:
	default:
	}
}

// holder returns the interaction whose token the call uses, or nil if that is void.
func (s *Server) holder(c call) *Interaction {
	in := s.interactions[c.PathValue("token")]
	switch {
	case in == nil || in.warned:
		s.complain("%s with a token that is known to be void", c.Pattern)
		return nil
	case in.expired:
		in.warned = true
		return nil
	case time.Now().Before(in.notBefore):
		s.complain("%s before its rate limit had passed", c.Pattern)
	}
	return in
}

func (s *Server) callback(c call) answer {
	in := s.holder(c)
	if in == nil || in.id != c.PathValue("id") {
		return refusal(http.StatusNotFound, 10062)
	}
	if in.view.Callback != 0 {
		return refusal(http.StatusBadRequest, 40060)
	}
	took := time.Since(in.sent)
	if took > s.options.Deadline {
		s.complain("a callback came after %s", took)
		return refusal(http.StatusNotFound, 10062)
	}
	var body struct {
		Type int             `json:"type"`
		Data json.RawMessage `json:"data"`
	}
	if err := decodeStrictly(c.payload, &body); err != nil {
		return s.invalid(c, err)
	}
	if body.Type == UpdateMessage && in.source != nil && s.messages[in.source.ID] == nil {
		return refusal(http.StatusNotFound, 10008)
	}
	shown, err := in.take(body.Type, body.Data, c.files)
	if err != nil {
		return s.invalid(c, err)
	}
	in.view.Callback = body.Type
	in.view.Took = took
	in.show(shown)
	if c.URL.Query().Get("with_response") != "true" {
		return answer{status: http.StatusNoContent}
	}
	resource := object{"type": body.Type}
	if shown != nil {
		resource["message"] = shown.encode()
	}
	return answer{http.StatusOK, object{"interaction": object{"id": in.id, "type": in.kind}, "resource": resource}}
}

// take carries out a callback, and returns the message that it shows, if any.
func (in *Interaction) take(kind int, data []byte, files []File) (*Message, error) {
	s := in.server
	switch {
	case (kind == Suggest) != (in.kind == optionTyped): // each goes only with the other
	case kind == Suggest:
		var err error
		in.view.Suggestions, err = readSuggestions(data)
		return nil, err
	case kind == NewMessage:
		d, err := s.readDraft(data, files, false)
		if err != nil {
			return nil, err
		}
		message := s.create(in.member.Channel, in.member.ID, d)
		in.original = message.ID
		return message, nil
	case kind == DeferMessage:
		var only struct{ Flags int }
		if data != nil && (decodeStrictly(data, &only) != nil || only.Flags&^flagEphemeral != 0) {
			return nil, errors.New("a defer takes nothing but the ephemeral flag")
		}
		placeholder := s.create(in.member.Channel, in.member.ID, draft{Flags: only.Flags})
		placeholder.Loading = true
		in.original = placeholder.ID
		return nil, nil
	case kind == DeferUpdate && in.source != nil:
		in.original = in.source.ID
		return nil, nil
	case kind == UpdateMessage && in.source != nil:
		d, err := s.readDraft(data, files, true)
		if err != nil {
			return nil, err
		}
		in.original = in.source.ID
		return s.messages[in.original], s.messages[in.original].edit(d)
	case kind == OpenForm && in.kind != formSent:
		var err error
		in.view.Form, err = s.readForm(data)
		return nil, err
	}
	return nil, fmt.Errorf("callback type %d cannot answer this interaction of type %d", kind, in.kind)
}

// webhook returns the interaction behind a webhook call, or else the refusal.
func (s *Server) webhook(c call) (*Interaction, answer) {
	in := s.holder(c)
	if in == nil {
		return nil, refusal(http.StatusUnauthorized, 50027)
	}
	if in.view.Callback == 0 {
		if !in.called {
			s.complain("%s before any callback", c.Pattern)
		}
		in.warned = true
		return nil, refusal(http.StatusNotFound, 10015)
	}
	return in, answer{}
}

// reach returns the message that a webhook call names, unless it is gone.
func (in *Interaction) reach(c call) *Message {
	id := c.PathValue("message")
	if id == "@original" {
		id = in.original
	} else if !slices.Contains(in.posted, id) {
		in.server.complain("message %s was not posted with this token", id)
		return nil
	}
	return in.server.messages[id]
}

func (s *Server) webhookPost(c call) answer {
	in, refused := s.webhook(c)
	if in == nil {
		return refused
	}
	d, err := s.readDraft(c.payload, c.files, false)
	if err != nil {
		return s.invalid(c, err)
	}
	if placeholder := s.messages[in.original]; placeholder != nil && placeholder.Loading {
		s.complain("a follow-up would fill the placeholder, whoever it was meant for: %q", d.text())
	}
	if where := s.channels[in.member.Channel]; !d.private() && where.mayPost(false) && !where.refused {
		s.frown("a public follow-up, which has no nonce and may show as a reply to a deleted message, "+
			"where the channel is open: %q", d.text())
	}
	if in.member.UserInstall && len(in.posted) == 5 {
		return refusal(http.StatusBadRequest, 40094)
	}
	message := s.create(in.member.Channel, in.member.ID, d)
	in.posted = append(in.posted, message.ID)
	in.show(message)
	return answer{http.StatusOK, message.encode()}
}

func (s *Server) webhookEdit(c call) answer {
	in, refused := s.webhook(c)
	if in == nil {
		return refused
	}
	d, err := s.readDraft(c.payload, c.files, true)
	if err != nil {
		return s.invalid(c, err)
	}
	message := in.reach(c)
	if message == nil {
		return refusal(http.StatusNotFound, 10008)
	}
	if err := message.edit(d); err != nil {
		return s.invalid(c, err)
	}
	in.show(message)
	return answer{http.StatusOK, message.encode()}
}

func (s *Server) webhookDelete(c call) answer {
	in, refused := s.webhook(c)
	if in == nil {
		return refused
	}
	message := in.reach(c)
	if message == nil {
		return refusal(http.StatusNotFound, 10008)
	}
	delete(s.messages, message.ID)
	return answer{status: http.StatusNoContent}
}
