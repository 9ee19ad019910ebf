package commands_test

import (
	"context"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/engine/frogs"
)

// A solverPath is set up before any attempt begins, and returns the step that would give an answer away.
type solverPath func(p person) (ask func() seen)

func typing(command string, options ...string) solverPath {
	return func(p person) func() seen { return func() seen { return p.types(command, options...) } }
}

func pressing(label string, prepare func(person) seen) solverPath {
	return func(p person) func() seen {
		on := prepare(p)
		return func() seen { return p.presses(on, label) }
	}
}

func typingAfter(prepare func(person) seen, command string, options ...string) solverPath {
	return func(p person) func() seen {
		prepare(p)
		return typing(command, options...)(p)
	}
}

// pastePaths adds the ways to hand a solver some text.
func pastePaths(command, option, menu, input string, paths map[string]solverPath) map[string]solverPath {
	paths["option"], paths["opening the form"] = typing(command, option+":"+input), typing(command)
	paths["sending the form"] = func(p person) func() seen {
		form := p.types(command).Form
		return func() seen { return p.clicks(seen{}, form.ID, input) }
	}
	paths["upload"] = func(p person) func() seen {
		p.Command, p.Options = command, []chat.Option{{Name: "file", File: chat.Attachment{
			Name: "in.txt", Size: int64(len(input)),
			Open: func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(input)), nil },
		}}}
		return p.send
	}
	paths["message menu"] = func(p person) func() seen {
		p.Command, p.Target.Text = menu, input
		return p.send
	}
	return paths
}

func solverPaths() map[string]map[string]solverPath {
	const kuruInput, cardsInput = "3 2 1 1 1 1 2 2", "4 1 4 2 3 0 2 1 3 4 0"
	guessing := func(p person) seen { return p.types("frogs start") }
	answered := func(p person) seen { return p.answers(guessing(p), 1, 1) }
	miscounted := func(p person) seen { return p.miscounts(guessing(p)) }
	cracking := func(p person) seen { return p.types("frogs crack") }
	stopped := func(start func(person) seen) func(person) seen {
		return func(p person) seen {
			start(p)
			return p.types("game stop")
		}
	}
	dealt := func(p person) seen { return p.types("stones start") }
	chosen := func(p person) seen { return p.types("stones start", "position:2 5 9") }
	playedOut := func(p person) seen { return p.types("cards play", "deal:"+cardsInput) }
	cardsPaths := pastePaths("cards play", "deal", "Play out cards", cardsInput, map[string]solverPath{
		"step through": pressing("Step through", playedOut), "chart": pressing("Chart", playedOut),
		"next step":     pressing("End", func(p person) seen { return p.presses(playedOut(p), "Step through") }),
		"stack by seed": typing("cards stack", "seed:1"),
		"stack hint":    pressing("Hint", func(p person) seen { return p.types("cards stack") }),
	})
	atALevel := func(p person) seen { return p.types("stones start", "difficulty:master") }
	taskReviewed := func(p person) seen { return p.presses(stopped(atALevel)(p), "Review") }
	deducing := func(p person) seen { return p.types("frogs deduce") }
	reviewed := func(p person) seen { return p.presses(stopped(deducing)(p), "Review") }
	return map[string]map[string]solverPath{
		"deduce": {
			"by seed":        typing("frogs deduce", "seed:1"),
			"by task":        typing("frogs deduce", "task:3x4 214=0,2 243=2,0"),
			"hint":           pressing("Hint", deducing),
			"review":         pressing("Review", stopped(deducing)),
			"step by step":   pressing("Step by step", reviewed),
			"next step":      pressing("▶", func(p person) seen { return p.presses(reviewed(p), "Step by step") }),
			"the bot's play": typing("frogs start"),
		},
		"frogs": {
			"start": typing("frogs start"), "watch": typing("frogs watch", "code:1234"),
			"start by button": pressing("Hide a code", func(p person) seen { return p.types("help", "game:frogs") }),

			"answer":                  typingAfter(guessing, "frogs answer", "frogs:1", "snakes:1"),
			"answer by button":        pressing("🐸 3", guessing),
			"undo":                    typingAfter(answered, "frogs undo"),
			"undo by button":          pressing("Undo", answered),
			"why":                     pressing("Why?", guessing),
			"answer after a miscount": pressing("🐸 3", miscounted),
			"why after a miscount":    pressing("Why?", miscounted),
			"undo after a miscount":   pressing("Undo", miscounted),
			"hint":                    typingAfter(cracking, "frogs hint"),
			"hint by button":          pressing("Hint", cracking),
			"review":                  pressing("Review", stopped(answered)),
		},
		"stones": {
			"hint in a task": pressing("Hint", atALevel),
			"step by step":   pressing("Step by step", taskReviewed),
			"next step":      pressing("▶", func(p person) seen { return p.presses(taskReviewed(p), "Step by step") }),
			"analyse":        typing("stones analyse", "position:2 5 9"),
			"start":          typing("stones start", "position:2 5 9", "first:bot"),
			"duel":           typing("stones start", "position:2 5 9", "opponent:bob"),
			"start by button": pressing("Play from here", func(p person) seen {
				return p.types("stones analyse", "position:2 5 9")
			}),
			"rematch":        pressing("Rematch", stopped(chosen)),
			"same start":     pressing("Same start", stopped(dealt)),
			"hint":           typingAfter(dealt, "stones hint"),
			"hint by button": pressing("Hint", chosen),
			"review":         pressing("Review", stopped(chosen)),
		},
		"kuru": pastePaths("kuru solve", "puzzle", "Solve Kuru puzzle", kuruInput, map[string]solverPath{
			"why":      pressing("Why?", func(p person) seen { return p.types("kuru solve", "puzzle:"+kuruInput) }),
			"solution": pressing("Solution", func(p person) seen { return p.types("kuru new") }),
		}),
		"cards": cardsPaths, "stack": cardsPaths,
	}
}

func (s seen) isAnswered() {
	s.t.Helper()
	if s.Outcome != chat.Answered {
		s.t.Errorf("want an answer, got:\n%s", s.Plain().Text)
	}
}

// inServer is a member in a channel of the server "pond".
func (r *room) inServer(name, channel string) person {
	p := r.member(name)
	p.Server, p.Channel = "pond", channel
	return p
}

func (p person) entersRound(game string, options ...string) seen {
	p.t.Helper()
	host := p.inServer("host", p.Channel)
	return p.presses(p.followUp(host.types("round start", append(options, "game:"+game)...)), "Play")
}

func TestEverySolverRefusesAMemberInATimedRoundUntilTheyGiveUp(t *testing.T) {
	bot, cases := newRoom(t, unlimited).bot, 0
	for game, paths := range solverPaths() {
		for name, path := range paths {
			for _, server := range []string{"pond", ""} {
				t.Run(fmt.Sprint(game, "/", name, "/", server), func(t *testing.T) {
					cases++
					player := (&room{t: t, bot: bot}).inServer(fmt.Sprint("ann", cases), fmt.Sprint(cases))
					cheat := player
					cheat.Server, cheat.Channel = server, player.Channel+"-elsewhere"
					ask := path(cheat)
					player.entersRound(game, "minutes:5")
					refusal := ask()
					refusal.refuses("timed round")
					cheat.presses(refusal, "Give up").says("gave up")
					ask().isAnswered()
				})
			}
		}
	}
}

func TestWhatBarsASolverAndWhatLiftsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{NoRateLimit: true})
		ann, bob, host := r.inServer("ann", "1"), r.inServer("bob", "1"), r.inServer("host", "1")
		analyse := func(p person) seen { return p.types("stones analyse", "position:1 4") }

		ann.entersRound("stones")
		analyse(ann).isAnswered()
		host.announces("round close")
		ann.entersRound("kuru", "minutes:5")
		analyse(ann).isAnswered()
		host.announces("round close")

		board := ann.entersRound("stones", "minutes:5", "task:1", "variants:false")
		analyse(ann).refuses("timed round")
		analyse(bob).isAnswered()
		ann.types("stones start").isAnswered()
		ann.presses(board, "0").says("You beat me")
		analyse(ann).isAnswered()
		host.announces("round close")

		for _, end := range []func(){func() { host.announces("round close") }, func() { sleep(6 * time.Minute) }} {
			ann.entersRound("stones", "minutes:5")
			analyse(ann).refuses("timed round")
			end()
			analyse(ann).isAnswered()
		}
	})
}

func TestADailyBarsItsSolversAndSharesNoGuess(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, unlimited)
		ann, inDM := r.inServer("ann", "1"), r.member("ann")
		inDM.Channel = "dm"
		board := ann.types("daily")
		inDM.types("frogs start").refuses("/daily")

		_, code, _ := strings.Cut(r.bot.Board(string(play.OfServer("pond")), boardOf(board)).Attempt.Task, ": ")
		board = ann.guesses(ann.guesses(board, "1 1 1 1"), code)
		inDM.types("frogs start").isAnswered()

		board.says(fmt.Sprint(botGuesses(t, mustCode(t, code)), " guesses"))
		ones := strings.Count(code, "1")
		grid := strings.Repeat("🐸", ones) + strings.Repeat("💧", 4-ones) + "\n🐸🐸🐸🐸\n"
		ann.presses(board, "Share").says(grid).omits(append(colourLabels, code)...)
	})
}

func botGuesses(t *testing.T, code frogs.Code) int {
	var rows []frogs.Row
	for len(rows) == 0 || rows[len(rows)-1].Guess != code {
		next, err := frogs.Next(frogs.Classic, rows, 0)
		if err != nil {
			t.Fatal(err)
		}
		rows = append(rows, frogs.Row{Guess: next.Guess, Answer: frogs.Score(code, next.Guess)})
	}
	return len(rows)
}
