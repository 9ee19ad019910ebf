package monitor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"
)

const patience = 3 * time.Second

// Listen serves the Handler at addr until the result is closed.
func (m *Monitor) Listen(addr string) (io.Closer, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("cannot serve METRICS_ADDR: %w", err)
	}
	server := &http.Server{Handler: m.Handler(), ReadHeaderTimeout: patience, IdleTimeout: time.Minute}
	go server.Serve(listener) //nolint:errcheck // it returns only once closed
	return server, nil
}

// Check asks the bot that listens at addr whether it is healthy.
func Check(ctx context.Context, addr string) error {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return err
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	address := "http://" + net.JoinHostPort(host, port) + "/healthz"
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	direct := http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: patience}
	response, err := direct.Do(request)
	if err != nil {
		return fmt.Errorf("no bot answers: %w", err)
	}
	defer response.Body.Close() //nolint:errcheck // nothing was written
	if response.StatusCode == http.StatusOK {
		return nil
	}
	troubles, err := io.ReadAll(io.LimitReader(response.Body, 1024))
	return errors.Join(errors.New(strings.TrimSpace(string(troubles))), err)
}
