// Package scheduler runs the job table: whatever the bot does later, and unasked.
package scheduler

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/store"
)

const (
	// tick is the least time between two looks at the table, and lookEvery the most.
	tick, lookEvery = 500 * time.Millisecond, time.Hour
	// longestSleep is how soon a change of the clock is noticed.
	longestSleep = time.Minute
	// retryAfter is the wait before a timer that failed is run again.
	retryAfter = 10 * time.Second
)

// ErrGone says that a job's subject is no more, which ends the job.
var ErrGone = errors.New("there is nothing left to do")

// NotYet says that a post is not to go before some time.
type NotYet struct{ Due time.Time }

func (n NotYet) Error() string { return "not before " + n.Due.String() }

// Tasks says what each kind of job does.
type Tasks struct {
	Timers  map[Kind]Timer
	Posts   map[Kind]Writer
	Edits   map[Kind]Editor
	Letters map[Kind]Letter
	// Bulk is a kind of post of which thousands may fall due at one set time. They hold up no other.
	Bulk Kind
}

type (
	// Timer is quick, and returns when to run it again, if ever. It may be run early, so it checks the time itself.
	// While nobody in the channel can play with this process, it is run again as soon as somebody can.
	Timer func(c *play.Call, subject string, reachable bool) (again time.Time, err error)
	// Writer words a post, which is tried until the channel has it.
	Writer func(c *play.Call, subject string) (chat.Message, error)
	// Letter words a message for one member alone. It is left out where the front end has no way to send one.
	Letter func(c *play.Call, subject string) (member string, message chat.Message, err error)
	// Editor words an edit, which is tried once.
	Editor func(c *play.Call, subject string) (messageID string, message chat.Message, err error)
)

// Scheduler is safe for concurrent use.
type Scheduler struct {
	tasks Tasks
	store *store.Store
	world *play.World
	log   *slog.Logger

	mu sync.Mutex
	// delivering has the channels whose messages somebody is seeing to, and failing those with a post that failed.
	delivering, failing map[string]bool
	// unsaved has what became of jobs while the disk took nothing. They are left alone until that is saved.
	unsaved map[Job]entry
}

// New returns a scheduler that takes up whatever the last run left undone.
func New(tasks Tasks, kept *store.Store, world *play.World, log *slog.Logger) (*Scheduler, error) {
	s := &Scheduler{
		tasks: tasks, store: kept, world: world, log: log,
		delivering: map[string]bool{}, failing: map[string]bool{}, unsaved: map[Job]entry{},
	}
	ctx := context.Background()
	err := kept.Write(ctx, func(tx *store.Tx) error {
		tx.Exec(`UPDATE jobs SET due = ?1 WHERE due > ?1 AND kind != ?2`, time.Now(), tasks.Bulk)
		return nil
	})
	if err != nil && !errors.Is(err, store.ErrUnwritable) {
		return nil, err
	}
	return s, kept.Read(ctx, func(tx *store.Tx) {
		for _, channel := range store.Column[string](tx.Query(`SELECT channel FROM jobs WHERE failures > 0`)) {
			s.failing[channel] = true
		}
	})
}

// Run does the jobs as they fall due, until ctx ends.
func (s *Scheduler) Run(ctx context.Context, courier chat.Courier) {
	out := outbox{Scheduler: s, courier: courier, slots: make(chan struct{}, mostDeliveries)}
	defer s.save()
	defer out.running.Wait()
	for ctx.Err() == nil {
		looked := time.Now().Round(0)
		next, stranded := s.runDue(ctx, &out)
		s.sleep(ctx, next, len(stranded) > 0, func() bool {
			clockWentBack := time.Now().Before(looked)
			return clockWentBack || slices.ContainsFunc(stranded, out.reaches)
		})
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
func (s *Scheduler) runDue(ctx context.Context, out *outbox) (next time.Time, stranded []entry) {
	now := time.Now()
	if !s.save() {
		return now.Add(retryAfter), nil
	}
	var underWay Kind
	if out.draining.Load() {
		underWay = s.tasks.Bulk
	}
	var due, bulk []entry
	err := s.store.Read(ctx, func(tx *store.Tx) {
		due = dueJobs(tx, now, underWay)
		next = nextDue(tx, now, now.Add(lookEvery))
	})
	if err != nil {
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
		switch {
		case s.tasks.Timers[job.Kind] != nil:
			s.runTimer(ctx, job, reachable)
		case reachable && s.tasks.Letters[job.Kind] != nil:
			out.sendLetter(ctx, job)
		case reachable:
			out.start(ctx, job.Channel)
		}
	}
	out.drain(ctx, bulk)
	return next, stranded
}

func (s *Scheduler) runTimer(ctx context.Context, job entry, reachable bool) {
	var again time.Time
	err := recovering(func() (err error) {
		again, err = s.tasks.Timers[job.Kind](s.call(ctx, job), job.Subject, reachable)
		return err
	})
	switch {
	case errors.Is(err, ErrGone), err == nil && again.IsZero():
		s.finish(job)
	case err != nil:
		s.complain(ctx, "a timer failed", err)
		s.move(job, time.Now().Add(retryAfter))
	case reachable:
		s.move(job, again)
	}
}

// call makes a job's call. The job stands in for a member, so that it has a share of the pools to itself.
func (s *Scheduler) call(ctx context.Context, job entry) *play.Call {
	request := chat.Request{Channel: job.Channel, Member: chat.Member{ID: job.Channel + "/" + job.Subject}}
	return s.world.NewCall(ctx, request, chat.Public, nil)
}

func (s *Scheduler) move(job entry, due time.Time) {
	job.due = due
	s.save(job)
}

func (s *Scheduler) finish(job entry) { s.move(job, time.Time{}) }

// save writes what became of some jobs, and of any that could not be written before. It reports whether all are.
func (s *Scheduler) save(jobs ...entry) bool {
	s.mu.Lock()
	for _, job := range jobs {
		s.unsaved[job.Job] = job
	}
	nothingToDo := len(s.unsaved) == 0
	s.mu.Unlock()
	if nothingToDo {
		return true
	}
	// A post that has gone out is to be noted even while the bot stops.
	ctx := context.Background()
	err := s.store.Write(ctx, func(tx *store.Tx) error {
		s.mu.Lock()
		saving := maps.Clone(s.unsaved)
		s.mu.Unlock()
		for _, job := range saving {
			job.save(tx)
		}
		tx.AfterCommit(func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			maps.DeleteFunc(s.unsaved, func(job Job, latest entry) bool { return saving[job] == latest })
		})
		return nil
	})
	if err != nil {
		s.complain(ctx, "cannot save a job", err)
	}
	if err != nil && len(jobs) > 0 {
		s.world.WakeScheduler()
	}
	return err == nil
}

// complain leaves a disk that takes nothing to the store, which says so once.
func (s *Scheduler) complain(ctx context.Context, what string, err error) {
	if ctx.Err() == nil && !errors.Is(err, store.ErrUnwritable) {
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
