// Package process builds a bot's binary and runs it against the loopback Discord.
package process

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
)

// Build compiles a main package of this module into dir, and returns the binary's path.
func Build(dir, pkg string, flags ...string) (string, error) {
	binary := filepath.Join(dir, filepath.Base(pkg)+".exe")
	args := append(append([]string{"build", "-buildvcs=false", "-o", binary}, flags...), pkg)
	if output, err := exec.Command("go", args...).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", pkg, err, output)
	}
	return binary, nil
}

// Process is a running bot.
type Process struct {
	*os.Process
	// MetricsAddr is where it was told to serve its metrics.
	MetricsAddr string

	output string
	exited chan struct{}
	exit   error
}

// Start runs `binary serve` in dir. It inherits no settings, and gets these NAME=value
// pairs after the ones that point it at the loopback.
func Start(binary, dir string, discord *loopback.Server, settings ...string) (*Process, error) {
	addr, err := freeAddress()
	if err != nil {
		return nil, err
	}
	output, err := os.CreateTemp(dir, "output")
	if err != nil {
		return nil, err
	}
	defer output.Close() //nolint:errcheck // the child has its own copy
	command := exec.Command(binary, "serve")
	command.Dir = dir
	command.Stdout = output
	command.Stderr = output
	command.Env = append([]string{
		"DISCORD_API_URL=" + discord.URL, "DISCORD_TOKEN=" + loopback.Token, "METRICS_ADDR=" + addr,
		"GORACE=halt_on_error=1 atexit_sleep_ms=0",
	}, settings...)
	if err := command.Start(); err != nil {
		return nil, err
	}
	p := &Process{Process: command.Process, MetricsAddr: addr, output: output.Name(), exited: make(chan struct{})}
	go func() {
		defer close(p.exited)
		p.exit = command.Wait()
	}()
	return p, nil
}

// freeAddress picks a port below those that the system hands out,
// so that no connection takes it before the bot listens.
func freeAddress() (addr string, err error) {
	const (
		lowest   = 10_000
		count    = 20_000
		attempts = 10
	)
	for range attempts {
		var listener net.Listener
		addr = "127.0.0.1:" + strconv.Itoa(lowest+rand.IntN(count))
		listener, err = net.Listen("tcp", addr)
		if err == nil {
			return addr, listener.Close()
		}
	}
	return "", err
}

// Wait returns nil once the process has exited with status 0.
func (p *Process) Wait() error {
	<-p.exited
	return p.exit
}

// Stop sends a signal, unless the process has exited, and waits.
func (p *Process) Stop(signal os.Signal) error {
	_ = p.Signal(signal)
	return p.Wait()
}

// Output returns all that the process has printed and logged.
func (p *Process) Output() string {
	output, err := os.ReadFile(p.output)
	if err != nil {
		return err.Error()
	}
	return string(output)
}

// Await waits for the condition, unless the process exits or a minute passes first.
func (p *Process) Await(condition func() bool) error {
	timeout := time.After(time.Minute)
	for !condition() {
		select {
		case <-time.After(2 * time.Millisecond):
		case <-p.exited:
			return fmt.Errorf("the bot has exited:\n%s", p.Output())
		case <-timeout:
			return fmt.Errorf("waited in vain:\n%s", p.Output())
		}
	}
	return nil
}

// Metric returns the value of a series such as `pondbot_open_games`, or 0 if there is none.
func (p *Process) Metric(series string) float64 {
	response, err := http.Get("http://" + p.MetricsAddr + "/metrics")
	if err != nil {
		return 0
	}
	defer response.Body.Close() //nolint:errcheck // nothing was written
	page, _ := io.ReadAll(response.Body)
	line := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(series) + ` (.*)$`).FindSubmatch(page)
	if line == nil {
		return 0
	}
	value, _ := strconv.ParseFloat(string(line[1]), 64)
	return value
}
