package cards

import (
	"errors"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

// quickMoves take about as long as a picture. A game gets that many before it has to queue with the heavy work.
const quickMoves = 500_000

// replay is a game that has been played out, kept for stepping through.
type replay struct {
	Hands [2]cards.Pile `json:"hands"`
	Faces bool          `json:"faces,omitempty"`
	// Moves is the deal's own limit, and Last is where it stopped.
	Moves int64 `json:"moves"`
	Last  int64 `json:"last"`
}

func (r replay) deal() cards.Deal { return cards.Deal{Moves: r.Moves, Hands: r.Hands, Faces: r.Faces} }

const replays = play.Pastes[replay]("cards")

func playOrAsk(c *play.Call) (chat.Reply, error) {
	if len(c.Options) > 0 {
		return playOut(c)
	}
	if err := info.BarSolvers(c); err != nil {
		return chat.Reply{}, err
	}
	return format.Form(c, pasteControl.ID(play.None{}), "cards.menu", "cards.field_deal")
}

func playOut(c *play.Call) (chat.Reply, error) {
	if err := info.BarSolvers(c); err != nil {
		return chat.Reply{}, err
	}
	deal, isOwn, err := ownPost(c)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case isOwn:
		return report(c, deal)
	}
	return format.Answer(c, func(c *play.Call, deal cards.Deal, _ play.Effort) (chat.Reply, error) {
		return report(c, deal)
	})
}

// ownPost finds the deal behind the buttons of a message of the bot's.
func ownPost(c *play.Call) (deal cards.Deal, isOwn bool, err error) {
	for _, id := range c.Target.Controls {
		if dealID, ok := showControl.Read(id); ok {
			d, err := loadDeal(c, dealID)
			if err != nil {
				return deal, true, err
			}
			return d.deal(), true, nil
		}
		if start, ok := watchControl.Read(id); ok {
			r, err := replays.Find(c, start.Replay)
			return r.deal(), true, err
		}
	}
	return deal, false, nil
}

func playExample(c *play.Call) (chat.Reply, error) {
	deal, err := format.ReadTyped(c.Request, example)
	if err != nil {
		return chat.Reply{}, err
	}
	return report(c, deal)
}

func report(c *play.Call, deal cards.Deal) (chat.Reply, error) {
	result, buttons, err := conclude(c, deal)
	if err != nil {
		return chat.Reply{}, err
	}
	t := tell(c.Say, deal)
	output, err := paste.Output("cards-out.txt", result.String())
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(info.Message(
		info.Heading(t.verdict(deal, result)),
		t.hands(deal.Hands),
		show.Text(t.loop(result.Loop), remarks(c.Say, deal)),
		show.Small(c.Say.Text("cards.output")),
		output,
		show.Buttons(buttons...),
	))
}

// remarks says how the deal was read, where that could surprise.
func remarks(say text.Language, deal cards.Deal) string {
	var lines []string
	if deal.Moves == cards.ToTheEnd {
		lines = append(lines, say.Text("cards.no_limit"))
	}
	if deal.PassedOver != "" {
		lines = append(lines, say.Text("typed.passed_over", text.Str("word", text.Quote(deal.PassedOver))))
	}
	if deal.Uneven() {
		a, b := len(deal.Hands[cards.A]), len(deal.Hands[cards.B])
		lines = append(lines, say.Text("cards.uneven", text.Int("a", a), text.Int("b", b)))
	}
	if deal.Faces {
		lines = append(lines, say.Text("cards.faces"))
	}
	return text.Lines(lines...)
}

// conclude plays a deal out, and gives the buttons that look closer.
func conclude(c *play.Call, deal cards.Deal) (result cards.Result, buttons []chat.Button, err error) {
	err = simulate(c.Request, deal, func(r cards.Result) error {
		result = r
		return nil
	})
	if err != nil {
		return result, nil, err
	}
	// With no room for the paste, the result is still worth having.
	id, kept := replays.Keep(c, replay{Hands: deal.Hands, Faces: deal.Faces, Moves: deal.Moves, Last: result.Moves})
	return result, []chat.Button{
		show.Only(kept, show.Primary(watchControl.Button(c.Say.Text("cards.button_watch"), moment{id, 0}))),
		show.Only(kept && result.Moves > 0, chartControl.Button(c.Say.Text("cards.button_chart"), id)),
	}, nil
}

// simulate plays a deal and then draws, both in the pool that suits the game's length.
func simulate(c *play.Request, deal cards.Deal, draw func(cards.Result) error) error {
	attempt := func(effort play.Effort, budget int64) error {
		return c.Work(effort, func() error {
			result, err := deal.Play(c.Context, budget)
			if err != nil {
				return err
			}
			return draw(result)
		})
	}
	var spent *cards.BudgetError
	err := attempt(play.Medium, quickMoves)
	if errors.As(err, &spent) {
		err = attempt(play.Heavy, cards.Budget)
	}
	switch {
	case errors.As(err, &spent):
		return c.Limit("cards.budget", text.Str("moves", c.ToUser.Number(spent.Moves)))
	case err != nil && c.Context.Err() != nil:
		return c.Limit("general.busy")
	}
	return err
}
