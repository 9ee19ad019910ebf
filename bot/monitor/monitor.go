// Package monitor counts what the bot does, and serves /healthz and /metrics.
package monitor

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Games reports how many games are open, and why they are not being saved, if they are not.
type Games func() (open int, storage error)

// Monitor is safe for concurrent use.
type Monitor struct {
	games             Games
	shards, connected atomic.Int64
	pause             atomic.Pointer[pause]

	registry     *prometheus.Registry
	interactions *prometheus.CounterVec
	answerTime   prometheus.Histogram
	reconnects   prometheus.Counter
}

type pause struct {
	cause string
	until time.Time
}

// New returns a Monitor that is unhealthy until it is told of connected shards.
func New(games Games) *Monitor {
	m := &Monitor{games: games, registry: prometheus.NewRegistry()}
	liveHeap := collectors.GoRuntimeMetricsRule{Matcher: regexp.MustCompile("^/gc/heap/live:")}
	m.registry.MustRegister(
		collectors.NewGoCollector(collectors.WithGoCollectorRuntimeMetrics(liveHeap)),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
	)
	add := promauto.With(m.registry)
	m.interactions = add.NewCounterVec(prometheus.CounterOpts{
		Name: "pondbot_interactions_total", Help: "Interactions by command and outcome.",
	}, []string{"command", "outcome"})
	m.answerTime = add.NewHistogram(prometheus.HistogramOpts{
		Name: "pondbot_answer_seconds", Help: "Time from an interaction's arrival until Discord has the whole reply.",
		Buckets: []float64{.005, .01, .025, .05, .1, .25, .5, 1, 2, 3, 10},
	})
	m.reconnects = add.NewCounter(prometheus.CounterOpts{
		Name: "pondbot_reconnects_total", Help: "Gateway connections that were lost or could not be made.",
	})
	gauge := func(name, help string, value func() int64) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(value()) })
	}
	gauge("pondbot_shards", "Shards that this process holds.", m.shards.Load)
	gauge("pondbot_shards_connected", "Shards that are connected.", m.connected.Load)
	gauge("pondbot_open_games", "Games in play.", func() int64 {
		open, _ := games()
		return int64(open)
	})
	gauge("pondbot_storage_failing", "1 while the state file cannot be written.", func() int64 {
		if _, storage := games(); storage != nil {
			return 1
		}
		return 0
	})
	return m
}

// Interaction records one interaction. Its labels must never hold a user's text.
func (m *Monitor) Interaction(command, outcome string, took time.Duration) {
	m.interactions.WithLabelValues(command, outcome).Inc()
	m.answerTime.Observe(took.Seconds())
}

// ExpectShards sets how many shards must be connected for good health.
func (m *Monitor) ExpectShards(count int) { m.shards.Store(int64(count)) }

// ShardUp records that a shard has connected.
func (m *Monitor) ShardUp() { m.connected.Add(1) }

// ShardDown undoes a ShardUp.
func (m *Monitor) ShardDown() { m.connected.Add(-1) }

// Reconnecting records that a shard has to connect again.
func (m *Monitor) Reconnecting() { m.reconnects.Inc() }

// CallsPaused records that Discord takes no call until then, which is bad health.
func (m *Monitor) CallsPaused(cause string, until time.Time) { m.pause.Store(&pause{cause, until}) }

// Handler serves /healthz and /metrics.
func (m *Monitor) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", m.serveHealth)
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{DisableCompression: true}))
	return mux
}

func (m *Monitor) serveHealth(w http.ResponseWriter, _ *http.Request) {
	var troubles []string
	shards := m.shards.Load()
	connected := m.connected.Load()
	if shards == 0 {
		troubles = append(troubles, "not connected to Discord yet")
	} else if connected < shards {
		troubles = append(troubles, fmt.Sprintf("%d of %d shards connected", connected, shards))
	}
	if pause := m.pause.Load(); pause != nil && time.Now().Before(pause.until) {
		left := time.Until(pause.until).Round(time.Second)
		troubles = append(troubles, fmt.Sprintf("all calls to Discord wait for another %s: %s", left, pause.cause))
	}
	if _, storage := m.games(); storage != nil {
		troubles = append(troubles, "playing from memory, as the state file cannot be written: "+storage.Error())
	}
	if len(troubles) > 0 {
		http.Error(w, strings.Join(troubles, "\n"), http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}
