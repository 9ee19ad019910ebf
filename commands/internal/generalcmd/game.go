package generalcmd

import (
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

func (s gameList) show(c *play.Call) (chat.Reply, error) {
	candidates := s.candidates(c, c.Member)
	// A game that is still open is more wanted than a newer one that is over.
	for _, openOnly := range []bool{true, false} {
		for _, boards := range candidates {
			if board, found := boards.Show(c, openOnly); found {
				return c.Reply(board)
			}
		}
	}
	return chat.Reply{}, noGame(c)
}

func (s gameList) stop(c *play.Call) (chat.Reply, error) {
	player := c.Member
	if option, given := c.Option("member"); given {
		player = option.Member
	}
	own := player.ID == c.Member.ID
	if !own && !c.Moderator {
		return chat.Reply{}, c.Refuse("game.stop_needs_moderator")
	}
	for _, boards := range s.candidates(c, player) {
		board, found, err := boards.Stop(c, player)
		if err != nil {
			return chat.Reply{}, err
		}
		if found {
			board.Text = text.Lines(c.Say.Text("game.stopped", text.Str("name", play.Name(c.Say, c.Member))), board.Text)
			return c.Reply(board)
		}
	}
	if own {
		return chat.Reply{}, noGame(c)
	}
	return chat.Reply{}, c.Refuse("game.none_theirs", text.Str("name", play.Name(c.ToUser, player)))
}

// candidates is the game that was named, or else all, with the one last touched first.
func (s gameList) candidates(c *play.Call, player chat.Member) []play.Drawer {
	first := c.Text("game", play.LastTouched(c, player))
	var candidates []play.Drawer
	for _, game := range s {
		switch {
		case game.Name == first:
			candidates = append([]play.Drawer{game.Boards}, candidates...)
		case game.Boards != nil && !c.Has("game"):
			candidates = append(candidates, game.Boards)
		}
	}
	return candidates
}

func noGame(c *play.Call) error {
	if c.Has("game") {
		return c.Refuse("general.no_game", text.Str("game", c.Text("game", "")))
	}
	return c.Refuse("game.none")
}
