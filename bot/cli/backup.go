package cli

import (
	"errors"
	"fmt"

	"pondbot/bot/contest"
	"pondbot/commands"
)

type backupCommand struct {
	Copy string `arg:"" help:"The file to write."`
}

func (c *backupCommand) Run(streams contest.Streams) error {
	settings, err := loadSettings()
	if err != nil {
		return err
	}
	if settings.StateFile == "" {
		return errors.New("STATE_FILE is not set, so there is nothing to back up")
	}
	if err := commands.Backup(botSettings(settings, nil), c.Copy); err != nil {
		return err
	}
	fmt.Fprintln(streams.Out, "Saved", c.Copy)
	return nil
}
