package round

import (
	"strings"

	"pondbot/commands/internal/scheduler"
)

// The jobs whose subject is a round.
const (
	clockJob    scheduler.Kind = "run-clock"
	advanceJob  scheduler.Kind = "advance-night"
	cardJob     scheduler.Kind = "post-card"
	cardEditJob scheduler.Kind = "edit-card"
	resultJob   scheduler.Kind = "post-result"
	podiumJob   scheduler.Kind = "post-podium"
)

// The jobs whose subject is a planned night.
const (
	planJob      scheduler.Kind = "start-night"
	noticeJob    scheduler.Kind = "post-notice"
	cancelledJob scheduler.Kind = "post-cancelled"
)

// The jobs whose subject is a season's number.
const (
	seasonJob   scheduler.Kind = "end-season"
	championJob scheduler.Kind = "post-champion"
)

// The jobs that post a result again after a void.
const (
	correctedResultJob   scheduler.Kind = "post-corrected-result"
	correctedPodiumJob   scheduler.Kind = "post-corrected-podium"
	correctedChampionJob scheduler.Kind = "post-corrected-champion"
)

// subjectSeparator joins the two parts of a subject that has more than an ID.
const subjectSeparator = "/"

func cutSubject(subject string) (id, rest string) {
	id, rest, _ = strings.Cut(subject, subjectSeparator)
	return id, rest
}

func (r Round) job(kind scheduler.Kind) scheduler.Job {
	return scheduler.Job{Channel: r.Channel, Kind: kind, Subject: r.ID}
}

// Tasks returns what the jobs do.
func (h Handlers) Tasks() scheduler.Tasks {
	return scheduler.Tasks{
		Timers: map[scheduler.Kind]scheduler.Timer{
			clockJob:   runClock,
			advanceJob: h.advanceByItself,
			planJob:    h.startPlanned,
			seasonJob:  endSeasonInTime,
		},
		Posts: map[scheduler.Kind]scheduler.Writer{
			cardJob:              h.cardPost,
			resultJob:            h.resultPost,
			podiumJob:            podiumPost,
			noticeJob:            h.noticePost,
			cancelledJob:         cancelledPost,
			championJob:          championPost,
			correctedResultJob:   corrected(h.resultPost),
			correctedPodiumJob:   corrected(podiumPost),
			correctedChampionJob: corrected(championPost),
		},
		Edits: map[scheduler.Kind]scheduler.Editor{cardEditJob: h.cardEdit},
	}
}
