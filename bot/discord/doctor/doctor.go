// Package doctor checks a setup against Discord, and says what to do about each fault.
//
// It is safe beside a running bot: it opens no gateway connection, registers nothing, and writes to no file.
package doctor

import (
	"context"
	"io"

	"pondbot/bot/discord/internal/app"
	"pondbot/bot/discord/internal/encode"
	"pondbot/bot/discord/internal/rest"
	"pondbot/config"
)

// Options are what Run needs.
type Options struct {
	// SettingsFile and LookupEnv are as for config.Load.
	SettingsFile string
	LookupEnv    func(string) (string, bool)
	// CheckState says why the bot could not use the state file, which exists. It must change nothing.
	CheckState func(config.Config) error
	// Channel, if set, is the ID of a channel to post samples in.
	Channel string
	Out     io.Writer
}

// checkup is one run of the doctor.
type checkup struct {
	*report
	settings config.Config
	client   *rest.Client
}

// Run prints a line for each finding, and returns an error if any of them keeps the bot from working.
func Run(ctx context.Context, options Options) error {
	settings, err := config.Load(options.SettingsFile, options.LookupEnv)
	c := checkup{report: newReport(options.Out, settings.Token, settings.StateKey), settings: settings}
	if err != nil {
		// Nothing is asked of Discord, as the wrong setting may be the one that says where that is.
		c.reportBadSettings(err)
		return c.verdict()
	}
	c.checkSettings(options.SettingsFile)
	c.checkStateFile(options.CheckState)
	if settings.Token != "" {
		ignorePause := func(rest.Pause) {} // a call's own error names it
		c.client = rest.NewClient(settings.Token, settings.APIURL, rest.NewTransport(), ignorePause)
		c.askDiscord(ctx, options.Channel)
	}
	return c.verdict()
}

func (c *checkup) askDiscord(ctx context.Context, channel string) {
	application, known := c.checkToken(ctx)
	if !known {
		return
	}
	c.checkApplication(application)
	c.checkGateway(ctx)
	servers := c.checkServers(ctx, application)
	registry := encode.Registry{
		Commands: app.CommandIDs(c.checkCommands(ctx, application, servers)),
		Emojis:   c.checkEmojis(ctx, application),
	}
	if channel != "" {
		c.postSamples(ctx, channel, registry)
	}
}
