package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/bot/discord/internal/testing/player"
)

const playersPerChannel = 30

func member(n int) loopback.Member { return player.Numbered(n, strconv.Itoa(5e17+n/playersPerChannel)) }

// frogsPlayer answers the bot's guesses truthfully with buttons, and asks for a rematch after each game.
type frogsPlayer struct {
	discord *loopback.Server
	member  loopback.Member
	code    []int
	board   loopback.Message
}

func newFrogsPlayer(discord *loopback.Server, n int) *frogsPlayer {
	return &frogsPlayer{discord: discord, member: member(n)}
}

func (p *frogsPlayer) move() (time.Duration, error) {
	var in *loopback.Interaction
	button, playing := player.TrueAnswer(p.board, p.code)
	switch {
	case p.board.ID == "":
		in = p.discord.Slash(p.member, "frogs start")
	case playing:
		in = p.discord.Use(p.member, p.board, button)
	default:
		in = p.discord.Use(p.member, p.board, p.board.Controls()[0])
		defer p.discord.Delete(p.board.ID)
	}
	if p.board.ID == "" || !playing {
		p.code = randomCode()
	}
	answer, err := finish(in)
	if err != nil {
		return 0, err
	}
	if answer.Private() {
		return 0, fmt.Errorf("a fair move was refused: %s", answer.Text)
	}
	p.board = answer.Message
	return answer.Took, nil
}

func randomCode() []int { return []int{1 + rand.N(6), 1 + rand.N(6), 1 + rand.N(6), 1 + rand.N(6)} }

// finish is player.Await for a reply that is all in one piece.
func finish(in *loopback.Interaction) (player.Answer, error) {
	defer in.Forget()
	return player.Await(in)
}

// mimic clicks on boards that pondbot drew, so that the bare bot gets events of about the same size.
type mimic struct {
	discord *loopback.Server
	member  loopback.Member
	boards  []loopback.Message
}

func (m mimic) move() (time.Duration, error) {
	board := m.boards[rand.N(len(m.boards))]
	answer, err := finish(m.discord.Use(m.member, board, board.Controls()[0]))
	m.discord.Delete(answer.ID)
	return answer.Took, err
}

// sampleBoards returns the boards that one new player sees over some games.
func sampleBoards(discord *loopback.Server, n int) ([]loopback.Message, error) {
	boards := make([]loopback.Message, 50)
	sampler := newFrogsPlayer(discord, n)
	for i := range boards {
		if _, err := sampler.move(); err != nil {
			return nil, err
		}
		boards[i] = sampler.board
		// discordgo cannot decode a click on Components V2, so it gets the same text and rows without.
		boards[i].Layout = nil
	}
	return boards, nil
}
