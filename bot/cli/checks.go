package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"

	"pondbot/bot/contest"
	"pondbot/bot/discord/doctor"
	"pondbot/bot/monitor"
	"pondbot/commands"
	"pondbot/config"
)

type doctorCommand struct {
	Channel channelID `placeholder:"ID" help:"Also post one sample of every kind of message in this channel."`
}

func (*doctorCommand) Help() string {
	return "It checks the settings and the state file, and asks Discord about the token, the application, " +
		"the servers, the commands and the emojis. It is safe beside a running bot."
}

func (c *doctorCommand) Run(streams contest.Streams) error {
	ctx, stop := untilSignal()
	defer stop()
	return doctor.Run(ctx, doctor.Options{
		SettingsFile: settingsFile,
		LookupEnv:    os.LookupEnv,
		CheckState:   checkState,
		Channel:      string(c.Channel),
		Out:          streams.Out,
	})
}

func checkState(settings config.Config) error {
	return commands.CheckState(botSettings(settings, settings.StatePath(), nil))
}

type channelID string

func (id *channelID) UnmarshalText(text []byte) error {
	*id = channelID(text)
	if _, err := strconv.ParseUint(string(text), 10, 64); err != nil {
		return errors.New("want a channel's ID (turn on Developer Mode, right-click the channel, Copy Channel ID)")
	}
	return nil
}

type healthCommand struct {
	Room address `placeholder:"ADDR" help:"Ask the browser room that listens here instead, such as :8080."`
}

func (*healthCommand) Help() string {
	return "It exits with 0 while the state file can be written and, on Discord, every shard is connected. " +
		"Otherwise it exits with 1."
}

func (c *healthCommand) Run(streams contest.Streams) error {
	settings, err := loadSettings()
	if err != nil {
		return err
	}
	asked := cmp.Or(string(c.Room), settings.MetricsAddr)
	if asked == "" {
		return errors.New("set METRICS_ADDR, for the bot and for this command, or name a room with --room")
	}
	if err := monitor.Check(context.Background(), asked); err != nil {
		return err
	}
	fmt.Fprintln(streams.Out, "ok")
	return nil
}
