package round

import (
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// cardEvery is the least time between two edits of a card.
const cardEvery = 2 * time.Second

// card is the round's public face. Nothing on it depends on the task or the seed.
func (h Handlers) card(say text.Language, r Round) chat.Message {
	card := h.drawCard(say, r)
	card.CardOf = r.ID
	return newsOf(r, card)
}

func (h Handlers) drawCard(say text.Language, r Round) chat.Message {
	game := h.game(r)
	if r.Closed {
		return game.Info().Message(
			h.title(say, r),
			show.Text(text.Facts(say.Text("round.closed"), headCount(say, r))),
			show.Buttons(afterwardsButtons(say, r.ID)...),
		)
	}
	var tasks, versions string
	if r.More != nil {
		tasks = say.Count("round.tasks", int64(len(r.Tasks())))
	}
	if r.Variants {
		versions = say.Text("round.own_versions")
	}
	return game.Info().Message(
		h.title(say, r),
		show.Text(say.Text(game.Goal), text.Facts(r.timeLeft(say), headCount(say, r))),
		show.Buttons(PlayButton(say, r.ID), game.Info().RulesButton(say), hostButton(say, r)),
		show.Small(text.Facts(r.hostedBy(say), tasks, versions, r.Night.inTeams(say))),
	)
}

func (h Handlers) title(say text.Language, r Round) show.Part {
	info := h.game(r).Info()
	if r.Title == "" {
		return append(info.Heading(say.Text(info.Title)), show.Small(r.occasion(say))...)
	}
	what := text.Facts(say.Text(info.Title), r.Difficulty.Name(say))
	return append(info.Heading(text.Verbatim(r.Title)), show.Small(what)...)
}

// headCount is empty until somebody plays.
func headCount(say text.Language, r Round) string {
	if r.Tally.Players == 0 {
		return ""
	}
	return say.Text("round.head_count", text.Int("playing", r.Tally.Players), text.Int("done", r.Tally.Done))
}

func hostButton(say text.Language, r Round) chat.Button {
	return hostControl.Button(say.Text("round.button_host"), r.ID)
}

func (h Handlers) hostPanel(c *play.Call, r Round) (chat.Reply, error) {
	return c.Reply(h.panel(c.Say, r, headCount(c.Say, r)))
}

// panel has the host's controls, under some lines.
func (h Handlers) panel(say text.Language, r Round, lines ...string) chat.Message {
	return newsOf(r, h.game(r).Info().Message(
		h.title(say, r),
		show.Text(lines...),
		show.If(r.Current, show.Buttons(
			show.Primary(stepButton(say, r, next)),
			show.Only(!r.Closed, stepButton(say, r, skip)),
			stepButton(say, r, end))),
		show.Buttons(
			progressControl.Button(say.Text("round.button_progress"), r.ID),
			show.Only(!r.Closed, closeButton(say, r)),
			exportControl.Button(say.Text("round.button_export"), r.ID)),
	))
}

// saveChangedCard saves the round, and has its card brought up to date shortly. Clicks never edit it themselves.
func (r Round) saveChangedCard(c *play.Call, tx *store.Tx) {
	r.save(tx)
	if r.Card != "" {
		scheduler.Add(c, tx, r.job(cardEditJob), time.Now().Add(cardEvery))
	}
}

func (h Handlers) cardPost(c *play.Call, id string) (chat.Message, error) {
	r, err := find(c, id)
	if err != nil {
		return chat.Message{}, err
	}
	return h.card(c.StartedIn(r.Locale).ToChannel, r), nil
}

func (h Handlers) cardEdit(c *play.Call, id string) (string, chat.Message, error) {
	r, err := find(c, id)
	if err == nil && r.Card == "" {
		err = scheduler.ErrGone
	}
	if err != nil {
		return "", chat.Message{}, err
	}
	return r.Card, h.card(c.StartedIn(r.Locale).ToChannel, r), nil
}
