package commands

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/text"
)

// Launchers lists the ways to start with no typing. A game's leads to its rules, which have the buttons to play it.
func Launchers() (launchers []chat.Launcher) {
	for _, game := range games.ByHand() {
		info := game.Info()
		launchers = append(launchers, chat.Launcher{
			Kind: chat.ToPlay, Icon: info.Icon, Title: localise(info.Title), About: localise(game.About), Colour: info.Colour,
			Command: "help", Options: []chat.Option{{Name: "game", Text: info.Name}},
		})
	}
	add := func(kind chat.LauncherKind, icon string, title text.Key, command string) {
		launchers = append(launchers, chat.Launcher{Kind: kind, Icon: icon, Title: localise(title), Command: command})
	}
	add(chat.ToHost, "⏱️", "launcher.round", "round start")
	add(chat.ToHost, "🏆", "launcher.night", "night start")
	add(chat.ToLook, "☀️", "launcher.daily", "daily")
	add(chat.ToLook, "🎲", "launcher.game", "game show")
	add(chat.ToLook, "⏳", "launcher.rounds", "round show")
	add(chat.ToLook, "🥇", "launcher.standings", "standings")
	add(chat.ToLook, "🌱", "launcher.profile", "profile")
	add(chat.ToLook, "💡", "launcher.help", "help")
	return launchers
}
