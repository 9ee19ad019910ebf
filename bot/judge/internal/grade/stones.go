package grade

import (
	"context"
	"fmt"
	"strings"

	"pondbot/bot/judge/internal/program"
	"pondbot/engine/judge"
	"pondbot/engine/stones"
)

// Stones is the Game of stones.
func Stones(ctx context.Context, p program.Program, options Options) (Report, error) {
	try := func(ctx context.Context, in judge.StonesInput) (outcome, error) {
		run, err := p.Start(ctx, nil)
		if err != nil {
			return outcome{}, err
		}
		g := stonesGame{
			dialogue: newDialogue(run, options.Limit, "move", `a stone's index and its steps, such as "0 3"`),
			rules:    in.Rules, position: in.Start,
		}
		failure, ending := g.play(in)
		return finish(failure, ending, func() []Exhibit {
			return []Exhibit{{"Input", in.String()}, {"The game", strings.Join(g.moves, "\n")}}
		}), ctx.Err()
	}
	report, _, err := suite[judge.StonesInput]{options, judge.StonesSets(options.Rules, options.Seed), try, nil}.report(ctx)
	return report, err
}

type stonesGame struct {
	*dialogue
	rules    stones.Rules
	position stones.Position
	moves    []string
}

// play stops at the first move that gives the win away, since the opponent would not give it back.
func (g *stonesGame) play(in judge.StonesInput) (*Failure, program.Ending) {
	g.run.Send(in.String())
	for opponent := in.Opponent(); ; {
		numbers, failure := g.hear(2, func(string) bool { return true })
		if numbers == nil {
			return g.abandon(failure)
		}
		if failure := g.answer(numbers[0], numbers[1]); failure != nil {
			return g.abandon(failure)
		}
		if g.position.Over() {
			return g.close()
		}
		reply := opponent(g.position)
		g.run.Send(g.spoken(reply) + "\n")
		g.make("judge", reply)
	}
}

// spoken is a move as the protocol has it.
func (g *stonesGame) spoken(move stones.Move) string {
	index, _ := g.position.Index(move.From)
	return fmt.Sprint(index, move.Steps())
}

func (g *stonesGame) make(who string, move stones.Move) {
	g.moves = append(g.moves, fmt.Sprintf("%-7s  %-5s  leaves %v", who, g.spoken(move), g.position.After(move)))
	g.position = g.position.After(move)
}

// answer makes the program's move if it is legal.
func (g *stonesGame) answer(index, steps int64) *Failure {
	before := g.position
	winning := g.rules.BestMove(before)
	advice := fmt.Sprintf("The move %q, from square %d to %d, wins. It leaves %s.", g.spoken(winning), winning.From, winning.To, g.value(before.After(winning)))
	move, foul := g.legal(index, steps)
	if foul != "" {
		g.moves = append(g.moves, fmt.Sprintf("program  %d %d", index, steps))
		return fail(Wrong, fmt.Sprintf("With stones on %v, the move \"%d %d\" is illegal: %s.%s", before, index, steps, foul, g.misreading(index, steps)), advice)
	}
	hint := g.misreading(index, steps)
	if g.make("program", move); g.rules.Value(g.position) == 0 {
		return nil
	}
	reply := g.rules.BestMove(g.position)
	return fail(Wrong,
		fmt.Sprintf("With stones on %v, the move \"%d %d\" gave the win away.%s", before, index, steps, hint),
		fmt.Sprintf("It leaves %s. That is not 0, so the opponent wins, starting with %q.", g.value(g.position), g.spoken(reply)),
		advice, pairings[g.rules])
}

func (g *stonesGame) legal(index, steps int64) (move stones.Move, foul string) {
	if index < 0 || index >= int64(len(g.position)) {
		return move, fmt.Sprintf("there is no stone %d, since an index is the number of stones to the left, here 0 to %d", index, len(g.position)-1)
	}
	from := int64(g.position[index])
	// Steps past either end break the same rule as those just at it, and fit an int.
	move = stones.Move{From: int(from), To: int(from - max(0, min(steps, from+1)))}
	if err := g.rules.Check(g.position, move); err != nil {
		return move, err.Error()
	}
	return move, ""
}

// misreading names a way to read a bad move as a winning one.
func (g *stonesGame) misreading(index, steps int64) string {
	for _, win := range g.rules.WinningMoves(g.position) {
		stone, _ := g.position.Index(win.From)
		switch meant, far := int64(stone), int64(win.Steps()); {
		case index == meant+1 && steps == far && index == int64(len(g.position)):
			return " It looks as if the program counts stones from 1."
		case index == meant && steps == int64(win.To) && steps == 0:
			return " It looks as if the program prints the square to go to, not the number of steps."
		case index == int64(win.From) && steps == far && index >= int64(len(g.position)):
			return " It looks as if the program prints the stone's square, not its index."
		}
	}
	if steps < 0 && g.position[len(g.position)-1] > 1<<15-1 {
		return " The squares go up to 2147483647, so look for a number that overflowed."
	}
	return ""
}

var pairings = map[stones.Rules]string{
	stones.Sliding: "Pair the stones from the right, and a stone left over with square -1. A pair is worth the empty squares inside it. " +
		"The player to move loses exactly when the XOR of the pairs is 0. The opponent can widen a pair as well as narrow it.",
	stones.Jumping: "Pair the two stones whose squares end in the most equal bits, and repeat. A pair a, b is worth (a XOR b) - 1, and a stone left over its square. " +
		"The player to move loses exactly when the XOR of them all is 0. A jump changes the stones' indexes.",
}

// value gives "2 5 9, where (-1, 2) is worth 2 and (5, 9) is worth 3, with the XOR 1".
func (g *stonesGame) value(p stones.Position) string {
	var pairs []string
	for _, pair := range g.rules.Pairs(p) {
		stones := fmt.Sprintf("(%d, %d)", pair.Left, pair.Right)
		if pair.Left < 0 {
			stones = fmt.Sprintf("the stone on %d", pair.Right)
		}
		pairs = append(pairs, fmt.Sprintf("%s is worth %d", stones, pair.Value))
	}
	return fmt.Sprintf("%v, where %s, so the XOR is %d", p, strings.Join(pairs, " and "), g.rules.Value(p))
}
