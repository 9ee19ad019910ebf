package scheduler

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/store"
)

// This file keeps track of the posts that channels are owed. Each is a job, and is worded when it is sent.

const (
	// A post that fails waits firstWait, and then twice as long each time up to longestWait.
	firstWait, longestWait = 2 * time.Second, 30 * time.Second
	// lease is how long a post that travels with a reply is left to the front end.
	lease = 5 * time.Minute
	// never is for a post that was refused for good. It still goes with the channel's next reply.
	never = play.KeptDays * 24 * time.Hour
)

// Carry hands a reply the posts that its call has queued. Before them come those that have failed in its channel,
// as a reply may get through where they did not.
func (s *Scheduler) Carry(c *play.Call) (messages []chat.Message) {
	const mostRetries = 3
	retrying := s.claimFailed(c.Channel)
	if retrying {
		defer s.release(c.Channel)
	} else if len(c.Jobs.Owed) == 0 {
		return nil
	}
	posts, _ := s.pending(c.Context, func(tx *store.Tx) []entry { return jobsIn(tx, c.Channel) })
	retries := 0
	for _, job := range posts {
		isOwn := slices.Contains(c.Jobs.Owed, job.name())
		isRetry := !isOwn && retrying && (job.failures > 0 || !job.due.After(time.Now()))
		if isRetry {
			retries++
		}
		if isRetry && retries > mostRetries {
			s.postpone(nil, job)
			continue
		}
		if !isOwn && !isRetry {
			continue
		}
		if message, worded := s.word(c.Context, job); worded {
			messages = append(messages, message)
			s.handOver(c, job, isRetry)
		}
	}
	return messages
}

// handOver leaves a post to a front end, which either reports how it went or cannot fail.
func (s *Scheduler) handOver(c *play.Call, job entry, isRetry bool) {
	if !c.Reports {
		s.finish(job)
	} else if isRetry {
		job.failures = 0
		s.move(job, time.Now().Add(lease))
	}
}

// Reporter returns the Report of a reply in a channel.
func (s *Scheduler) Reporter(channel string) func(owed string, err error) {
	return func(owed string, err error) {
		kind, subject, _ := strings.Cut(owed, "/")
		job := entry{Job: Job{channel, Kind(kind), subject}}
		if err == nil {
			s.finish(job)
		} else {
			s.postpone(err, job)
		}
	}
}

// postpone keeps posts that failed together in their order, by giving them one time.
func (s *Scheduler) postpone(cause error, jobs ...entry) {
	wait := min(firstWait<<min(jobs[0].failures, 8), longestWait)
	if errors.Is(cause, chat.ErrRefused) {
		wait = never
	}
	due := time.Now().Add(wait)
	for i := range jobs {
		jobs[i].failures++
		jobs[i].due = due
	}
	s.save(jobs...)
	s.mu.Lock()
	s.failing[jobs[0].Channel] = true
	s.mu.Unlock()
	s.world.WakeScheduler()
}

// claim gives the caller a channel's messages to see to, until they call release.
func (s *Scheduler) claim(channel string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.delivering[channel] {
		return false
	}
	s.delivering[channel] = true
	return true
}

// claimFailed is claim, but only if a post has failed there.
func (s *Scheduler) claimFailed(channel string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.delivering[channel] || !s.failing[channel] {
		return false
	}
	s.delivering[channel] = true
	delete(s.failing, channel)
	return true
}

func (s *Scheduler) release(channel string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.delivering, channel)
}

// pending sorts the jobs that a query finds. It leaves out those whose row is out of date.
func (s *Scheduler) pending(ctx context.Context, query func(*store.Tx) []entry) (posts, edits []entry) {
	var jobs []entry
	if err := s.store.Read(ctx, func(tx *store.Tx) { jobs = query(tx) }); err != nil {
		s.complain(ctx, "cannot read the jobs", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, job := range jobs {
		_, outOfDate := s.unsaved[job.Job]
		switch {
		case outOfDate:
		case s.tasks.Posts[job.Kind] != nil:
			posts = append(posts, job)
		case s.tasks.Edits[job.Kind] != nil:
			edits = append(edits, job)
		}
	}
	return posts, edits
}

// word makes a post's message. If there is none to send, it has dealt with the job.
func (s *Scheduler) word(ctx context.Context, job entry) (message chat.Message, worded bool) {
	err := recovering(func() error {
		c := s.call(ctx, job)
		return c.Work(play.Medium, func() (err error) {
			message, err = s.tasks.Posts[job.Kind](c, job.Subject)
			return err
		})
	})
	early, isEarly := errors.AsType[NotYet](err)
	_, isBusy := errors.AsType[*play.Interruption](err)
	switch {
	case errors.Is(err, ErrGone):
		s.finish(job)
	case isEarly:
		s.move(job, early.Due)
	case isBusy, errors.Is(err, store.ErrUnwritable):
		s.postpone(err, job)
	case err != nil:
		s.complain(ctx, "cannot word a post", err)
		s.move(job, time.Now().Add(time.Hour))
	}
	message.Owed = job.name()
	return message, err == nil
}
