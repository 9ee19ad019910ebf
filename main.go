// Pondbot plays frogs and snakes, stones, Kuru and cards: on Discord, at a prompt,
// and in the formats of the contests that they come from.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"pondbot/bot/contest"
	"pondbot/bot/discord"
	"pondbot/bot/discord/doctor"
	"pondbot/bot/judge"
	"pondbot/bot/monitor"
	"pondbot/bot/terminal"
	"pondbot/bot/web"
	"pondbot/commands"
	"pondbot/config"
)

const usage = `Usage: pondbot [COMMAND]

With no command: serve if DISCORD_TOKEN is set, otherwise chat.

  serve          run the bot on Discord
  web            play in a browser, with a whole class and no Discord
  chat           play at a prompt, with the same commands as on Discord
  frogs          guess a judge's code, in the contest protocol
  stones [FILE]  play stones against a judge, in the contest protocol
  kuru [FILE]    solve Kuru puzzles in the contest format
  cards [FILE]   play out a deal in the contest format
  judge GAME     grade a pupil's program, or a folder of them
  tests GAME     write the task, starter programs and test files
  doctor         check the setup against Discord; --channel ID also posts samples there
  backup FILE    copy the state file, even while the bot runs
  health         ask the bot at METRICS_ADDR whether it is well
  version        print the version

Add --help to web, frogs, stones, kuru, cards, judge or tests for their flags.
Settings come from the environment and from .env; .env.example lists them.
`

// subcommand is one way to run the program.
type subcommand func(args []string, streams contest.Streams) error

var subcommands = map[string]subcommand{
	"serve":   withSettings(serve),
	"web":     serveWeb,
	"chat":    withoutArguments(chat),
	"frogs":   contest.Frogs,
	"stones":  contest.Stones,
	"kuru":    contest.Kuru,
	"cards":   contest.Cards,
	"judge":   judge.Run,
	"tests":   judge.Tests,
	"doctor":  examine,
	"backup":  backup,
	"health":  withSettings(health),
	"version": withoutArguments(version), "--version": withoutArguments(version),
	"help": help, "--help": help, "-help": help, "-h": help,
}

func main() {
	err := run(os.Args[1:], contest.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return
	}
	if !errors.Is(err, judge.ErrLostMarks) {
		fmt.Fprintln(os.Stderr, "pondbot:", err)
	}
	if errors.Is(err, judge.ErrCannotJudge) {
		os.Exit(2)
	}
	os.Exit(1)
}

func run(args []string, streams contest.Streams) error {
	if len(args) == 0 {
		return withSettings(serveOrChat)(nil, streams)
	}
	command, known := subcommands[args[0]]
	if !known {
		return fmt.Errorf("there is no command %q\n\n%s", args[0], strings.TrimSpace(usage))
	}
	return command(args[1:], streams)
}

func withoutArguments(command func(contest.Streams) error) subcommand {
	return func(args []string, streams contest.Streams) error {
		switch {
		case len(args) == 0:
			return command(streams)
		case asksForHelp(args[0]):
			return help(nil, streams)
		default:
			// The argument is not repeated, as it may well be a token.
			return errors.New("this command takes no arguments; settings go in the environment or in .env")
		}
	}
}

func asksForHelp(arg string) bool { return slices.Contains([]string{"--help", "-help", "-h"}, arg) }

func withSettings(command func(config.Config, contest.Streams) error) subcommand {
	return withoutArguments(func(streams contest.Streams) error {
		settings, err := config.Load(".env", os.LookupEnv)
		if err != nil {
			return err
		}
		return command(settings, streams)
	})
}

func serveOrChat(settings config.Config, streams contest.Streams) error {
	if settings.Token != "" {
		return serve(settings, streams)
	}
	if err := config.MisplacedToken(".env"); err != nil {
		fmt.Fprintln(streams.Err, "pondbot:", err)
	}
	fmt.Fprintln(streams.Out, "To play in a browser, alone or with a class, run `pondbot web` (in a checkout, `go run . web`).")
	fmt.Fprintln(streams.Out, "To play on Discord instead, put your bot's token in .env as DISCORD_TOKEN (the README has the steps).")
	return chat(streams)
}

var errNoToken = errors.New("DISCORD_TOKEN is not set: copy .env.example to .env and paste your bot's token there, or run `pondbot chat` to play without Discord")

func serve(settings config.Config, streams contest.Streams) (err error) {
	if settings.Token == "" {
		return cmp.Or(config.MisplacedToken(".env"), errNoToken)
	}
	ctx, stop := untilSignal()
	defer stop()

	log := newLog(streams.Err, settings.LogLevel)
	bot, err := commands.Open(botSettings(settings, log))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, bot.Close()) }()

	watch := monitor.New(func() (int, error) {
		status := bot.Status()
		return status.OpenGames, status.Storage
	})
	if settings.MetricsAddr != "" {
		listener, err := watch.Listen(settings.MetricsAddr)
		if err != nil {
			return err
		}
		defer listener.Close() //nolint:errcheck // the process is ending
	}

	log.Info("starting", "version", release(), "state_file", settings.StateFile, "open_games", bot.Status().OpenGames)
	err = discord.Serve(ctx, discord.Options{
		Config: settings, Bot: bot, Commands: commands.Table(), Pieces: commands.Pieces(), Monitor: watch, Log: log, Out: streams.Out,
	})
	if err == nil {
		log.Info("stopped")
	}
	return err
}

// serveWeb leaves STATE_FILE alone, so that it works beside a bot that is on Discord.
func serveWeb(args []string, streams contest.Streams) error {
	flags, err := web.ParseFlags(args, streams.Out)
	if err != nil {
		return err
	}
	return withSettings(func(settings config.Config, streams contest.Streams) error {
		log := newLog(streams.Err, settings.LogLevel)
		settings.StateFile = flags.State
		bot, err := commands.Open(botSettings(settings, log))
		if err != nil {
			return err
		}
		ctx, stop := untilSignal()
		defer stop()
		err = web.Serve(ctx, web.Options{Flags: flags, Bot: bot, StateKey: settings.StateKey, Log: log, Out: streams.Out})
		return errors.Join(err, bot.Close())
	})(nil, streams)
}

func botSettings(settings config.Config, log *slog.Logger) commands.Settings {
	return commands.Settings{StateFile: settings.StateFile, StateKey: settings.StateKey, PrivacyURL: settings.PrivacyURL, Log: log}
}

func backup(args []string, streams contest.Streams) error {
	if len(args) == 1 && asksForHelp(args[0]) {
		return help(nil, streams)
	} else if len(args) != 1 {
		return errors.New("name the one file to write: pondbot backup FILE")
	}
	return withSettings(func(settings config.Config, streams contest.Streams) error {
		if settings.StateFile == "" {
			return errors.New("STATE_FILE is not set, so there is nothing to back up")
		}
		if err := commands.Backup(botSettings(settings, nil), args[0]); err != nil {
			return err
		}
		fmt.Fprintln(streams.Out, "Saved", args[0])
		return nil
	})(nil, streams)
}

// chat plays from memory, so that it works beside a server that holds the state file.
func chat(streams contest.Streams) error {
	bot, err := commands.Open(commands.Settings{Log: newLog(streams.Err, slog.LevelError), NoRateLimit: true})
	if err != nil {
		return err
	}
	ctx, stop := untilSignal()
	defer stop()
	return errors.Join(terminal.Run(ctx, bot, streams.In, streams.Out), bot.Close())
}

func examine(args []string, streams contest.Streams) error {
	ctx, stop := untilSignal()
	defer stop()
	return doctor.Run(ctx, args, doctor.Options{SettingsFile: ".env", LookupEnv: os.LookupEnv, Out: streams.Out, CheckState: checkState})
}

// checkState reports whether this user may read and write the state file.
func checkState(settings config.Config) error { return commands.CheckState(botSettings(settings, nil)) }

func health(settings config.Config, streams contest.Streams) error {
	if settings.MetricsAddr == "" {
		return errors.New("set METRICS_ADDR, for the bot and for this command, to check its health")
	}
	if err := monitor.Check(context.Background(), settings.MetricsAddr); err != nil {
		return err
	}
	fmt.Fprintln(streams.Out, "ok")
	return nil
}

func version(streams contest.Streams) error {
	fmt.Fprintf(streams.Out, "pondbot %s (%s, %s/%s)\n", release(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return nil
}

// release is the tag or the commit that the go command found in the checkout.
func release() string {
	if build, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(build.Main.Version, "v") {
		return build.Main.Version
	}
	return "devel"
}

func help(_ []string, streams contest.Streams) error {
	_, err := fmt.Fprint(streams.Out, usage)
	return err
}

// untilSignal returns a context that SIGINT or SIGTERM ends. A second signal ends the process at once.
func untilSignal() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func newLog(out io.Writer, level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(out, &slog.HandlerOptions{Level: level}))
}
