package cli

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// respell turns the other ways to write an argument into the one that kong reads.
func respell(program *kong.Node, args []string) []string {
	args = slices.Clone(args)
	switch args[0] {
	case "help", "-help":
		args = append(args[1:], "--help")
	case "--version":
		args[0] = "version"
	}
	if command := subcommand(program, args[0]); command != nil {
		doubleDashes(command, args[1:])
	}
	return args
}

// doubleDashes changes -count to --count. It stops where a pupil's command begins, whose flags are its own.
func doubleDashes(command *kong.Node, args []string) {
	flags := map[string]*kong.Flag{}
	for _, flag := range slices.Concat(command.Parent.Flags, command.Flags) {
		flags[flag.Name] = flag
	}
	words := 0
	for i := 0; i < len(args) && args[i] != "--" && words < 2; i++ {
		if !strings.HasPrefix(args[i], "-") {
			words++ // the first is a game or a file
			continue
		}
		written := strings.TrimLeft(args[i], "-")
		name, _, hasValue := strings.Cut(written, "=")
		if flag := flags[name]; flag != nil {
			args[i] = "--" + written
			if !hasValue && !flag.IsBool() {
				i++ // past its value
			}
		}
	}
}
