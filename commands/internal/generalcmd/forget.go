package generalcmd

import (
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/roundcmd"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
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
	return show.Message(0, show.Text(c.Say.Text(question)), show.Buttons(show.Danger(control.Button(c.Say.Text("forget.confirm"), play.None{}))))
}

// forgetMe erases play before history, so that a round which closes meanwhile takes nothing across.
func forgetMe(c *play.Call) (chat.Reply, error) {
	member := c.Member.ID
	err := c.UpdateOwned(func(tx *session.Tx) error {
		err := puzzle.Forget(tx, member)
		if err == nil {
			err = roundcmd.Forget(tx, member)
		}
		tx.EraseOwner(member)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	puzzle.Disengage(c)
	c.In(string(history.OfMember(member))).Visit(func(tx *session.Tx) { tx.EraseAll() })
	c.Write(func(sql *session.SQL) { history.EraseMember(sql, member) })
	return erased(c, "forget.done_me")
}

func forgetChannel(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	channel, now := c.Channel, time.Now()
	c.Visit(func(tx *session.Tx) {
		tx.EraseAll()
		tx.Write(func(sql *session.SQL) { history.EraseChannel(sql, channel, now) })
	})
	return erased(c, "forget.done_channel")
}

func forgetServer(c *play.Call) (chat.Reply, error) {
	if err := c.NeedManager(); err != nil {
		return chat.Reply{}, err
	}
	community := c.Community
	c.In(string(community)).Visit(func(tx *session.Tx) {
		tx.EraseAll()
		tx.Write(func(sql *session.SQL) { history.EraseCommunity(sql, community) })
	})
	return erased(c, "forget.done_server")
}

// erased says so only once nothing is left in the file.
func erased(c *play.Call, done text.Key) (chat.Reply, error) {
	if c.Purge() != nil {
		return chat.Reply{}, c.Limit("forget.not_written")
	}
	return c.Reply(show.Note(c.Say.Text(done)))
}
