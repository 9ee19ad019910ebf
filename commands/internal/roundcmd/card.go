package roundcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
)

// card is the round's public face. Nothing on it depends on the task or the seed.
func card(say text.Language, s sheet, group round.Summary) chat.Message {
	if s.Closed {
		return chat.Message{
			Text: text.Lines(title(say, s), headCount(say, group), say.Text("round.closed")),
			Rows: play.Rows(2, s.afterwardsButtons(say)...),
		}
	}
	rules := say.Text(s.Game + ".challenge")
	if s.Variants {
		rules += " " + say.Text("round.own_versions")
	}
	playButton := s.button(say, playControl, "round.button_play")
	playButton.Style = chat.Primary
	rows := play.Rows(3, playButton, s.button(say, progressControl, "round.button_progress"), s.button(say, closeControl, "round.button_close"))
	if s.Night.ID != "" {
		rows = append(rows, play.Rows(3, s.stepButton(say, next), s.stepButton(say, skip), s.stepButton(say, end))...)
	}
	return chat.Message{
		Text: text.Paragraphs(
			text.Lines(title(say, s), rules),
			text.Lines(headCount(say, group), deadline(say, s), say.Text("round.hosted_by", text.Str("name", play.Name(say, s.Host)))),
		),
		Rows: rows,
	}
}

func title(say text.Language, s sheet) string {
	occasion := say.Text("round.title")
	if s.Night.ID != "" {
		occasion = say.Text("night.title", text.Int("number", s.Night.Number), text.Int("rounds", s.Night.Of))
	}
	line := "**" + occasion + ": " + say.Text(play.NameKey(s.Game)) + "**"
	if s.Difficulty != "" {
		line += " · " + say.Text("round.difficulty_"+string(s.Difficulty))
	}
	return line
}

func headCount(say text.Language, group round.Summary) string {
	return say.Text("round.head_count", text.Int("playing", group.Players), text.Int("done", group.Done))
}

func deadline(say text.Language, s sheet) string {
	when := text.Str("when", text.Countdown(s.Clock.Deadline()))
	if s.Clock.Timed() {
		return say.Text("round.closes", when)
	}
	return say.Text("round.closes_at_latest", when)
}

func (s sheet) button(say text.Language, control, label string) chat.Button {
	return chat.Button{ID: play.ID(control, s.ID), Label: say.Text(label)}
}

func (s sheet) afterwardsButtons(say text.Language) []chat.Button {
	return []chat.Button{s.button(say, reviewControl, "round.button_review"), s.button(say, resultsControl, "round.button_results")}
}

// playerName is short enough for a table on a phone.
func playerName(say text.Language, player round.Player) text.Arg {
	return text.Str("name", play.Name(say, chat.Member{Name: text.Clip(player.Name, 24)}))
}

func tries(say text.Language, e round.Entry) text.Arg {
	return text.Str("tries", say.Count("round.tries", int64(e.Attempt.Tries)))
}
