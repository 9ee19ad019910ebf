package grade

import (
	"context"
	"errors"
	"fmt"

	"pondbot/bot/judge/internal/program"
	"pondbot/bot/judge/internal/words"
	"pondbot/engine/judge"
	"pondbot/engine/stones"
)

// Stones is the Game of stones.
func Stones(ctx context.Context, p program.Program, options Options) (Report, error) {
	protocol := protocol{words.Say("stones.turn"), words.Say("stones.form")}
	try := func(ctx context.Context, p program.Program, in judge.StonesInput) (outcome, error) {
		run, err := p.Start(ctx, nil)
		if err != nil {
			return outcome{}, err
		}
		g := stonesGame{dialogue: newDialogue(run, options.Limits, protocol), rules: in.Rules, position: in.Start}
		failure, ending := g.play(in)
		return finish(ctx, failure, ending, func() []Exhibit {
			return []Exhibit{
				{words.Say("report.input"), words.Plain(in.String())},
				{words.Say("report.game"), words.Join("\n", g.moves...)},
			}
		})
	}
	sets := judge.StonesSets(options.Rules, options.Seed)
	report, _, err := suite[judge.StonesInput]{Options: options, program: p, sets: sets, try: try}.report(ctx)
	return report, err
}

type stonesGame struct {
	*dialogue
	rules    stones.Rules
	position stones.Position
	moves    []words.Text
}

// play stops at the first move that gives the win away, since the opponent would not give it back.
func (g *stonesGame) play(in judge.StonesInput) (*Failure, program.Ending) {
	g.run.Send(in.String())
	opponent := in.Opponent()
	for {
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
		g.run.Send(spoken(g.position, reply) + "\n")
		g.make("stones.by_judge", reply)
	}
}

// spoken is a move as the protocol has it.
func spoken(p stones.Position, move stones.Move) string {
	index, _ := p.Index(move.From)
	return fmt.Sprint(index, move.Steps())
}

// make takes the key of the move's line in the record.
func (g *stonesGame) make(line string, move stones.Move) {
	after := g.position.After(move)
	g.moves = append(g.moves, words.Say(line, fmt.Sprintf("%-5s", spoken(g.position, move)), after))
	g.position = after
}

// answer makes the program's move if it is legal, and fails unless it keeps the win.
func (g *stonesGame) answer(index, steps int64) *Failure {
	before := g.position
	printed := fmt.Sprint(index, steps)
	lesson := stonesLesson{g.rules, before}
	move, foul := g.legal(index, steps)
	if !foul.IsZero() {
		g.moves = append(g.moves, words.Plain("program  "+printed))
		illegal := words.Say("stones.illegal", before, printed, foul)
		return fail(Wrong, words.Join(" ", illegal, lesson.misreading(index, steps)), lesson.winningMove())
	}
	g.make("stones.by_program", move)
	if g.rules.Value(g.position) == 0 {
		return nil
	}
	reply := spoken(g.position, g.rules.BestMove(g.position))
	return fail(Wrong,
		words.Join(" ", words.Say("stones.gave_away", before, printed), lesson.misreading(index, steps)),
		words.Say("stones.reply", g.position, reply),
		words.Join(" ", lesson.winningMove(), lesson.idea()),
		lesson.theory(g.position),
	)
}

func (g *stonesGame) legal(index, steps int64) (move stones.Move, foul words.Text) {
	if index < 0 || index >= int64(len(g.position)) {
		return move, words.Say("stones.no_stone", index, len(g.position)-1)
	}
	from := int64(g.position[index])
	// Steps past either end break the same rule as those just at it, and fit an int.
	move = stones.Move{From: int(from), To: int(from - max(0, min(steps, from+1)))}
	refusal, refused := errors.AsType[*stones.MoveError](g.rules.Check(g.position, move))
	switch {
	case !refused:
		return move, words.Text{}
	case refusal.Foul == stones.BelowZero:
		return move, words.Say("stones.below_zero")
	case refusal.Foul == stones.OntoStone:
		return move, words.Say("stones.onto_stone", refusal.Blocker)
	case refusal.Foul == stones.OverStone:
		return move, words.Say("stones.over_stone", refusal.Blocker)
	default:
		return move, words.Say("stones.not_left")
	}
}
