package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"regexp"
	"strings"

	"pondbot/bot/cli/internal/desktop"
	"pondbot/bot/contest"
	"pondbot/bot/web"
	"pondbot/config"
)

type webCommand struct {
	Listen address `placeholder:"ADDR" help:"Where to listen: :8080 is the whole network (default: this computer)."`
	State  string  `placeholder:"FILE" help:"Where to keep seats, games and marks, or :memory: (default: ${webState})."`
	URL    origin  `placeholder:"ORIGIN" help:"The address that browsers use, such as https://pond.example.org."`

	LinkFile  string `placeholder:"FILE" help:"Write the host's link here, and do not print it. For a service."`
	NoBrowser bool   `help:"Do not open the host's link, as it otherwise does when run from a terminal."`
}

// Run leaves STATE_FILE alone, so that it works beside a bot that is on Discord.
func (c *webCommand) Run(streams contest.Streams, session desktop.Session) error {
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
	options := web.Options{
		Flags: web.Flags{Listen: string(c.Listen), URL: c.URL.parsed},
		Bot:   bot,
		Log:   log,
		Out:   streams.Out,
	}
	if c.LinkFile != "" {
		options.SaveLink = func(link string) error { return saveLink(link, c.LinkFile, streams.Out) }
	}
	if session.Browse != nil && !c.NoBrowser {
		options.OpenLink = func(link string) {
			go func() {
				if err := session.BrowseSecret(ctx, link); err != nil {
					log.Warn("no browser could be opened, so open the link yourself", "error", err)
				}
			}()
		}
	}
	return errors.Join(web.Serve(ctx, options), bot.Close())
}

// saveLink replaces an earlier link, but no other file. Only its owner can read the new one.
func saveLink(link, path string, out io.Writer) error {
	if earlier, err := os.ReadFile(path); err == nil {
		if len(earlier) > 0 && !savedLink.Match(earlier) {
			return fmt.Errorf("--link-file: %s holds something else, so give another name", path)
		}
		_ = os.Remove(path) // if it stays, the next step says so
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		_, err = fmt.Fprintln(file, link)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return fmt.Errorf("--link-file: %w", err)
	}
	fmt.Fprintf(out, "The host's link is in %s. Whoever has it is the host, until the next start.\n", path)
	return nil
}

var savedLink = regexp.MustCompile(`^https?://\S+#\S+\s*$`)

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
	if len(text) == 0 {
		return errors.New("want the address that pupils type, such as http://192.168.1.20:8080 " +
			"(with compose.yaml, put it in .env as ROOM_URL)")
	}
	o.parsed = config.ParseOrigin(strings.ToLower(string(text)))
	if o.parsed == nil {
		return errors.New("want an origin with no path, such as https://pond.example.org")
	}
	return nil
}
