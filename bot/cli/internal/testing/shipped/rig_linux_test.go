//go:build release

// Package shipped tests pondbot as people get it: from the release archive, and as the service in compose.yaml.
// A release shares nothing with the build cache of other tests, so these run only with -tags release.
package shipped

import (
	"bytes"
	"log"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

const (
	checkout = "../../../../../"
	version  = "v0.0.0-test"
	release  = "pondbot-" + version + "-linux-" + runtime.GOARCH
)

// downloads has what .ci/release has made, and unpacked the archive's one folder.
var downloads, unpacked string

func TestMain(m *testing.M) {
	var err error
	downloads, err = os.MkdirTemp("", "pondbot-release")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(downloads) //nolint:errcheck // it is only temporary
	unpacked = filepath.Join(downloads, release)
	for _, step := range []*exec.Cmd{
		exec.Command("env", "VERSION="+version, checkout+".ci/release", downloads, "linux/"+runtime.GOARCH),
		exec.Command("tar", "-C", downloads, "-xzf", unpacked+".tar.gz"),
	} {
		if output, err := step.CombinedOutput(); err != nil {
			log.Panicf("%s: %v\n%s", step, err, output)
		}
	}
	m.Run()
}

// computer has a working folder outside the checkout, and no program on its PATH until a test puts one there.
type computer struct {
	*testing.T
	folder, programs string
	environment      []string
}

func newComputer(t *testing.T) *computer {
	t.Parallel()
	programs := t.TempDir()
	return &computer{T: t, folder: t.TempDir(), programs: programs, environment: []string{"PATH=" + programs}}
}

func (c *computer) check(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *computer) read(path ...string) string {
	c.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	c.check(err)
	return string(content)
}

func (c *computer) command(args ...string) *exec.Cmd {
	command := exec.CommandContext(c.Context(), filepath.Join(unpacked, "pondbot"), args...)
	command.Dir = c.folder
	command.Env = c.environment
	return command
}

// succeeds runs pondbot to its end, and wants some words from it.
func (c *computer) succeeds(want string, args ...string) {
	c.Helper()
	if output, err := c.command(args...).CombinedOutput(); err != nil || !bytes.Contains(output, []byte(want)) {
		c.Fatalf("%q: %v, want %q in:\n%s", args, err, want, output)
	}
}

// process is a pondbot that keeps running.
type process struct {
	*computer
	running *exec.Cmd
	log     string
}

func (c *computer) start(command *exec.Cmd) process {
	c.Helper()
	output, err := os.CreateTemp(c.TempDir(), "log")
	c.check(err)
	command.Stderr = output
	if command.Stdout == nil {
		command.Stdout = output
	}
	c.check(command.Start())
	c.check(output.Close())
	c.Cleanup(func() { _ = command.Wait() }) // the end of the test has killed it
	return process{c, command, output.Name()}
}

func (p process) output() string { return p.read(p.log) }

// await waits until a file has a match of the pattern, and returns that.
func (p process) await(file, pattern string) string {
	p.Helper()
	wanted := regexp.MustCompile(pattern)
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(10 * time.Millisecond) {
		content, _ := os.ReadFile(file) // it may not be there yet
		if found := wanted.Find(content); found != nil {
			return string(found)
		}
	}
	p.Fatalf("%s never had %s. The output is:\n%s", file, pattern, p.output())
	return ""
}

func (p process) stop() {
	p.Helper()
	p.check(p.running.Process.Signal(syscall.SIGTERM))
	p.check(p.running.Wait())
}

const hostsLink = `http://\S+/host#\w{26}`

// ask sends a request to the room at a port on loopback, whatever host the address names, as a published port would.
// It is a POST if there is a form.
func (c *computer) ask(address *url.URL, form url.Values, cookies ...*http.Cookie) (int, []*http.Cookie) {
	c.Helper()
	method := http.MethodGet
	if form != nil {
		method = http.MethodPost
	}
	dialled := "http://127.0.0.1:" + address.Port() + address.Path
	request, err := http.NewRequestWithContext(c.Context(), method, dialled, strings.NewReader(form.Encode()))
	c.check(err)
	request.Host = address.Host
	request.Header.Set("Origin", "http://"+address.Host)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for _, cookie := range cookies {
		request.AddCookie(cookie)
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	c.check(err)
	c.check(response.Body.Close())
	return response.StatusCode, response.Cookies()
}

// becomeHost does what the page at the host's link does.
func (c *computer) becomeHost(link string) {
	c.Helper()
	address, err := url.Parse(link)
	c.check(err)
	if status, _ := c.ask(address, nil); status != http.StatusOK {
		c.Fatalf("the host's page gives %d", status)
	}
	_, cookies := c.ask(address, url.Values{"code": {address.Fragment}})
	if status, _ := c.ask(address.JoinPath("../seat"), nil, cookies...); status != http.StatusNoContent {
		c.Fatalf("the host has no seat: %d", status)
	}
}
