package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
)

const megabyte = 1e6

// compare sets each of the setups beside the bare bots, at a fixed rate.
func (b bench) compare() error {
	return b.with(setups[0].name, func(inMemory *contender) error {
		return b.with(setups[1].name, func(onDisk *contender) error {
			return b.with(setups[2].name, func(encrypted *contender) error {
				return b.againstBare(inMemory, onDisk, encrypted)
			}, setups[2].settings...)
		}, setups[1].settings...)
	}, setups[0].settings...)
}

func (b bench) againstBare(pondbots ...*contender) error {
	boards, err := sampleBoards(pondbots[0].discord, b.games)
	if err != nil {
		return err
	}
	bare, bareErr := b.startBare("bare discordgo", boards)
	tuned, tunedErr := b.startBare("bare discordgo, tuned", boards, "TUNED=1")
	err = errors.Join(bareErr, tunedErr)
	if err == nil {
		err = race(append([]*contender{bare, tuned}, pondbots...), func(c *contender, into *figures) error {
			return c.play(b.rate, b.duration/turns, into)
		})
	}
	return errors.Join(err, bare.stop(), tuned.stop())
}

func (b bench) startBare(name string, boards []loopback.Message, settings ...string) (*contender, error) {
	c, err := b.start(name, b.bare, settings...)
	if err != nil {
		return c, err
	}
	return c, c.addPlayers(b.games, func(n int) mover { return mimic{c.discord, member(n), boards} })
}

// turns is how many each bot gets in a race.
const turns = 10

// race has the bots take turns, so that whatever else the machine is doing falls on all alike.
func race(contenders []*contender, turn func(*contender, *figures) error) error {
	results := make([]figures, len(contenders))
	for range turns {
		for i, c := range contenders {
			if err := turn(c, &results[i]); err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
		}
	}
	printHeader("Bot", "CPU per reply", "Against bare", "Peak memory", "Of it, code", "Replies/s", "p50", "p99")
	for i, c := range contenders {
		cpu := results[i].cpuPerReply()
		fmt.Printf("| %s | %.0f µs | %.2fx | %.1f MB | %.1f MB | %s |\n", c.name, cpu, cpu/results[0].cpuPerReply(),
			c.peakMemory()/megabyte, c.mappedFiles()/megabyte, results[i].latency())
	}
	return nil
}

// printHeader begins a Markdown table of names and then figures.
func printHeader(columns ...string) {
	fmt.Println("|", strings.Join(columns, " | "), "|")
	fmt.Println("|---|" + strings.Repeat("--:|", len(columns)-1))
}

// crowded sets a bot that holds a crowd of open games, each two clicks in, against one that does not.
// The two take turns, so other work on the machine falls on both alike.
func (b bench) crowded() error {
	printHeader("Bot", "Live heap per game", "Peak memory per game",
		"CPU per reply", "With the crowd", "Ratio", "Replies/s", "p50", "p99")
	for _, setup := range setups[:2] {
		err := b.with(setup.name, func(quiet *contender) error {
			compare := func(crowded *contender) error { return b.compareCrowded(quiet, crowded) }
			return b.with(setup.name, compare, setup.settings...)
		}, setup.settings...)
		if err != nil {
			return err
		}
	}
	return nil
}

func (b bench) compareCrowded(quiet, crowded *contender) error {
	openGame := func(n int) error { return leaveOpen(newFrogsPlayer(crowded.discord, b.games+n)) }
	if err := flatOut(b.crowd, openGame); err != nil {
		return err
	}
	var without, with figures
	for range turns {
		err := errors.Join(
			quiet.play(b.rate, b.duration/turns, &without),
			crowded.play(b.rate, b.duration/turns, &with),
		)
		if err != nil {
			return err
		}
	}
	added := crowded.process.Metric("pondbot_open_games") - quiet.process.Metric("pondbot_open_games")
	fmt.Printf("| %s | %.0f B | %.0f B | %.0f µs | %.0f µs | %.2fx | %s |\n", quiet.name,
		(crowded.liveHeap()-quiet.liveHeap())/added, (crowded.peakMemory()-quiet.peakMemory())/added,
		without.cpuPerReply(), with.cpuPerReply(), with.cpuPerReply()/without.cpuPerReply(), with.latency())
	return nil
}

func (b bench) withAndWithoutFile(scenario func(*contender) error) error {
	return errors.Join(b.with(setups[0].name, scenario, noFile), b.with(setups[1].name, scenario, stateFile))
}

func leaveOpen(p *frogsPlayer) error {
	const startAndTwoClicks = 3
	for range startAndTwoClicks {
		if _, err := p.move(); err != nil {
			return err
		}
	}
	p.discord.Delete(p.board.ID)
	return nil
}

// hogged measures everybody else's replies while one user sends the heaviest requests that there are.
func (b bench) hogged() error {
	printHeader("Bot", "Heavy requests done", "Refused", "Peak memory", "Others' replies/s", "p50", "p99")
	scenario := func(c *contender) error {
		ctx, stop := context.WithCancel(context.Background())
		defer stop()
		go hog(ctx, c.discord, member(b.games))
		var others figures
		if err := c.play(b.rate, b.duration, &others); err != nil {
			return err
		}
		count := func(outcome string) (sum float64) {
			for _, command := range []string{"kuru solve", "frogs watch"} {
				series := fmt.Sprintf("pondbot_interactions_total{command=%q,outcome=%q}", command, outcome)
				sum += c.process.Metric(series)
			}
			return sum
		}
		fmt.Printf("| %s | %.0f | %.0f | %.1f MB | %s |\n",
			c.name, count("answered"), count("limited")+count("refused"), c.peakMemory()/megabyte, others.latency())
		return nil
	}
	return b.withAndWithoutFile(scenario)
}

// hog sends five requests a second, which is all that a user's rate allows, without waiting for the answers.
func hog(ctx context.Context, discord *loopback.Server, who loopback.Member) {
	file := loopback.Option{Name: "file", File: loopback.File{Name: "KURU.IN", Data: hugePuzzles()}}
	for i := 0; ctx.Err() == nil; i++ {
		if i%2 == 0 {
			discord.Slash(who, "kuru solve", file)
		} else {
			discord.Slash(who, "frogs watch", loopback.Option{Name: "code", Value: "3 1 4 1 5 9 2 6"},
				loopback.Option{Name: "pegs", Value: "8"}, loopback.Option{Name: "colours", Value: "10"})
		}
		time.Sleep(time.Second / 5)
	}
}

// hugePuzzles returns just under 8 MiB of Kuru puzzles, each a chain of deductions with one solution.
func hugePuzzles() []byte {
	const (
		puzzles = 5
		doors   = 85_500
	)
	var puzzle bytes.Buffer
	fmt.Fprintf(&puzzle, "\n%d %d\n1 1 1\n", doors, doors)
	for door := 2; door <= doors; door++ {
		fmt.Fprintf(&puzzle, "2 %d %d %d\n", door, door-1, door)
	}
	return append(fmt.Appendln(nil, puzzles), bytes.Repeat(puzzle.Bytes(), puzzles)...)
}
