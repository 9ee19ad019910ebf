package grade

import (
	"regexp"
	"slices"
	"strings"

	"pondbot/bot/judge/internal/confine"
	"pondbot/bot/judge/internal/words"
)

// routine is where runtimes and shells look by themselves, and do without what they are refused.
var routine = regexp.MustCompile(`^/(proc|sys|dev|etc|run|var/(lib|cache|run))(/|$)|^/(var/)?tmp$`)

// blameRefusals puts what the program was refused before any other reason, which may only follow from it.
func (f *Failure) blameRefusals(refusals []confine.Refusal) {
	if blame := explainRefusals(refusals, f.Stderr); !blame.IsZero() {
		f.Why = slices.Insert(f.Why, 0, blame)
	}
}

// explainRefusals leaves out what is routine, unless the program has complained of it.
func explainRefusals(refusals []confine.Refusal, stderr string) words.Text {
	const most = 3
	var acts []words.Text
	for _, refusal := range refusals {
		isRoutine := routine.MatchString(refusal.Path) && !strings.Contains(stderr, refusal.Path)
		if !isRoutine && len(acts) < most {
			acts = append(acts, words.Say("run.refused_"+string(refusal.Act), refusal.Path))
		}
	}
	if len(acts) == 0 {
		return words.Text{}
	}
	return words.Join(" ", words.Say("run.refused", words.List(acts)), words.Say("run.confinement"))
}
