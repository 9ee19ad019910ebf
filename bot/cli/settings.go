package cli

import (
	"fmt"
	"io"
	"log/slog"
	"os"

	"pondbot/commands"
	"pondbot/config"
)

const settingsFile = ".env"

// loadSettings is called only by the subcommands that need them, so that a broken .env stops no other.
func loadSettings() (config.Config, error) { return config.Load(settingsFile, os.LookupEnv) }

// botSettings takes an empty statePath for no file.
func botSettings(settings config.Config, statePath string, log *slog.Logger) commands.Settings {
	return commands.Settings{
		StateFile:  statePath,
		StateKey:   settings.StateKey,
		PrivacyURL: settings.PrivacyURL,
		Log:        log,
	}
}

// openBot says where the state is, as a start in another folder would find none and begin afresh.
func openBot(settings commands.Settings, out io.Writer) (*commands.Bot, error) {
	bot, err := commands.Open(settings)
	switch {
	case err != nil:
		return nil, err
	case settings.StateFile == "":
		fmt.Fprintln(out, "State is kept in memory only.")
	default:
		fmt.Fprintln(out, "State is kept in", settings.StateFile)
	}
	return bot, nil
}

func newLog(out io.Writer, level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(out, &slog.HandlerOptions{Level: level}))
}
