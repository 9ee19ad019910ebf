package roundcmd

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// listed has a channel's rounds outside nights: the open ones as they fall due, and then the rest, newest first.
func listed(c *play.Call) ([]rounds.Round, error) {
	open := where(openRounds(c), func(r rounds.Round) bool { return r.Night.ID == "" })
	var closed []rounds.Round
	err := c.Read(func(sql *session.SQL) { closed = history.ListedRounds(sql, c.Channel) })
	all := merged(closed, open)
	open, closed = where(all, func(r rounds.Round) bool { return !r.Closed }), where(all, func(r rounds.Round) bool { return r.Closed })
	slices.SortStableFunc(open, func(a, b rounds.Round) int { return a.Clock.Deadline().Compare(b.Clock.Deadline()) })
	slices.Reverse(closed)
	return append(open, closed...), err
}

func (h Handlers) listTyped(c *play.Call) (chat.Reply, error) { return h.list(c, paging.Page{}) }

func (h Handlers) list(c *play.Call, wanted paging.Page) (chat.Reply, error) {
	const perPage, labelLength = 6, 32
	all, err := listed(c)
	if err == nil && len(all) == 0 {
		err = c.Refuse("round.none_kept")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	say, window := c.Say, wanted.Window(len(all), perPage)
	menu := &chat.Menu{ID: pickRoundControl.ID(play.None{}), Placeholder: say.Text("round.pick")}
	var lines show.Part
	for _, r := range all[window.From:window.To] {
		own, played, err := resultOf(c, r, c.Member.ID)
		if err != nil {
			return chat.Reply{}, err
		}
		name, when, host := text.Verbatim(text.Clip(h.label(say, r), labelLength)), rounds.TimeLeft(say, r), ""
		if played {
			name += " " + rounds.StateMark(r, own)
		}
		if r.Closed && r.Tally.Players == 0 {
			when = say.Text("round.closed")
		} else if r.Closed {
			when = text.Facts(say.Text("round.closed"), say.Text("round.solved_count", text.Int("solved", r.Tally.Solved), text.Int("players", r.Tally.Players)))
		}
		if !r.Official {
			host = say.Text("round.hosted_by", text.Str("name", play.Name(say, r.Host)))
		}
		lines = slices.Concat(lines, show.Text(h.game(r).Info().Icon+" "+name), show.Small(text.Facts(when, host)))
		menu.Items = append(menu.Items, chat.Item{Value: r.ID, Label: h.label(say, r)})
	}
	return c.Reply(show.Message(gold, show.Heading(say.Text("round.list")), lines, show.Menu(menu), window.Turner(say, listControl)))
}

// picked shows a round's card in private.
func (h Handlers) picked(c *play.Call) (chat.Reply, error) {
	return h.onNamed(func(c *play.Call, r rounds.Round) (chat.Reply, error) {
		card := h.card(c.Say, r)
		if r.Closed && needHost(c, r.Host) == nil {
			card = show.WithButton(card, hostButton(c.Say, r))
		}
		return c.Reply(card)
	})(c, c.Value(0))
}
