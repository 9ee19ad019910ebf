package history

import (
	"iter"
	"time"

	"pondbot/engine/session"
)

// JobKind says what is to be done with a job's subject. Its values are stored.
type JobKind string

// ClockJob closes a round. It may wait for months, so it never expires: it ends with its round.
const ClockJob JobKind = "run-clock"

// Job is something to be done later. A channel has one at most of each kind and subject.
type Job struct {
	Channel string
	Kind    JobKind
	Subject string
	// Planned is when Due was set.
	Planned, Due time.Time
	// Failures counts the attempts at a post that have failed in a row.
	Failures int
	// Server is only read.
	Server string
}

// MoveJob stores a job's new time and failures, unless it is gone. It keeps its place among the channel's jobs.
func MoveJob(sql *session.SQL, j Job) {
	sql.Exec(`UPDATE jobs SET planned = ?, due = ?, failures = ? WHERE channel = ? AND kind = ? AND subject = ?`,
		j.Planned, j.Due, j.Failures, j.Channel, j.Kind, j.Subject)
}

// AddJob adds a job, unless it is there.
func AddJob(sql *session.SQL, j Job) {
	sql.Exec(`INSERT OR IGNORE INTO jobs VALUES (NULL, ?, ?, ?, ?, ?, ?)`, j.Channel, j.Kind, j.Subject, j.Planned, j.Due, j.Failures)
}

// DeleteJob removes a job, if it is there.
func DeleteJob(sql *session.SQL, j Job) {
	sql.Exec(`DELETE FROM jobs WHERE channel = ? AND kind = ? AND subject = ?`, j.Channel, j.Kind, j.Subject)
}

// HastenJobs makes every job due, except those of one kind.
func HastenJobs(sql *session.SQL, now time.Time, except JobKind) {
	sql.Exec(`UPDATE jobs SET due = ?1 WHERE due > ?1 AND kind != ?2`, now, except)
}

const (
	selectJobs = `SELECT channel, kind, subject, planned, due, failures, server FROM jobs LEFT JOIN channels USING (channel) `
	// A job that was planned in the future was planned by a clock that has been set back since.
	isDue = `(due <= ?1 OR planned > ?1)`
)

// DueJobs lists the jobs that are due, oldest first and except those of one kind, and says when the next of the others is.
func DueJobs(sql *session.SQL, now, latest time.Time, except JobKind) (due []Job, next time.Time) {
	session.First(sql.Rows(`SELECT coalesce(min(due), ?2) FROM jobs WHERE due > ?1 AND due < ?2`, now, latest), &next)
	return scanJobs(sql.Rows(selectJobs+`WHERE `+isDue+` AND kind != ?2 ORDER BY number`, now, except)), next
}

// WaitingJobs lists a channel's jobs that are due, or have failed and will be due within some time.
func WaitingJobs(sql *session.SQL, channel string, now time.Time, within time.Duration) []Job {
	return scanJobs(sql.Rows(selectJobs+`WHERE channel = ?2 AND (`+isDue+` OR (failures > 0 AND due <= ?3)) ORDER BY number`, now, channel, now.Add(within)))
}

// ChannelsWithFailures lists the channels in which a post has failed.
func ChannelsWithFailures(sql *session.SQL) []string {
	return session.Column[string](sql.Rows(`SELECT DISTINCT channel FROM jobs WHERE failures > 0`))
}

func scanJobs(rows iter.Seq[session.Row]) (jobs []Job) {
	for row := range rows {
		var j Job
		row.Scan(&j.Channel, &j.Kind, &j.Subject, &j.Planned, &j.Due, &j.Failures, &j.Server)
		jobs = append(jobs, j)
	}
	return jobs
}
