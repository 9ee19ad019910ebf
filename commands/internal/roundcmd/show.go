package roundcmd

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/engine/round"
)

// show brings back the cards of open rounds, and the newest round's result if it has closed.
func (d *Desk) show(c *play.Call) (chat.Reply, error) {
	all := allSheets(c, func(sheet) bool { return true })
	if len(all) == 0 {
		return chat.Reply{}, c.Refuse("round.none_kept")
	}
	newest := all[len(all)-1]
	var messages []chat.Message
	err := c.Work(play.Medium, func() error {
		for _, s := range worthShowing(slices.DeleteFunc(all, func(s sheet) bool { return s.Closed })) {
			messages = append(messages, card(c.Say, s, round.Summarise(s.entries(c))))
		}
		if newest.Closed {
			messages = append(messages, d.announcement(c, newest)...)
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return inTurn(messages), nil
}

// worthShowing keeps a teacher's homework before the rounds that pupils started since.
func worthShowing(open []sheet) []sheet {
	const mostCards = 3
	for len(open) > mostCards {
		i := max(0, slices.IndexFunc(open, func(s sheet) bool { return !s.Official }))
		open = slices.Delete(open, i, i+1)
	}
	return open
}
