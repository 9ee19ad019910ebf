package frogs

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/engine/frogs"
)

// task is a hidden code, written as "4x6: 1 1 2 3".
type task struct {
	size frogs.Size
	code frogs.Code
}

var levelSizes = map[puzzle.Difficulty]frogs.Size{
	puzzle.Easy:   {Pegs: 3, Colours: 5},
	puzzle.Medium: frogs.Classic,
	puzzle.Hard:   {Pegs: 5, Colours: 6},
	puzzle.Expert: {Pegs: 5, Colours: 8},
	puzzle.Master: {Pegs: 6, Colours: 8},
	puzzle.Legend: {Pegs: 6, Colours: 10},
}

func (t task) String() string { return t.size.String() + ": " + t.code.String() }

func (codePuzzle) RestoreTask(written string) (t task) {
	board, secret, _ := strings.Cut(written, ": ")
	_, _ = fmt.Sscanf(board, "%dx%d", &t.size.Pegs, &t.size.Colours) // String wrote it
	_ = t.code.UnmarshalText([]byte(secret))
	return t
}

// Set repeats one colour at most, as codes with more repeats have few disguises.
func (codePuzzle) Set(seed uint64, difficulty puzzle.Difficulty) task {
	size := levelSizes[difficulty]
	rng := rand.New(rand.NewPCG(seed, 0))
	for {
		code := size.RandomCode(rng)
		distinct := slices.Compact(slices.Sorted(slices.Values(code.Colours())))
		if len(distinct) >= size.Pegs-1 {
			return task{size, code}
		}
	}
}

func (codePuzzle) ReadTask(c *play.Request, typed string) (task, error) {
	code, err := readCode(c, frogs.Classic, typed)
	return task{frogs.Classic, code}, err
}

func (codePuzzle) Disguise(t task, rng *rand.Rand) task {
	size := t.size
	code := t.code
	for {
		recolour := rng.Perm(size.Colours)
		var colours []int
		for _, place := range rng.Perm(size.Pegs) {
			colours = append(colours, recolour[code.At(place)-1]+1)
		}
		if disguised, _ := size.NewCode(colours); disguised != code {
			return task{size, disguised}
		}
	}
}

// Solution explains the code by cracking it. A busy bot gives the code alone.
func (codePuzzle) Solution(c *play.Request, t task) chat.Message {
	var cracking show.Part
	_ = c.Work(moveEffort(t.size), func() error {
		cracking = slices.Concat(show.Text(c.Say.Text("frogs.my_way")), selfPlay(c.Say, t.crackedByBot()))
		return nil
	})
	return info.Message(info.Heading(c.Say.Text("frogs.code_was")), show.Large(pegs(t.code)), cracking)
}

func (t task) crackedByBot() game {
	g := game{Size: t.size, Mode: botGuesses}
	_ = g.playAlone(t.code, g.think) // true answers always leave a code
	return g
}
