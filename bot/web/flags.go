package web

import (
	"errors"
	"flag"
	"io"
	"net"
	"net/url"
	"strconv"
	"strings"
)

// Flags are the arguments of `pondbot web`.
type Flags struct {
	// Listen is empty for this computer alone.
	Listen string
	// State is the bot's state file.
	State string
	// URL is where browsers find the room, if that is not where it listens.
	URL *url.URL
}

// ParseFlags writes the usage to out if it is asked for, and then returns flag.ErrHelp.
func ParseFlags(args []string, out io.Writer) (flags Flags, err error) {
	set := flag.NewFlagSet("pondbot web", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.Func("listen", "listen on `ADDR`, such as :8080 for the whole network (default: this computer only)", flags.setListen)
	set.StringVar(&flags.State, "state", "", "keep seats, games and marks in `FILE`, encrypted if STATE_KEY is set")
	set.Func("url", "the `ORIGIN` that browsers use, such as https://pond.example.org behind a proxy", flags.setURL)
	if err = set.Parse(args); errors.Is(err, flag.ErrHelp) {
		set.SetOutput(out)
		set.Usage()
	} else if err == nil && set.NArg() > 0 {
		err = errors.New("web takes only --listen, --state and --url")
	}
	return flags, err
}

func (f *Flags) setListen(address string) error {
	_, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if f.Listen = address; err != nil {
		return errors.New("want an address with a port, such as :8080")
	}
	return nil
}

func (f *Flags) setURL(typed string) error {
	origin, err := url.Parse(strings.ToLower(strings.TrimSuffix(typed, "/")))
	if err == nil && origin.Hostname() != "" && (origin.Scheme == "http" || origin.Scheme == "https") {
		if f.URL = (&url.URL{Scheme: origin.Scheme, Host: origin.Host}); *f.URL == *origin {
			return nil
		}
	}
	return errors.New("want an origin with no path, such as https://pond.example.org")
}
