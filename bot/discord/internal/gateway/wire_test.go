package gateway

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// Frames of every length encoding, and one that only mentions an opcode, must pass the wire unchanged.
var frames = []string{
	"", `{"op":0,"d":{"op":7}}`, strings.Repeat("a", 126), strings.Repeat("b", smallFrame), strings.Repeat("c", 1<<17),
}

// talking is a gateway that sends the frames and then closes with code 4004.
func talking(frames []string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		conn, err := (&websocket.Upgrader{WriteBufferSize: 1 << 18}).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		for _, frame := range frames {
			_ = conn.WriteMessage(websocket.TextMessage, []byte(frame))
		}
		_ = conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(4004, "no"))
		_ = conn.Close()
	}
}

func TestAnInteractionLeavesOnlyItsSequenceNumber(t *testing.T) {
	data := `{"content":"` + strings.Repeat("x", smallFrame) + `"}`
	huge := `{"t":"INTERACTION_CREATE","s":9,"op":0,"d":"` + strings.Repeat("x", 1<<15) + `"}`
	lookalike := `{"d":{"t":"INTERACTION_CREATE","more":` + data + `},"op":0,"s":10,"t":"READY"}`
	exchanges := []struct{ sent, read string }{
		{`{"t":"INTERACTION_CREATE","s":7,"op":0,"d":` + data + `}`, `{"op":0,"s":7}`},
		{`{"d":` + data + `, "op": 0, "s": 8, "t": "INTERACTION_CREATE"}`, `{"op":0,"s":8}`},
		{huge, huge},
		{lookalike, lookalike},
	}
	var sent []string
	for _, exchange := range exchanges {
		sent = append(sent, exchange.sent)
	}
	server := httptest.NewServer(talking(sent))
	defer server.Close()

	var taken [][]byte
	wire := newWire(time.Minute, func(payload []byte) { taken = append(taken, payload) })
	dialer := wire.dialer(time.Minute)
	conn, _, err := dialer.Dial("ws://"+server.Listener.Addr().String(), nil) //nolint:bodyclose // an upgrade has none
	if err != nil {
		t.Fatal(err)
	}
	for _, exchange := range exchanges {
		if _, got, err := conn.ReadMessage(); string(got) != exchange.read {
			t.Fatalf("got %.80s and %v, want %.80s", got, err, exchange.read)
		}
	}
	if len(taken) != 2 || string(taken[0]) != data || string(taken[1]) != data {
		t.Errorf("took %.40s, want the data of the first two", taken)
	}
}

// proxyTo starts a proxy that wants a password and tunnels to one address only.
func proxyTo(t *testing.T, addr string) *url.URL {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodConnect || r.Host != addr ||
			r.Header.Get("Proxy-Authorization") != "Basic dXNlcjpwYXNz" {
			w.WriteHeader(http.StatusProxyAuthRequired)
			return
		}
		far, err := net.Dial("tcp", addr)
		if err != nil {
			return
		}
		near, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			return
		}
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(far, near) }()
		_, _ = io.Copy(near, far)
		_, _ = near.Close(), far.Close()
	}))
	t.Cleanup(proxy.Close)
	return &url.URL{Scheme: "http", Host: proxy.Listener.Addr().String(), User: url.UserPassword("user", "pass")}
}

func TestTheWireReadsFramesThroughTLSAndAProxy(t *testing.T) {
	server := httptest.NewTLSServer(talking(frames))
	defer server.Close()
	addr := server.Listener.Addr().String()
	trust := &tls.Config{RootCAs: server.Client().Transport.(*http.Transport).TLSClientConfig.RootCAs}

	for _, proxy := range []*url.URL{nil, proxyTo(t, addr)} {
		wire := newWire(time.Minute, nil)
		dialer := wire.dialer(time.Minute)
		dialer.NetDialTLSContext = wire.over(secure{http.ProxyURL(proxy), trust}.dial)
		conn, _, err := dialer.Dial("wss://"+addr, nil) //nolint:bodyclose // an upgrade has no body
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range frames {
			if _, got, err := conn.ReadMessage(); string(got) != want {
				t.Fatalf("got %d bytes and %v, want %d bytes", len(got), err, len(want))
			}
		}
		if _, _, err := conn.ReadMessage(); err == nil || !errors.Is(context.Cause(wire.ended), closeCode(4004)) {
			t.Errorf("got %v and ended with %v, want close code 4004", err, context.Cause(wire.ended))
		}
	}

	if _, err := (secure{proxy: http.ProxyURL(nil)}).dial(t.Context(), addr); err == nil {
		t.Error("an unknown certificate was accepted")
	}
	anonymous := proxyTo(t, addr)
	anonymous.User = nil
	_, err := (secure{http.ProxyURL(anonymous), trust}).dial(t.Context(), addr)
	if err == nil || !strings.Contains(err.Error(), "407") {
		t.Errorf("got %v, want the proxy's refusal", err)
	}
}
