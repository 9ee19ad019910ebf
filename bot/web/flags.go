package web

import "net/url"

// Flags are the arguments of `pondbot web`.
type Flags struct {
	// Listen is empty for this computer alone.
	Listen string
	// URL is where browsers find the room, if that is not where it listens.
	URL *url.URL
}
