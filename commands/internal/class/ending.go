package class

import (
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/store"
)

// This file sees to it that no class expires before its teacher has been given the gradebook.

// Both jobs have a class's ID for their subject.
const (
	noticeJob    scheduler.Kind = "post-class-ending"
	gradebookJob scheduler.Kind = "send-gradebook"
)

// WarnOfEndings comes before anything is deleted by this moment. A class then has a month more, however late that is.
func WarnOfEndings(tx *store.Tx, moment time.Time) {
	inAMonth := moment.AddDate(0, 0, play.KeptDays)
	// Nothing can be sent to a room's teacher, so their class waits until they have downloaded the gradebook.
	tx.Exec(`UPDATE classes SET until = ?1 WHERE NOT warned AND until <= ?1 AND channel IN (SELECT channel FROM rooms)`,
		inAMonth)
	var ending []scheduler.Job
	const warn = `UPDATE classes SET warned = TRUE, until = ?1
		WHERE NOT warned AND until <= ?1 AND channel NOT IN (SELECT channel FROM rooms) RETURNING channel, id`
	for row := range tx.Query(warn, inAMonth).Rows() {
		var job scheduler.Job
		row.Scan(&job.Channel, &job.Subject)
		ending = append(ending, job)
	}
	for _, job := range ending {
		for _, job.Kind = range []scheduler.Kind{noticeJob, gradebookJob} {
			scheduler.Queue(tx, job, time.Now())
		}
	}
}

// isEnding reports whether a class is in its last month, or waits for that to begin.
func isEnding(class roster.Class) bool {
	return !class.Until.After(time.Now().AddDate(0, 0, play.KeptDays))
}

func noteWarned(tx *store.Tx, class string) {
	inAMonth := time.Now().AddDate(0, 0, play.KeptDays)
	tx.Exec(`UPDATE classes SET warned = TRUE, until = ? WHERE id = ? AND NOT warned`, inAMonth, class)
}

// AddTasks adds what its jobs do.
func (h Handlers) AddTasks(tasks *scheduler.Tasks) {
	tasks.Posts[noticeJob] = endingNotice
	tasks.Letters = map[scheduler.Kind]scheduler.Letter{gradebookJob: h.lastGradebook}
}

// endingNotice alerts the teacher. Any moderator can take the gradebook from it, and a pupil their own marks.
func endingNotice(c *play.Call, id string) (chat.Message, error) {
	r, err := roster.Load(c)
	if err == nil && r.ID != id {
		err = scheduler.ErrGone
	}
	say := c.StartedIn(r.Locale).ToChannel
	notice := show.Message(roster.Chalk,
		r.Heading(say),
		show.Text(say.Text("class.ending", r.LastDay(c))),
		show.Buttons(show.Primary(gradebookControl.Button(say.Text("class.button_gradebook"), r.ID))),
	)
	notice.Notify = r.Teacher
	return notice, err
}

func (h Handlers) lastGradebook(c *play.Call, id string) (member string, message chat.Message, err error) {
	r, err := roster.Load(c)
	if err == nil && (r.ID != id || r.Teacher == "") {
		err = scheduler.ErrGone
	}
	if err != nil {
		return "", message, err
	}
	c = c.StartedIn(r.Locale)
	book, err := h.readBook(c)
	say := c.ToChannel
	return r.Teacher, show.Message(roster.Chalk,
		r.Heading(say), show.Text(say.Text("class.ending", r.LastDay(c))), book.files(say),
	), err
}
