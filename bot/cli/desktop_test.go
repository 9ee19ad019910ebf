package cli

import (
	"errors"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"pondbot/bot/cli/internal/desktop"
	"pondbot/bot/contest"
)

func runIn(session desktop.Session, typed io.Reader, args ...string) result {
	var out, err strings.Builder
	status := exitStatus(args, contest.Streams{In: typed, Out: &out, Err: &err}, session)
	return result{status, out.String(), err.String()}
}

// redirectOf asks for an address, and gives where it leads.
func redirectOf(address string) (string, error) {
	request, err := http.NewRequest(http.MethodGet, address, nil)
	if err != nil {
		return "", err
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return "", err
	}
	return response.Header.Get("Location"), response.Body.Close()
}

// visit is what a fake browser was given, and where a guess, that address and that address again have led it.
type visit struct{ given, guessed, first, second string }

// fakeBrowser stops the program as Ctrl+C would, once it has made its visit.
func fakeBrowser(t *testing.T) (func(string) error, <-chan visit) {
	visits := make(chan visit, 1)
	return func(address string) error {
		guessed, guessErr := redirectOf(address[:len(address)-1])
		first, firstErr := redirectOf(address)
		second, secondErr := redirectOf(address)
		self, findErr := os.FindProcess(os.Getpid())
		if err := errors.Join(guessErr, firstErr, secondErr, findErr); err != nil {
			t.Error(err)
		}
		visits <- visit{address, guessed, first, second}
		return self.Signal(os.Interrupt)
	}, visits
}

func TestABrowserIsLedToTheHostsLinkOnceAndIsNotGivenIt(t *testing.T) {
	inEmptyFolder(t)
	t.Setenv("LOG_LEVEL", "debug")
	browse, visits := fakeBrowser(t)
	got := runIn(desktop.Session{Browse: browse}, nil, "web", "--listen=127.0.0.1:0")
	seen := <-visits
	_, secret, isLink := strings.Cut(seen.first, "/host#")
	if got.status != 0 || !isLink || !strings.Contains(got.out, seen.first+"\n") {
		t.Fatalf("got %+v and %+v", got, seen)
	}
	if seen.guessed != "" || seen.second != "" || strings.Contains(seen.given+got.err, secret) {
		t.Errorf("the link got out: %+v, with the log %q", seen, got.err)
	}
}

func TestADoubleClickOffersARoomInTheSystemsLanguage(t *testing.T) {
	for locale, c := range map[string]struct{ typed, want string }{
		"en_GB": {"\nweb\n 2.\r\n", "Leave this window open"},
		"cs-CZ": {"ě\n", "nech toto okno otevřené"},
		"sk-SK": {"ľ\n", "nechaj toto okno otvorené"},
	} {
		t.Run(locale, func(t *testing.T) {
			inEmptyFolder(t)
			t.Setenv("LC_ALL", locale)
			browse, _ := fakeBrowser(t)
			got := runIn(desktop.Session{Browse: browse, DoubleClicked: true}, strings.NewReader(c.typed))
			for _, want := range []string{"  1   ", c.want, "pondbot-web.db", "/host#", "Only this computer"} {
				if got.status != 0 || !strings.Contains(got.out, want) {
					t.Errorf("got %+v, want %q", got, want)
				}
			}
		})
	}
}

func TestAnErrorAfterADoubleClickWaitsToBeRead(t *testing.T) {
	inEmptyFolder(t)
	t.Setenv("LC_ALL", "en")
	t.Setenv("LOG_LEVEL", "loud")
	for folder, want := range map[string]string{
		`C:\pondbot`: "LOG_LEVEL must be",
		`C:\Users\a\AppData\Local\Temp\Temp1_pondbot.zip`: "Extract All",
	} {
		keys := strings.NewReader("\n")
		got := runIn(desktop.Session{DoubleClicked: true, Folder: folder}, keys)
		if got.status != 1 || !strings.Contains(got.err, want) || !strings.Contains(got.err, "Press Enter") {
			t.Errorf("%s: got %+v", folder, got)
		}
		if keys.Len() > 0 {
			t.Errorf("%s: it did not wait", folder)
		}
	}
	if got := run("serve"); strings.Contains(got.err, "Press Enter") {
		t.Errorf("a script gets %+v", got)
	}
}

func TestALinkFileReplacesNoOtherFile(t *testing.T) {
	inEmptyFolder(t)
	if err := os.WriteFile("marks.csv", []byte("name,mark\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{"marks.csv": "holds something else", "no/link.txt": "no such file"} {
		got := run("web", "--listen=127.0.0.1:0", "--link-file", file)
		if got.status != 1 || !strings.Contains(got.err, want) || strings.Contains(got.out+got.err, "/host#") {
			t.Errorf("%s: got %+v", file, got)
		}
	}
	if kept, _ := os.ReadFile("marks.csv"); string(kept) != "name,mark\n" {
		t.Errorf("the file has %q", kept)
	}
}
