package scheduler

import (
	"time"

	"pondbot/commands/internal/play"
	"pondbot/commands/store"
)

// Kind says what is to be done with a job's subject. Its values are stored.
type Kind string

// Job is something to be done later. A channel has one at most of each kind and subject.
type Job struct {
	Channel string
	Kind    Kind
	Subject string
}

// name is what a post's message is Owed as.
func (j Job) name() string { return string(j.Kind) + "/" + j.Subject }

// Add has a job done at some time, unless it is going to be already.
func Add(c *play.Call, tx *store.Tx, job Job, due time.Time) {
	Queue(tx, job, due)
	tx.AfterCommit(c.Jobs.Wake)
}

// Queue is Add for whoever has no call, and wakes the scheduler themselves.
func Queue(tx *store.Tx, job Job, due time.Time) {
	tx.Exec(`INSERT OR IGNORE INTO jobs (channel, kind, subject, planned, due) VALUES (?, ?, ?, ?, ?)`,
		job.Channel, job.Kind, job.Subject, time.Now(), due)
}

// Remove drops a job, if it is there.
func Remove(tx *store.Tx, job Job) {
	tx.Exec(`DELETE FROM jobs WHERE channel = ? AND kind = ? AND subject = ?`, job.Channel, job.Kind, job.Subject)
}

// Post queues a message that the call's channel must get exactly once, along with the change that it announces.
// A request's reply takes it out of the outbox at once, so the scheduler steps in only if that goes wrong.
func Post(c *play.Call, tx *store.Tx, kind Kind, subject string) {
	job := Job{c.Channel, kind, subject}
	if c.Unasked() {
		Add(c, tx, job, time.Now())
		return
	}
	Add(c, tx, job, time.Now().Add(lease))
	tx.AfterCommit(func() { c.Jobs.Owed = append(c.Jobs.Owed, job.name()) })
}

// entry is a job as the table has it.
type entry struct {
	Job
	due time.Time
	// failures counts the attempts at a post that have failed in a row.
	failures int
	server   string
}

const (
	selectJobs = `SELECT channel, kind, subject, due, failures, server FROM jobs JOIN channels ON id = channel `
	// A job that was planned in the future was planned by a clock that has been set back since.
	isDue = `(due <= ?1 OR planned > ?1)`
)

// dueJobs lists those that are due, oldest first and except those of one kind.
func dueJobs(tx *store.Tx, now time.Time, except Kind) []entry {
	return scanJobs(tx.Query(selectJobs+`WHERE `+isDue+` AND kind != ?2 ORDER BY number`, now, except))
}

// nextDue is when the first job falls due that is not yet, or else latest.
func nextDue(tx *store.Tx, now, latest time.Time) time.Time {
	tx.Query(`SELECT due FROM jobs WHERE due > ? AND due < ? ORDER BY due`, now, latest).First(&latest)
	return latest
}

// waitingJobs lists a channel's jobs that are due, or have failed and will be due within some time.
func waitingJobs(tx *store.Tx, channel string, within time.Duration) []entry {
	now := time.Now()
	return scanJobs(tx.Query(selectJobs+`WHERE channel = ?2 AND (`+isDue+` OR (failures > 0 AND due <= ?3))
		ORDER BY number`, now, channel, now.Add(within)))
}

func jobsIn(tx *store.Tx, channel string) []entry {
	return scanJobs(tx.Query(selectJobs+`WHERE channel = ? ORDER BY number`, channel))
}

func scanJobs(query store.Query) (jobs []entry) {
	for row := range query.Rows() {
		var e entry
		row.Scan(&e.Channel, &e.Kind, &e.Subject, &e.due, &e.failures, &e.server)
		jobs = append(jobs, e)
	}
	return jobs
}

// save stores a job's new time, or deletes it if it has none. It keeps its place among the channel's jobs.
func (e entry) save(tx *store.Tx) {
	if e.due.IsZero() {
		Remove(tx, e.Job)
		return
	}
	tx.Exec(`UPDATE jobs SET planned = ?, due = ?, failures = ? WHERE channel = ? AND kind = ? AND subject = ?`,
		time.Now(), e.due, e.failures, e.Channel, e.Kind, e.Subject)
}

// DeleteStale deletes the jobs that nothing has touched for a month before some moment, as when their server has
// moved to another process. The kind that is spared ends with its subject.
func DeleteStale(tx *store.Tx, moment time.Time, spared Kind) {
	tx.Exec(`DELETE FROM jobs WHERE planned <= ? AND kind != ?`, moment.AddDate(0, 0, -play.KeptDays), spared)
}
