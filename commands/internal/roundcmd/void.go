package roundcmd

import (
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// playerIn names a member's result in a round.
type playerIn struct{ Round, Member string }

// voidMenu lets whoever runs a round strike out one of the results that they are looking at.
func voidMenu(c *play.Call, r rounds.Round, results []history.Result) show.Part {
	menu := &chat.Menu{ID: askVoidControl.ID(r.ID), Placeholder: c.Say.Text("round.pick_void")}
	for _, result := range results {
		if result.Attempt.Solved {
			menu.Items = append(menu.Items, chat.Item{Value: result.Player.ID, Label: text.Bare(placeMark(result.Place) + playerName(c.Say, result))})
		}
	}
	return show.If(needHost(c, r.Host) == nil && menu.Items != nil && !r.Skipped, show.Menu(menu))
}

func voidable(c *play.Call, r rounds.Round, member string) (result history.Result, err error) {
	err = c.Read(func(sql *session.SQL) { result, _ = history.FindResult(sql, c.Channel, r.ID, member) })
	if err == nil && !result.Attempt.Solved {
		err = c.Refuse("round.nothing_to_void")
	}
	return result, err
}

func askToVoid(c *play.Call, r rounds.Round) (chat.Reply, error) {
	result, err := voidable(c, r, c.Value(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Message(0, show.Text(c.Say.Text("round.ask_void", text.Str("name", playerName(c.Say, result)))),
		show.Buttons(show.Danger(voidControl.Button(c.Say.Text("round.button_void"), playerIn{r.ID, result.Player.ID})))))
}

// void posts the corrected result, which accuses nobody.
func (h Handlers) void(c *play.Call, struck playerIn) (chat.Reply, error) {
	return h.onNamed(forHost(func(c *play.Call, r rounds.Round) (chat.Reply, error) {
		if _, err := voidable(c, r, struck.Member); err != nil {
			return chat.Reply{}, err
		}
		channel, now := c.Channel, time.Now()
		c.Write(func(sql *session.SQL) { history.Void(sql, channel, struck.Round, struck.Member, now) })
		corrected, err := h.resultPost(c, r.ID)
		if err != nil {
			return chat.Reply{}, err
		}
		return c.Reply(show.Above(show.Small(c.Say.Text("round.voided")), corrected))
	}))(c, struck.Round)
}
