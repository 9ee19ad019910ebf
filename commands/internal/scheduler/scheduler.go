// Package scheduler runs the job table: whatever the bot does later, and unasked.
package scheduler

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/engine/session"
)

const (
	// tick is the least time between two looks at the table, and lookEvery the most.
	tick, lookEvery = 500 * time.Millisecond, time.Hour
	// longestSleep is how soon a change of the clock is noticed.
	longestSleep = time.Minute
	// retryAfter is the wait before a timer that failed is run again.
	retryAfter = 10 * time.Second
	// wildLeap is a jump of the clock after which a subject that seems to have expired may not have.
	wildLeap = 7 * 24 * time.Hour
)

// ErrGone says that a job's subject is no more, which ends the job.
var ErrGone = errors.New("there is nothing left to do")

// NotYet says that a post is not to go before some time.
type NotYet struct{ Due time.Time }

func (n NotYet) Error() string { return "not before " + n.Due.String() }

// Tasks says what each kind of job does.
type Tasks struct {
	Timers map[history.JobKind]Timer
	Posts  map[history.JobKind]Writer
	Edits  map[history.JobKind]Editor
	// Bulk is a kind of post of which thousands may fall due at one set time. They hold up no other.
	Bulk history.JobKind
}

type (
	// Timer is quick, and returns when to run it again, if ever. Out of reach, that is as soon as it is back in reach.
	Timer func(c *play.Call, subject string, now Conditions) (again time.Time, err error)
	// Writer words a post, which is tried until the channel has it.
	Writer func(c *play.Call, subject string) (chat.Message, error)
	// Editor words an edit, which is tried once.
	Editor func(c *play.Call, subject string) (messageID string, message chat.Message, err error)
)

// Conditions are what a timer needs to know before it does anything final.
type Conditions struct {
	// Reachable says that people in the channel can play with this process.
	Reachable bool
	// doubted is set while the clock has leapt wildly ahead, to the time that it would be otherwise.
	doubted time.Time
}

// LeaptOver reports whether a span began before a wild leap of the clock, and would still run without it.
func (c Conditions) LeaptOver(begin, end time.Time) bool {
	// The clock is saved only now and then, so what began just before a crash seems to have begun after it.
	return !c.doubted.IsZero() && begin.Sub(c.doubted) < wildLeap/2 && end.After(c.doubted)
}

// Scheduler is safe for concurrent use.
type Scheduler struct {
	tasks Tasks
	store *session.Store
	world *play.World
	log   *slog.Logger

	mu sync.Mutex
	// delivering has the channels whose messages somebody is seeing to, and failing those with a post that failed.
	delivering, failing map[string]bool
}

// New returns a scheduler that takes up whatever the last run left undone.
func New(tasks Tasks, store *session.Store, world *play.World, log *slog.Logger) (*Scheduler, error) {
	s := &Scheduler{tasks: tasks, store: store, world: world, log: log, delivering: map[string]bool{}, failing: map[string]bool{}}
	now := time.Now()
	store.Write(func(sql *session.SQL) { history.HastenJobs(sql, now, tasks.Bulk) })
	return s, store.Read(context.Background(), func(sql *session.SQL) {
		for _, channel := range history.ChannelsWithFailures(sql) {
			s.failing[channel] = true
		}
	})
}

// Run does the jobs as they fall due, until ctx ends.
func (s *Scheduler) Run(ctx context.Context, courier chat.Courier) {
	out := outbox{Scheduler: s, courier: courier, slots: make(chan struct{}, mostDeliveries)}
	defer out.running.Wait()
	for ctx.Err() == nil {
		looked := time.Now().Round(0)
		next, stranded := s.runDue(ctx, &out)
		s.sleep(ctx, next, len(stranded) > 0, func() bool { return time.Now().Before(looked) || slices.ContainsFunc(stranded, out.reaches) })
	}
}

// sleep waits a tick, and then until next, a new job or some other cause to look.
func (s *Scheduler) sleep(ctx context.Context, next time.Time, watchful bool, cause func() bool) {
	var added <-chan struct{}
	for pause := tick; ; added = s.world.JobAdded {
		select {
		case <-ctx.Done():
			return
		case <-added:
			return
		case <-time.After(pause):
		}
		if !time.Now().Before(next) || cause() {
			return
		}
		if !watchful {
			pause = min(time.Until(next), longestSleep)
		}
	}
}

// runDue returns when to look again, and the jobs that stay due because their channels are out of reach.
func (s *Scheduler) runDue(ctx context.Context, out *outbox) (next time.Time, stranded []history.Job) {
	var due, bulk []history.Job
	var underWay history.JobKind
	if out.draining.Load() {
		underWay = s.tasks.Bulk
	}
	now := time.Now()
	if err := s.store.Read(ctx, func(sql *session.SQL) { due, next = history.DueJobs(sql, now, now.Add(lookEvery), underWay) }); err != nil {
		s.complain(ctx, "cannot read the jobs", err)
		return now.Add(retryAfter), nil
	}
	for _, job := range due {
		reachable := out.reaches(job)
		if reachable && job.Kind == s.tasks.Bulk {
			bulk = append(bulk, job)
			continue
		}
		if reachable {
			next = now
		} else {
			stranded = append(stranded, job)
		}
		if s.tasks.Timers[job.Kind] != nil {
			s.runTimer(ctx, job, reachable)
		} else if reachable {
			out.start(ctx, job.Channel)
		}
	}
	out.drain(ctx, bulk)
	return next, stranded
}

func (s *Scheduler) runTimer(ctx context.Context, job history.Job, reachable bool) {
	var again time.Time
	err := recovering(func() (err error) {
		again, err = s.tasks.Timers[job.Kind](s.call(ctx, job), job.Subject, Conditions{reachable, s.doubted()})
		return err
	})
	switch {
	case errors.Is(err, ErrGone):
		s.drop(job)
	case err != nil:
		s.complain(ctx, "a timer failed", err)
		s.move(job, time.Now().Add(retryAfter))
	case again.IsZero():
		s.finish(job)
	case reachable:
		s.move(job, again)
	}
}

// call makes a job's call. The job stands in for a member, so that it has a share of the pools to itself.
func (s *Scheduler) call(ctx context.Context, job history.Job) *play.Call {
	return s.world.NewCall(ctx, chat.Request{Channel: job.Channel, Member: chat.Member{ID: job.Channel + "/" + job.Subject}}, chat.Public, nil)
}

func (s *Scheduler) doubted() time.Time {
	if trusted := s.store.Now(); time.Since(trusted) > wildLeap {
		return trusted
	}
	return time.Time{}
}

func (s *Scheduler) move(job history.Job, due time.Time) {
	job.Planned, job.Due = time.Now(), due
	s.store.Write(func(sql *session.SQL) { history.MoveJob(sql, job) })
}

func (s *Scheduler) finish(job history.Job) {
	s.store.Write(func(sql *session.SQL) { history.DeleteJob(sql, job) })
}

// drop ends a job whose subject is gone, unless it may only seem so.
func (s *Scheduler) drop(job history.Job) {
	if s.doubted().IsZero() {
		s.finish(job)
	} else {
		s.move(job, time.Now().Add(longestSleep))
	}
}

func (s *Scheduler) complain(ctx context.Context, what string, err error) {
	if ctx.Err() == nil {
		s.log.Error(what, "error", err)
	}
}

func recovering(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
