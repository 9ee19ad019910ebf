// Package e2e tests the real binary against the loopback Discord.
package e2e

import (
	"flag"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/bot/discord/internal/testing/player"
	"pondbot/bot/discord/internal/testing/process"
)

const lobby = "500"

var (
	// binary has the race detector if the tests do, and plainBinary never.
	binary, plainBinary string

	player1, player2 = player.Numbered(1, lobby), player.Numbered(2, lobby)
	moderator        = loopback.Member{ID: "7", Username: "host", Guild: player1.Guild, Channel: lobby, Moderator: true}
)

func TestMain(m *testing.M) {
	if err := flag.Set("test.parallel", "4"); err != nil {
		log.Fatal(err)
	}
	dir, err := os.MkdirTemp("", "pondbot-e2e")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir) //nolint:errcheck // it is only temporary
	plainBinary, err = process.Build(filepath.Join(dir, "plain"), "pondbot")
	binary = plainBinary
	build, _ := debug.ReadBuildInfo()
	if err == nil && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		binary, err = process.Build(dir, "pondbot", "-race")
	}
	if err != nil {
		panic(err)
	}
	m.Run()
}

// stage is a loopback Discord, and a directory for bots to run in.
type stage struct {
	*testing.T
	discord     *loopback.Server
	binary, dir string
	bot         *process.Process
	// tolerated is how an error that the test expects in the log begins.
	tolerated string
}

func newStage(t *testing.T) *stage {
	t.Parallel()
	discord := loopback.Start(loopback.Options{
		Complain: func(err error) { t.Error(err) }, OpenAPI: os.Getenv("DISCORD_OPENAPI"), MaxConcurrency: 4,
		// Pacing and deadlines have their own tests. Here they would only time the machine.
		IdentifyGap: time.Nanosecond, Deadline: time.Minute,
	})
	t.Cleanup(discord.Close)
	return &stage{T: t, discord: discord, binary: binary, dir: t.TempDir()}
}

// playing returns a stage with a bot that is ready.
func playing(t *testing.T, settings ...string) *stage {
	s := newStage(t)
	s.start(settings...)
	return s
}

func (s *stage) start(settings ...string) {
	s.bot = s.launch(settings...)
	s.awaitOutput(s.bot, "registered the commands")
}

var giveaway = regexp.MustCompile(`DATA RACE|level=ERROR|panic|` +
	loopback.TokenMark + "|" + regexp.QuoteMeta(loopback.Token))

// launch runs a bot, and at the end of the test checks everything that it has logged.
func (s *stage) launch(settings ...string) *process.Process {
	bot, err := process.Start(s.binary, s.dir, s.discord, append([]string{"LOG_LEVEL=debug"}, settings...)...)
	s.check(err)
	s.Cleanup(func() {
		_ = bot.Stop(syscall.SIGTERM) // tests that care have looked already
		output := bot.Output()
		if s.tolerated != "" {
			output = strings.ReplaceAll(output, `level=ERROR msg="`+s.tolerated, "")
		}
		if giveaway.MatchString(output) || s.Failed() {
			s.Errorf("the bot said:\n%s", regexp.MustCompile(`(?m)^.*level=DEBUG.*\n`).ReplaceAllString(output, ""))
		}
	})
	return bot
}

func (s *stage) awaitOutput(bot *process.Process, text string) {
	s.Helper()
	s.check(bot.Await(func() bool { return strings.Contains(bot.Output(), text) }))
}

func (s *stage) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *stage) await(in *loopback.Interaction) loopback.Message {
	s.Helper()
	answer, err := player.Await(in)
	s.check(err)
	return answer.Message
}

// slash runs a command with options given as "name:value".
func (s *stage) slash(who loopback.Member, path string, options ...string) loopback.Message {
	s.Helper()
	var given []loopback.Option
	for _, option := range options {
		name, value, _ := strings.Cut(option, ":")
		given = append(given, loopback.Option{Name: name, Value: value})
	}
	return s.await(s.discord.Slash(who, path, given...))
}

func (s *stage) control(message loopback.Message, label string) loopback.Component {
	s.Helper()
	control, found := player.Labelled(message, label)
	if !found {
		s.Fatalf("no control %q among %+v under:\n%s", label, message.Controls(), message.Text)
	}
	return control
}

func (s *stage) press(who loopback.Member, message loopback.Message, label string) loopback.Message {
	s.Helper()
	return s.await(s.discord.Use(who, message, s.control(message, label)))
}

// fill waits for an interaction to open a form, and sends it.
func (s *stage) fill(opener *loopback.Interaction, values ...string) loopback.Message {
	s.Helper()
	if answer, err := player.Await(opener); answer.Form == nil {
		s.Fatalf("got %q and %v, want a form", answer.Text, err)
	}
	return s.await(opener.Submit(values...))
}

// answer presses the true frogs, and if it is asked the snakes, to the bot's guess at frogs.
func (s *stage) answer(who loopback.Member, board loopback.Message, code []int) loopback.Message {
	s.Helper()
	button, found := player.TrueAnswer(board, code)
	if !found {
		s.Fatalf("no true answer under:\n%s", board.Text)
	}
	next := s.await(s.discord.Use(who, board, button))
	if player.AsksForSnakes(next) && !player.AsksForSnakes(board) {
		return s.answer(who, next, code)
	}
	return next
}

// expectPublic and expectPrivate check who can see a message, and that it says each of these things.
func (s *stage) expectPublic(message loopback.Message, texts ...string) {
	s.Helper()
	s.expect(message, false, texts)
}

func (s *stage) expectPrivate(message loopback.Message, texts ...string) {
	s.Helper()
	s.expect(message, true, texts)
}

func (s *stage) expect(message loopback.Message, private bool, texts []string) {
	s.Helper()
	if message.Private() != private ||
		slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(message.Text, text) }) {
		s.Errorf("want private=%t and %q, got private=%t:\n%s", private, texts, message.Private(), message.Text)
	}
}

// awaitPost waits until a public message in the lobby has this text in it.
func (s *stage) awaitPost(text string) (post loopback.Message) {
	s.Helper()
	posted := func() bool {
		history := s.discord.History(lobby)
		i := slices.IndexFunc(history, func(message loopback.Message) bool {
			return strings.Contains(message.Text, text)
		})
		if i >= 0 {
			post = history[i]
		}
		return i >= 0
	}
	if !s.discord.Await(time.Minute, posted) {
		s.Fatalf("no message says %q: %+v", text, s.discord.History(lobby))
	}
	return post
}
