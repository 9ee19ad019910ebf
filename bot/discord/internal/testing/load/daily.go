package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/commands/store"
)

// daily has many servers' posts fall due at one moment, and measures the players' clicks until the last is out.
func (b bench) daily() error {
	return b.with("pondbot with `STATE_FILE`", func(c *contender) error {
		if err := flatOut(b.servers, func(n int) error { return setUpPost(c.discord, b.games+n) }); err != nil {
			return err
		}
		if err := errors.Join(c.process.Stop(os.Interrupt), bringPostsForward(c.dir)); err != nil {
			return err
		}
		if err := b.launch(c, b.pondbot, stateFile); err != nil {
			return err
		}
		ctx, stop := context.WithCancel(context.Background())
		defer stop()
		busiest := make(chan int)
		began := time.Now()
		go func() { busiest <- busiestSecond(ctx, c.discord) }()
		var clicks figures
		for posts := -1; posts < c.discord.Calls(loopback.ChannelPost); {
			posts = c.discord.Calls(loopback.ChannelPost)
			if err := c.play(b.rate, 5*time.Second, &clicks); err != nil {
				return err
			}
		}
		stop()
		printHeader("Servers", "Posts", "All out within", "Most in a second", "Peak memory",
			"Replies/s", "p50", "p99")
		fmt.Printf("| %d | %d | %.0f s | %d | %.1f MB | %s |\n",
			b.servers, c.discord.Calls(loopback.ChannelPost), time.Since(began).Seconds(), <-busiest,
			c.peakMemory()/megabyte, clicks.latency())
		return nil
	}, stateFile)
}

// setUpPost picks midnight in UTC, which has passed, so that the first post is planned for tomorrow.
func setUpPost(discord *loopback.Server, n int) error {
	const (
		channelMenu = 0
		hourMenu    = 1
	)
	manager := loner(n)
	manager.Manager = true
	panel, err := finish(discord.Slash(manager, "setup"))
	defer discord.Delete(panel.ID)
	if err == nil {
		_, err = finish(discord.Use(manager, panel.Message, panel.Controls()[hourMenu], "0"))
	}
	if err == nil {
		_, err = finish(discord.Use(manager, panel.Message, panel.Controls()[channelMenu], manager.Channel))
	}
	return err
}

// bringPostsForward makes tomorrow's posts today's, as the real clock cannot be moved.
func bringPostsForward(dir string) error {
	kept, err := store.Open(store.Options{Path: filepath.Join(dir, stateFileName), Log: slog.Default()})
	if err != nil {
		return err
	}
	err = kept.Write(context.Background(), func(tx *store.Tx) error {
		tx.Exec(`UPDATE jobs SET subject = subject - 1, due = due - 86400000 WHERE kind = 'post-daily'`)
		return nil
	})
	return errors.Join(err, kept.Close())
}

// busiestSecond returns the most posts that any one second had, looking ten times in each.
func busiestSecond(ctx context.Context, discord *loopback.Server) (most int) {
	const samples = 10
	var counts []int
	for ctx.Err() == nil {
		counts = append(counts, discord.Calls(loopback.ChannelPost))
		most = max(most, counts[len(counts)-1]-counts[max(0, len(counts)-1-samples)])
		time.Sleep(time.Second / samples)
	}
	return most
}
