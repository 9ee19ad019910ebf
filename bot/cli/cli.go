// Package cli is the command line: it reads the arguments, runs a subcommand and gives the exit status.
//
// A subcommand is a struct whose tagged fields are its flags and arguments, with a Run method.
package cli

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/alecthomas/kong"

	"pondbot/bot/cli/internal/desktop"
	"pondbot/bot/contest"
	"pondbot/bot/judge"
	"pondbot/config"
)

const description = `Frogs and snakes, stones, Kuru and cards.
With no command: serve if DISCORD_TOKEN is set, otherwise chat.

Settings come from the environment and from .env, and .env.example lists them.`

// tagValues fills each ${name} in a tag.
var tagValues = kong.Vars{"webState": config.DefaultWebStateFile}.CloneWith(contest.TagValues)

type subcommands struct {
	Serve serveCommand `cmd:"" group:"Playing:" help:"Run the bot on Discord."`
	Web   webCommand   `cmd:"" group:"Playing:" help:"Play in a browser, with a whole class and no Discord."`
	Chat  chatCommand  `cmd:"" group:"Playing:" help:"Play at a prompt, with the same commands as on Discord."`

	Frogs  contest.Frogs  `cmd:"" group:"Contests:" help:"Guess a judge's code, in the contest protocol."`
	Stones contest.Stones `cmd:"" group:"Contests:" help:"Play stones against a judge, in the contest protocol."`
	Kuru   contest.Kuru   `cmd:"" group:"Contests:" help:"Solve Kuru puzzles in the contest format."`
	Cards  contest.Cards  `cmd:"" group:"Contests:" help:"Play out a deal in the contest format."`
	Judge  judge.Command  `cmd:"" group:"Contests:" help:"Grade a pupil's program, or a folder of them."`
	Tests  judge.Tests    `cmd:"" group:"Contests:" help:"Write the task, starter programs and test files."`

	Doctor  doctorCommand  `cmd:"" group:"Operating:" help:"Check the setup against Discord."`
	Backup  backupCommand  `cmd:"" group:"Operating:" help:"Copy the state file, even while it is in use."`
	Health  healthCommand  `cmd:"" group:"Operating:" help:"Ask a running bot or room whether it is well."`
	Version versionCommand `cmd:"" group:"Operating:" help:"Print the version."`
}

// Main runs the program and returns its exit status: 0, 1 for an error or lost marks, or 2 if judging failed.
func Main(args []string, streams contest.Streams) int {
	return exitStatus(args, streams, desktop.Detect(streams.In, streams.Out))
}

func exitStatus(args []string, streams contest.Streams, session desktop.Session) int {
	err := dispatch(args, streams, session)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, judge.ErrLostMarks):
		return 1 // the report has said why
	}
	fmt.Fprintln(streams.Err, "pondbot:", withoutTokens(err.Error(), args))
	if session.DoubleClicked {
		awaitEnter(streams)
	}
	if errors.Is(err, judge.ErrCannotJudge) {
		return 2
	}
	return 1
}

// Run runs the subcommand that the arguments name, or prints the help that they ask for, as for a script.
func Run(args []string, streams contest.Streams) error {
	return dispatch(args, streams, desktop.Session{})
}

func dispatch(args []string, streams contest.Streams, session desktop.Session) error {
	if err := checkUnpacked(session); err != nil {
		return err
	}
	if len(args) == 0 {
		return serveOrChat(streams, session)
	}
	gaveHelp := false
	parser, err := kong.New(new(subcommands),
		kong.Name("pondbot"),
		kong.Description(description),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, FlagsLast: true, WrapUpperBound: 100}),
		kong.Writers(streams.Out, streams.Err),
		kong.Exit(func(int) { gaveHelp = true }),
		tagValues,
	)
	if err != nil {
		return err
	}
	args = respell(parser.Model.Node, args)
	parsed, err := parser.Parse(args)
	switch {
	case gaveHelp:
		return nil
	case err != nil:
		return misuse(parser.Model.Node, args, err)
	}
	return parsed.Run(streams, session)
}

// missingValue matches kong's words for a flag that ends the line.
var missingValue = regexp.MustCompile(`expected \w+ value but got "EOL".*`)

// misuse explains arguments that could not be read, and says where the help is.
func misuse(program *kong.Node, args []string, cause error) error {
	command := subcommand(program, args[0])
	if command == nil {
		name := withoutLongArguments(args[0], args)
		return fmt.Errorf("there is no command %q\nFor the commands, run: pondbot --help", name)
	}
	problem := missingValue.ReplaceAllString(withoutLongArguments(cause.Error(), args), "needs a value")
	if len(command.Flags)+len(command.Positional) == 0 {
		problem = "this command takes no arguments; settings go in the environment or in .env"
	}
	err := fmt.Errorf("%s\nFor its usage, run: pondbot %s --help", problem, command.Name)
	if command.Name == "judge" {
		return fmt.Errorf("%w: %w", judge.ErrCannotJudge, err) // status 1 would be taken for a mark
	}
	return err
}

// subcommand returns nil if the program has none of that name.
func subcommand(program *kong.Node, name string) *kong.Node {
	for _, command := range program.Children {
		if command.Name == name {
			return command
		}
	}
	return nil
}
