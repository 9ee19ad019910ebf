package main

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"pondbot/bot/contest"
	"pondbot/bot/discord"
	"pondbot/bot/monitor"
	"pondbot/commands"
	"pondbot/config"
)

var errNoToken = errors.New("DISCORD_TOKEN is not set: copy .env.example to .env and paste your bot's token there, or run `pondbot chat` to play without Discord")

func serve(settings config.Config, streams contest.Streams) (err error) {
	if settings.Token == "" {
		return errNoToken
	}
	ctx, stop := untilSignal()
	defer stop()

	log := newLog(streams.Err, settings.LogLevel)
	bot, err := commands.Open(commands.Settings{StateFile: settings.StateFile, Log: log})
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

	log.Info("starting", "version", release(), "state_file", settings.StateFile, "open_games", bot.Status().OpenGames)
	err = discord.Serve(ctx, discord.Options{
		Config: settings, Bot: bot, Commands: commands.Table(), Monitor: watch, Log: log, Out: streams.Out,
	})
	if err == nil {
		log.Info("stopped")
	}
	return err
}

// untilSignal returns a context that SIGINT or SIGTERM ends. A second signal ends the process at once.
func untilSignal() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func newLog(out io.Writer, level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(out, &slog.HandlerOptions{Level: level}))
}
