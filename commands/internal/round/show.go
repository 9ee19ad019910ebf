package round

import (
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/store"
)

// repostEvery keeps members from flooding a channel. In between, they get the first message in private.
const repostEvery = time.Minute

// showAgain brings back the cards of open rounds, the newest round's result if it has closed, and a plan's notice.
func (h Handlers) showAgain(c *play.Call) (chat.Reply, error) {
	var open, newest []Round
	var planned plan
	err := c.Records.Read(func(tx *store.Tx) {
		open = openRounds(tx, c.Channel)
		newest = newestRounds(tx, c.Channel, 1)
		planned = findPlan(tx, c.Channel)
	})
	var messages []chat.Message
	for _, r := range worthShowing(open) {
		messages = append(messages, h.card(c.StartedIn(r.Locale).Say, r))
	}
	if err == nil && newest != nil && newest[0].Closed {
		err = c.Work(play.Medium, func() error {
			ending, err := h.ending(c, newest[0])
			messages = append(messages, ending...)
			return err
		})
	}
	if planned.ID != "" {
		messages = append(messages, h.notice(c.StartedIn(planned.Settings.Locale).Say, planned))
	}
	switch {
	case err != nil:
		return chat.Reply{}, err
	case messages == nil:
		return chat.Reply{}, c.Refuse("round.none_kept")
	case c.Recent.TooSoon("round show/"+c.Channel, repostEvery) && !c.Moderator:
		return c.To(chat.Private).Reply(show.Above(show.Small(c.ToUser.Text("round.shown_lately")), messages[0]))
	}
	return chat.Reply{Placement: chat.Public, Message: messages[0], FollowUps: messages[1:]}, nil
}

// ending is a closed round's result and, if its night ended there, the podium.
func (h Handlers) ending(c *play.Call, r Round) ([]chat.Message, error) {
	result, err := h.resultPost(c, r.ID)
	if err != nil || !r.inNight() || r.Current {
		return []chat.Message{result}, err
	}
	podium, err := podiumPost(c, r.ID)
	return []chat.Message{result, podium}, err
}

// worthShowing keeps a teacher's homework before the rounds that pupils started since.
func worthShowing(open []Round) []Round {
	const mostCards = 3
	for len(open) > mostCards {
		i := max(0, slices.IndexFunc(open, func(r Round) bool { return !r.Official }))
		open = slices.Delete(open, i, i+1)
	}
	return open
}
