package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/procfs"
	"golang.org/x/sync/errgroup"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/bot/discord/internal/testing/process"
)

const (
	stateFileName = "load.db"
	noFile        = "STATE_FILE=:memory:"
	stateFile     = "STATE_FILE=" + stateFileName
	stateKey      = "STATE_KEY=the key of this pond"
)

// setups are the ways in which pondbot can keep its state.
var setups = []struct {
	name     string
	settings []string
}{
	{"pondbot in memory", []string{noFile}},
	{"with a state file", []string{stateFile}},
	{"and with `STATE_KEY`", []string{stateFile, stateKey}},
}

// mover makes one move at a time, and returns how long the reply took.
type mover interface {
	move() (time.Duration, error)
}

// contender is one bot with a Discord and players of its own.
type contender struct {
	name, dir string
	discord   *loopback.Server
	process   *process.Process
	// idle holds the players who are not waiting for a reply, longest idle first.
	idle chan mover

	mu         sync.Mutex
	complaints []error
}

func (b bench) start(name, binary string, settings ...string) (*contender, error) {
	c := &contender{name: name, idle: make(chan mover, b.games)}
	c.discord = loopback.Start(loopback.Options{Lenient: binary == b.bare, Complain: func(err error) {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.complaints = append(c.complaints, err)
	}})
	var err error
	c.dir, err = os.MkdirTemp(b.dir, "run")
	if err != nil {
		return nil, err
	}
	return c, b.launch(c, binary, settings...)
}

func (b bench) launch(c *contender, binary string, settings ...string) (err error) {
	c.process, err = process.Start(binary, c.dir, c.discord, settings...)
	if err != nil {
		return err
	}
	return c.process.Await(func() bool {
		logged := func(text string) bool { return strings.Contains(c.process.Output(), text) }
		ready := binary == b.bare || logged("registered the commands") && logged("the emojis are ready")
		return ready && c.discord.Connected(0)
	})
}

// with runs a scenario on a pondbot whose players have all started a game.
func (b bench) with(name string, scenario func(*contender) error, settings ...string) error {
	c, err := b.start(name, b.pondbot, settings...)
	if err == nil {
		err = c.addPlayers(b.games, func(n int) mover { return newFrogsPlayer(c.discord, n) })
	}
	if err == nil {
		err = scenario(c)
	}
	return errors.Join(err, c.stop())
}

// stop returns the first of the loopback's complaints, if it had any.
func (c *contender) stop() error {
	if c == nil || c.process == nil {
		return nil
	}
	_ = c.process.Stop(os.Kill)
	c.discord.Close()
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.complaints) > 0 {
		return fmt.Errorf("%s broke Discord's rules %d times, first: %w", c.name, len(c.complaints), c.complaints[0])
	}
	return nil
}

// addPlayers has each new player make a first move, and keeps them for the measurement.
func (c *contender) addPlayers(count int, newPlayer func(n int) mover) error {
	return flatOut(count, func(n int) error {
		player := newPlayer(n)
		_, err := player.move()
		c.idle <- player
		return err
	})
}

// flatOut runs the tasks as fast as the bot answers them, until one fails.
func flatOut(count int, task func(n int) error) error {
	group, failed := errgroup.WithContext(context.Background())
	group.SetLimit(inFlight)
	for n := 0; n < count && failed.Err() == nil; n++ {
		group.Go(func() error { return task(n) })
	}
	return group.Wait()
}

// figures are what some play has cost.
type figures struct {
	waits     []time.Duration
	cpu, wall time.Duration
}

// play sends moves at a fixed rate, whether or not earlier ones have been answered, and adds to the figures.
func (c *contender) play(rate int, duration time.Duration, into *figures) error {
	waits := make([]time.Duration, int(duration.Seconds()*float64(rate)))
	return c.measure(into, waits, func() error {
		var group errgroup.Group
		start := time.Now()
		for i := range waits {
			time.Sleep(time.Until(start.Add(time.Duration(i) * time.Second / time.Duration(rate))))
			player := <-c.idle
			group.Go(func() (err error) {
				waits[i], err = player.move()
				c.idle <- player
				return err
			})
		}
		return group.Wait()
	})
}

// measure adds to the figures what some play costs. The play fills in the waits.
func (c *contender) measure(into *figures, waits []time.Duration, play func() error) error {
	start := time.Now()
	cpuBefore := c.cpu()
	err := play()
	into.waits = append(into.waits, waits...)
	into.cpu += c.cpu() - cpuBefore
	into.wall += time.Since(start)
	return err
}

func (f figures) cpuPerReply() float64 { return float64(f.cpu.Microseconds()) / float64(len(f.waits)) }

// latency gives the columns "Replies/s | p50 | p99".
func (f figures) latency() string {
	slices.Sort(f.waits)
	percentile := func(p int) float64 { return f.waits[len(f.waits)*p/100].Seconds() * 1000 }
	perSecond := float64(len(f.waits)) / f.wall.Seconds()
	return fmt.Sprintf("%.0f | %.1f ms | %.1f ms", perSecond, percentile(50), percentile(99))
}

func (c *contender) cpu() time.Duration {
	return time.Duration(must(must(procfs.NewProc(c.process.Pid)).Stat()).CPUTime() * float64(time.Second))
}

// peakMemory is the most bytes that have been resident.
func (c *contender) peakMemory() float64 {
	return float64(must(must(procfs.NewProc(c.process.Pid)).NewStatus()).VmHWM)
}

// mappedFiles is how many of the resident bytes are the program's own file, which the system can drop and read again.
func (c *contender) mappedFiles() float64 {
	return float64(must(must(procfs.NewProc(c.process.Pid)).NewStatus()).RssFile)
}

func (c *contender) liveHeap() float64 { return c.process.Metric("go_gc_heap_live_bytes") }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
