package frogscmd

import (
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/picture"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

func (codePuzzle) Review(c *play.Call, v view) (message chat.Message, err error) {
	if len(v.State.Turns) > 0 {
		message, err = reviewGame(c, v.State)
	}
	if v.Scored || len(v.State.Turns) == 0 {
		message.Text = text.Paragraphs(c.Say.Text("frogs.your_code", text.Str("code", marks(v.State.Code))), message.Text)
	}
	return message, err
}

func reviewWatch(c *play.Call, id string) (chat.Reply, error) {
	g, err := watched.Find(c, id)
	if err != nil {
		return chat.Reply{}, err
	}
	message, err := reviewGame(c, g)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(message)
}

func reviewGame(c *play.Call, g game) (message chat.Message, err error) {
	err = c.Work(coachEffort(g.Size), func() (err error) {
		message, err = review(c.Say, g.Size, g.rows())
		return err
	})
	if g.Mode == botGuesses && g.Size == frogs.Classic {
		message.Text = text.Lines(message.Text, c.Say.Text("frogs.review_cap"))
	}
	return message, err
}

func review(say text.Language, size frogs.Size, rows []frogs.Row) (chat.Message, error) {
	steps, err := frogs.Review(size, rows)
	if err != nil {
		return chat.Message{}, err
	}
	paragraphs := []string{say.Text("frogs.review_title")}
	best := 0
	for i, step := range steps {
		if step.Best == rows[i].Guess {
			best++
		}
		paragraphs = append(paragraphs, text.Lines(rowLine(i, rows[i], ""), verdict(say, rows[i], step)))
	}
	closing := []string{praise(say, best, len(steps))}
	if best < len(steps) {
		closing = append(closing, say.Text("frogs.review_legend"))
	}
	if slices.ContainsFunc(steps, func(s frogs.Step) bool { return !s.Exact }) {
		closing = append(closing, say.Text("frogs.review_estimates"))
	}
	return chat.Message{
		Text:  text.Paragraphs(append(paragraphs, text.Lines(closing...))...),
		Files: []chat.File{reviewPicture(say, size, rows, steps)},
	}, nil
}

func reviewPicture(say text.Language, size frogs.Size, rows []frogs.Row, steps []frogs.Step) chat.File {
	drawing := picture.Frogs{
		Frame: picture.Frame{Title: say.Text("frogs.name")}, Codes: size.Codes(),
		FrogsLabel: say.Text("frogs.picture_frogs"), SnakesLabel: say.Text("frogs.picture_snakes"), LeftLabel: say.Text("frogs.picture_left"),
	}
	counts := []string{say.Number(int64(size.Codes()))}
	for i, row := range rows {
		drawing.Guesses = append(drawing.Guesses, picture.Guess{
			Pegs: row.Guess.Colours(), Frogs: row.Answer.Frogs, Snakes: row.Answer.Snakes, Left: steps[i].After,
		})
		counts = append(counts, say.Number(int64(steps[i].After)))
	}
	return chat.File{Name: "review.png", Data: drawing.PNG(), Alt: say.Text("frogs.picture_alt", text.Str("counts", strings.Join(counts, " → ")))}
}

func verdict(say text.Language, row frogs.Row, step frogs.Step) string {
	shrink := say.Text("frogs.review_shrink",
		text.Str("before", say.Number(int64(step.Before))), text.Str("after", say.Number(int64(step.After))))
	estimate := ""
	if !step.Exact {
		estimate = "≈ "
	}
	if step.Best == row.Guess {
		return shrink + " · " + estimate + say.Text("frogs.review_best")
	}
	cost := say.Decimal(max(step.Cost, 0.01), 2) // a real cost never shows as none
	return text.Lines(shrink, estimate+say.Text("frogs.review_better", text.Str("guess", marks(step.Best)), text.Str("cost", cost)))
}

func praise(say text.Language, best, guesses int) string {
	switch best {
	case guesses:
		return say.Text("frogs.review_perfect")
	case 0:
		return say.Text("frogs.review_next_time")
	}
	return say.Text("frogs.review_some", text.Int("best", best), text.Int("guesses", guesses))
}
