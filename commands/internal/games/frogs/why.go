package frogs

import (
	"cmp"
	"slices"
	"strings"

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
	miscounted := index > 0 && g.Turns[index-1].Off > 0
	split := frogs.Split
	if miscounted {
		split = frogs.SplitForgiving
	}
	var parts []frogs.Part
	err = c.Work(moveEffort(g.Size), func() (err error) {
		parts, err = split(g.Size, g.rows()[:index], guesses[index].Guess)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(explainSplit(c.Say, g.Size, index, guesses[index], parts, miscounted))
}

func explainSplit(
	say text.Language, size frogs.Size, index int, t turn, parts []frogs.Part, miscounted bool,
) chat.Message {
	heading := info.Heading(say.Text("frogs.why_title", text.Str("guess", pegs(t.Guess))))
	fitting := 0
	for _, part := range parts {
		fitting += part.Codes
	}
	switch {
	case fitting == 1 && miscounted:
		return info.Message(heading, show.Text(say.Text("frogs.why_only_one_nearly")))
	case fitting == 1:
		return info.Message(heading, show.Text(say.Text("frogs.why_only_one")))
	}

	slices.SortStableFunc(parts, func(a, b frogs.Part) int { return cmp.Compare(b.Codes, a.Codes) })
	conclusion := []string{say.Count("frogs.why_at_most", int64(parts[0].Codes))}
	if t.Within > 0 {
		conclusion = append(conclusion, say.Text("frogs.why_guarantee", text.Int("number", index+t.Within)))
	}
	if !slices.ContainsFunc(parts, func(p frogs.Part) bool { return p.Answer == size.Win() }) {
		conclusion = append(conclusion, say.Text("frogs.why_not_the_code"))
	}
	return info.Message(
		heading, show.Text(conclusion...), show.Divider(),
		show.Small(codesLeft(say, fitting, miscounted)+". "+say.Text("frogs.why_split")),
		show.Text(groupLines(say, size, parts)...),
	)
}

// groupLines shows the first groups, each with a bar that is as long as its share of the first.
func groupLines(say text.Language, size frogs.Size, parts []frogs.Part) (lines []string) {
	const (
		mostLines  = 14
		longestBar = 6
	)
	for _, part := range parts[:min(len(parts), mostLines)] {
		length := (part.Codes*longestBar + parts[0].Codes - 1) / parts[0].Codes
		bar := strings.Repeat("▰", length) + strings.Repeat("▱", longestBar-length)
		codes := text.Bold(say.Number(int64(part.Codes)))
		lines = append(lines, text.Join(wideSpace, bar, animals(size, part.Answer), codes))
	}
	if more := len(parts) - mostLines; more > 0 {
		lines = append(lines, say.Count("frogs.why_smaller", int64(more)))
	}
	return lines
}
