package round

import (
	"cmp"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

// This file has the words for a round that several screens share.

// afterwardsButtons lead to what there is to see once a round has closed.
func afterwardsButtons(say text.Language, id string) []chat.Button {
	return []chat.Button{
		reviewControl.Button(say.Text("round.button_review"), id),
		solutionControl.Button(say.Text("game.button_solution"), id),
		resultsControl.Button(say.Text("round.button_results"), id),
	}
}

// PlayButton gives whoever presses it their board in a round.
func PlayButton(say text.Language, id string) chat.Button {
	button := playControl.Button(say.Text("game.button_play"), id)
	button.Style = chat.Primary
	return button
}

// occasion says which round it is, and how hard.
func (r Round) occasion(say text.Language) string {
	occasion := say.Text("round.title")
	if r.inNight() {
		occasion = say.Text("night.title", text.Int("number", r.Night.Number), text.Int("rounds", r.Night.Of))
	} else if r.Title != "" {
		occasion = text.Verbatim(r.Title)
	}
	return text.Facts(occasion, r.Difficulty.Name(say))
}

// Label is a round's number and title, or for want of one its game's name, as bare text.
func (h Handlers) Label(say text.Language, r Round) string {
	var number string
	if r.Number > 0 {
		number = "#" + strconv.Itoa(r.Number)
	}
	return text.Join(" ", number, cmp.Or(r.Title, say.Text(h.game(r).Info().Title)))
}

// stateMark shows how an attempt stands.
func (r Round) stateMark(result Result) string {
	switch {
	case result.Voided:
		return "🚫"
	case result.Solved:
		return "✅"
	case (result.Done || r.Closed) && result.TasksSolved() > 0:
		return "☑️"
	case result.Done || r.Closed:
		return "❌"
	}
	return "⏳"
}

// timeLeft says when a round closes.
func (r Round) timeLeft(say text.Language) string {
	when := text.Countdown(r.Clock.Deadline())
	if !r.Clock.Due.IsZero() {
		when = say.Text("round.due", text.Str("when", text.Date(r.Clock.Due)))
	} else if !r.Clock.isTimed() {
		when = say.Text("round.at_latest", text.Str("when", when))
	}
	return "⏳ " + when
}

func (r Round) hostedBy(say text.Language) string {
	return say.Text("round.hosted_by", text.Str("name", play.Name(say, r.Host)))
}

// inTeams is empty for a night without.
func (n NightLeg) inTeams(say text.Language) string {
	if n.Teams == 0 {
		return ""
	}
	return say.Count("night.in_teams", int64(n.Teams))
}

func playerName(say text.Language, result Result) string {
	return play.ShortName(say, result.Player, play.NameLength, result.Namesake)
}

// placeMark is a medal, or else "4) ": Discord would renumber "4." as a list, and so hide a shared place.
func placeMark(place int) string {
	if medals := []string{"🥇 ", "🥈 ", "🥉 "}; place <= len(medals) {
		return medals[place-1]
	}
	return strconv.Itoa(place) + ") "
}
