package roundcmd

import (
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/show"
)

// repostEvery keeps members from flooding a channel. In between, they get the first message in private.
const repostEvery = time.Minute

// showAgain brings back the cards of open rounds, the newest round's result if it has closed, and a planned night's notice.
func (h Handlers) showAgain(c *play.Call) (chat.Reply, error) {
	var messages []chat.Message
	for _, r := range worthShowing(openRounds(c)) {
		messages = append(messages, h.card(c.StartedIn(r.Locale).Say, r))
	}
	newest, err := h.newest(c, "", 1)
	if err == nil && len(newest) > 0 && newest[0].Closed {
		err = c.Work(play.Medium, func() error {
			r := newest[0]
			result, err := h.resultPost(c, r.ID)
			if messages = append(messages, result); err != nil || r.Night.ID == "" || awaitsHost(c, r) {
				return err
			}
			podium, err := h.podiumPost(c, r.ID)
			messages = append(messages, podium)
			return err
		})
	}
	if p, planned := plannedHere(c); planned {
		messages = append(messages, h.notice(c.StartedIn(p.Settings.Locale).Say, p))
	}
	switch {
	case err != nil:
		return chat.Reply{}, err
	case len(messages) == 0:
		return chat.Reply{}, c.Refuse("round.none_kept")
	case c.TooSoon("round show", repostEvery) && !c.Moderator:
		return chat.Reply{Placement: chat.Private, Message: show.Above(show.Small(c.ToUser.Text("round.shown_lately")), messages[0])}, nil
	}
	return inTurn(messages), nil
}

// worthShowing keeps a teacher's homework before the rounds that pupils started since.
func worthShowing(open []rounds.Round) []rounds.Round {
	const mostCards = 3
	for len(open) > mostCards {
		i := max(0, slices.IndexFunc(open, func(r rounds.Round) bool { return !r.Official }))
		open = slices.Delete(open, i, i+1)
	}
	return open
}
