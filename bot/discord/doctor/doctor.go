// Package doctor checks a setup against Discord, and says what to do about each fault.
//
// It is safe beside a running bot: it opens no gateway connection, registers nothing, and writes to no file.
package doctor

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"

	"pondbot/bot/discord/internal/app"
	"pondbot/bot/discord/internal/encode"
	"pondbot/bot/discord/internal/rest"
	"pondbot/config"
)

const usage = `Usage: pondbot doctor [--channel ID]

Checks the settings and the state file, and asks Discord about the token, the
application, the servers, the commands and the emojis. It is safe beside a running bot.

  --channel ID   also post one sample of every kind of message in this channel
`

// Options are what Run needs. All are required.
type Options struct {
	// SettingsFile and LookupEnv are as for config.Load.
	SettingsFile string
	LookupEnv    func(string) (string, bool)
	// CheckState says why the bot could not use the state file, which exists. It must change nothing.
	CheckState func(config.Config) error
	Out        io.Writer
}

// checkup is one run of the doctor.
type checkup struct {
	*report
	settings config.Config
	client   *rest.Client
}

// Run prints a line for each finding, and returns an error if any of them keeps the bot from working.
func Run(ctx context.Context, args []string, options Options) error {
	channel, err := parseChannel(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(options.Out, usage)
	}
	if err != nil {
		return err
	}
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
		c.client = rest.NewClient(settings.Token, settings.APIURL, rest.NewTransport(), func(rest.Pause) {}) // a call's own error names a pause
		c.askDiscord(ctx, channel)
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
	registry := encode.Registry{Commands: app.CommandIDs(c.checkCommands(ctx, application, servers)), Emojis: c.checkEmojis(ctx, application)}
	if channel != "" {
		c.postSamples(ctx, channel, registry)
	}
}

// parseChannel repeats no argument in its errors, as one may well be a token.
func parseChannel(args []string) (channel string, err error) {
	flags := flag.NewFlagSet("doctor", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Func("channel", "", func(id string) error {
		channel = id
		_, err := strconv.ParseUint(id, 10, 64)
		return err
	})
	if err = flags.Parse(args); errors.Is(err, flag.ErrHelp) || err == nil && flags.NArg() == 0 {
		return channel, err
	}
	return "", errors.New("doctor takes only --channel and a channel's ID (turn on Developer Mode, right-click the channel, Copy Channel ID)")
}
