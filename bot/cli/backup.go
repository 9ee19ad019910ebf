package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"pondbot/bot/contest"
	"pondbot/commands"
	"pondbot/config"
)

type backupCommand struct {
	Copy  string `arg:"" help:"The file to write. It must not exist yet."`
	State string `placeholder:"FILE" help:"The state file to copy."`
	NoKey bool   `help:"Leave the copy unencrypted."`
}

func (*backupCommand) Help() string {
	return "Without --state it copies the bot's file (STATE_FILE, or else " + config.DefaultStateFile +
		") or the browser room's (" + config.DefaultWebStateFile + "), whichever is there. " +
		"The copy is encrypted with BACKUP_KEY, or else with STATE_KEY."
}

func (c *backupCommand) Run(streams contest.Streams) error {
	settings, err := loadSettings()
	if err != nil {
		return err
	}
	original, err := c.original(settings)
	if err != nil {
		return err
	}
	copyKey := cmp.Or(settings.BackupKey, settings.StateKey)
	if c.NoKey {
		copyKey = ""
	}
	if err := commands.Backup(botSettings(settings, original, nil), c.Copy, copyKey); err != nil {
		return err
	}
	fmt.Fprintf(streams.Out, "Saved %s as %s\n", original, c.Copy)
	return nil
}

// original finds the state file to copy. It never guesses between two, as the other would go without a backup.
func (c *backupCommand) original(settings config.Config) (string, error) {
	switch {
	case c.State == config.InMemory:
		return "", errors.New("state that is kept in memory cannot be backed up")
	case c.State != "":
		return config.StatePath(c.State), nil
	}
	ofBot := settings.StatePath()
	ofRoom := config.StatePath(config.DefaultWebStateFile)
	switch {
	case exists(ofBot) && exists(ofRoom) && ofBot != ofRoom:
		return "", fmt.Errorf("there are two state files. Which is to be copied? Add one of:\n"+
			"  --state %s  (the bot on Discord)\n"+
			"  --state %s  (the room in the browser)", ofBot, ofRoom)
	case exists(ofBot):
		return ofBot, nil
	case exists(ofRoom):
		return ofRoom, nil
	case ofBot == "":
		return "", fmt.Errorf("there is no %s: name the state file with --state FILE", ofRoom)
	}
	return "", fmt.Errorf("there is neither %s nor %s: name the state file with --state FILE", ofBot, ofRoom)
}

// exists counts a file that cannot be looked at, so that the reason is reported.
func exists(path string) bool {
	_, err := os.Stat(path)
	return path != "" && !errors.Is(err, fs.ErrNotExist)
}
