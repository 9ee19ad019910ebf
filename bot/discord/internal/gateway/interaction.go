package gateway

import (
	"strconv"

	"github.com/goccy/go-json"
	"github.com/gorilla/websocket"
)

const interactionEvent = "INTERACTION_CREATE"

// wholeText is the first byte of a frame that holds all of a text message.
const wholeText = 0x80 | websocket.TextMessage

// takeInteraction hands on the interaction in the next frame, if it has one, and returns how many bytes are left
// for discordgo to read. That would decode it into a type that the bot cannot use, at the cost of all the rest of
// a reply, so it gets only the sequence number, which it needs to resume.
//
// An interaction that is small, split or larger than the buffer does not come here, and goes through discordgo.
func (w *wire) takeInteraction(frame, payload []byte) (left int) {
	var event struct {
		Name     string          `json:"t"`
		Sequence int64           `json:"s"`
		Data     json.RawMessage `json:"d"`
	}
	if frame[0] != wholeText || json.Unmarshal(payload, &event) != nil || event.Name != interactionEvent {
		return len(frame)
	}
	w.onInteraction(event.Data)

	// The frame is still in the buffer. Its end becomes the stub, and the rest is skipped.
	stub := stubFrame(event.Sequence)
	skipped := len(frame) - len(stub)
	copy(frame[skipped:], stub)
	_, _ = w.in.Discard(skipped)
	return len(stub)
}

// stubFrame holds an event with no name, of which discordgo notes the sequence number.
func stubFrame(sequence int64) []byte {
	payload := `{"op":0,"s":` + strconv.FormatInt(sequence, 10) + `}`
	return append([]byte{wholeText, byte(len(payload))}, payload...)
}
