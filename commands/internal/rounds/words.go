package rounds

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

// The controls under a round that is over. Each carries the round's ID.
var (
	ReviewControl   = play.Control[string]{Name: "round-review", Placement: chat.Private}
	SolutionControl = play.Control[string]{Name: "round-solution", Placement: chat.Private}
	ResultsControl  = play.Control[string]{Name: "round-results", Placement: chat.Private}
)

// AfterwardsButtons lead to what there is to see once a round has closed.
func AfterwardsButtons(say text.Language, id string) []chat.Button {
	return []chat.Button{
		ReviewControl.Button(say.Text("round.button_review"), id),
		SolutionControl.Button(say.Text("round.button_solution"), id),
		ResultsControl.Button(say.Text("round.button_results"), id),
	}
}

// Occasion says which round it is, and how hard.
func Occasion(say text.Language, r Round) string {
	occasion, difficulty := say.Text("round.title"), ""
	if r.Night.ID != "" {
		occasion = say.Text("night.title", text.Int("number", r.Night.Number), text.Int("rounds", r.Night.Of))
	}
	if r.Difficulty != "" {
		difficulty = say.Text(text.Variant("round.difficulty_", r.Difficulty))
	}
	return text.Facts(occasion, difficulty)
}

// TimeLeft says when a round closes.
func TimeLeft(say text.Language, r Round) string {
	when := text.Countdown(r.Clock.Deadline())
	if !r.Clock.Timed() {
		when = say.Text("round.at_latest", text.Str("when", when))
	}
	return "⏳ " + when
}
