package cli

import (
	"cmp"
	"errors"
	"net/url"
	"strings"

	"pondbot/bot/contest"
	"pondbot/bot/web"
	"pondbot/config"
)

type webCommand struct {
	Listen address `placeholder:"ADDR" help:"Where to listen: :8080 is the whole network (default: this computer)."`
	State  string  `placeholder:"FILE" help:"Where to keep seats, games and marks, or :memory: (default: ${webState})."`
	URL    origin  `placeholder:"ORIGIN" help:"The address that browsers use, such as https://pond.example.org."`
}

// Run leaves STATE_FILE alone, so that it works beside a bot that is on Discord.
func (c *webCommand) Run(streams contest.Streams) error {
	settings, err := loadSettings()
	if err != nil {
		return err
	}
	ctx, stop := untilSignal()
	defer stop()

	log := newLog(streams.Err, settings.LogLevel)
	statePath := config.StatePath(cmp.Or(c.State, config.DefaultWebStateFile))
	bot, err := openBot(botSettings(settings, statePath, log), streams.Out)
	if err != nil {
		return err
	}
	err = web.Serve(ctx, web.Options{
		Flags: web.Flags{Listen: string(c.Listen), URL: c.URL.parsed},
		Bot:   bot,
		Log:   log,
		Out:   streams.Out,
	})
	return errors.Join(err, bot.Close())
}

// address is a place to listen.
type address string

func (a *address) UnmarshalText(text []byte) error {
	*a = address(text)
	if !config.IsAddress(string(text)) {
		return errors.New("want an address with a port, such as :8080")
	}
	return nil
}

// origin is a scheme and a host.
type origin struct{ parsed *url.URL }

func (o *origin) UnmarshalText(text []byte) error {
	o.parsed = config.ParseOrigin(strings.ToLower(string(text)))
	if o.parsed == nil {
		return errors.New("want an origin with no path, such as https://pond.example.org")
	}
	return nil
}
