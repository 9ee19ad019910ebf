package general

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/community"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/round"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

func askToForgetMe(c *play.Call) (chat.Reply, error) {
	return c.Reply(confirmation(c, "forget.ask_me", forgetMeControl))
}

func askToForgetChannel(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(confirmation(c, "forget.ask_channel", forgetChannelControl))
}

func askToForgetServer(c *play.Call) (chat.Reply, error) {
	if err := c.NeedManager(); err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(confirmation(c, "forget.ask_server", forgetServerControl))
}

func confirmation(c *play.Call, question text.Key, control play.Control[play.None]) chat.Message {
	confirm := show.Danger(control.Button(c.Say.Text("forget.confirm"), play.None{}))
	return show.Message(0, show.Text(c.Say.Text(question)), show.Buttons(confirm))
}

func forgetMe(c *play.Call) (chat.Reply, error) {
	err := c.Records.EraseMember(c.Member.ID, func(tx *store.Tx) error {
		round.Forget(tx, c.Member.ID)
		roster.Forget(tx, c.Member.ID)
		return puzzle.Forget(tx, c.Boards, c.Member)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := c.Reply(show.Note(c.Say.Text("forget.done_me")))
	reply.MemberErased = true
	return reply, err
}

func forgetChannel(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	return erase(c, "forget.done_channel", func(tx *store.Tx) { eraseChannel(tx, c.Boards, c.Channel) })
}

// eraseChannel deletes everything about a channel but its settings.
func eraseChannel(tx *store.Tx, boards *store.Boards, channel string) {
	round.ForgetChannel(tx, channel)
	for _, table := range []string{"classes", "pastes", "openers", "deals"} {
		tx.Exec(`DELETE FROM `+table+` WHERE channel = ?`, channel)
	}
	tx.Fail(boards.UpdateWith(tx, channel, func(current []*store.Board) (all store.Edit, _ error) {
		for _, b := range current {
			all.Delete = append(all.Delete, b.ID)
		}
		return all, nil
	}))
}

// EraseRoom deletes a server whose one channel has the same ID, with the members who were only there.
func EraseRoom(tx *store.Tx, boards *store.Boards, id string) {
	eraseChannel(tx, boards, id)
	tx.Exec(`DELETE FROM channels WHERE id = ?`, id)
	tx.Exec(`DELETE FROM communities WHERE id = ?`, play.OfServer(id))
	tx.Exec(`DELETE FROM members WHERE id IN (SELECT member FROM names WHERE scope = ?)`, store.ScopeOf(id, id))
}

func forgetServer(c *play.Call) (chat.Reply, error) {
	if err := c.NeedManager(); err != nil {
		return chat.Reply{}, err
	}
	return erase(c, "forget.done_server", func(tx *store.Tx) { community.Forget(tx, c.Community) })
}

// erase says that it is done only once nothing is left in the log.
func erase(c *play.Call, done text.Key, deleteRows func(*store.Tx)) (chat.Reply, error) {
	err := c.Records.Erase(func(tx *store.Tx) error {
		deleteRows(tx)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Note(c.Say.Text(done)))
}
