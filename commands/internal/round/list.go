package round

import (
	"cmp"
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// listed has a channel's rounds outside nights: the open ones as they fall due, and then the rest, newest first.
func listed(c *play.Call) ([]Round, error) {
	all, err := here(c, roundsOutsideNights)
	open := where(all, func(r Round) bool { return !r.Closed })
	slices.SortFunc(open, func(a, b Round) int {
		return cmp.Or(a.Clock.Deadline().Compare(b.Clock.Deadline()), cmp.Compare(a.ID, b.ID))
	})
	closed := where(all, func(r Round) bool { return r.Closed })
	slices.SortFunc(closed, func(a, b Round) int { return cmp.Compare(b.ID, a.ID) })
	return append(open, closed...), err
}

func (h Handlers) listTyped(c *play.Call) (chat.Reply, error) { return h.list(c, paging.Page{}) }

func (h Handlers) list(c *play.Call, wanted paging.Page) (chat.Reply, error) {
	const perPage = 6
	all, err := listed(c)
	if err == nil && len(all) == 0 {
		err = c.Refuse("round.none_kept")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	say := c.Say
	window := wanted.Window(len(all), perPage)
	var lines show.Part
	err = c.Records.Read(func(tx *store.Tx) {
		for _, r := range all[window.From:window.To] {
			var mark string
			if own, played := r.resultOf(tx, c.Member); played {
				mark = r.stateMark(own)
			}
			lines = append(lines, h.listEntry(say, r, mark)...)
		}
	})
	if err != nil {
		return chat.Reply{}, err
	}
	heading := show.Heading(say.Text("round.list"))
	menu := h.CardMenu(say, all[window.From:window.To])
	return c.Reply(show.Message(gold, heading, lines, menu, window.Turner(say, listControl)))
}

// CardMenu opens any of some rounds' cards in private.
func (h Handlers) CardMenu(say text.Language, rounds []Round) show.Part {
	menu := &chat.Menu{ID: pickRoundControl.ID(play.None{}), Placeholder: say.Text("round.pick")}
	for _, r := range rounds {
		menu.Items = append(menu.Items, chat.Item{Value: r.ID, Label: h.Label(say, r)})
	}
	return show.If(rounds != nil, show.Menu(menu))
}

func (h Handlers) listEntry(say text.Language, r Round, ownMark string) show.Part {
	const labelLength = 32
	facts := []string{r.timeLeft(say)}
	if r.Closed {
		facts = []string{say.Text("round.closed")}
	}
	if r.Closed && r.Tally.Players > 0 {
		solved, players := text.Int("solved", r.Tally.Solved), text.Int("players", r.Tally.Players)
		facts = append(facts, say.Text("round.solved_count", solved, players))
	}
	if !r.Official {
		facts = append(facts, r.hostedBy(say))
	}
	name := text.Verbatim(text.Clip(h.Label(say, r), labelLength))
	return append(show.Text(text.Join(" ", h.game(r).Info().Icon, name, ownMark)), show.Small(text.Facts(facts...))...)
}

// picked shows a round's card in private.
func (h Handlers) picked(c *play.Call) (chat.Reply, error) {
	return withRound(c, c.Value(0), func(c *play.Call, r Round) (chat.Reply, error) {
		card := h.card(c.Say, r)
		due, err := play.Read(c, func(tx *store.Tx) time.Time { return r.moreTimeFor(tx, c.Member.ID) })
		switch {
		case err != nil:
			return chat.Reply{}, err
		case !due.IsZero():
			card = show.WithButton(card, PlayButton(c.Say, r.ID))
		case r.Closed && mayHost(c, r.Host):
			card = show.WithButton(card, hostButton(c.Say, r))
		}
		return c.Reply(card)
	})
}
