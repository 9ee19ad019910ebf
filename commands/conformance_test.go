package commands_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// The conformance suite holds every line of the games table to the puzzle's contract, and knows no game.

// policy is what is expected of one, and how a player gets a board under it and a review afterwards.
type policy struct {
	name puzzle.Policy
	puzzle.Terms
	start, review func(*sitting) seen
}

var policies = []policy{
	{puzzle.Solo, puzzle.Terms{Coached: true}, startTask, reviewBoard},
	{puzzle.Together, puzzle.Terms{Coached: true, Shared: true}, startTask, reviewBoard},
	{puzzle.Duel, puzzle.Terms{Versus: true}, startDuel, reviewBoard},
	{puzzle.Round, puzzle.Terms{Scored: true}, enterRound, reviewRound},
	{puzzle.Daily, puzzle.Terms{Scored: true}, enterDaily, reviewBoard},
}

func startTask(s *sitting) seen {
	var guests []chat.Member
	if s.policy.Versus {
		guests = append(guests, s.guest.Member)
	}
	s.owner.bot.AddCommand("begin", func(c *play.Call) (chat.Reply, error) {
		return s.game.StartTask(c, s.task(), s.policy.name, guests...)
	})
	return s.owner.types("begin")
}

func startDuel(s *sitting) seen {
	invitation, accept := startTask(s), s.say.Text("game.button_accept")
	if !invitation.offers(accept) {
		accept = s.say.Text("game.button_go_first")
	}
	s.owner.presses(invitation, accept).refuses()
	s.bystander.presses(invitation, accept).refuses()
	return s.guest.presses(invitation, accept)
}

func enterRound(s *sitting) seen {
	return s.owner.presses(s.startRound(s.owner, puzzle.Easy, "variants:false"), s.say.Text("game.button_play"))
}

// enterDaily first makes the sitting's task the day's.
func enterDaily(s *sitting) seen {
	s.owner.bot.AddCommand("set", func(c *play.Call) (chat.Reply, error) {
		return chat.Reply{Message: show.Note("set")}, c.Records.Write(func(tx *store.Tx) error {
			c.Community.Add(tx)
			tx.Exec(`INSERT INTO days (community, day, game, task, until) VALUES (?, ?, ?, ?, ?)`,
				c.Community, c.Settings.Day(time.Now()), s.game.Info().Name, s.task(), play.KeptFrom(time.Now()))
			return nil
		})
	})
	s.owner.types("set")
	return s.owner.types("daily")
}

// control is the ID of one of the board's own. A turn that it never had only redraws it.
func (s *sitting) control(name string, turn int) string {
	return fmt.Sprintf("%s:%s:%s:%d:", name, s.game.Info().Name, s.boardID, turn)
}

func reviewBoard(s *sitting) seen {
	return s.owner.clicks(s.screen, s.control("board-review", 0))
}

func reviewRound(s *sitting) seen {
	return s.owner.presses(s.owner.announces("round close"), s.say.Text("round.button_review"))
}

// everyGame is the table with the toy in it, to show that a new line is covered.
func everyGame(t *testing.T) puzzle.Games {
	addToy(t)
	return commands.Games()
}

var unlimited = commands.Settings{NoRateLimit: true, Seed: 1}

func TestEveryGamePlaysUnderEveryPolicy(t *testing.T) {
	longPlay(t)
	games := everyGame(t)
	bot := newRoom(t, unlimited).bot
	for _, game := range games {
		for p, policy := range policies {
			for i := range 2 {
				// Languages take turns, so that a new one costs no time.
				say := text.Languages[(2*p+i)%len(text.Languages)]
				t.Run(fmt.Sprint(game.Info().Name, "/", policy.name, "/", say), func(t *testing.T) {
					s := newSitting(&room{t: t, bot: bot}, game, policy, say, uint64(i+1))
					s.begin()
					s.playToTheEnd()
					s.checkAfterwards()
				})
			}
		}
	}
}

func TestEveryBoardSurvivesARestart(t *testing.T) {
	games, settings := everyGame(t), unlimited
	settings.StateFile = filepath.Join(t.TempDir(), "state.db")
	synctest.Test(t, func(t *testing.T) {
		type snapshot struct {
			Stored string
			Drawn  []chat.Block
		}
		look := func(s *sitting) snapshot {
			return snapshot{s.stored(), s.owner.clicks(s.screen, s.control("board-move", -1)).Blocks}
		}
		r, before := newRoom(t, settings), map[*sitting]snapshot{}
		for _, game := range games {
			for _, policy := range policies {
				s := newSitting(r, game, policy, text.English, 1)
				s.begin()
				s.playUntil(func() bool { return len(s.played) > 0 })
				before[s] = look(s)
			}
		}
		r.stop()
		r.open(settings)
		for s, want := range before {
			if diff := cmp.Diff(want, look(s)); diff != "" {
				t.Errorf("%s (-before +after):\n%s", s.owner.Channel, diff)
			}
			s.playUntil(func() bool { return len(s.played) > 1 || s.board().Over })
		}
	})
}

func TestEveryGameSetsSoundTasks(t *testing.T) {
	games := everyGame(t)
	bot := newRoom(t, unlimited).bot
	for _, game := range games {
		for _, difficulty := range []puzzle.Difficulty{puzzle.Easy, puzzle.Medium, puzzle.Hard} {
			t.Run(fmt.Sprint(game.Info().Name, "/", difficulty), func(t *testing.T) {
				s := newSitting(&room{t: t, bot: bot}, game, policy{name: puzzle.Policy(difficulty)}, text.English, 1)
				checkSet(t, game, difficulty)
				checkDisguises(s, difficulty)
			})
		}
	}
}

func checkSet(t *testing.T, game puzzle.Game, difficulty puzzle.Difficulty) {
	tasks := map[string]bool{}
	for seed := range uint64(5) {
		task := game.Set(seed, difficulty)
		tasks[task] = true
		if game.Set(seed, difficulty) != task {
			t.Errorf("seed %d set %q, and then another task", seed, task)
		}
		if rewritten := game.Rewrite(task); rewritten != task {
			t.Errorf("%q is restored as %q", task, rewritten)
		}
	}
	if len(tasks) == 1 {
		t.Error("every seed sets the same task")
	}
}

func checkDisguises(s *sitting, difficulty puzzle.Difficulty) {
	card, original := s.startRound(s.owner, difficulty), s.game.Set(s.seed, difficulty)
	players, versions := []person{s.guest, s.bystander}, []string{original}
	for _, player := range players {
		task := player.bot.Board(player.Channel, boardOf(player.presses(card, "Play"))).Attempt.Task
		if slices.Contains(versions, task) || s.game.Rewrite(task) != task {
			s.t.Errorf("the version %q is among %q, or is not restored as it was", task, versions)
		}
		versions = append(versions, task)
	}
	result := s.owner.announces("round close")
	own, other := s.guest.presses(result, "Solution").says("your own version"), s.bystander.presses(result, "Solution")
	if own.Plain().Text == other.Plain().Text {
		s.t.Errorf("the versions %q have one solution:\n%s", versions[1:], own.Plain().Text)
	}
}

func (s *sitting) startRound(host person, difficulty puzzle.Difficulty, options ...string) (card seen) {
	seed := strconv.FormatUint(s.seed, 10)
	options = append(options, "game:"+s.game.Info().Name, "difficulty:"+string(difficulty), "seed:"+seed)
	return host.followUp(host.types("round start", options...))
}

// answer returns the words that give the task away: the blocks of its solution which are
// also told to a player who never moved, and are neither the task itself nor in the solution of another.
func (s *sitting) answer() (blocks []string) {
	idler := s.bystander
	idler.Channel += "/idle"
	idler.presses(s.startRound(idler, puzzle.Easy, "variants:false"), s.say.Text("game.button_play"))
	result := idler.announces("round close")
	review := wordsOf(idler.presses(result, s.say.Text("round.button_review")))

	idler.bot.AddCommand("solve", func(c *play.Call) (chat.Reply, error) {
		seed := s.seed
		for s.game.Set(seed, puzzle.Easy) == s.task() {
			seed++
		}
		return c.Reply(s.game.Solution(c, s.game.Set(seed, puzzle.Easy)))
	})
	other := wordsOf(idler.types("solve"))
	for _, block := range idler.presses(result, s.say.Text("game.button_solution")).Blocks {
		words := chat.Bare(block.Spans)
		if words != s.task() && strings.Contains(review, words) && !strings.Contains(other, words) {
			blocks = append(blocks, words)
		}
	}
	if blocks == nil {
		s.t.Errorf("the review of an unsolved task repeats no block of its solution:\n%s", review)
	}
	return blocks
}

func wordsOf(s seen) string {
	var words []string
	for _, block := range s.Blocks {
		words = append(words, chat.Bare(block.Spans), block.File.Alt)
	}
	return strings.Join(words, "\n")
}
