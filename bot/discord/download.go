package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"pondbot/bot/discord/internal/rest"
	"pondbot/commands/chat"
)

const (
	downloadTime = 30 * time.Second
	// maxDownload is a backstop above the commands' own limit, which they explain to the user.
	maxDownload  = 9 << 20
	maxRedirects = 3
)

var errForeignHost = errors.New("the file is not on Discord's servers")

// downloader fetches attachments, with a client that knows no token.
type downloader struct {
	// origin, if set, is trusted beside Discord's own hosts.
	origin *url.URL
	client *http.Client
}

func newDownloader(origin *url.URL, transport http.RoundTripper) downloader {
	d := downloader{origin: origin, client: &http.Client{Transport: transport, Timeout: downloadTime}}
	d.client.CheckRedirect = func(next *http.Request, earlier []*http.Request) error {
		if !d.trusts(next.URL) || len(earlier) > maxRedirects {
			return errForeignHost
		}
		return nil
	}
	return d
}

func (d downloader) trusts(address *url.URL) bool {
	if address.User != nil {
		return false
	}
	if d.origin != nil && address.Scheme == d.origin.Scheme && address.Host == d.origin.Host {
		return true
	}
	return address.Scheme == "https" && (address.Host == "cdn.discordapp.com" || address.Host == "media.discordapp.net")
}

func (d downloader) lazily(file attachment) chat.Attachment {
	return chat.Attachment{Name: file.Name, Size: file.Size, Open: func(ctx context.Context) (io.ReadCloser, error) {
		return d.open(ctx, file.URL)
	}}
}

// open keeps the address out of its errors, as it holds a signature and the user's file name.
func (d downloader) open(ctx context.Context, address string) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || !d.trusts(request.URL) {
		return nil, errForeignHost
	}
	response, err := d.client.Do(request)
	if err != nil {
		return nil, fmt.Errorf("cannot fetch the file: %w", rest.WithoutURL(err))
	}
	if response.StatusCode != http.StatusOK {
		refusal := fmt.Errorf("cannot fetch the file: HTTP %d", response.StatusCode)
		return nil, errors.Join(refusal, response.Body.Close())
	}
	return http.MaxBytesReader(nil, response.Body, maxDownload), nil
}
