package cli

import (
	"cmp"
	"errors"
	"fmt"

	"pondbot/bot/cli/internal/desktop"
	"pondbot/bot/contest"
	"pondbot/bot/discord"
	"pondbot/bot/monitor"
	"pondbot/commands"
	"pondbot/config"
)

const otherWaysToPlay = "" +
	"To play in a browser, alone or with a class, run `pondbot web` (in a checkout, `go run . web`).\n" +
	"To play on Discord instead, put your bot's token in .env as DISCORD_TOKEN (the README has the steps)."

var errNoToken = errors.New("DISCORD_TOKEN is not set: copy .env.example to .env and paste your bot's token there, " +
	"or run `pondbot chat` to play without Discord")

// serveOrChat is the program with no arguments.
func serveOrChat(streams contest.Streams, session desktop.Session) error {
	settings, err := loadSettings()
	if err != nil {
		return err
	}
	if settings.Token != "" {
		return serve(settings, streams)
	}
	if err := config.MisplacedToken(settingsFile); err != nil {
		fmt.Fprintln(streams.Err, "pondbot:", err)
	}
	if session.DoubleClicked {
		return offerMenu(streams, session)
	}
	fmt.Fprintln(streams.Out, otherWaysToPlay)
	return chatCommand{}.Run(streams)
}

type serveCommand struct{}

func (serveCommand) Help() string {
	return "It needs DISCORD_TOKEN, in the environment or in .env. " +
		"State is kept in " + config.DefaultStateFile +
		", unless STATE_FILE names another file or " + config.InMemory + "."
}

func (serveCommand) Run(streams contest.Streams) error {
	settings, err := loadSettings()
	if err != nil {
		return err
	}
	if settings.Token == "" {
		return cmp.Or(config.MisplacedToken(settingsFile), errNoToken)
	}
	return serve(settings, streams)
}

func serve(settings config.Config, streams contest.Streams) (err error) {
	ctx, stop := untilSignal()
	defer stop()

	log := newLog(streams.Err, settings.LogLevel)
	bot, err := openBot(botSettings(settings, settings.StatePath(), log), streams.Out)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, bot.Close()) }()

	watch := monitor.New(func() (int, error) {
		status := bot.Status()
		return status.OpenGames, status.Storage
	})
	if settings.MetricsAddr != "" {
		listener, err := watch.Listen(settings.MetricsAddr)
		if err != nil {
			return err
		}
		defer listener.Close() //nolint:errcheck // the process is ending
	}

	log.Info("starting", "version", release(), "open_games", bot.Status().OpenGames)
	err = discord.Serve(ctx, discord.Options{
		Config:   settings,
		Bot:      bot,
		Commands: commands.Table(),
		Pieces:   commands.Pieces(),
		Monitor:  watch,
		Log:      log,
		Out:      streams.Out,
	})
	if err == nil {
		log.Info("stopped")
	}
	return err
}
