package class

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/play"
)

type classHandler func(*play.Call, roster.Roster) (chat.Reply, error)

// here makes a command for the channel's class.
func here(handle classHandler) play.Handler {
	return func(c *play.Call) (chat.Reply, error) {
		r, err := roster.Load(c)
		if err == nil && r.ID == "" {
			err = c.Refuse("class.none")
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return handle(c, r)
	}
}

// named makes the handler of a control that names a class.
func named(handle classHandler) func(*play.Call, string) (chat.Reply, error) {
	return func(c *play.Call, id string) (chat.Reply, error) { return withClass(c, id, handle) }
}

func withClass(c *play.Call, id string, handle classHandler) (chat.Reply, error) {
	return here(func(c *play.Call, r roster.Roster) (chat.Reply, error) {
		if r.ID != id {
			return chat.Reply{}, c.Refuse("class.gone")
		}
		return handle(c, r)
	})(c)
}

func forTeacher(handle classHandler) classHandler {
	return func(c *play.Call, r roster.Roster) (chat.Reply, error) {
		if err := c.NeedModerator(); err != nil {
			return chat.Reply{}, err
		}
		return handle(c, r)
	}
}
