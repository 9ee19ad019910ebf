package frogscmd

import (
	"cmp"
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// botsGuess names one of the bot's guesses, counted from 0.
type botsGuess struct {
	puzzle.Ref
	Index int
}

// why shows anyone who asks how one of the bot's guesses splits the codes.
func why(c *play.Call, asked botsGuess) (chat.Reply, error) {
	if err := info.BarSolvers(c); err != nil {
		return chat.Reply{}, err
	}
	b, err := runner.Viewed(c, asked.Ref)
	if err != nil {
		return chat.Reply{}, err
	}
	g := runner.State(b)
	guesses := append(slices.Clip(g.Turns), g.Pending)
	index := asked.Index
	if g.Mode != botGuesses || index < 0 || index >= len(guesses) || guesses[index].Guess.IsZero() {
		return chat.Reply{}, c.Refuse("frogs.guess_undone")
	}
	var parts []frogs.Part
	err = c.Work(moveEffort(g.Size), func() (err error) {
		parts, err = frogs.Split(g.Size, g.rows()[:index], guesses[index].Guess)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(explainSplit(c.Say, g.Size, index, guesses[index], parts))
}

func explainSplit(say text.Language, size frogs.Size, index int, t turn, parts []frogs.Part) chat.Message {
	heading := info.Heading(say.Text("frogs.why_title", text.Str("guess", pegs(t.Guess))))
	var lines []string
	fitting := 0
	for _, part := range parts {
		fitting += part.Codes
		lines = append(lines, counts(part.Answer)+" → "+say.Number(int64(part.Codes)))
	}
	if fitting == 1 {
		return info.Message(heading, show.Text(say.Text("frogs.why_only_one")))
	}

	largest := slices.MaxFunc(parts, func(a, b frogs.Part) int { return cmp.Compare(a.Codes, b.Codes) })
	conclusion := []string{say.Count("frogs.why_at_most", int64(largest.Codes))}
	if t.Within > 0 {
		conclusion = append(conclusion, say.Text("frogs.why_guarantee", text.Int("number", index+t.Within)))
	}
	if !slices.ContainsFunc(parts, func(p frogs.Part) bool { return p.Answer == size.Win() }) {
		conclusion = append(conclusion, say.Text("frogs.why_not_the_code"))
	}
	var twoByTwo []string
	for pair := range slices.Chunk(lines, 2) {
		twoByTwo = append(twoByTwo, text.Join(wideSpace+"·"+wideSpace, pair...))
	}
	return info.Message(heading, show.Text(conclusion...), show.Divider(),
		show.Small(say.Count("frogs.codes_fit", int64(fitting))+". "+say.Text("frogs.why_split")), show.Text(twoByTwo...))
}
