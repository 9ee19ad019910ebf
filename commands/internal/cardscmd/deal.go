package cardscmd

import (
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
)

const (
	usualCards, usualValues = 4, 4
	mostDealt, highestDealt = 1000, 100
	// mostNamed people are listed under a prediction while the deal is open.
	mostNamed = 8
)

// dealt is a deal that waits for predictions.
type dealt struct {
	Cards  int    `json:"cards"`
	Values int    `json:"values"`
	Seed   uint64 `json:"seed"`
	Dealer string `json:"dealer"`
}

// outcome is how a game that is played to the end turns out.
type outcome string

const (
	aWins   outcome = "a"
	bWins   outcome = "b"
	endless outcome = "endless"
)

var outcomes = []outcome{aWins, bWins, endless}

func (o outcome) label(say text.Language) string { return say.Text("cards.outcome_" + string(o)) }

type prediction struct {
	Member  chat.Member `json:"member"`
	Outcome outcome     `json:"outcome"`
}

const (
	deals       = play.Notes[dealt]("cards-deal")
	predictions = play.Notes[prediction]("cards-prediction")
	// shown has a note on each deal whose result is out.
	shown = play.Notes[bool]("cards-shown")
)

func (d dealt) deal() cards.Deal { return cards.Random(d.Cards, d.Values, d.Seed) }

func dealButton(say text.Language, size, values int) chat.Button {
	return chat.Button{ID: play.ID(dealControl, strconv.Itoa(size), strconv.Itoa(values)), Label: say.Text("cards.button_deal")}
}

func dealCards(c *play.Call) (chat.Reply, error) {
	return openDeal(c, c.Int("cards", usualCards), c.Int("values", usualValues))
}

func dealAgain(c *play.Call) (chat.Reply, error) {
	return openDeal(c, max(1, min(c.IntArg(0), mostDealt)), max(1, min(c.IntArg(1), highestDealt)))
}

func openDeal(c *play.Call, size, values int) (chat.Reply, error) {
	d := dealt{Cards: size, Values: values, Seed: c.Seed(), Dealer: c.Member.ID}
	id, err := deals.Keep(c, d)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(d.card(c.Say, id, nil))
}

// hands shows the deal, and attaches all of a long one.
func (d dealt) hands(say text.Language) chat.Message {
	deal := d.deal()
	message := chat.Message{Text: text.Lines(
		tell(say, deal).hands(deal.Hands),
		say.Text("cards.seed", text.Str("seed", strconv.FormatUint(d.Seed, 10))),
	)}
	if d.Cards > mostShown {
		message.Files = []chat.File{{Name: "deal.txt", Data: []byte(deal.String())}}
	}
	return message
}

func (d dealt) card(say text.Language, id string, made []prediction) chat.Message {
	var tally []string
	var buttons []chat.Button
	for _, o := range outcomes {
		buttons = append(buttons, chat.Button{ID: play.ID(predictControl, id, string(o)), Label: o.label(say), Style: chat.Primary})
		names := backers(say, made, o)
		if more := len(names) - mostNamed; more > 0 {
			names = append(names[:mostNamed], say.Count("cards.more_people", int64(more)))
		}
		if len(names) > 0 {
			tally = append(tally, "**"+o.label(say)+":** "+say.List(names))
		}
	}
	message := d.hands(say)
	message.Text = text.Paragraphs(say.Text("cards.predict"), message.Text, text.Lines(tally...))
	message.Rows = play.Rows(3, append(buttons, chat.Button{ID: play.ID(showControl, id), Label: say.Text("cards.button_show")})...)
	return message
}

func backers(say text.Language, made []prediction, o outcome) (names []string) {
	for _, p := range made {
		if p.Outcome == o {
			names = append(names, play.Name(say, p.Member))
		}
	}
	return names
}

func predict(c *play.Call) (chat.Reply, error) {
	id, o := c.Arg(0), outcome(c.Arg(1))
	d, err := deals.Find(c, id)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !slices.Contains(outcomes, o):
		return chat.Reply{}, c.Refuse("general.unknown")
	case len(shown.Pinned(c, id)) > 0:
		return chat.Reply{}, c.Refuse("cards.too_late")
	}
	if err := predictions.Pin(c, id, prediction{Member: c.Member, Outcome: o}); err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(d.card(c.Say, id, predictions.Pinned(c, id)))
}

func showResult(c *play.Call) (chat.Reply, error) {
	id := c.Arg(0)
	d, err := deals.Find(c, id)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.Member.ID != d.Dealer && !c.Moderator {
		return chat.Reply{}, c.Refuse("cards.dealer_only")
	}
	result, message, err := conclude(c, d.deal())
	if err != nil {
		return chat.Reply{}, err
	}
	if err := shown.Pin(c, id, true); err != nil {
		return chat.Reply{}, err
	}
	hands := d.hands(c.Say)
	message.Text, message.Files = text.Paragraphs(hands.Text, message.Text), append(message.Files, hands.Files...)
	message.Rows = append(message.Rows, play.Rows(1, dealButton(c.Say, d.Cards, d.Values))...)
	if made := predictions.Pinned(c, id); len(made) > 0 {
		right := backers(c.Say, made, outcomeOf(result))
		message.Text = text.Paragraphs(message.Text, c.Say.Text("cards.predicted", text.Int("right", len(right)), text.Int("all", len(made))))
		if len(right) > 0 {
			praise := c.Say.Text("cards.well_done", text.Str("names", c.Say.List(right)))
			paste.AddLines(c.Say, &message, "right.txt", []string{praise}, chat.MaxText*3/4)
		}
	}
	return c.Reply(message)
}

func outcomeOf(result cards.Result) outcome {
	if winner, won := result.Winner(); won {
		return [...]outcome{cards.A: aWins, cards.B: bWins}[winner]
	}
	return endless
}
