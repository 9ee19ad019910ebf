package commands_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
)

// viewer is a member of a room in a browser.
type viewer struct {
	t   *testing.T
	bot *commands.Bot
	chat.Request
}

func newViewer(t *testing.T, bot *commands.Bot, name string) viewer {
	return viewer{t, bot, chat.Request{
		Member: chat.Member{ID: name, Name: name}, Moderator: name == "host",
		Server: "pond", Channel: "pond", Room: true,
	}}
}

func (v viewer) runs(command string, options ...chat.Option) chat.Reply {
	v.Command = command
	v.Options = options
	return v.bot.Handle(v.t.Context(), v.Request)
}

func (v viewer) presses(control string) chat.Reply {
	v.Control = control
	v.Origin.Private = true
	return v.bot.Handle(v.t.Context(), v.Request)
}

func (v viewer) stage() chat.Message {
	v.t.Helper()
	overview, err := v.bot.Overview(v.t.Context(), v.Request)
	message, gone := v.bot.View(v.t.Context(), v.Request, overview.Spotlight)
	if err := errors.Join(err, gone); err != nil {
		v.t.Fatal(err)
	}
	return message
}

// liveControls has those of the board itself, on its grids and under them.
func liveControls(message chat.Message) (ids []string) {
	for _, block := range message.Blocks {
		buttons := block.Row.Buttons
		if block.Grid != nil {
			buttons = block.Grid.Buttons()
		}
		for _, button := range buttons {
			if strings.HasPrefix(button.ID, "board-") && !button.Disabled {
				ids = append(ids, button.ID)
			}
		}
	}
	return ids
}

func TestEveryGameInARoomTakesItsOwnTapsAndGivesAWatcherNone(t *testing.T) {
	for _, game := range commands.Games().Quick() {
		t.Run(game.Info().Name, func(t *testing.T) {
			bot := newRoom(t, unlimited).bot
			bot.AddCommand("begin", func(c *play.Call) (chat.Reply, error) {
				return game.StartTask(c, game.Set(c.Rand.Uint64(), puzzle.Hard), puzzle.Solo)
			})
			player, watcher := newViewer(t, bot, "ann"), newViewer(t, bot, "bob")
			rng := rand.New(rand.NewPCG(1, 2))
			board := player.runs("begin").Message
			for range 150 {
				controls := liveControls(board)
				if len(controls) < 2 {
					board = player.runs("begin").Message
					continue
				}
				control := controls[rng.IntN(len(controls))]
				reply := player.presses(control)
				if reply.Outcome == chat.Failed || strings.Contains(reply.Plain().Text, "no longer works") {
					t.Fatalf("%s got: %s", control, reply.Plain().Text)
				}
				if reply.Subject != "" {
					board = reply.Message
				}
				watched, err := bot.View(t.Context(), watcher.Request, board.Subject)
				if errors.Is(err, chat.ErrNoView) != game.Info().Secret || liveControls(watched) != nil {
					t.Fatalf("a watcher gets %v, and the error %v", liveControls(watched), err)
				}
			}
		})
	}
}

func TestANightThatAdvancesByItselfGoesThroughEveryPhase(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bot := newRoom(t, unlimited).bot
		host, pupil := newViewer(t, bot, "host"), newViewer(t, bot, "pupil")
		host.runs("night start", chat.Option{Name: "rounds", Text: "2"}, chat.Option{Name: "auto", Text: "true"})
		for _, want := range []chat.Phase{
			chat.Briefing, chat.Playing, chat.Results, chat.Briefing, chat.Playing, chat.Results,
		} {
			stage := pupil.stage().Stage
			if stage.Phase != want || time.Until(stage.Until) > 8*time.Minute || stage.Next.ID != "" {
				t.Fatalf("got %+v, want %s", stage, want)
			}
			time.Sleep(time.Until(stage.Until))
			synctest.Wait()
		}
		if got := pupil.stage().Stage.Phase; got != chat.Podium {
			t.Errorf("it ends in %s", got)
		}
	})
}

func TestABriefingTakesNoneOfTheRoundsTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bot := newRoom(t, unlimited).bot
		host, pupil := newViewer(t, bot, "host"), newViewer(t, bot, "pupil")
		started := host.runs("round start",
			chat.Option{Name: "game", Text: "kuru"}, chat.Option{Name: "minutes", Text: "2"})
		time.Sleep(10 * time.Minute)
		enter := "round-play:" + strings.TrimPrefix(string(started.About), "round/")
		if early := pupil.presses(enter); early.Outcome != chat.Refused {
			t.Errorf("a pupil began early: %s", early.Plain().Text)
		}
		host.presses(host.stage().Stage.Next.ID)
		time.Sleep(2*time.Minute - time.Second)
		if late := pupil.presses(enter); late.Subject == "" {
			t.Errorf("a pupil could not begin: %s", late.Plain().Text)
		}
		time.Sleep(time.Second)
		synctest.Wait()
		if got := pupil.stage().Stage.Phase; got != chat.Results {
			t.Errorf("at the deadline the round is in %s", got)
		}
	})
}
