package round

import (
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file has the steps that a room's host takes with one button. A staged round opens with its clock set to start
// later, so that everybody can read the rules first.

const (
	// hostsPause is how long a stage waits for its host.
	hostsPause = time.Hour
	// readingTime is the briefing in a night that advances by itself.
	readingTime = 20 * time.Second
)

// stageStep is what the green button does.
type stageStep string

const (
	startPlay   stageStep = "start"
	showResults stageStep = "results"
	nextRound   stageStep = "next"
	showPodium  stageStep = "podium"
	clearStage  stageStep = "clear"
)

func (s stageStep) Valid() bool {
	return s == startPlay || s == showResults || s == nextRound || s == showPodium || s == clearStage
}

type stagePress struct {
	Round string
	Step  stageStep
}

var stageControl = play.Control[stagePress]{Name: play.RoomOnly + "stage", Placement: chat.Private}

func stageButton(say text.Language, r Round, s stageStep) chat.Button {
	button := stageControl.Button(say.Text(text.Variant("stage.button_", s)), stagePress{r.ID, s})
	button.Style = chat.Primary
	return button
}

// holdClock makes time for a briefing in a round that is about to open.
func (r *Round) holdClock() {
	switch {
	case !r.Staged || !r.Clock.isShort():
	case r.Night.Auto:
		r.Clock.Opened = r.Clock.Opened.Add(readingTime)
	default:
		r.Clock.Opened = r.Clock.Opened.Add(hostsPause)
	}
}

func (r Round) inBriefing() bool { return r.Staged && !r.Closed && r.Clock.elapsed(time.Now()) < 0 }

// endBriefing starts the clock now, unless it is running.
func (r *Round) endBriefing() {
	if r.inBriefing() {
		r.Clock = startClock(time.Now(), r.Clock.Length)
	}
}

// podiumAt is when the last result of a night that has ended gives way to the podium.
func (r Round) podiumAt() time.Time {
	switch {
	case !r.Staged || r.PodiumShown || r.Skipped || r.Night.Number < r.Night.Of:
		return time.Time{}
	case r.Night.Auto:
		return r.Ended.Add(breather)
	}
	return r.Ended.Add(hostsPause)
}

func (r Round) phase() chat.Phase {
	switch {
	case r.inBriefing():
		return chat.Briefing
	case !r.Closed:
		return chat.Playing
	case r.inNight() && !r.Current && !time.Now().Before(r.podiumAt()):
		return chat.Podium
	}
	return chat.Results
}

// nextStep is empty where the green button would do harm or nothing: homework is not closed in passing.
func (r Round) nextStep() stageStep {
	phase := r.phase()
	switch {
	case phase == chat.Briefing:
		return startPlay
	case phase == chat.Playing && r.Clock.Due.IsZero():
		return showResults
	case phase == chat.Playing:
		return ""
	case r.Current:
		return nextRound
	case phase == chat.Results && r.inNight():
		return showPodium
	case r.Official && !r.Cleared:
		return clearStage
	}
	return ""
}

// stagePressed takes no step but the one that is due, so a late or doubled press only shows how things stand.
func (h Handlers) stagePressed(c *play.Call, pressed stagePress) (chat.Reply, error) {
	return withRound(c, pressed.Round, forHost(func(c *play.Call, r Round) (chat.Reply, error) {
		if pressed.Step == nextRound && r.nextStep() == nextRound {
			return h.advance(c, r, next)
		}
		err := c.Records.Write(func(tx *store.Tx) error {
			if r, found := findRound(tx, c.Channel, r.ID); found && r.nextStep() == pressed.Step {
				r.takeStep(c, tx, pressed.Step)
			}
			return nil
		})
		if err != nil {
			return chat.Reply{}, err
		}
		stage, err := h.View(c, r.ID)
		if err != nil {
			return chat.Reply{}, err
		}
		return c.Reply(stage)
	}))
}

func (r *Round) takeStep(c *play.Call, tx *store.Tx, s stageStep) {
	switch s {
	case startPlay:
		r.endBriefing()
		scheduler.Remove(tx, r.job(clockJob))
		scheduler.Add(c, tx, r.job(clockJob), r.nextLook())
	case showResults:
		r.close(c, tx)
	case showPodium:
		r.PodiumShown = true
	case clearStage:
		r.Cleared = true
	case nextRound:
	}
	r.save(tx)
}
