package roundcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// card is the round's public face. Nothing on it depends on the task or the seed.
func (h Handlers) card(say text.Language, r rounds.Round) chat.Message {
	card := h.drawCard(say, r)
	card.CardOf, card.Spotlight = r.ID, r.Official && !r.Closed
	return card
}

func (h Handlers) drawCard(say text.Language, r rounds.Round) chat.Message {
	game := h.game(r)
	if r.Closed {
		return game.Info().Message(h.title(say, r), show.Text(text.Facts(say.Text("round.closed"), headCount(say, r))),
			show.Buttons(rounds.AfterwardsButtons(say, r.ID)...))
	}
	var versions, teams string
	if r.Night.Teams > 0 {
		teams = say.Count("night.in_teams", int64(r.Night.Teams))
	}
	if r.Variants {
		versions = say.Text("round.own_versions")
	}
	return game.Info().Message(
		h.title(say, r), show.Text(say.Text(game.Goal), text.Facts(rounds.TimeLeft(say, r), headCount(say, r))),
		show.Buttons(show.Primary(rounds.PlayControl.Button(say.Text("round.button_play"), r.ID)), game.Info().RulesButton(say), hostButton(say, r)),
		show.Small(text.Facts(say.Text("round.hosted_by", text.Str("name", play.Name(say, r.Host))), versions, teams)),
	)
}

func (h Handlers) title(say text.Language, r rounds.Round) show.Part {
	info := h.game(r).Info()
	if r.Title != "" {
		return append(info.Heading(text.Verbatim(r.Title)), show.Small(text.Facts(say.Text(info.Title), rounds.Difficulty(say, r)))...)
	}
	return append(info.Heading(say.Text(info.Title)), show.Small(rounds.Occasion(say, r))...)
}

// headCount is empty until somebody plays.
func headCount(say text.Language, r rounds.Round) string {
	if r.Tally.Players == 0 {
		return ""
	}
	return say.Text("round.head_count", text.Int("playing", r.Tally.Players), text.Int("done", r.Tally.Done))
}

func hostButton(say text.Language, r rounds.Round) chat.Button {
	return hostControl.Button(say.Text("round.button_host"), r.ID)
}

func (h Handlers) hostPanel(c *play.Call, r rounds.Round) (chat.Reply, error) {
	return c.Reply(h.panel(c, r, headCount(c.Say, r)))
}

// panel has the host's controls, under some lines.
func (h Handlers) panel(c *play.Call, r rounds.Round, lines ...string) chat.Message {
	say := c.Say
	return h.game(r).Info().Message(
		h.title(say, r), show.Text(lines...),
		show.If(awaitsHost(c, r), show.Buttons(show.Primary(stepButton(say, r, next)), show.Only(!r.Closed, stepButton(say, r, skip)), stepButton(say, r, end))),
		show.Buttons(
			progressControl.Button(say.Text("round.button_progress"), r.ID),
			show.Only(!r.Closed, closeControl.Button(say.Text("round.button_close"), r.ID)),
			exportControl.Button(say.Text("round.button_export"), r.ID)),
	)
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
