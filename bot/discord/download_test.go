package discord

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
)

// fakeHost answers every request itself, so nothing is ever dialled.
type fakeHost func(*http.Request) (*http.Response, error)

func (f fakeHost) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }

func fetch(t *testing.T, host fakeHost, address string) ([]byte, error) {
	body, err := newDownloader(nil, host).open(t.Context(), address)
	if err != nil {
		return nil, err
	}
	defer body.Close() //nolint:errcheck // nothing was written
	return io.ReadAll(body)
}

func serving(text string) *http.Response {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(text))}
}

func TestTrustedHosts(t *testing.T) {
	d := downloader{origin: &url.URL{Scheme: "http", Host: "proxy.test:8080"}}
	for address, want := range map[string]bool{
		"https://cdn.discordapp.com/attachments/1/2/a.txt?ex=1":        true,
		"https://media.discordapp.net/ephemeral-attachments/1/2/a.txt": true,
		"http://proxy.test:8080/attachments/1/a.txt":                   true,
		"http://proxy.test:8081/a.txt":                                 false,
		"https://proxy.test:8080/a.txt":                                false,
		"http://cdn.discordapp.com/a.txt":                              false,
		"https://cdn.discordapp.com:444/a.txt":                         false,
		"https://cdn.discordapp.com.other.test/a.txt":                  false,
		"https://cdn.discordapp.com@other.test/a.txt":                  false,
		"file:///a.txt": false,
		"":              false,
	} {
		parsed, err := url.Parse(address)
		if err != nil || d.trusts(parsed) != want {
			t.Errorf("%q: want %t (%v)", address, want, err)
		}
	}
}

func TestDownloadsStayOnTrustedHosts(t *testing.T) {
	var asked []string
	host := func(request *http.Request) (*http.Response, error) {
		asked = append(asked, request.URL.Host)
		response := serving("data")
		if next := request.URL.Query().Get("to"); next != "" {
			response.StatusCode = http.StatusFound
			response.Header = http.Header{"Location": {next}}
		}
		return response, nil
	}
	data, err := fetch(t, host, "https://cdn.discordapp.com/a?to=https://media.discordapp.net/a")
	if string(data) != "data" {
		t.Errorf("got %q, %v", data, err)
	}
	for _, address := range []string{"https://other.test/a", "https://cdn.discordapp.com/a?to=https://other.test/a"} {
		if _, err := fetch(t, host, address); !errors.Is(err, errForeignHost) || slices.Contains(asked, "other.test") {
			t.Errorf("%s: got %v after asking %v", address, err, asked)
		}
	}
}

func TestDownloadsHaveACapAndADeadline(t *testing.T) {
	const address = "https://cdn.discordapp.com/private-name.txt?hm=signature"
	endless := func(*http.Request) (*http.Response, error) { return serving(strings.Repeat("1", maxDownload+1)), nil }
	if data, err := fetch(t, endless, address); err == nil || len(data) > maxDownload {
		t.Errorf("got %d bytes and %v", len(data), err)
	}
	synctest.Test(t, func(t *testing.T) {
		silent := func(request *http.Request) (*http.Response, error) {
			<-request.Context().Done()
			return nil, request.Context().Err()
		}
		if _, err := fetch(t, silent, address); err == nil || strings.Contains(err.Error(), "private-name") {
			t.Errorf("got %v, want an error without the address", err)
		}
	})
}
