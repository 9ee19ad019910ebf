package cli

import (
	"io"
	"log/slog"
	"os"

	"pondbot/commands"
	"pondbot/config"
)

const settingsFile = ".env"

// loadSettings is called only by the subcommands that need them, so that a broken .env stops no other.
func loadSettings() (config.Config, error) { return config.Load(settingsFile, os.LookupEnv) }

func botSettings(settings config.Config, log *slog.Logger) commands.Settings {
	return commands.Settings{
		StateFile:  settings.StateFile,
		StateKey:   settings.StateKey,
		PrivacyURL: settings.PrivacyURL,
		Log:        log,
	}
}

func newLog(out io.Writer, level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(out, &slog.HandlerOptions{Level: level}))
}
