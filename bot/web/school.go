package web

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"

	"pondbot/bot/internal/cmdline"
	"pondbot/bot/web/internal/seats"
	"pondbot/bot/web/internal/view"
	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/store"
)

const (
	// firstRoom is the channel ID of the room that a state file starts with.
	firstRoom = "pond"
	maxRooms  = 30
)

// school is all of one host's rooms. A browser is in one of them at a time, which its cookie decides.
type school struct {
	bot     *commands.Bot
	address address
	log     *slog.Logger
	// hostSecret makes its holder the host of every room, until the process ends.
	hostSecret string

	table     cmdline.Table
	launchers []chat.Launcher
	door      door
	uploads   uploads

	// rooms is never empty, and has the oldest first. It is replaced whole, with changing held.
	rooms    atomic.Pointer[[]*room]
	changing sync.Mutex
	// Each room keeps itself current until lifetime ends.
	lifetime context.Context //nolint:containedctx // rooms are opened by requests, and outlast them
	running  sync.WaitGroup
}

// openSchool opens the rooms of the bot's state file. They run until ctx ends.
func openSchool(ctx context.Context, options Options, address address) (*school, error) {
	s := &school{
		bot:        options.Bot,
		address:    address,
		log:        options.Log,
		hostSecret: rand.Text(),
		table:      cmdline.NewTable(commands.RoomTable()),
		launchers:  commands.Launchers(),
		lifetime:   ctx,
	}
	s.rooms.Store(new([]*room))
	channels, err := seats.Channels(s.bot.Store())
	if channels == nil {
		channels = []string{firstRoom}
	}
	for _, channel := range channels {
		if err == nil {
			_, err = s.addRoom(channel)
		}
	}
	return s, err
}

func (s *school) all() []*room { return *s.rooms.Load() }

func (s *school) roomOf(channel string) (*room, bool) {
	all := s.all()
	if i := slices.IndexFunc(all, func(r *room) bool { return r.channel == channel }); i >= 0 {
		return all[i], true
	}
	return all[0], false
}

func (s *school) addRoom(channel string) (*room, error) {
	s.changing.Lock()
	defer s.changing.Unlock()
	if len(s.all()) >= maxRooms {
		return nil, errTooManyRooms
	}
	r, err := newRoom(s, channel)
	if err != nil {
		return nil, err
	}
	s.rooms.Store(new(append(slices.Clip(s.all()), r)))
	ctx, stop := context.WithCancel(s.lifetime)
	r.stop = stop
	s.running.Go(func() { r.keepCurrent(ctx) })
	return r, nil
}

func (s *school) eraseRoom(ctx context.Context, r *room) error {
	s.changing.Lock()
	defer s.changing.Unlock()
	others := slices.DeleteFunc(slices.Clone(s.all()), func(other *room) bool { return other == r })
	if len(others) == 0 {
		return errNotShown
	}
	if err := s.bot.EraseRoom(ctx, r.channel); err != nil {
		return err
	}
	s.rooms.Store(&others)
	r.seats.Close()
	r.stop()
	return nil
}

// handler passes a request on to its browser's room. A stranger's goes to the oldest, for the door.
func (s *school) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /static/", view.Static())
	mux.Handle("GET /pieces/{name}", view.Pieces())
	mux.HandleFunc("GET /healthz", s.health)
	mux.HandleFunc("/", func(w http.ResponseWriter, request *http.Request) {
		s.roomHolding(s.tokenOf(request)).routes.ServeHTTP(w, request)
	})
	return s.guard(mux)
}

func (s *school) roomHolding(token string) *room {
	for _, r := range s.all() {
		if _, seated := r.seats.Now().Holding(token); seated {
			return r
		}
	}
	channel, _ := seats.WasHosts(token)
	r, _ := s.roomOf(channel)
	return r
}

// logFault leaves out a disk that takes nothing, which the store itself reports.
func (s *school) logFault(what string, err error) {
	if err != nil && s.lifetime.Err() == nil && !errors.Is(err, store.ErrUnwritable) {
		s.log.Error(what, "error", err)
	}
}
