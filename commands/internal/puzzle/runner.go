package puzzle

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/goccy/go-json"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// Runner plays one puzzle. It holds no state of its own.
type Runner[T fmt.Stringer, S, M any] struct {
	info   Info
	puzzle Puzzle[T, S, M]
	// whenSolved may be nil.
	whenSolved func(*play.Call, *store.Tx, S)
}

// NewRunner returns the runner of a puzzle.
func NewRunner[T fmt.Stringer, S, M any](info Info, puzzle Puzzle[T, S, M]) Runner[T, S, M] {
	return Runner[T, S, M]{info: info, puzzle: puzzle}
}

// WhenSolved returns a runner that has others learn of a solved game, in the transaction that saves its last move.
func (r Runner[T, S, M]) WhenSolved(publish func(*play.Call, *store.Tx, S)) Runner[T, S, M] {
	r.whenSolved = publish
	return r
}

// Info implements Playable.
func (r Runner[T, S, M]) Info() Info { return r.info }

// Set implements Playable.
func (r Runner[T, S, M]) Set(seed uint64, difficulty Difficulty) string {
	return r.puzzle.Set(seed, difficulty).String()
}

// Instructive implements Playable.
func (r Runner[T, S, M]) Instructive(task string) bool {
	selective, selects := r.puzzle.(Selective[T])
	return !selects || selective.Instructive(r.puzzle.RestoreTask(task))
}

// ReadTask implements Playable.
func (r Runner[T, S, M]) ReadTask(c *play.Call, typed string) (string, error) {
	task, err := r.puzzle.ReadTask(c.Request, typed)
	if err != nil {
		return "", err
	}
	return task.String(), nil
}

// Rewrite implements Playable.
func (r Runner[T, S, M]) Rewrite(task string) string { return r.puzzle.RestoreTask(task).String() }

// Solution implements Playable.
func (r Runner[T, S, M]) Solution(c *play.Call, task string) chat.Message {
	return r.puzzle.Solution(c.Request, r.puzzle.RestoreTask(task))
}

// Mistake implements Playable.
func (r Runner[T, S, M]) Mistake(say text.Language, mistake Mistake) string {
	return r.puzzle.Mistake(say, mistake)
}

// Disguise implements Playable.
func (r Runner[T, S, M]) Disguise(task string, rng *rand.Rand) string {
	return r.puzzle.Disguise(r.puzzle.RestoreTask(task), rng).String()
}

// NewAttempt implements Playable.
func (r Runner[T, S, M]) NewAttempt(member chat.Member, policy Policy, id string, attempt Attempt) Board {
	attempt.Bars = r.info.Solvers()
	attempt.BarsFilesOnly = r.info.Programming
	b := Board{Attempt: &attempt}
	b.Board = store.Board{ID: id, Game: r.info.Name, Policy: policy, Players: []chat.Member{member}}
	b.touch(member.ID, "")
	r.setState(&b, r.puzzle.Begin(r.puzzle.RestoreTask(attempt.Task)))
	return b
}

// BotTries implements Playable.
func (r Runner[T, S, M]) BotTries(task string) int {
	if guesser, guesses := r.puzzle.(Guesser[T]); guesses {
		return guesser.BotTries(r.puzzle.RestoreTask(task))
	}
	return 1
}

// Grid implements Playable.
func (r Runner[T, S, M]) Grid(b Board) string {
	if sharer, shares := r.puzzle.(Sharer[S]); shares {
		return sharer.Grid(r.State(b))
	}
	if b.Attempt.Solved {
		return strings.Repeat("❌", max(0, b.Attempt.Tries-1)) + "✅"
	}
	return strings.Repeat("❌", b.Attempt.Tries)
}

// State returns a copy of a board's state.
func (r Runner[T, S, M]) State(b Board) (state S) {
	if err := json.Unmarshal(b.State, &state); err != nil {
		panic(fmt.Errorf("decoding a game of %s: %w", r.info.Name, err)) // setState wrote it
	}
	return state
}

// setState also works out what the state means for the board.
func (r Runner[T, S, M]) setState(b *Board, state S) {
	var err error
	b.State, err = json.Marshal(state)
	if err != nil {
		panic(err) // only a change of code can cause it
	}
	status := r.puzzle.Status(state)
	b.Over = status.Solved || status.Over || (status.Tries >= r.terms(*b).MostTries && !status.MidTry)
	b.Won = status.Won
	if b.Attempt != nil {
		b.Attempt.Tries, b.Attempt.Solved = status.Tries, status.Solved
	}
}

func (r Runner[T, S, M]) terms(b Board) Terms {
	terms := rulesOf(b.Policy).Terms()
	usualTries := r.info.MostTries
	if terms.Scored {
		usualTries = r.info.ScoredTries
	}
	terms.MostTries = cmp.Or(terms.MostTries, usualTries)
	return terms
}

func (r Runner[T, S, M]) view(c *play.Call, b Board, state S) View[S, M] {
	v := View[S, M]{
		Say: c.Say, State: state, Terms: r.terms(b), Over: b.Over, Stopped: b.Stopped,
		Unplayed: b.Invited, Players: b.Players, board: b, info: r.info, Common: b.Policy == Together && !c.Private(),
	}
	if !v.Common {
		v.Draft, _ = readMove[M](b.User(c.Member.ID).Draft) // it was read before it was kept
	}
	return v
}

// Draw implements Playable.
func (r Runner[T, S, M]) Draw(c *play.Call, b Board) chat.Message {
	return r.drawState(c, b, r.State(b), "")
}

func (r Runner[T, S, M]) drawState(c *play.Call, b Board, state S, note string) chat.Message {
	c = c.StartedIn(b.Locale)
	if c.Room {
		c = c.To(chat.Private)
	}
	v := r.view(c, b, state)
	v.Note = note
	_, sided := r.puzzle.(Sided[S])
	game := Framed{r.info, r.puzzle.Status(state), r, sided}
	v.InRoom = c.Room
	v.Waiting = c.Room && !b.mayMove(c.Member, game.Status)
	drawn := rulesOf(b.Policy).Frame(c, b, game, r.puzzle.Draw(v))
	if c.Room {
		drawn = b.asOwnView(c, game, drawn)
		drawn.Fleeting = note != ""
	}
	return drawn
}

// Review implements Playable.
func (r Runner[T, S, M]) Review(c *play.Call, b Board) (chat.Message, error) {
	return r.puzzle.Review(c.Request, r.view(c, b, r.State(b)))
}

// DrawBare implements Playable.
func (r Runner[T, S, M]) DrawBare(c *play.Call, b Board) chat.Message {
	return show.Replacing(chat.Controls, r.puzzle.Draw(r.view(c, b, r.State(b))), nil)
}
