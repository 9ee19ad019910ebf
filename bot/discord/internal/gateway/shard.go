package gateway

import (
	"context"
	"log/slog"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"

	"pondbot/bot/discord/internal/rest"
)

const (
	// maxFailedResumes is how often Discord may ignore a resume before the session is given up.
	maxFailedResumes = 3
	// maxUnreached is how often the address for resumes may be out of reach before the first address is tried as well.
	maxUnreached = 3
)

// shard keeps one connection up.
type shard struct {
	*Gateway
	gate      *gate
	id, count int
	log       *slog.Logger

	// session is nil while there is none to resume.
	session       *discordgo.Session
	failedResumes int
	// resumeAt is the session's resume_gateway_url, and unreached counts the attempts in a row that got no hello.
	resumeAt  atomic.Pointer[url.URL]
	unreached int
	// pauses space all attempts; identifyPauses space those that cost an identify.
	pauses, identifyPauses *backoff.ExponentialBackOff
	nextIdentify           time.Time
}

func newShard(g *Gateway, gate *gate, id, count int) *shard {
	return &shard{
		Gateway: g, gate: gate, id: id, count: count, log: g.Log.With("shard", id),
		pauses:         rest.NewBackOff(g.Timing.FirstPause, g.Timing.LongestPause),
		identifyPauses: rest.NewBackOff(g.Timing.IdentifyGap, g.Timing.LongestIdentifyPause),
	}
}

// run connects again and again. It identifies when it holds a turn, and otherwise resumes.
func (s *shard) run(ctx context.Context, turn *turn) error {
	for {
		if turn != nil {
			if err := turn.await(ctx); err != nil {
				return err
			}
			s.session = s.newSession()
		}
		attempt := s.connect(ctx, turn)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err := fatal(attempt.ending); err != nil {
			return err
		}
		wait := s.learn(attempt, turn != nil)
		s.Monitor.Reconnecting()
		s.log.Warn("not connected to Discord; trying again", "cause", s.Client.Explain(attempt.ending, ""),
			"resume", s.session != nil, "wait", wait.Round(time.Millisecond))
		if err := rest.Sleep(ctx, wait); err != nil {
			return err
		}
		turn = nil
		if s.session == nil {
			turn = s.gate.queue(s.id)
		}
	}
}

func (s *shard) newSession() *discordgo.Session {
	session := s.Client.NewSession()
	session.Client.Timeout = s.Timing.Handshake
	session.ShardID = s.id
	session.ShardCount = s.count
	session.Identify.Intents = discordgo.IntentsNone
	session.Compress = false // the wire has to read small frames
	session.SyncEvents = true
	return session
}

// detour reports whether the next resume goes to the gateway's first address. Once the address
// for resumes seems to be gone, every failure there is followed at once by an attempt at the other.
func (s *shard) detour() bool {
	return s.unreached >= maxUnreached && (s.unreached-maxUnreached)%2 == 0
}

// learn decides from an attempt whether the session lives on, and how long to wait before the next.
func (s *shard) learn(attempt attempt, identified bool) time.Duration {
	switch {
	case attempt.ready:
		s.failedResumes = 0
	case attempt.greeted:
		s.failedResumes++
	}
	s.unreached++
	if attempt.greeted {
		s.unreached = 0
	}
	neverBegan := identified && !attempt.ready
	if neverBegan || attempt.abandoned || voidsSession(attempt.ending) || s.failedResumes >= maxFailedResumes {
		s.session = nil
		s.failedResumes = 0
	}

	if attempt.useful {
		s.pauses.Reset()
		s.identifyPauses.Reset()
		s.nextIdentify = time.Time{}
	} else if identified && attempt.greeted {
		s.nextIdentify = time.Now().Add(s.identifyPauses.NextBackOff())
	}
	if s.session != nil && s.detour() {
		return 0
	}
	wait := s.pauses.NextBackOff()
	if s.session == nil {
		wait = max(wait, time.Until(s.nextIdentify))
	}
	return wait
}
