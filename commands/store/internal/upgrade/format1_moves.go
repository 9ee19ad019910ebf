package upgrade

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"pondbot/engine/frogs"
	"pondbot/engine/stones"
)

// This file replays the moves of format 1's attempts. The engines say what each move leads to,
// but what is written is the frozen form of each game's state.

// restate turns the texts of an attempt into its game's state and draft.
func restate(game string, a oldAttempt) (state []byte, draft string, err error) {
	switch game {
	case "frogs":
		state, err = frogsState(a)
		if a.Draft != "" {
			draft = "," + a.Draft + ",0,0"
		}
	case "stones":
		state, err = stonesState(a)
	case "kuru":
		// A move is one base-36 digit for the cursor, and one for each door.
		state, err = triedState(a, func(move string) []int { return digits(move[1:], 0) })
		draft = a.Draft
	default:
		state, err = triedState(a, func(move string) (piles [][]int) {
			for pile := range strings.SplitSeq(move, "/") {
				piles = append(piles, numbersIn(pile))
			}
			return piles
		})
	}
	return state, draft, err
}

func digits(written string, offset int) (numbers []int) {
	for _, digit := range written {
		number, _ := strconv.ParseInt(string(digit), 36, 0) // the bot wrote it
		numbers = append(numbers, int(number)+offset)
	}
	return numbers
}

// numbersIn leaves out a 0, which closes a pile of cards.
func numbersIn(written string) (numbers []int) {
	for word := range strings.FieldsSeq(written) {
		if number, _ := strconv.Atoi(word); number > 0 {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func triedState[T any](a oldAttempt, read func(move string) T) ([]byte, error) {
	state := struct {
		Task  string `json:"task"`
		Tried []T    `json:"tried,omitempty"`
	}{Task: a.Task}
	for _, move := range a.Moves {
		state.Tried = append(state.Tried, read(move))
	}
	return json.Marshal(state)
}

type frogsTurn struct {
	Guess  string `json:"g"`
	Answer struct {
		Frogs  int `json:"f"`
		Snakes int `json:"s"`
	} `json:"a"`
}

func frogsState(a oldAttempt) ([]byte, error) {
	var state struct {
		Size struct {
			Pegs    int `json:"p"`
			Colours int `json:"c"`
		} `json:"size"`
		Mode  string      `json:"mode"`
		Turns []frogsTurn `json:"turns,omitempty"`
		Code  string      `json:"code"`
	}
	state.Mode = "solo"
	if _, err := fmt.Sscanf(a.Task, "%dx%d", &state.Size.Pegs, &state.Size.Colours); err != nil {
		return nil, err
	}
	_, state.Code, _ = strings.Cut(a.Task, ": ")
	size := frogs.Size{Pegs: state.Size.Pegs, Colours: state.Size.Colours}
	code, err := size.NewCode(numbersIn(state.Code))
	if err != nil {
		return nil, err
	}
	for _, move := range a.Moves {
		colours := digits(move, 1)
		colours = colours[:min(len(colours), size.Pegs)]
		guess, err := size.NewCode(colours)
		if err != nil {
			return nil, err
		}
		answer := frogs.Score(code, guess)
		turn := frogsTurn{Guess: strings.Trim(fmt.Sprint(colours), "[]")}
		turn.Answer.Frogs, turn.Answer.Snakes = answer.Frogs, answer.Snakes
		state.Turns = append(state.Turns, turn)
	}
	return json.Marshal(state)
}

type stonesMove struct {
	From int `json:"from"`
	To   int `json:"to"`
}

type stonesSlip struct {
	Number int        `json:"number"`
	Before []int      `json:"before"`
	Played stonesMove `json:"played"`
	Better stonesMove `json:"better"`
}

type stonesTry struct {
	Slip *stonesSlip `json:"slip,omitempty"`
}

type stonesMatch struct {
	Rules    string         `json:"rules"`
	Start    []int          `json:"start"`
	Position []int          `json:"position"`
	Played   int            `json:"played"`
	Recent   []stonesMove   `json:"recent,omitempty"`
	Slips    [2]*stonesSlip `json:"slips"`
	Level    string         `json:"level"`
	Longest  int            `json:"longest"`
	Earlier  []stonesTry    `json:"earlier,omitempty"`
}

func stonesState(a oldAttempt) ([]byte, error) {
	match := stonesMatch{Rules: "sliding", Level: "perfect", Longest: 200}
	squares, jumping := strings.CutSuffix(a.Task, " jumping")
	if jumping {
		match.Rules = "jumping"
	}
	start, err := stones.ParsePosition(squares)
	if err != nil {
		return nil, err
	}
	game := stones.NewGame(stones.Rules(match.Rules), start)
	for _, written := range a.Moves {
		if written == "again" {
			match.Earlier = append(match.Earlier, stonesTry{frozenSlip(game.Slips[0])})
			game = stones.NewGame(game.Rules, start)
			continue
		}
		var move stones.Move
		if _, err := fmt.Sscan(written, &move.From, &move.To); err != nil {
			return nil, err
		}
		if err := game.Play(move); err != nil {
			return nil, err
		}
	}
	match.Start = start
	match.Position = game.Position
	match.Played = game.Played
	match.Slips = [2]*stonesSlip{frozenSlip(game.Slips[0]), frozenSlip(game.Slips[1])}
	for _, move := range game.Recent {
		match.Recent = append(match.Recent, stonesMove{move.From, move.To})
	}
	return json.Marshal(match)
}

func frozenSlip(s *stones.Slip) *stonesSlip {
	if s == nil {
		return nil
	}
	played := stonesMove{s.Played.From, s.Played.To}
	better := stonesMove{s.Better.From, s.Better.To}
	return &stonesSlip{s.Number, s.Before, played, better}
}
