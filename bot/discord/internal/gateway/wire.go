package gateway

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"net"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// The gateway's opcodes that the wire looks for. They come in frames of under smallFrame bytes.
const (
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	smallFrame       = 512
)

// wire is the connection that discordgo reads, above TLS and below the websocket.
//
// It passes every frame on except three, at which it ends the connection and notes
// why: a close frame, whose code discordgo would discard; op 7, which deadlocks
// discordgo during the handshake; and op 9, which it answers with an unpaced identify.
// Once ended it swallows writes, so that discordgo's close code 1000 cannot void the session.
// It also takes interactions out of the stream: see takeInteraction.
type wire struct {
	net.Conn
	// ended is cancelled by cut, with the first cause given.
	ended   context.Context
	cut     context.CancelCauseFunc
	greeted atomic.Bool
	ack     time.Duration
	// onInteraction may keep the payload.
	onInteraction func(payload []byte)

	// The rest belongs to the reader.
	in       *bufio.Reader
	upgraded bool
	// cleared is how many bytes may be passed on before the next frame has to be looked at.
	cleared int
	// silence is the longest wait for a frame, once hello has given the heartbeat interval.
	silence  time.Duration
	watchdog *time.Timer
}

func newWire(ack time.Duration, onInteraction func(payload []byte)) *wire {
	w := &wire{ack: ack, onInteraction: onInteraction}
	w.ended, w.cut = context.WithCancelCause(context.Background())
	return w
}

// attach makes the wire stand for a connection that has just been dialled.
func (w *wire) attach(conn net.Conn) net.Conn {
	w.Conn = conn
	w.in = bufio.NewReaderSize(conn, 16<<10)
	context.AfterFunc(w.ended, func() { _ = conn.Close() })
	return w
}

func (w *wire) Write(p []byte) (int, error) {
	if w.ended.Err() == nil {
		// A broken connection is left for the reader to find: a close code may still be waiting there.
		_, _ = w.Conn.Write(p)
	}
	return len(p), nil
}

func (w *wire) Read(p []byte) (n int, err error) {
	switch {
	case w.cleared > 0:
	case w.upgraded:
		w.cleared, err = w.nextFrame()
	default:
		w.cleared, err = w.upgradeResponse()
	}
	if err == nil {
		n, err = w.in.Read(p[:min(len(p), w.cleared)])
		w.cleared -= n
	}
	if err != nil {
		w.cut(err)
	}
	return n, err
}

func (w *wire) Close() error {
	w.cut(net.ErrClosed)
	return nil
}

// upgradeResponse returns the length of the HTTP response that comes before the frames.
func (w *wire) upgradeResponse() (int, error) {
	for length := 1; ; length++ {
		head, err := w.in.Peek(length)
		if err != nil {
			return 0, err
		}
		if !bytes.HasSuffix(head, []byte("\r\n\r\n")) {
			continue
		}
		if !bytes.HasPrefix(head, []byte("HTTP/1.1 101")) {
			return 0, errNoUpgrade
		}
		w.upgraded = true
		return length, nil
	}
}

// nextFrame returns the length of the next frame, or the reason for which it ends the connection.
func (w *wire) nextFrame() (int, error) {
	kind, header, size, err := peekHeader(w.in)
	if err != nil {
		return 0, err
	}
	if w.watchdog != nil {
		w.watchdog.Reset(w.silence)
	}
	frame, err := w.in.Peek(min(header+size, w.in.Size()))
	if err != nil {
		return 0, err
	}
	payload := frame[header:]
	switch {
	case size >= smallFrame:
		if len(payload) == size {
			return w.takeInteraction(frame, payload), nil
		}
	case kind == websocket.TextMessage:
		err = w.inspect(payload)
	case kind == websocket.CloseMessage && size >= 2:
		err = closeCode(binary.BigEndian.Uint16(payload))
	case kind == websocket.CloseMessage:
		err = closeCode(websocket.CloseNoStatusReceived)
	}
	if err != nil {
		return 0, err
	}
	return header + size, nil
}

// peekHeader reads a frame's header as laid out in RFC 6455, section 5.2. Servers do not mask.
func peekHeader(in *bufio.Reader) (kind, length, size int, err error) {
	header, err := in.Peek(2)
	if err != nil {
		return 0, 0, 0, err
	}
	kind = int(header[0] & 0x0f)
	size = int(header[1] & 0x7f)
	switch size {
	case 126:
		header, err = in.Peek(4)
		if err == nil {
			size = int(binary.BigEndian.Uint16(header[2:]))
		}
	case 127:
		header, err = in.Peek(10)
		if err == nil {
			size = int(min(binary.BigEndian.Uint64(header[2:]), 1<<30))
		}
	}
	return kind, len(header), size, err
}

func (w *wire) inspect(payload []byte) error {
	var message struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	_ = json.Unmarshal(payload, &message) // anything else is discordgo's to judge
	switch message.Op {
	case opReconnect:
		return errReconnect
	case opInvalidSession:
		if resumable := string(message.Data) == "true"; resumable {
			return errReconnect
		}
		return errInvalidSession
	case opHello:
		return w.hello(message.Data)
	}
	return nil
}

// hello starts the watch for silence. Discord acknowledges every heartbeat, so a live gateway is never long quiet.
func (w *wire) hello(data []byte) error {
	var hello struct {
		Interval int `json:"heartbeat_interval"`
	}
	if json.Unmarshal(data, &hello) != nil || hello.Interval <= 0 {
		return errBadHello // discordgo would panic
	}
	if !w.greeted.Swap(true) {
		interval := time.Duration(hello.Interval) * time.Millisecond
		w.silence = interval + min(w.ack, 3*interval) // after five, discordgo would forfeit the session
		w.watchdog = time.AfterFunc(w.silence, func() { w.cut(errSilent) })
	}
	return nil
}
