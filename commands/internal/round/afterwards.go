package round

import (
	"cmp"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/store"
)

// This file has what each player can look at in private once a round has closed.

// ownResult refuses while the round is open.
func ownResult(c *play.Call, r Round) (own Result, played bool, err error) {
	if !r.Closed {
		return own, false, c.Refuse("round.still_open")
	}
	err = c.Records.Read(func(tx *store.Tx) { own, played = r.resultOf(tx, c.Member) })
	return own, played, err
}

func (h Handlers) firstResults(c *play.Call, id string) (chat.Reply, error) {
	return h.turnResults(c, paging.Page{Of: id})
}

func (h Handlers) turnResults(c *play.Call, wanted paging.Page) (chat.Reply, error) {
	return withRound(c, wanted.Of, func(c *play.Call, r Round) (chat.Reply, error) {
		return h.resultsPage(c, r, wanted)
	})
}

// resultsPage lists everybody to the host, and to others those who solved a contest.
// The caller's own line is on every page.
func (h Handlers) resultsPage(c *play.Call, r Round, wanted paging.Page) (chat.Reply, error) {
	own, needsOwnLine, err := ownResult(c, r)
	if err != nil {
		return chat.Reply{}, err
	}
	listed := r.Tally.Solved
	switch {
	case r.Host.ID == c.Member.ID, r.isHomework() && c.Moderator:
		listed = r.Tally.Players
	case r.isHomework():
		listed = 0
	}
	window := wanted.Window(listed, paging.Lines)
	results, err := play.Read(c, func(tx *store.Tx) []Result {
		return r.someResults(tx, window.From, window.To-window.From)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	var lines []string
	for _, result := range results {
		lines = append(lines, h.resultLine(c.Say, r, result))
		needsOwnLine = needsOwnLine && result.Player.ID != c.Member.ID
	}
	return c.Reply(show.Message(gold,
		h.title(c.Say, r),
		show.Text(lines...),
		show.If(needsOwnLine, show.If(lines != nil, show.Divider()), show.Text(h.resultLine(c.Say, r, own))),
		show.Small(cmp.Or(h.howItWent(c.Say, r), c.Say.Text("round.nobody_played"))),
		voidMenu(c, r, results),
		window.Turner(c.Say, pageControl),
	))
}

func (h Handlers) review(c *play.Call, r Round) (chat.Reply, error) {
	own, played, err := ownResult(c, r)
	if err == nil && !played {
		err = c.Refuse("round.did_not_play")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	review, err := h.ReviewWork(c, r, own, PickedTask(c), reviewMenuControl.ID(r.ID))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.UnderHeading(review, show.Text(h.resultLine(c.Say, r, own))))
}

func (h Handlers) solution(c *play.Call, r Round) (chat.Reply, error) {
	own, _, err := ownResult(c, r)
	if err != nil {
		return chat.Reply{}, err
	}
	var message chat.Message
	var isOwn bool
	err = c.Work(play.Medium, func() error {
		message, isOwn = h.solve(c, r, own, PickedTask(c))
		return nil
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case r.Variants && isOwn:
		message = show.UnderHeading(message, show.Small(c.Say.Text("round.your_version")))
	case r.Variants:
		message = show.UnderHeading(message, show.Small(c.Say.Text("round.versions_differ")))
	}
	return c.Reply(message)
}

func roundTable(c *play.Call, r Round) (chat.Reply, error) {
	return standings(c, paging.Page{Of: tableOf(r)})
}
