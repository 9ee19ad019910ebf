package cards

import (
	"cmp"
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
	"pondbot/engine/cards"
)

const (
	usualCards   = 4
	usualValues  = 4
	mostDealt    = 1000
	highestDealt = 100
)

// dealSize is how many cards each hand gets, and the highest of them.
type dealSize struct {
	Cards  int `json:"cards"`
	Values int `json:"values"`
}

func (s dealSize) Valid() bool {
	return s.Cards >= 1 && s.Cards <= mostDealt && s.Values >= 1 && s.Values <= highestDealt
}

// dealt is a deal that waits for predictions.
type dealt struct {
	dealSize
	Seed uint64 `json:"seed"`
	// SeedName is the seed as it was typed.
	SeedName string `json:"seed_name,omitempty"`
	Dealer   string `json:"-"`
	Locale   string `json:"locale,omitempty"`
	// Shown says that the result is out.
	Shown bool `json:"shown,omitempty"`
}

// outcome is how a game that is played to the end turns out.
type outcome string

const (
	aWins   outcome = "a"
	bWins   outcome = "b"
	endless outcome = "endless"
)

var outcomes = []outcome{aWins, bWins, endless}

func (o outcome) label(say text.Language) string { return say.Text(text.Variant("cards.outcome_", o)) }

func (o outcome) Valid() bool { return slices.Contains(outcomes, o) }

type vote struct {
	Deal    string
	Outcome outcome
}

type prediction struct {
	Member  chat.Member
	Outcome outcome
}

func (d dealt) deal() cards.Deal { return cards.Random(d.Cards, d.Values, d.Seed) }

func dealCards(c *play.Call) (chat.Reply, error) {
	return openDeal(c, dealSize{c.Int("cards", usualCards), c.Int("values", usualValues)})
}

func openDeal(c *play.Call, size dealSize) (chat.Reply, error) {
	seed := c.Seed()
	d := dealt{dealSize: size, Seed: seed.Number, SeedName: seed.Name, Dealer: c.Member.ID, Locale: c.Locale()}
	id := play.NewSortedID()
	if err := c.Records.Write(func(tx *store.Tx) error { return d.save(tx, c.Channel, id) }); err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(d.card(c.Say, id, nil))
}

// hands shows the deal, and attaches all of a long one.
func (d dealt) hands(say text.Language) show.Part {
	deal := d.deal()
	file := chat.File{Name: "deal.txt", Data: []byte(deal.String())}
	return append(tell(say, deal).hands(deal.Hands), show.If(d.Cards > mostShown, show.Files(file))...)
}

func (d dealt) seedLine(say text.Language) show.Part {
	seed := cmp.Or(d.SeedName, strconv.FormatUint(d.Seed, 10))
	return show.Small(say.Text("game.seed", text.Str("seed", text.Verbatim(seed))))
}

func (d dealt) card(say text.Language, id string, made []prediction) chat.Message {
	var votes []chat.Button
	for _, o := range outcomes {
		label := o.label(say)
		if count := len(backers(say, made, o)); count > 0 {
			label = text.Facts(label, strconv.Itoa(count))
		}
		votes = append(votes, show.Primary(predictControl.Button(label, vote{id, o})))
	}
	reveal := showControl.Button(say.Text("cards.button_show"), id)
	reveal.For = chat.Audience{Moderators: true, Member: d.Dealer}
	return info.Message(
		info.Heading(say.Text("cards.predict")),
		d.hands(say),
		show.Small(say.Text("cards.reminder")),
		show.Buttons(votes...),
		show.Buttons(info.RulesButton(say), reveal),
		d.seedLine(say),
	)
}

func backers(say text.Language, made []prediction, o outcome) (names []string) {
	members := make([]chat.Member, len(made))
	for i, p := range made {
		members[i] = p.Member
	}
	const longestName = 32
	for i, name := range play.Names(say, members, longestName) {
		if made[i].Outcome == o {
			names = append(names, name)
		}
	}
	return names
}

func predict(c *play.Call, v vote) (chat.Reply, error) {
	d, made, err := changeDeal(c, v.Deal, func(tx *store.Tx, d dealt) error {
		if d.Shown {
			return c.Refuse("cards.too_late")
		}
		store.SetName(tx, c.Scope, c.Member)
		tx.Exec(`INSERT OR REPLACE INTO predictions VALUES (?, ?, ?, ?)`, c.Channel, v.Deal, c.Member.ID, v.Outcome)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(d.card(c.StartedIn(d.Locale).Say, v.Deal, made))
}

func showResult(c *play.Call, id string) (chat.Reply, error) {
	d, err := loadDeal(c, id)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.Member.ID != d.Dealer && !c.Moderator {
		return chat.Reply{}, c.Refuse("cards.dealer_only")
	}
	c = c.StartedIn(d.Locale)
	result, buttons, err := conclude(c, d.deal())
	if err != nil {
		return chat.Reply{}, err
	}
	_, made, err := changeDeal(c, id, func(tx *store.Tx, d dealt) error {
		d.Shown = true
		return d.save(tx, c.Channel, id)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	t := tell(c.Say, d.deal())
	right := backers(c.Say, made, outcomeOf(result))
	score := c.Say.Text("cards.predicted", text.Int("right", len(right)), text.Int("all", len(made)))
	praise := c.Say.Text("cards.well_done", text.Str("names", c.Say.List(right)))
	return c.Reply(info.Message(
		info.Heading(t.verdict(d.deal(), result)),
		d.hands(c.Say),
		show.Small(t.loop(result.Loop)),
		show.If(len(made) > 0, show.Text(score)),
		show.If(len(right) > 0, show.OrFile("right.txt", show.Text(praise))),
		show.Buttons(append(buttons, dealControl.Button(c.Say.Text("cards.button_deal"), d.dealSize))...),
		d.seedLine(c.Say),
	))
}

func outcomeOf(result cards.Result) outcome {
	if winner, won := result.Winner(); won {
		return [...]outcome{cards.A: aWins, cards.B: bWins}[winner]
	}
	return endless
}
