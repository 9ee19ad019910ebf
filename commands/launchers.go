package commands

import (
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/round"
	"pondbot/commands/internal/text"
)

// Launchers lists a room's ways to start with no typing. A game's leads to its rules, which have the buttons to play.
func Launchers() (launchers []chat.Launcher) {
	for _, game := range games.ByHand() {
		info := game.Info()
		launchers = append(launchers, chat.Launcher{
			Kind: chat.ToPlay, Icon: info.Icon, Colour: info.Colour,
			Title: inRoom(info.Title), About: inRoom(game.About),
			Command: "help", Options: []chat.Option{{Name: "game", Text: info.Name}},
		})
		launchers = append(launchers, challenges(game)...)
	}
	return append(launchers,
		nightLauncher(), raceLauncher(), homeworkLauncher(),
		launcher(chat.ToLook, "☀️", "launcher.daily", "daily"),
		launcher(chat.ToLook, "🎯", "launcher.train", "train"),
		launcher(chat.ToLook, "🎲", "launcher.game", "game show"),
		launcher(chat.ToLook, "⏳", "launcher.rounds", "round list"),
		launcher(chat.ToLook, "🥇", "launcher.standings", "standings"),
		launcher(chat.ToLook, "🌱", "launcher.profile", "profile"),
		launcher(chat.ToLook, "💡", "launcher.help", "help"),
		asking(launcher(chat.ToManage, "🎓", "launcher.class", "class open"), ask("name", "launcher.ask_name", "")),
		launcher(chat.ToManage, "📋", "launcher.roster", "class roster"),
		launcher(chat.ToManage, "📊", "launcher.gradebook", "class gradebook"),
		asking(launcher(chat.ToManage, "🌤️", "launcher.season", "season start"),
			ask("name", "launcher.ask_name", ""), ask("dailies", "launcher.ask_dailies", "")),
		asking(launcher(chat.ToManage, "👑", "launcher.season_end", "season end")),
		launcher(chat.ToManage, "⚙️", "launcher.settings", "setup"),
	)
}

func launcher(kind chat.LauncherKind, icon string, title text.Key, command string) chat.Launcher {
	return chat.Launcher{Kind: kind, Icon: icon, Title: inRoom(title), Command: command}
}

func inRoom(key text.Key) chat.Localised { return localise(key, true) }

// panelLine is an option under a short label, and what is filled in.
type panelLine struct {
	option, filledIn string
	label            chat.Localised
}

func ask(option string, label text.Key, filledIn string) panelLine {
	return panelLine{option: option, filledIn: filledIn, label: inRoom(label)}
}

// asking gives a launcher a panel. The command's other options go under More. With none, the panel only confirms.
func asking(l chat.Launcher, lines ...panelLine) chat.Launcher {
	l.Panel = []chat.Question{}
	others := slices.Clone(roomParameters(l.Command))
	for _, line := range lines {
		i := slices.IndexFunc(others, func(p chat.Parameter) bool { return p.Name == line.option })
		question := chat.Question{Parameter: others[i], Default: line.filledIn}
		question.Description = line.label
		l.Panel = append(l.Panel, question)
		others = slices.Delete(others, i, i+1)
	}
	for _, parameter := range others {
		l.More = append(l.More, chat.Question{Parameter: parameter})
	}
	return l
}

// challenges has a launcher for each of a game's commands that names an opponent.
func challenges(game puzzle.Game) (launchers []chat.Launcher) {
	for _, command := range game.Commands {
		if i := slices.IndexFunc(command.Options, func(o play.Option) bool { return o.Kind == chat.User }); i >= 0 {
			l := launcher(chat.ToChallenge, game.Info().Icon, game.Info().Title, command.Path)
			l = asking(l, ask(command.Options[i].Name, "launcher.ask_opponent", ""))
			l.Panel[0].Required = true
			launchers = append(launchers, l)
		}
	}
	return launchers
}

func nightLauncher() chat.Launcher {
	l := asking(launcher(chat.ToHost, "🏆", "launcher.night", "night start"),
		ask("games", "launcher.ask_games", ""),
		ask("rounds", "launcher.ask_rounds", strconv.Itoa(round.DefaultNightRounds)),
		ask("minutes", "launcher.ask_minutes_each", ""))
	l.Panel[0].Several = true
	l.Panel[0].Choices = gameChoices(games.Quick())
	return l
}

func raceLauncher() chat.Launcher {
	l := roundLauncher("⏱️", "launcher.round", ask("minutes", "launcher.ask_minutes", "5"))
	return without("due", l)
}

func homeworkLauncher() chat.Launcher {
	l := roundLauncher("📚", "launcher.homework",
		ask("count", "launcher.ask_count", "1"), ask("due", "launcher.ask_due", ""))
	l.Panel[len(l.Panel)-1].Required = true
	return without("minutes", l)
}

func roundLauncher(icon string, title text.Key, more ...panelLine) chat.Launcher {
	lines := []panelLine{
		ask("game", "launcher.ask_game", games[0].Info().Name),
		ask("difficulty", "launcher.ask_difficulty", string(puzzle.Medium)),
	}
	l := asking(launcher(chat.ToHost, icon, title, "round start"), append(lines, more...)...)
	l.Panel[0].Choices = gameChoices(games)
	return l
}

func without(option string, l chat.Launcher) chat.Launcher {
	l.More = slices.DeleteFunc(l.More, func(q chat.Question) bool { return q.Name == option })
	return l
}

func gameChoices(offered puzzle.Games) (choices []chat.Choice) {
	for _, game := range offered {
		info := game.Info()
		choices = append(choices, chat.Choice{Value: info.Name, Name: play.Localise(info.Label)})
	}
	return choices
}

func roomParameters(path string) []chat.Parameter {
	var parameters []chat.Parameter
	for _, option := range newRouter(allRoutes(Settings{}, nil)).commands[path].options {
		parameters = append(parameters, describeOption(option, true))
	}
	return parameters
}
