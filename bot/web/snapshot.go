package web

import (
	"context"
	"slices"
	"time"

	"pondbot/bot/web/internal/posts"
	"pondbot/commands/chat"
)

const (
	// The rest after a snapshot is ten times as long as it took, within these bounds.
	leastRest = 40 * time.Millisecond
	mostRest  = 500 * time.Millisecond
	// snapshotEvery catches what only the clock changes.
	snapshotEvery = time.Second
	// countEvery paces how many are done, which everybody who waits at a round is shown.
	countEvery = 500 * time.Millisecond
	// sampleEvery paces the lists of what others do, so that their cost does not grow with the taps.
	sampleEvery = 3 * time.Second
	// mostListed is the length of each such list.
	mostListed = 6
)

// snapshot is the room at one moment. It never changes. Each stream compares it with what its tab shows.
type snapshot struct {
	chat.Overview
	corrections int64
	// began is when it was taken, and counted when the Progress of its rounds was.
	began, counted time.Time
	bySubject      map[chat.Subject]chat.Entry
	// rounds has the notices too, and games each member's own.
	rounds  []chat.Entry
	games   map[string][]chat.Entry
	present map[string]bool
	sample  sample
	// outdated is closed when there is a newer one.
	outdated chan struct{}
}

// sample is a few things that members may like to open.
type sample struct {
	taken time.Time
	games []chat.Entry
	posts []*posts.Post
}

// keepCurrent takes snapshots until ctx ends.
func (r *room) keepCurrent(ctx context.Context) {
	defer func() { close(r.latest.Load().outdated) }()
	for ctx.Err() == nil {
		select {
		case <-r.changed:
		case <-time.After(snapshotEvery):
		case <-ctx.Done():
			return
		}
		r.signOutIdle()
		last := r.latest.Load()
		next, err := r.takeSnapshot(ctx, last)
		if err == nil {
			r.latest.Store(next)
			close(last.outdated)
		} else if ctx.Err() == nil {
			r.log.Error("cannot read what is going on", "error", err)
		}
		time.Sleep(min(max(10*time.Since(next.began), leastRest), mostRest))
	}
}

func (r *room) takeSnapshot(ctx context.Context, last *snapshot) (*snapshot, error) {
	began := time.Now()
	corrections := r.corrections.Load()
	overview, err := r.bot.Overview(ctx, r.nobody())
	s := &snapshot{
		Overview:    overview,
		began:       began,
		corrections: corrections,
		bySubject:   make(map[chat.Subject]chat.Entry, len(overview.Entries)),
		games:       map[string][]chat.Entry{},
		present:     r.tabs.present(),
		sample:      last.sample,
		outdated:    make(chan struct{}),
	}
	s.counted = last.counted
	if began.Sub(s.counted) >= countEvery {
		s.counted = began
	}
	for _, entry := range overview.Entries {
		if old, known := last.bySubject[entry.Subject]; known && !s.counted.Equal(began) {
			entry.Progress = old.Progress
		}
		s.bySubject[entry.Subject] = entry
		switch entry.Kind {
		case chat.OpenRound, chat.Notice:
			s.rounds = append(s.rounds, entry)
		case chat.ClosedRound, chat.Unlisted:
		default:
			for _, player := range entry.Players {
				s.games[player.ID] = append(s.games[player.ID], entry)
			}
		}
	}
	if time.Since(s.sample.taken) >= sampleEvery {
		s.sample = r.takeSample(s)
	}
	return s, err
}

// takeSample has one game and one post of a member at most, and no game that its starter has walked away from.
func (r *room) takeSample(s *snapshot) sample {
	taken := sample{taken: time.Now()}
	listed := map[string]bool{}
	for _, entry := range s.Entries {
		isForOne := entry.Kind == chat.Challenge && entry.ToMove != ""
		if entry.Kind < chat.Challenge || entry.Kind == chat.SecretGame || isForOne {
			continue
		}
		starter := entry.Players[0].ID
		if s.present[starter] && !listed[starter] && len(taken.games) < mostListed {
			listed[starter] = true
			taken.games = append(taken.games, entry)
		}
	}
	latest := r.posts.Latest()
	host := r.seats.Now().Host().ID
	if i := slices.IndexFunc(latest, func(p *posts.Post) bool { return p.Author == host }); i >= mostListed {
		latest[mostListed-1] = latest[i]
	}
	taken.posts = latest[:min(len(latest), mostListed)]
	return taken
}

// stamp differs between two snapshots if a view may have changed between them.
type stamp struct {
	version, progress string
	roundVersion      string
	corrections       int64
}

func (s *snapshot) stampOf(message chat.Message) stamp {
	own := s.bySubject[message.Subject]
	now := stamp{version: own.Version, progress: own.Progress, roundVersion: s.bySubject[message.About].Version}
	if message.Stage != nil {
		now.corrections = s.corrections
	}
	return now
}

func signal(to chan struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}
