package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/bot/discord/internal/testing/player"
)

// inFlight is how many requests are always waiting for their reply.
const inFlight = 32

// saturated keeps each bot as busy as it can be. A paced load hides what a reply costs behind the cost of waking up.
func (b bench) saturated() (err error) {
	var pondbots []*contender
	defer func() {
		for _, c := range pondbots {
			err = errors.Join(err, c.stop())
		}
	}()
	for _, setup := range setups {
		c, err := b.start(setup.name, b.pondbot, setup.settings...)
		pondbots = append(pondbots, c)
		if err != nil {
			return err
		}
		newTypist := func(n int) mover { return &typist{discord: c.discord, member: loner(n)} }
		if err := c.addPlayers(b.games, newTypist); err != nil {
			return err
		}
	}

	bare, err := b.start("bare discordgo, tuned", b.bare, "TUNED=1")
	defer func() { err = errors.Join(err, bare.stop()) }()
	if err != nil {
		return err
	}
	commands, _ := pondbots[0].discord.Commands()
	bare.discord.SetCommands(commands)
	newTypist := func(n int) mover { return &blindTypist{discord: bare.discord, member: loner(n)} }
	if err := bare.addPlayers(b.games, newTypist); err != nil {
		return err
	}
	return race(append([]*contender{bare}, pondbots...), func(c *contender, into *figures) error {
		return c.saturate(b.replies/turns, into)
	})
}

// saturate sends so many moves, each as soon as an earlier one is answered, and adds to the figures.
func (c *contender) saturate(moves int, into *figures) error {
	waits := make([]time.Duration, moves)
	return c.measure(into, waits, func() error {
		return flatOut(moves, func(i int) (err error) {
			player := <-c.idle
			waits[i], err = player.move()
			c.idle <- player
			return err
		})
	})
}

// loner is a member with a server of their own.
func loner(n int) loopback.Member {
	who := player.Numbered(n, strconv.Itoa(6e17+n))
	who.Guild = strconv.Itoa((7e10 + n) << 22)
	return who
}

// typist plays frogs truthfully with /frogs start and /frogs answer, game after game.
type typist struct {
	discord *loopback.Server
	member  loopback.Member
	// guess is nil between games.
	code, guess []int
}

func (t *typist) move() (time.Duration, error) {
	var in *loopback.Interaction
	won := false
	if t.guess == nil {
		t.code = randomCode()
		in = t.discord.Slash(t.member, "frogs start")
	} else {
		frogs, snakes := player.Score(t.code, t.guess)
		won = frogs == len(t.code)
		in = typeAnswer(t.discord, t.member, frogs, snakes)
	}
	answer, err := finish(in)
	if err != nil {
		return 0, err
	}
	t.discord.Delete(answer.ID)
	if answer.Private() {
		return 0, fmt.Errorf("a fair move was refused: %s", answer.Text)
	}
	t.guess = nil
	if !won {
		t.guess = player.Notation(answer.Message)
	}
	return answer.Took, nil
}

func typeAnswer(discord *loopback.Server, who loopback.Member, frogs, snakes int) *loopback.Interaction {
	return discord.Slash(who, "frogs answer",
		loopback.Option{Name: "frogs", Value: strconv.Itoa(frogs)},
		loopback.Option{Name: "snakes", Value: strconv.Itoa(snakes)})
}

// blindTypist sends the bare bot the same commands, in about the same mix.
type blindTypist struct {
	discord *loopback.Server
	member  loopback.Member
	moves   int
}

func (t *blindTypist) move() (time.Duration, error) {
	const movesPerGame = 5
	var in *loopback.Interaction
	if t.moves%movesPerGame == 0 {
		in = t.discord.Slash(t.member, "frogs start")
	} else {
		in = typeAnswer(t.discord, t.member, rand.N(3), rand.N(3))
	}
	t.moves++
	answer, err := finish(in)
	t.discord.Delete(answer.ID)
	return answer.Took, err
}
