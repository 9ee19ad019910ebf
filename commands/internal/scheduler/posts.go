package scheduler

import (
	"context"
	"errors"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/engine/session"
)

// This file keeps track of the posts that channels are owed, whether a reply or the outbox carries them.

const (
	// A post that fails waits firstWait, and then twice as long each time up to longestWait.
	firstWait, longestWait = 2 * time.Second, 30 * time.Second
	// lease is how long a post that travels with a reply is left to the front end.
	lease = 5 * time.Minute
	// never is for a post that was refused for good. It still goes with the channel's next reply.
	never = history.KeptDays * 24 * time.Hour
)

// Post is a message that a channel must get exactly once.
type Post struct {
	Kind    history.JobKind
	Subject string
}

// Name is what the post's message is Owed as.
func (p Post) Name() string { return string(p.Kind) + "/" + p.Subject }

// Owe queues posts along with the change that they announce. A request's own reply is to
// carry them, so they are posted only if its front end does not report that it has.
func Owe(c *play.Call, tx *session.Tx, posts ...Post) {
	for _, post := range posts {
		if c.Reports {
			c.Later(tx, post.Kind, post.Subject, time.Now().Add(lease))
		} else if c.Unasked() {
			c.Later(tx, post.Kind, post.Subject, time.Now())
		}
	}
}

// Reporter returns the Report of a reply in a channel.
func (s *Scheduler) Reporter(channel string) func(owed string, err error) {
	return func(owed string, err error) {
		kind, subject, _ := strings.Cut(owed, "/")
		if job := (history.Job{Channel: channel, Kind: history.JobKind(kind), Subject: subject}); err == nil {
			s.finish(job)
		} else {
			s.postpone(err, job)
		}
	}
}

// postpone keeps posts that failed together in their order, by giving them one time.
func (s *Scheduler) postpone(cause error, jobs ...history.Job) {
	wait := min(firstWait<<min(jobs[0].Failures, 8), longestWait)
	if errors.Is(cause, chat.ErrRefused) {
		wait = never
	}
	due := time.Now().Add(wait)
	for _, job := range jobs {
		job.Failures++
		s.move(job, due)
	}
	s.mu.Lock()
	s.failing[jobs[0].Channel] = true
	s.mu.Unlock()
	s.world.WakeScheduler()
}

// claim gives the caller a channel's messages to see to, until they call release.
func (s *Scheduler) claim(channel string, onlyFailing bool) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.delivering[channel] || (onlyFailing && !s.failing[channel]) {
		return false
	}
	if s.delivering[channel] = true; onlyFailing {
		delete(s.failing, channel)
	}
	return true
}

func (s *Scheduler) release(channel string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.delivering, channel)
}

func (s *Scheduler) waiting(ctx context.Context, channel string, retryWithin time.Duration) (posts, edits []history.Job) {
	var jobs []history.Job
	if err := s.store.Read(ctx, func(sql *session.SQL) { jobs = history.WaitingJobs(sql, channel, time.Now(), retryWithin) }); err != nil {
		s.complain(ctx, "cannot read the jobs", err)
	}
	for _, job := range jobs {
		if s.tasks.Posts[job.Kind] != nil {
			posts = append(posts, job)
		} else if s.tasks.Edits[job.Kind] != nil {
			edits = append(edits, job)
		}
	}
	return posts, edits
}

// word makes a post's message. If there is none to send, it has dealt with the job.
func (s *Scheduler) word(ctx context.Context, job history.Job) (message chat.Message, ok bool) {
	err := recovering(func() error {
		c := s.call(ctx, job)
		return c.Work(play.Medium, func() (err error) {
			message, err = s.tasks.Posts[job.Kind](c, job.Subject)
			return err
		})
	})
	if _, busy := errors.AsType[*play.Interruption](err); errors.Is(err, ErrGone) {
		s.drop(job)
	} else if early, isEarly := errors.AsType[NotYet](err); isEarly {
		s.move(job, early.Due)
	} else if busy {
		s.postpone(err, job)
	} else if err != nil {
		s.complain(ctx, "cannot word a post", err)
		s.move(job, time.Now().Add(time.Hour))
	}
	message.Owed = Post{job.Kind, job.Subject}.Name()
	return message, err == nil
}

// Overdue hands a reply the posts that have failed in its channel, as it may get through where they did not.
func (s *Scheduler) Overdue(c *play.Call) (messages []chat.Message) {
	const mostMessages = 3
	if !s.claim(c.Channel, true) {
		return nil
	}
	defer s.release(c.Channel)
	posts, _ := s.waiting(c.Context, c.Channel, never)
	for i, job := range posts {
		if i == mostMessages {
			s.postpone(nil, posts[i:]...)
			break
		}
		message, ok := s.word(c.Context, job)
		if !ok {
			continue
		}
		if messages, job.Failures = append(messages, message), 0; c.Reports {
			s.move(job, time.Now().Add(lease))
		} else {
			s.finish(job)
		}
	}
	return messages
}
