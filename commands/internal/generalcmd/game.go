package generalcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

func (h Handlers) showBoard(c *play.Call) (chat.Reply, error) {
	candidates := h.candidates(c, c.Member)
	// A game that is still open is more wanted than a newer one that is over.
	for _, openOnly := range []bool{true, false} {
		for _, game := range candidates {
			if board, found := game.Show(c, openOnly); found {
				return c.Reply(board)
			}
		}
	}
	return chat.Reply{}, h.noGame(c)
}

func (h Handlers) stop(c *play.Call) (chat.Reply, error) {
	player := c.Member
	if option, given := c.Option("member"); given {
		player = option.Member
	}
	own := player.ID == c.Member.ID
	if !own && !c.Moderator {
		return chat.Reply{}, c.Refuse("game.stop_needs_moderator")
	}
	for _, game := range h.candidates(c, player) {
		board, found, err := game.Stop(c, player)
		if err != nil {
			return chat.Reply{}, err
		}
		if found {
			return c.Reply(show.UnderHeading(board, show.Small(c.Say.Text("game.stopped", text.Str("name", play.Name(c.Say, c.Member))))))
		}
	}
	if own {
		return chat.Reply{}, h.Games.OfferToGiveUp(c, h.noGame(c))
	}
	return chat.Reply{}, c.Refuse("game.none_theirs", text.Str("name", play.Name(c.ToUser, player)))
}

// candidates is the game that was named, or else all, with the one last touched first.
func (h Handlers) candidates(c *play.Call, player chat.Member) (candidates puzzle.Games) {
	first := c.Text("game", puzzle.LastTouched(c, player))
	for _, game := range h.publicGames() {
		switch {
		case game.Info().Name == first:
			candidates = append(puzzle.Games{game}, candidates...)
		case !c.Has("game"):
			candidates = append(candidates, game)
		}
	}
	return candidates
}

func (h Handlers) noGame(c *play.Call) error {
	if game, named := h.Games.Named(c.Text("game", "")); named {
		return c.Refuse("general.no_game", text.Str("command", text.Command(game.Info().Start)))
	}
	return c.Refuse("game.none")
}
