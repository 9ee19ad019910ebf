package cli

import (
	"errors"
	"log/slog"

	"pondbot/bot/contest"
	"pondbot/bot/terminal"
	"pondbot/commands"
)

type chatCommand struct{}

func (chatCommand) Help() string {
	return "Type /help to begin. It plays in memory, so it keeps nothing and works beside a running bot."
}

func (chatCommand) Run(streams contest.Streams) error {
	bot, err := commands.Open(commands.Settings{Log: newLog(streams.Err, slog.LevelError), NoRateLimit: true})
	if err != nil {
		return err
	}
	ctx, stop := untilSignal()
	defer stop()
	err = terminal.Run(ctx, bot, streams.In, streams.Out)
	return errors.Join(err, bot.Close())
}
