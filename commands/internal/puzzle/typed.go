package puzzle

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// This file finds the board for typed commands, and for a game's own controls.

// Latest returns the caller's newest board, finished or not, unless they gave it up.
func (r Runner[T, S, M]) Latest(c *play.Call) (Board, bool) {
	b, found := latest(c, c.Member.ID, r.info.Name)
	return b, found && !b.Stopped
}

// Shared returns the channel's newest open board that anyone may play.
func (r Runner[T, S, M]) Shared(c *play.Call) (Board, bool) {
	return newestOpen(c, everyone, r.info.Name, Together)
}

// OnOwn makes a command that works on the caller's open game.
func (r Runner[T, S, M]) OnOwn(handle func(*play.Call, Board) (chat.Reply, error)) play.Handler {
	return func(c *play.Call) (chat.Reply, error) {
		b, found := r.Latest(c)
		if !found || b.Over {
			return chat.Reply{}, r.NoGame(c)
		}
		return handle(c, b)
	}
}

// NoGame refuses a caller who has no open game, and says how to start one.
func (r Runner[T, S, M]) NoGame(c *play.Call) error {
	return r.UnlessInRound(c, c.Refuse("general.no_game", text.Str("command", text.Command(r.info.Start))))
}

// UnlessInRound returns the refusal or, to a caller who is playing this game in a round or a daily, their board there.
// The typed move is not played, since a command's options are public.
func (r Runner[T, S, M]) UnlessInRound(c *play.Call, refusal error) error {
	b, playing := newestOpen(c, c.Member.ID, r.info.Name, Round)
	if !playing {
		c = c.In(string(c.Community))
		b, playing = newestOpen(c, c.Member.ID, r.info.Name, Daily)
	}
	if !playing {
		return refusal
	}
	return play.RefusalWith(show.Above(show.Text(c.ToUser.Text("round.use_board")), r.draw(c.To(chat.Private), b)))
}

// Viewed returns a board for anyone to look at, or refuses.
func (r Runner[T, S, M]) Viewed(c *play.Call, ref Ref) (Board, error) {
	return r.info.viewed(c, ref.Board)
}

// Reply answers with a board as it stands.
func (r Runner[T, S, M]) Reply(c *play.Call, b Board) (chat.Reply, error) {
	return c.Reply(r.draw(c, b))
}

// Show draws the caller's game or else the channel's, if one is open or, unless openOnly, finished.
func (g Game) Show(c *play.Call, openOnly bool) (chat.Message, bool) {
	b, found := latest(c, c.Member.ID, g.Info().Name)
	if !found || b.Over {
		if shared, open := newestOpen(c, everyone, g.Info().Name, Together); open {
			b, found = shared, true
		}
	}
	if !found || (openOnly && b.Over) {
		return chat.Message{}, false
	}
	return g.draw(c, b), true
}

// Stop ends a member's open game and draws it, or reports that there is none.
func (g Game) Stop(c *play.Call, member chat.Member) (chat.Message, bool, error) {
	b, found := latest(c, member.ID, g.Info().Name)
	if !found || b.Over {
		return chat.Message{}, false, nil
	}
	b.Over, b.Stopped = true, true
	err := save(c, &b, nil)
	return g.draw(c, b), true, err
}
