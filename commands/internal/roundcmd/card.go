package roundcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/text"
)

// card is the round's public face. Nothing on it depends on the task or the seed.
func (h Handlers) card(say text.Language, r rounds.Round) chat.Message {
	if r.Closed {
		return chat.Message{
			Text: text.Lines(h.title(say, r), headCount(say, r), say.Text("round.closed")),
			Rows: play.Rows(2, rounds.AfterwardsButtons(say, r.ID)...),
		}
	}
	rules := say.Text(h.game(r).Goal)
	if r.Variants {
		rules += " " + say.Text("round.own_versions")
	}
	rows := play.Rows(3,
		play.Primary(playControl.Button(say.Text("round.button_play"), r.ID)),
		progressControl.Button(say.Text("round.button_progress"), r.ID),
		closeControl.Button(say.Text("round.button_close"), r.ID))
	if r.Night.ID != "" {
		rows = append(rows, play.Rows(3, stepButton(say, r, next), stepButton(say, r, skip), stepButton(say, r, end))...)
	}
	return chat.Message{
		Text: text.Paragraphs(
			text.Lines(h.title(say, r), rules),
			text.Lines(headCount(say, r), rounds.Deadline(say, r), say.Text("round.hosted_by", text.Str("name", play.Name(say, r.Host)))),
		),
		Rows: rows,
	}
}

func (h Handlers) title(say text.Language, r rounds.Round) string {
	return rounds.Title(say, r, h.game(r).Info().Title)
}

func headCount(say text.Language, r rounds.Round) string {
	return say.Text("round.head_count", text.Int("playing", r.Tally.Players), text.Int("done", r.Tally.Done))
}

func (h Handlers) cardPost(c *play.Call, id string) (chat.Message, error) {
	r, err := h.find(c, id)
	if err != nil {
		return chat.Message{}, err
	}
	return h.card(c.StartedIn(r.Locale).ToChannel, r), nil
}

func (h Handlers) cardEdit(c *play.Call, id string) (string, chat.Message, error) {
	r, err := h.find(c, id)
	if err == nil && r.Card == "" {
		err = scheduler.ErrGone
	}
	if err != nil {
		return "", chat.Message{}, err
	}
	return r.Card, h.card(c.StartedIn(r.Locale).ToChannel, r), nil
}
