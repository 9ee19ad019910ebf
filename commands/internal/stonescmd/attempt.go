package stonescmd

import (
	"fmt"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/stones"
)

const (
	// longestTry ends a game that drags on, so that an attempt stays small.
	longestTry = 200
)

// The moves of an attempt's controls. Only again is also kept in Attempt.Moves, between the games.
const (
	again      = "again"
	menuPrefix = "menu"
	formPrefix = "form"
)

// replay returns an attempt's games, one for each try. The player is always First.
func replay(attempt round.Attempt) []stones.Game {
	start := decodeTask(attempt.Task)
	games := []stones.Game{start}
	for _, stored := range attempt.Moves {
		if stored == again {
			games = append(games, start)
			continue
		}
		from, to, _ := strings.Cut(stored, " ")
		var move stones.Move
		move.From, _ = strconv.Atoi(from)
		move.To, _ = strconv.Atoi(to)
		if err := games[len(games)-1].Play(move); err != nil {
			panic(fmt.Errorf("replaying %q: %w", stored, err)) // it was legal when it was stored
		}
	}
	return games
}

func ended(game stones.Game) bool { return game.Over() || game.Played >= longestTry }

func won(game stones.Game) bool { return game.Over() && game.Turn() == stones.Second }

func (challenge) Play(c *play.Call, attempt *round.Attempt, control string) (*chat.Form, error) {
	games := replay(*attempt)
	game := games[len(games)-1]
	from, byForm := strings.CutPrefix(control, formPrefix)
	switch {
	case control == again && game.Played > 0 && len(games) < round.MaxTries:
		attempt.Moves = append(attempt.Moves, again)
		return nil, nil
	case control == again || ended(game):
		return nil, c.Refuse("general.unknown")
	case byForm && len(c.Values) == 0:
		return moveForm(c.ToUser, game, from), nil
	case !byForm:
		from = ""
	}
	move, err := readMove(c, from)
	if err != nil {
		return nil, err
	}
	if err := exchange(attempt, &game, move); err != nil {
		return nil, refuseMove(c, game.Position, err)
	}
	attempt.Tries, attempt.Solved = len(games), won(game)
	attempt.Done = attempt.Solved || (ended(game) && len(games) == round.MaxTries)
	if slip := game.Slips[stones.First]; slip != nil {
		attempt.Note(round.Mistake{Kind: "slip", Number: ownMoveNumber(slip)})
	}
	return nil, nil
}

// exchange plays and records the player's move and the bot's answer.
func exchange(attempt *round.Attempt, game *stones.Game, move stones.Move) error {
	for {
		if err := game.Play(move); err != nil {
			return err
		}
		attempt.Moves = append(attempt.Moves, encodeMove(move))
		if game.Over() || game.Turn() == stones.First {
			return nil
		}
		move = game.Rules.BestMove(game.Position)
	}
}

func (challenge) Board(c *play.Call, attempt round.Attempt, control func(move string) string) chat.Message {
	say, games := c.Say, replay(attempt)
	game := games[len(games)-1]
	names := [...]string{stones.First: say.Text("stones.you"), stones.Second: say.Text("stones.bot")}
	message := chat.Message{Text: text.Lines(
		say.Text("stones.goal_"+string(game.Rules)),
		drawStrip(game.Position, lastMove(game)),
		latestMoves(game, func(side stones.Side) string { return names[side] }),
		say.Text(tryStatusKey(game, attempt.Done), text.Int("try", len(games)), text.Int("tries", round.MaxTries)),
		positionLine(say, game.Position),
	)}
	if attempt.Done {
		return message
	}
	restart := chat.Button{ID: control(again), Label: say.Text("stones.button_next_try"), Style: chat.Primary}
	if !ended(game) {
		restart.Style = chat.Plain
		message.Rows = chooser{
			menuID: func(n int) string { return control(menuPrefix + strconv.Itoa(n)) },
			formID: func(from string) string { return control(formPrefix + from) },
		}.rows(say, game)
	}
	if game.Played > 0 && len(games) < round.MaxTries {
		message.Rows = append(message.Rows, play.Rows(1, restart)...)
	}
	return message
}

func tryStatusKey(game stones.Game, done bool) string {
	switch {
	case won(game):
		return "stones.try_won"
	case game.Over():
		return "stones.try_lost"
	case ended(game) || done:
		return "stones.try_ended"
	}
	return "stones.try_going"
}

func (challenge) Reveal(c *play.Call, task string) chat.Message {
	const room = 1000
	game := decodeTask(task)
	return analysis(c, game.Rules, game.Start, room)
}

func (challenge) Review(c *play.Call, attempt round.Attempt) chat.Message {
	say, games := c.Say, replay(attempt)
	start := decodeTask(attempt.Task)
	lines := []string{say.Text("stones.try_start", text.Str("squares", start.Start.String()), text.Str("move", arrow(start.Rules.BestMove(start.Start))))}
	var lastSlip *stones.Slip
	for i, game := range games {
		try := say.Text("stones.try_number", text.Int("try", i+1))
		switch slip := game.Slips[stones.First]; {
		case slip != nil:
			lines, lastSlip = append(lines, slipLine(say, try, slip)), slip
		case won(game):
			lines = append(lines, say.Text("stones.try_flawless", text.Str("name", try)))
		case game.Played > 0:
			lines = append(lines, say.Text("stones.try_on_track", text.Str("name", try)))
		}
	}
	if lastSlip == nil {
		return withStart(c, text.Lines(lines...), start)
	}
	return withSlip(c, text.Lines(lines...), start.Rules, lastSlip)
}

func (challenge) Mistake(say text.Language, mistake round.Mistake) string {
	return say.Text("stones.mistake_slip", text.Int("number", mistake.Number))
}

func (challenge) ReviewEffort(string) play.Effort { return play.Medium }
