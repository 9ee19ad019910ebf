package generalcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/engine/session"
)

const (
	forgetMeControl      = "forget-me"
	forgetChannelControl = "forget-channel"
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

func confirmation(c *play.Call, question, control string) chat.Message {
	return chat.Message{
		Text: c.Say.Text(question),
		Rows: play.Rows(1, chat.Button{ID: control, Label: c.Say.Text("forget.confirm"), Style: chat.Danger}),
	}
}

// Eraser takes a member out of a channel's records that others share.
type Eraser func(*session.Tx, chat.Member) error

type erasers []Eraser

func (e erasers) forgetMe(c *play.Call) (chat.Reply, error) {
	err := c.Work(play.Heavy, func() error {
		for _, channel := range c.Store.Channels() {
			if err := c.Store.Update(channel, func(tx *session.Tx) error { return e.forget(tx, c.Member) }); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	c.Store.Scrub(c.Context)
	return c.Reply(chat.Message{Text: c.Say.Text("forget.done_me")})
}

func (e erasers) forget(tx *session.Tx, member chat.Member) error {
	for _, erase := range e {
		if err := erase(tx, member); err != nil {
			return err
		}
	}
	tx.EraseOwner(member.ID)
	return nil
}

func forgetChannel(c *play.Call) (chat.Reply, error) {
	if err := c.NeedModerator(); err != nil {
		return chat.Reply{}, err
	}
	err := c.Update(func(tx *session.Tx) error {
		language, chosen := play.ChannelLanguage.Get(tx, "")
		tx.EraseAll()
		if chosen {
			return play.ChannelLanguage.Put(tx, "", language, session.Terms{})
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	c.Store.Scrub(c.Context)
	return c.Reply(chat.Message{Text: c.Say.Text("forget.done_channel")})
}
