package rounds

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

// The controls under a round that is over. Each carries the round's ID.
var (
	ReviewControl  = play.Control[string]{Name: "round-review", Placement: chat.Private}
	ResultsControl = play.Control[string]{Name: "round-results", Placement: chat.Private}
)

// AfterwardsButtons lead to what there is to see once a round has closed.
func AfterwardsButtons(say text.Language, id string) []chat.Button {
	return []chat.Button{ReviewControl.Button(say.Text("round.button_review"), id), ResultsControl.Button(say.Text("round.button_results"), id)}
}

// Title heads everything about a round.
func Title(say text.Language, r Round, game text.Key) string {
	occasion := say.Text("round.title")
	if r.Night.ID != "" {
		occasion = say.Text("night.title", text.Int("number", r.Night.Number), text.Int("rounds", r.Night.Of))
	}
	line := "**" + occasion + ": " + say.Text(game) + "**"
	if r.Difficulty != "" {
		line += " · " + say.Text(text.Variant("round.difficulty_", r.Difficulty))
	}
	return line
}

// Deadline says when a round closes.
func Deadline(say text.Language, r Round) string {
	when := text.Str("when", text.Countdown(r.Clock.Deadline()))
	if r.Clock.Timed() {
		return say.Text("round.closes", when)
	}
	return say.Text("round.closes_at_latest", when)
}
