package play

import (
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// World is what all calls share. Handlers reach it only through their Call.
type World struct {
	// JobAdded is signalled when the job table has something new.
	JobAdded chan struct{}
	// NewRand gives each call its Rand.
	NewRand func() *rand.Rand

	store   *store.Store
	pools   *pools
	recent  *Recent
	started time.Time

	mu sync.Mutex
	// places spares each request a query. It is replaced whenever it may be out of date.
	places map[string]place
	// version counts those replacements.
	version int
}

// place is what is set for a channel and its server.
type place struct {
	server string
	// language is the setting of /language, or empty.
	language text.Language
	settings Settings
}

// NewWorld returns a world that keeps its state in a store.
func NewWorld(kept *store.Store) *World {
	return &World{
		JobAdded: make(chan struct{}, 1),
		NewRand:  func() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) },
		store:    kept,
		pools:    newPools(runtime.GOMAXPROCS(0)),
		recent:   &Recent{notes: map[string]note{}},
		started:  time.Now(),
		places:   map[string]place{},
	}
}

// place takes the server that the request names, if it names one. If the file cannot be read, it gives the defaults.
func (w *World) place(ctx context.Context, channel, server string) place {
	w.mu.Lock()
	found, cached := w.places[channel]
	version := w.version
	w.mu.Unlock()
	if cached && (server == "" || server == found.server) {
		return found
	}
	found, err := w.readPlace(ctx, channel, server)
	w.mu.Lock()
	defer w.mu.Unlock()
	if err == nil && version == w.version {
		w.places[channel] = found
	}
	return found
}

func (w *World) readPlace(ctx context.Context, channel, server string) (found place, err error) {
	var lacksServer bool
	err = w.store.Read(ctx, func(tx *store.Tx) {
		onRecord := tx.Query(`SELECT server, language FROM channels WHERE id = ?`, channel).
			First(&found.server, &found.language)
		lacksServer = onRecord && found.server == "" && server != ""
		found.server = cmp.Or(server, found.server)
		found.settings = FindSettings(tx, OfServer(found.server))
	})
	if err != nil || !lacksServer {
		return found, err
	}
	// Format 1 did not record a channel's server, so its names were kept under the channel.
	return found, w.store.Write(ctx, func(tx *store.Tx) error {
		tx.Exec(`UPDATE channels SET server = ? WHERE id = ?`, server, channel)
		tx.Exec(`UPDATE OR IGNORE names SET scope = ? WHERE scope = ?`,
			store.ScopeOf(server, channel), store.ScopeOf("", channel))
		return nil
	})
}

func (w *World) forgetPlaces() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.places = map[string]place{}
	w.version++
}

// WakeScheduler signals JobAdded.
func (w *World) WakeScheduler() {
	select {
	case w.JobAdded <- struct{}{}:
	default:
	}
}

// Sweep empties the caches, so that they hold only what is in use.
func (w *World) Sweep() {
	w.forgetPlaces()
	w.recent.sweep()
}
