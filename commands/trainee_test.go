package commands_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/engine/cards"
	"pondbot/engine/frogs/deduce"
	"pondbot/engine/kuru"
	"pondbot/engine/stones"
)

// This file plays training puzzles, rightly or wrongly, by peeking at their tasks.

var trainedGames = []string{"stones", "kuru", "stack", "deduce"}

// control finds the first of a kind, in any language.
func (s seen) control(kind string) (id string) {
	for _, offered := range choices(s) {
		if play.ControlName(offered.id) == kind {
			return offered.id
		}
	}
	return ""
}

// trains opens a game's puzzle, past any lessons.
func (p person) trains(game string) seen {
	p.t.Helper()
	return p.learns(p.types("train", "game:"+game))
}

func (p person) learns(screen seen) seen {
	p.t.Helper()
	for screen.control("train-learnt") != "" {
		screen = p.clicks(screen, screen.control("train-learnt"))
	}
	return screen
}

func (p person) trainingBoard(screen seen) puzzle.Board {
	return p.bot.Board(string(play.OfMember(p.Member.ID)), boardOf(screen))
}

func (p person) solvesPuzzle(screen seen) seen { return p.handsIn(screen, true) }
func (p person) missesPuzzle(screen seen) seen { return p.handsIn(screen, false) }

func (p person) handsIn(screen seen, right bool) seen {
	p.t.Helper()
	for screen.control("board-review") == "" && screen.Outcome == "answered" {
		screen = p.clicks(screen, p.moveOn(screen, right))
	}
	return screen
}

// moveOn is the ID of the button for a move that is right or wrong.
func (p person) moveOn(screen seen, right bool) string {
	b := p.trainingBoard(screen)
	moves := map[string]func(puzzle.Board, bool) string{
		"stones": stonesMove, "kuru": kuruMove, "stack": stackMove, "deduce": deduceMove,
	}
	return fmt.Sprintf("board-move:%s:%s:%d:%s", b.Game, b.ID, b.Turn, moves[b.Game](b, right))
}

func stonesMove(b puzzle.Board, right bool) string {
	var state struct {
		stones.Game
		Pinned int
	}
	if err := json.Unmarshal(b.State, &state); err != nil {
		panic(err)
	}
	task := stones.Task{Rules: state.Rules, Start: state.Start, Pinned: state.Pinned}
	step, _ := task.Explain(state.Position, nil)
	move := step.Move
	for stone := range state.Position {
		for other := range state.Rules.Moves(state.Position, stone) {
			loses := state.Rules.Value(state.Position.After(other)) != 0
			if !right && loses && other.From != task.PinnedIn(state.Position) {
				move = other
			}
		}
	}
	return fmt.Sprintf("%d,%d", move.From, move.To)
}

func digitsOf(numbers []int) string {
	return strings.Trim(strings.ReplaceAll(fmt.Sprint(numbers), " ", ""), "[]")
}

func kuruMove(b puzzle.Board, right bool) string {
	puzzles, err := kuru.ParseExtended(strings.NewReader(b.Attempt.Task))
	if err != nil {
		panic(err)
	}
	order := puzzles.First().Solve().Order
	if !right {
		slices.Reverse(order[len(order)-2:])
	}
	return "1" + digitsOf(order)
}

func stackMove(b puzzle.Board, right bool) string {
	deal, err := cards.ParseCasual(strings.NewReader(strings.ReplaceAll(b.Attempt.Task, ";", "\n")))
	if err != nil {
		panic(err)
	}
	stack := cards.Stack(deal)
	_, order := stack.WorkOut()
	if !right {
		slices.Sort(order)
		for stack.Wins(order) {
			order = append(order[1:], order[0])
		}
	}
	hand := slices.Clone(deal.Hands[cards.A])
	var places []int
	for _, card := range order {
		place := slices.Index(hand, card)
		hand[place] = 0
		places = append(places, place)
	}
	return digitsOf(places)
}

func deduceMove(b puzzle.Board, right bool) string {
	task := deduce.Restore(b.Attempt.Task)
	colours := task.Code().Colours()
	if !right {
		colours[0] = 1 + colours[0]%task.Size.Colours
	}
	for i := range colours {
		colours[i]-- // a draft counts them from 0
	}
	return "," + digitsOf(colours) + ",0,0"
}

var shownRating = regexp.MustCompile(`(\d+)\x{a0}±\d+`)

// rating is the first that a screen shows.
func (s seen) rating() int {
	s.t.Helper()
	found := shownRating.FindStringSubmatch(s.Plain().Text)
	if found == nil {
		s.t.Fatalf("no rating in:\n%s", s.Plain().Text)
	}
	value, _ := strconv.Atoi(found[1])
	return value
}
