package roundcmd

import (
	"cmp"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/show"
	"pondbot/engine/session"
)

// This file has what each player can look at in private once a round has closed.

// ownResult refuses while the round is open.
func (h Handlers) ownResult(c *play.Call, r rounds.Round) (own history.Result, played bool, err error) {
	if !r.Closed {
		return own, false, c.Refuse("round.still_open")
	}
	err = c.Read(func(sql *session.SQL) { own, played = history.FindResult(sql, c.Channel, r.ID, c.Member.ID) })
	return own, played, err
}

// resultsPage lists everybody to the host, and to others those who solved it. The caller's own line is on every page.
func (h Handlers) resultsPage(c *play.Call, wanted paging.Page) (chat.Reply, error) {
	return h.onNamed(func(c *play.Call, r rounds.Round) (chat.Reply, error) {
		own, played, err := h.ownResult(c, r)
		if err != nil {
			return chat.Reply{}, err
		}
		listed := r.Tally.Solved
		if r.Host.ID == c.Member.ID {
			listed = r.Tally.Players
		}
		window := wanted.Window(listed, paging.Lines)
		results, err := h.someResults(c, r, window.From, window.To-window.From)
		if err != nil {
			return chat.Reply{}, err
		}
		var lines []string
		for _, result := range results {
			lines, played = append(lines, h.resultLine(c.Say, r, result)), played && result.Player.ID != c.Member.ID
		}
		return c.Reply(show.Message(gold, h.title(c.Say, r), show.Text(lines...),
			show.If(played, show.Divider(), show.Text(h.resultLine(c.Say, r, own))),
			show.Small(cmp.Or(h.howItWent(c.Say, r), c.Say.Text("round.nobody_played"))), voidMenu(c, r, results), window.Turner(c.Say, pageControl)))
	})(c, wanted.Of)
}

func (h Handlers) review(c *play.Call, r rounds.Round) (chat.Reply, error) {
	own, played, err := h.ownResult(c, r)
	if err == nil && !played {
		err = c.Refuse("round.did_not_play")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	review, err := h.game(r).ReviewResult(c, own)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.UnderHeading(review, show.Text(h.resultLine(c.Say, r, own))))
}

// solution works out the caller's own version, or for somebody who did not play the round's own task.
func (h Handlers) solution(c *play.Call, r rounds.Round) (chat.Reply, error) {
	own, played, err := h.ownResult(c, r)
	var message chat.Message
	if err == nil {
		err = c.Work(play.Medium, func() error {
			message = h.game(r).Solution(c, cmp.Or(own.Attempt.Task, r.Task))
			return nil
		})
	}
	switch {
	case err != nil:
		return chat.Reply{}, err
	case r.Variants && played:
		message = show.UnderHeading(message, show.Small(c.Say.Text("round.your_version")))
	case r.Variants:
		message = show.UnderHeading(message, show.Small(c.Say.Text("round.versions_differ")))
	}
	return c.Reply(message)
}

func roundTable(c *play.Call, r rounds.Round) (chat.Reply, error) {
	return standings(c, paging.Page{Of: tableOf(r)})
}
