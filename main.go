// Pondbot plays frogs and snakes, stones, Kuru and cards: on Discord, in a browser, at a prompt,
// and in the formats of the contests that they come from.
package main

import (
	"os"

	"pondbot/bot/cli"
	"pondbot/bot/contest"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], contest.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
