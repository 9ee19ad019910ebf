// Package storage tests what the bot keeps, erases and does later. It goes by
// commands, control names, outcomes and the file, and so holds for any wording.
package storage

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/store"
)

const day = 24 * time.Hour

var errUnavailable = errors.New("503")

// sized picks a test's size. SQLite is twelve times slower under the race detector.
func sized(full, underRace int) int {
	build, _ := debug.ReadBuildInfo()
	if slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return underRace
	}
	return full
}

// pond is a bot on a state file, and the chat.Courier and chat.Presence that it runs with.
type pond struct {
	testing.TB
	path, key string
	bot       *commands.Bot
	stop      func()
	// tolerated is part of an error that the test expects in the log.
	tolerated string

	mu sync.Mutex
	// posts has the Owed of every message that has reached each channel.
	posts map[string][]string
	// failure decides how a post goes, unreached and left are the answers about a server, and nil is for all well.
	failure         func(owed string) error
	unreached, left func(server string) bool
}

func newPond(t testing.TB) *pond { return pondOn(t, filepath.Join(t.TempDir(), "state.db")) }

func pondOn(t testing.TB, path string) *pond {
	p := &pond{TB: t, path: path, posts: map[string][]string{}, stop: func() {}}
	t.Cleanup(func() { p.stop() })
	return p
}

// Write takes the log, in which there are only errors.
func (p *pond) Write(line []byte) (int, error) {
	if p.tolerated == "" || !bytes.Contains(line, []byte(p.tolerated)) {
		p.Errorf("the bot logged: %s", line)
	}
	return len(line), nil
}

func (p *pond) log() *slog.Logger {
	return slog.New(slog.NewTextHandler(p, &slog.HandlerOptions{Level: slog.LevelError}))
}

func (p *pond) start() *pond {
	p.Helper()
	p.stop()
	settings := commands.Settings{StateFile: p.path, StateKey: p.key, Log: p.log(), NoRateLimit: true, Seed: 1}
	bot, err := commands.Open(settings)
	p.check(err)
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { bot.Run(ctx, p) })
	p.bot, p.stop = bot, sync.OnceFunc(func() {
		cancel()
		running.Wait()
		p.check(bot.Close())
	})
	return p
}

// restartAfter has the bot down for a while.
func (p *pond) restartAfter(pause time.Duration) {
	p.stop()
	time.Sleep(pause)
	p.start()
}

func (p *pond) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *pond) set(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
}

func (p *pond) Post(_ context.Context, channel string, message chat.Message) (err error) {
	p.set(func() {
		if p.failure != nil {
			err = p.failure(message.Owed)
		}
		if err == nil {
			p.posts[channel] = append(p.posts[channel], message.Owed)
		}
	})
	return err
}

func (p *pond) Edit(context.Context, string, string, chat.Message) error { return nil }

func (p *pond) Reaches(server, _ string) (reaches bool) {
	p.set(func() { reaches = p.unreached == nil || !p.unreached(server) })
	return reaches
}

func (p *pond) Left(server string) (left bool) {
	p.set(func() { left = p.left != nil && p.left(server) })
	return left
}

func (p *pond) failPosts(err error) { p.set(func() { p.failure = func(string) error { return err } }) }

func (p *pond) connect(connected bool) {
	p.set(func() { p.unreached = func(string) bool { return !connected } })
}

// wantPosts checks the kinds of all messages that a channel was owed and has got, in order.
func (p *pond) wantPosts(channel string, want ...string) {
	p.Helper()
	var got []string
	p.set(func() {
		for _, owed := range p.posts[channel] {
			kind, _, _ := strings.Cut(owed, "/")
			got = append(got, strings.TrimPrefix(kind, "post-"))
		}
	})
	if !slices.Equal(got, want) {
		p.Fatalf("channel %s got %q, want %q", channel, got, want)
	}
}

// onDisk is the file and its log.
func (p *pond) onDisk() []byte {
	log, _ := os.ReadFile(p.path + "-wal") // a closed file has none
	return append(readFile(p, p.path), log...)
}

type standing struct {
	name   string
	points int
}

// standings reads a channel's table from a backup.
func (p *pond) standings(channel string) (table []standing) {
	copied := filepath.Join(p.TempDir(), "copy.db")
	p.check(commands.Backup(commands.Settings{StateFile: p.path}, copied, ""))
	kept := p.openStore(copied)
	p.check(kept.Read(p.Context(), func(tx *store.Tx) {
		for row := range tx.Query(`SELECT name, points FROM totals JOIN channels ON id = channel
			JOIN names USING (member, scope) WHERE channel = ? ORDER BY points DESC, name`, channel).Rows() {
			var s standing
			row.Scan(&s.name, &s.points)
			table = append(table, s)
		}
	}))
	p.check(kept.Close())
	return table
}

func (p *pond) openStore(path string) *store.Store {
	kept, err := store.Open(store.Options{Path: path, Log: p.log()})
	p.check(err)
	return kept
}

// exec changes the running bot's tables.
func (p *pond) exec(statement string, args ...any) {
	p.Helper()
	p.check(p.bot.Store().Write(p.Context(), func(tx *store.Tx) error {
		tx.Exec(statement, args...)
		return nil
	}))
}

func (p *pond) count(table string) (rows int) {
	p.Helper()
	count := func(tx *store.Tx) { tx.Query(`SELECT count(*) FROM ` + table).First(&rows) }
	p.check(p.bot.Store().Read(p.Context(), count))
	return rows
}

func (p *pond) holds(text string) bool { return bytes.Contains(p.onDisk(), []byte(text)) }

func sleep(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// person is a member in a channel, which has a server of the same name.
type person struct {
	*pond
	chat.Request
}

func (p *pond) member(name, channel string) person {
	member := chat.Member{ID: "id-" + name, Name: name}
	return person{p, chat.Request{Channel: channel, Server: channel, Member: member, Reports: true}}
}

func (p *pond) host(channel string) person {
	host := p.member("host", channel)
	host.Moderator = true
	return host
}

func numbered(name string, n int) string { return name + strconv.Itoa(n) + "x" }

// send handles the request, and delivers what the reply owes as a front end would.
func (p person) send() chat.Reply {
	reply := p.bot.Handle(context.Background(), p.Request)
	var err error
	for _, message := range reply.FollowUps {
		if message.Owed == "" {
			continue
		}
		if err == nil {
			err = p.Post(context.Background(), p.Channel, message)
		}
		reply.Report(message.Owed, err)
	}
	return reply
}

func (p person) answered(reply chat.Reply) chat.Reply {
	p.Helper()
	if reply.Outcome != chat.Answered {
		p.Fatalf("%s was %s: %s", p.Member.Name, reply.Outcome, reply.Plain().Text)
	}
	return reply
}

// types sends a command, with options as "name:value", that must be answered.
func (p person) types(command string, options ...string) chat.Reply {
	p.Helper()
	return p.answered(p.triesTyping(command, options...))
}

func (p person) triesTyping(command string, options ...string) chat.Reply {
	p.Command = command
	for _, option := range options {
		name, value, _ := strings.Cut(option, ":")
		p.Options = append(p.Options, chat.Option{Name: name, Text: value, Member: p.member(value, "").Member})
	}
	return p.send()
}

// control is a button, or a menu with a choice.
type control struct {
	id     string
	values []string
}

// findControl returns the first usable control whose ID starts with a prefix.
func findControl(on chat.Message, prefix string) (control, bool) {
	for _, row := range on.Plain().Rows {
		if menu := row.Menu; menu != nil && strings.HasPrefix(menu.ID, prefix) {
			return control{menu.ID, []string{menu.Items[0].Value}}, true
		}
		for _, button := range row.Buttons {
			if !button.Disabled && strings.HasPrefix(button.ID, prefix) {
				return control{id: button.ID}, true
			}
		}
	}
	return control{}, false
}

func (p person) presses(on chat.Message, prefix string) chat.Reply {
	p.Helper()
	return p.answered(p.triesPressing(on, prefix))
}

func (p person) triesPressing(on chat.Message, prefix string) chat.Reply {
	p.Helper()
	c, found := findControl(on, prefix)
	if !found {
		p.Fatalf("no control %s under:\n%s", prefix, on.Plain().Text)
	}
	p.Control, p.Values, p.Origin = c.id, c.values, chat.Origin{ID: "message"}
	return p.send()
}

// opensRound returns the card of a round that its only move wins.
func (p person) opensRound(options ...string) chat.Message {
	p.Helper()
	followUps := p.types("round start", append(options, "game:stones", "task:1", "variants:false")...).FollowUps
	return followUps[len(followUps)-1]
}

// closesRound returns the result.
func (p person) closesRound() chat.Message {
	p.Helper()
	return p.types("round close").FollowUps[0]
}

func (p person) wins(card chat.Message) {
	p.Helper()
	p.presses(p.presses(card, "round-play").Message, "board-move")
}

func (p person) forgetsThemselves() {
	p.Helper()
	p.presses(p.types("forget me").Message, "forget-me")
}

// exports returns the rows of all of the channel's rounds.
func (p person) exports() [][]string {
	p.Helper()
	return p.readCSV(p.types("round export", "all:true").Plain().Files[0].Data)
}

// readCSV leaves out the header.
func (p *pond) readCSV(data []byte) [][]string {
	p.Helper()
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff")))).ReadAll()
	p.check(err)
	return rows[1:]
}
