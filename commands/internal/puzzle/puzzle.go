// Package puzzle is the one way to play. A game implements Puzzle, and a Runner
// plays it under any Policy: it loads the board, checks who may move and at which
// turn, keeps drafts, opens forms, counts tries, saves and draws.
package puzzle

import (
	"fmt"
	"math/rand/v2"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

// Puzzle is a game's play, with a task T, a state S and a move M.
//
// A task's String is stored and exported, so it names no person and later releases must read it.
// A state is stored as JSON, and holds the bot's moves too, so that it restores unchanged under a
// release that plays differently. A move travels in control IDs: a struct of short strings and
// integers with no comma or colon. A draft is a move that is not whole yet.
type Puzzle[T fmt.Stringer, S, M any] interface {
	// Set makes a task. A seed gives the same one in every release.
	Set(seed uint64, difficulty Difficulty) T
	// ReadTask checks a host's own task, or refuses.
	ReadTask(c *play.Request, typed string) (T, error)
	// RestoreTask is the reverse of a task's String.
	RestoreTask(written string) T
	// Disguise returns an equally hard task with a different answer.
	Disguise(task T, rng *rand.Rand) T
	// Solution shows a task, its answer and why.
	Solution(c *play.Request, task T) chat.Message

	Begin(task T) S
	// Apply plays a move, or refuses it.
	Apply(turn Turn, state *S, move M) (Effect[M], error)
	Status(state S) Status
	// Draw is on the path of every click. It starts with a heading. A Scored
	// board never shows an answer that its player has not found.
	Draw(view View[S, M]) chat.Message

	// Review goes through a game that is over, with no controls.
	Review(c *play.Request, view View[S, M]) (chat.Message, error)
	// Mistake words a mistake to follow "Commonest mistake: ", with no full stop.
	Mistake(say text.Language, mistake Mistake) string
}

// A Puzzle adds those of these that it has a use for.
type (
	// Drafter has moves that are put together over several taps.
	Drafter[S, M any] interface {
		// Draftable reports whether Draw can show this draft.
		Draftable(state S, draft M) bool
	}
	// Asker has moves that are typed into a form. Both methods get the draft that opened it.
	Asker[S, M any] interface {
		Form(say text.Language, state S, draft M) chat.Form
		ReadForm(c *play.Request, state S, draft M) (M, error)
	}
	// Sided has duels in which it matters who starts, so the guest chooses.
	Sided[S any] interface {
		SetStarter(state *S, guestStarts bool)
	}
	// Sharer has more to show of a daily than a mark for each try.
	Sharer[S any] interface {
		// Grid spoils nothing.
		Grid(state S) string
	}
	// Guesser is a puzzle whose answer even the bot cannot work out before its first try.
	Guesser[T any] interface {
		BotTries(task T) int
	}
	// Selective has seeds whose tasks miss the point. They keep their tasks, so the bot draws another seed.
	Selective[T any] interface {
		Instructive(task T) bool
	}
	// Coach helps where the policy allows it.
	Coach[S, M any] interface {
		Hint(turn Turn, state *S, draft M) (Effect[M], error)
		Undo(turn Turn, state *S) error
	}
)

// Terms are what a policy means for a puzzle.
type Terms struct {
	// Coached allows hints and, unless play is Scored, undo.
	Coached bool
	// Shared lets anyone in the channel move.
	Shared bool
	// Versus has two members take turns, with no part for the bot.
	Versus bool
	// Scored play is compared with other people's.
	Scored bool
	// MostTries is the game's own, unless the policy sets it.
	MostTries int
}

func (t Terms) allowUndo() bool { return t.Coached && !t.Scored }

// Turn is one member's go at a board.
type Turn struct {
	*play.Request
	Terms
	// Player is their index among the board's players.
	// A state names people in no other way, so that they can be erased.
	Player int
	// BarSolvers refuses a player who has a scored attempt going that the bot's play would help with.
	BarSolvers func() error
}

// Effect is what follows from a move, apart from the new state.
type Effect[M any] struct {
	// Draft is what the mover goes on from.
	Draft M
	// Note is shown once, on the board that answers the move.
	Note     string
	Mistakes []Mistake
}

// Status is how a game stands.
type Status struct {
	// Tries counts guesses, answers or games. Fewer is better.
	Tries int
	// MidTry says that the latest try is not finished, so that a limit on tries does not cut it short.
	MidTry bool
	Solved bool
	// Over is for a game that has ended unsolved, whatever tries are left.
	Over bool
	// Turns is even when the first of two players is to move.
	Turns int
	// Won says, of a duel that is over, which player won, if either did.
	Won [2]bool
}
