// Package program has the programming rounds: each pupil gets an input file, runs
// their own program on it, and sends the output. The bot never runs anybody's code.
package program

import (
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// mostTries is more than a board's, because a slip in the format takes one too.
const mostTries = 10

// problem is one of the contests' tasks.
type problem interface {
	// input must be the same in every release, since only its seed is stored.
	input(seed uint64, difficulty puzzle.Difficulty) input
	// names are those of the contest's files.
	names() (in, out string)
	statement(say text.Language) show.Part
}

// input is one pupil's file.
type input interface {
	String() string
	Answer() string
	// check returns nil for the right output.
	check(output []byte) *finding
}

// newGame takes its name and colour from the game that the problem comes from.
func newGame(of puzzle.Info, title text.Key, p problem) puzzle.Game {
	info := puzzle.Info{
		Name: of.Name + "-program", Title: title, Icon: "💻", Start: "round start", Colour: of.Colour,
		MostTries: mostTries, ScoredTries: mostTries,
		Secret: true, Homework: true, Programming: true, HelpedBy: of.Name,
	}
	return puzzle.Game{
		Playable: puzzle.NewRunner(info, filePuzzle{info, p}), About: "program.goal", Goal: "program.goal",
		Rules: func(say text.Language) chat.Message {
			heading := info.Heading(say.Text(info.Title))
			return info.Message(heading, p.statement(say), show.Small(say.Text("program.forgiven")))
		},
	}
}

func example(say text.Language, in input) show.Part {
	listing := show.Listing(in.String() + "→\n" + strings.TrimSpace(in.Answer()))
	return append(show.Small(say.Text("program.example")), listing...)
}
