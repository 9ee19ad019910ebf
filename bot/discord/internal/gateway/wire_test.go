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
var frames = []string{"", `{"op":0,"d":{"op":7}}`, strings.Repeat("a", 126), strings.Repeat("b", smallFrame), strings.Repeat("c", 1<<17)}

func talk(w http.ResponseWriter, r *http.Request) {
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

func TestOnlyTheEventsNameIsDisguised(t *testing.T) {
	const paste = `{"d":{"content":"\"t\":\"INTERACTION_CREATE\""},"op":0,`
	frame := []byte(paste + `"t":"INTERACTION_CREATE"}`)
	if disguise(frame); string(frame) != paste+`"t":"interaction_create"}` {
		t.Errorf("got %s", frame)
	}
}

// proxyTo starts a proxy that wants a password and tunnels to one address only.
func proxyTo(t *testing.T, addr string) *url.URL {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodConnect || r.Host != addr || r.Header.Get("Proxy-Authorization") != "Basic dXNlcjpwYXNz" {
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
	server := httptest.NewTLSServer(http.HandlerFunc(talk))
	defer server.Close()
	addr := server.Listener.Addr().String()
	trust := &tls.Config{RootCAs: server.Client().Transport.(*http.Transport).TLSClientConfig.RootCAs}

	for _, proxy := range []*url.URL{nil, proxyTo(t, addr)} {
		wire := newWire(time.Minute)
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
	if _, err := (secure{http.ProxyURL(anonymous), trust}).dial(t.Context(), addr); err == nil || !strings.Contains(err.Error(), "407") {
		t.Errorf("got %v, want the proxy's refusal", err)
	}
}
