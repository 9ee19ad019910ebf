package gateway

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// dialer puts the wire under discordgo's websocket. The wire has to see plain
// frames, so TLS and the proxy are handled here rather than by the websocket.
func (w *wire) dialer(timeout time.Duration) *websocket.Dialer {
	return &websocket.Dialer{
		HandshakeTimeout:  timeout,
		NetDialContext:    w.over(dialPlain),
		NetDialTLSContext: w.over(secure{proxy: http.ProxyFromEnvironment}.dial),
	}
}

// redirect makes the dialer go to another host and path. discordgo's address cannot be set,
// but the dialer shows its request to Proxy before it looks at where that is going.
func redirect(dialer *websocket.Dialer, to *url.URL) {
	dialer.Proxy = func(request *http.Request) (*url.URL, error) {
		request.Host = to.Host
		request.URL.Host = to.Host
		request.URL.Path = strings.TrimSuffix(to.Path, "/") + "/"
		return nil, nil
	}
}

// dialFunc is what a websocket.Dialer takes.
type dialFunc = func(ctx context.Context, network, addr string) (net.Conn, error)

func (w *wire) over(dial func(ctx context.Context, addr string) (net.Conn, error)) dialFunc {
	return func(ctx context.Context, _, addr string) (net.Conn, error) {
		conn, err := dial(ctx, addr)
		if err != nil {
			return nil, err
		}
		return w.attach(conn), nil
	}
}

func dialPlain(ctx context.Context, addr string) (net.Conn, error) {
	return new(net.Dialer).DialContext(ctx, "tcp", addr)
}

// secure dials TLS connections, through an HTTP proxy if one is set.
type secure struct {
	proxy  func(*http.Request) (*url.URL, error)
	config *tls.Config
}

func (s secure) dial(ctx context.Context, addr string) (net.Conn, error) {
	target := &url.URL{Scheme: "https", Host: addr}
	proxy, err := s.proxy(&http.Request{URL: target})
	if err != nil {
		return nil, err
	}
	firstHop := addr
	if proxy != nil {
		firstHop = net.JoinHostPort(proxy.Hostname(), cmp.Or(proxy.Port(), "80"))
	}
	conn, err := dialPlain(ctx, firstHop)
	if err != nil {
		return nil, err
	}
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	if proxy != nil {
		err = tunnel(conn, addr, proxy.User)
	}
	config := cmp.Or(s.config, &tls.Config{}).Clone()
	config.ServerName = target.Hostname()
	encrypted := tls.Client(conn, config)
	if err == nil {
		err = encrypted.HandshakeContext(ctx)
	}
	if err != nil {
		_ = conn.Close()
		return nil, err
	}
	return encrypted, nil
}

// tunnel asks the proxy at the other end of conn to connect it to addr.
func tunnel(conn net.Conn, addr string, user *url.Userinfo) error {
	request := &http.Request{Method: http.MethodConnect, URL: &url.URL{Opaque: addr}, Host: addr, Header: http.Header{}}
	if user != nil {
		password, _ := user.Password()
		credentials := base64.StdEncoding.EncodeToString([]byte(user.Username() + ":" + password))
		request.Header.Set("Proxy-Authorization", "Basic "+credentials)
	}
	if err := request.Write(conn); err != nil {
		return err
	}
	response, err := http.ReadResponse(bufio.NewReader(conn), request) //nolint:bodyclose // the body is the tunnel
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("the proxy answered %s", response.Status)
	}
	return err
}
