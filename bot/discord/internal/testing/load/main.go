// Load drives the real binary through the loopback Discord, beside a bare discordgo
// bot, and prints what each reply costs. It reads /proc, so it runs on Linux only.
//
//	go run ./bot/discord/internal/testing/load [flags] [saturated] [compare] [crowd] [hog] [daily]
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime/debug"
	"time"

	"pondbot/bot/discord/internal/testing/process"
)

// bench holds the flags and the binaries.
type bench struct {
	games, crowd, servers, rate int
	replies                     int
	duration                    time.Duration
	dir, pondbot, bare          string
}

var scenarios = map[string]func(bench) error{
	"saturated": bench.saturated,
	"compare":   bench.compare,
	"crowd":     bench.crowded,
	"hog":       bench.hogged,
	"daily":     bench.daily,
}

func main() {
	var b bench
	flag.IntVar(&b.games, "games", 3000, "frogs games in play at once")
	flag.IntVar(&b.crowd, "crowd", 100_000, "open games in the crowd scenario")
	flag.IntVar(&b.servers, "servers", 10_000, "servers in the daily scenario")
	flag.IntVar(&b.replies, "replies", 50_000, "replies by each bot in the saturated scenario")
	flag.IntVar(&b.rate, "rate", 1000, "interactions a second")
	flag.DurationVar(&b.duration, "time", 20*time.Second, "how long each figure is measured for")
	flag.StringVar(&b.pondbot, "binary", "", "a pondbot to measure, in place of one built from this tree")
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"saturated", "compare", "crowd", "hog", "daily"}
	}
	debug.SetGCPercent(400) // the driver's own pauses count against the bots
	if err := b.run(names); err != nil {
		log.Fatal(err)
	}
}

func (b bench) run(names []string) (err error) {
	for _, name := range names {
		if scenarios[name] == nil {
			return fmt.Errorf("there is no scenario %q", name)
		}
	}
	b.dir, err = os.MkdirTemp("", "pondbot-load")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.dir)) }()
	b.bare, err = process.Build(b.dir, "pondbot/bot/discord/internal/testing/load/bare")
	if err != nil {
		return err
	}
	if b.pondbot == "" {
		b.pondbot, err = process.Build(b.dir, "pondbot")
		if err != nil {
			return err
		}
	}
	for _, name := range names {
		fmt.Printf("\n## %s\n\n", name)
		if err := scenarios[name](b); err != nil {
			return err
		}
	}
	return nil
}
