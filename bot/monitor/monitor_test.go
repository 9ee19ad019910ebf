package monitor

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestHealthFollowsShardsAndStorage(t *testing.T) {
	storage := make(chan error, 1)
	m := New(func() (int, error) { return 0, <-storage })
	server := httptest.NewServer(m.Handler())
	defer server.Close()
	expect := func(storageErr error, want string) {
		t.Helper()
		storage <- storageErr
		got := "ok"
		if err := Check(t.Context(), server.Listener.Addr().String()); err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect(nil, "not connected")
	m.ExpectShards(2)
	m.ShardUp()
	expect(nil, "1 of 2 shards")
	m.ShardUp()
	expect(nil, "ok")
	expect(syscall.ENOSPC, "playing from memory")
	m.ShardDown()
	expect(nil, "1 of 2 shards")
}

func TestMetrics(t *testing.T) {
	m := New(func() (int, error) { return 7, errors.New("disk full") })
	m.Interaction("frogs start", "answered", 20*time.Millisecond)
	m.Reconnecting()
	page := httptest.NewRecorder()
	m.Handler().ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	for _, line := range []string{
		`pondbot_interactions_total{command="frogs start",outcome="answered"} 1`,
		`pondbot_answer_seconds_bucket{le="0.01"} 0`,
		`pondbot_answer_seconds_bucket{le="0.025"} 1`,
		"pondbot_open_games 7", "pondbot_reconnects_total 1", "pondbot_storage_failing 1",
	} {
		if !strings.Contains(page.Body.String(), "\n"+line+"\n") {
			t.Errorf("no line %q", line)
		}
	}
}

func TestAddressInUse(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	_, err := New(func() (int, error) { return 0, nil }).Listen(server.Listener.Addr().String())
	if err == nil || !strings.Contains(err.Error(), "METRICS_ADDR") {
		t.Errorf("got %v, want an error that names the setting", err)
	}
}
