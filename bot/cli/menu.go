package cli

import (
	"bufio"
	"errors"
	"fmt"
	"strings"

	"pondbot/bot/cli/internal/desktop"
	"pondbot/bot/contest"
	"pondbot/bot/internal/locale"
	"pondbot/commands"
)

// This file is for somebody who has double-clicked the program, and so can give it no arguments.

const wholeNetwork = ":8080"

func phrase(key string) string { return commands.Phrase(locale.System(), key) }

// offerMenu asks what to start, and starts it.
func offerMenu(streams contest.Streams, session desktop.Session) error {
	fmt.Fprintln(streams.Out, phrase("start.menu"))
	answers := bufio.NewScanner(streams.In)
	for {
		fmt.Fprint(streams.Out, "\n", phrase("start.choose"), " ")
		if !answers.Scan() {
			return answers.Err()
		}
		// Without Shift, a Czech or Slovak keyboard has these signs on the keys 1, 2 and 3.
		switch strings.Trim(answers.Text(), " .\t") {
		case "1", "+":
			return openRoom(wholeNetwork, streams, session)
		case "2", "ě", "ľ":
			return openRoom("", streams, session)
		case "3", "š":
			return chatCommand{}.Run(streams)
		}
	}
}

func openRoom(listen address, streams contest.Streams, session desktop.Session) error {
	fmt.Fprint(streams.Out, "\n", phrase("start.keep_open"), "\n")
	if listen == wholeNetwork {
		fmt.Fprintln(streams.Out, phrase("start.firewall"))
	}
	fmt.Fprintln(streams.Out)
	return (&webCommand{Listen: listen}).Run(streams, session)
}

// checkUnpacked refuses to run from a zip that Explorer only shows. It unpacks the program alone, into a temporary
// folder that is named after the zip, and the marks would be deleted along with that.
func checkUnpacked(session desktop.Session) error {
	if session.DoubleClicked && strings.Contains(strings.ToLower(session.Folder), ".zip") {
		return errors.New(phrase("start.unpack"))
	}
	return nil
}

// awaitEnter keeps an error on the screen, as Windows closes the window when the program ends.
func awaitEnter(streams contest.Streams) {
	fmt.Fprintln(streams.Err, phrase("start.close"))
	bufio.NewScanner(streams.In).Scan()
}
