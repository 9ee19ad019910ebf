package loopback

import (
	"encoding/json"
	"net/http"
)

// Permission is a set of Discord's permission bits.
type Permission int64

// The permissions that the loopback knows of.
const (
	ViewChannel   Permission = 1 << 10
	SendMessages  Permission = 1 << 11
	AttachFiles   Permission = 1 << 15
	Connect       Permission = 1 << 20
	SendInThreads Permission = 1 << 38

	manageServer         Permission = 1 << 5
	manageMessages       Permission = 1 << 13
	everyonesPermissions            = ViewChannel | SendMessages | AttachFiles | Connect | SendInThreads | 1<<31
)

// channel is what the latest interaction there has shown of a channel.
type channel struct {
	Member
	// refused is set once a post has been turned down, which excuses a follow-up in its place.
	refused bool
}

func (m Member) channelType() int {
	switch {
	case m.Guild == "":
		return 1
	case m.InVoice:
		return 2
	case m.InPrivateThread:
		return 12
	case m.InThread:
		return 11
	}
	return 0
}

// hidden reports whether the channel endpoints are closed to the bot altogether.
func (m Member) hidden() bool {
	return m.UserInstall || m.InPrivateThread || m.BotLacks&ViewChannel != 0 || m.InVoice && m.BotLacks&Connect != 0
}

func (m Member) mayPost(withFiles bool) bool {
	needed := SendMessages
	if m.InThread {
		needed = SendInThreads
	}
	if withFiles {
		needed |= AttachFiles
	}
	return !m.hidden() && m.BotLacks&needed == 0
}

// Visit tells the loopback of the member's channel and server, as any interaction does.
func (s *Server) Visit(who Member) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.visit(who)
}

func (s *Server) visit(who Member) {
	s.channels[who.Channel] = channel{who, s.channels[who.Channel].refused}
	if who.Guild != "" && !who.UserInstall {
		s.guilds[who.Guild] = true
	}
}

func (s *Server) noteRefusal(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	known := s.channels[id]
	known.refused = true
	s.channels[id] = known
}

func (s *Server) describeChannel(c call) answer {
	switch known := s.channels[c.PathValue("channel")]; {
	case known.Channel == "":
		return refusal(http.StatusNotFound, 10003)
	case known.hidden():
		return refusal(http.StatusForbidden, 50001)
	case known.Guild == "":
		return answer{http.StatusOK, object{"id": known.Channel, "type": known.channelType()}}
	default:
		return answer{http.StatusOK, object{"id": known.Channel, "type": known.channelType(), "guild_id": known.Guild}}
	}
}

// DMWith is the ID of the channel that the bot shares with one user.
func DMWith(user string) string { return "9" + user }

func (s *Server) openDM(c call) answer {
	var wanted struct {
		Recipient string `json:"recipient_id"`
	}
	if err := json.Unmarshal(c.payload, &wanted); err != nil || wanted.Recipient == "" {
		return refusal(http.StatusBadRequest, 50035)
	}
	return answer{http.StatusOK, object{"id": DMWith(wanted.Recipient), "type": 1}}
}

func (s *Server) channelPost(c call) answer {
	d, err := s.readDraft(c.payload, c.files, false)
	if err != nil {
		return s.invalid(c, err)
	}
	if d.private() {
		s.complain("a private message was posted to a channel")
	}
	if d.Nonce == "" || !d.EnforceNonce {
		s.frown("a channel post without a nonce appears twice if it is retried")
	}
	id := c.PathValue("channel")
	switch known := s.channels[id]; {
	case known.hidden():
		return refusal(http.StatusForbidden, 50001)
	case !known.mayPost(len(c.files) > 0):
		return refusal(http.StatusForbidden, 50013)
	}
	if earlier := s.nonces[d.Nonce]; earlier != nil && d.EnforceNonce {
		return answer{http.StatusOK, earlier.encode()}
	}
	s.nonces[d.Nonce] = s.create(id, "", d)
	return answer{http.StatusOK, s.nonces[d.Nonce].encode()}
}

func (s *Server) channelEdit(c call) answer {
	d, err := s.readDraft(c.payload, c.files, true)
	if err != nil {
		return s.invalid(c, err)
	}
	if s.channels[c.PathValue("channel")].hidden() {
		return refusal(http.StatusForbidden, 50001)
	}
	message := s.messages[c.PathValue("message")]
	if message == nil {
		return refusal(http.StatusNotFound, 10008)
	}
	if message.Private() || message.Channel != c.PathValue("channel") {
		s.complain("a channel endpoint cannot reach message %s", message.ID)
		return refusal(http.StatusNotFound, 10008)
	}
	if err := message.edit(d); err != nil {
		return s.invalid(c, err)
	}
	return answer{http.StatusOK, message.encode()}
}
