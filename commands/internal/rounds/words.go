package rounds

import (
	"cmp"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

// PlayControl carries a round's ID.
var PlayControl = play.Control[string]{Name: "round-play", Placement: chat.Private}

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
	occasion := say.Text("round.title")
	if r.Night.ID != "" {
		occasion = say.Text("night.title", text.Int("number", r.Night.Number), text.Int("rounds", r.Night.Of))
	} else if r.Title != "" {
		occasion = text.Verbatim(r.Title)
	}
	return text.Facts(occasion, Difficulty(say, r))
}

// Difficulty is empty for a host's own task.
func Difficulty(say text.Language, r Round) string {
	if r.Difficulty == "" {
		return ""
	}
	return say.Text(text.Variant("round.difficulty_", r.Difficulty))
}

// Label is a round's number and title, or for want of one its game's name, as bare text.
func Label(say text.Language, r Round, game text.Key) string {
	var number string
	if r.Number > 0 {
		number = "#" + strconv.Itoa(r.Number)
	}
	return text.Join(" ", number, cmp.Or(r.Title, say.Text(game)))
}

// StateMark shows how an attempt stands.
func StateMark(r Round, result history.Result) string {
	switch {
	case result.Voided:
		return "🚫"
	case result.Attempt.Solved:
		return "✅"
	case result.Attempt.Done || r.Closed:
		return "❌"
	}
	return "⏳"
}

// TimeLeft says when a round closes.
func TimeLeft(say text.Language, r Round) string {
	when := text.Countdown(r.Clock.Deadline())
	if !r.Clock.Due.IsZero() {
		when = say.Text("round.due", text.Str("when", text.Date(r.Clock.Due)))
	} else if !r.Clock.Timed() {
		when = say.Text("round.at_latest", text.Str("when", when))
	}
	return "⏳ " + when
}
