package general

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

func (h Handlers) showBoard(c *play.Call) (chat.Reply, error) {
	reply, found, err := named(c, h.Games).Show(c)
	if err == nil && !found {
		err = h.noGame(c)
	}
	return reply, err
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
	board, found, err := named(c, h.publicGames()).Stop(c, player)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case found:
		stopped := c.Say.Text("game.stopped", text.Str("name", play.Name(c.Say, c.Member)))
		return c.Reply(show.UnderHeading(board, show.Small(stopped)))
	case own:
		return chat.Reply{}, h.Games.OfferToGiveUp(c, h.noGame(c))
	}
	return chat.Reply{}, c.Refuse("game.none_theirs", text.Str("name", play.Name(c.ToUser, player)))
}

// named is the game that the command names, or else all of these.
func named(c *play.Call, games puzzle.Games) puzzle.Games {
	if game, found := games.Named(c.Text("game", "")); found {
		return puzzle.Games{game}
	}
	return games
}

func (h Handlers) noGame(c *play.Call) error {
	if game, named := h.Games.Named(c.Text("game", "")); named {
		return c.Refuse("general.no_game", text.Str("command", text.Command(game.Info().Start)))
	}
	return c.Refuse("game.none")
}
