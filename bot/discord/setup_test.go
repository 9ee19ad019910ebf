package discord

import (
	"fmt"
	"testing"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/commands/chat"
)

func TestAManagerAndTheirRolesAreKnown(t *testing.T) {
	r := ready(t)
	requests := r.reply(chat.Reply{Message: board})
	r.pingAs(playerWith(func(m *loopback.Member) {
		m.Manager = true
		m.Role = "5"
	}))
	request := <-requests
	equal(r, "manager, moderator and roles",
		fmt.Sprint(request.Manager, request.Moderator, request.Roles), "true false [5]")
}

func TestMenusOfChannelsRolesAndSeveralItems(t *testing.T) {
	r := ready(t)
	r.reply(chat.Reply{Message: withRows(chat.Message{}, []chat.Row{
		{Menu: &chat.Menu{ID: "c", Of: chat.Channels, Chosen: "21"}},
		{Menu: &chat.Menu{ID: "r", Of: chat.Roles}},
		{
			Menu: &chat.Menu{
				ID:      "s",
				Several: true,
				Items: []chat.Item{
					{Value: "a", Label: "A", Selected: true}, {Value: "b", Label: "B", Selected: true},
				},
			},
		},
	}...)})
	menus := r.only(r.ping()).Controls()
	equal(r, "channels", fmt.Sprint(menus[0].Type, *menus[0].Least, menus[0].Chosen), "8 0 [{21 channel}]")
	equal(r, "roles", fmt.Sprint(menus[1].Type, *menus[1].Least, menus[1].Chosen), "6 0 []")
	equal(r, "most items", menus[2].Most, 2)
}

func TestANewMessageAlertsItsRole(t *testing.T) {
	r := ready(t)
	r.reply(chat.Reply{
		Message: chat.Message{
			NotifyRole: "5", Blocks: []chat.Block{{Spans: []chat.Span{{Kind: chat.RoleName, Ref: "5"}}}},
		},
	})
	equal(r, "pinged", fmt.Sprint(r.only(r.ping()).Pinged), "[5]")
}

func TestAnOptionIsCompleted(t *testing.T) {
	r := ready(t, func(r *rig) {
		r.table = []chat.Command{
			{
				Name:        "find",
				Description: about,
				Parameters:  []chat.Parameter{{Name: "what", Description: about, Suggests: true}},
			},
		}
	})
	requests := r.reply(chat.Reply{Suggestions: []chat.Item{{Value: "frogs", Label: "Frogs"}}})
	view := r.finish(func() *loopback.Interaction { return r.discord.Type(player, "find", "what", "fr") })
	request := <-requests
	equal(r, "asked", request.Completing+":"+request.Options[0].Text, "what:fr")
	equal(r, "suggestions", fmt.Sprint(view.Suggestions), "[{Frogs map[] frogs}]")
}
