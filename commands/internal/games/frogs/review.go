package frogs

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/picture"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

func (codePuzzle) Review(c *play.Request, v view) (chat.Message, error) {
	if v.State.Mode == duel {
		return reviewDuel(c, v)
	}
	return reviewOwn(c, v.State)
}

// reviewOwn adds the code, if it was the player who failed to crack it.
func reviewOwn(c *play.Request, g game) (message chat.Message, err error) {
	message = info.Message(info.Heading(c.Say.Text("game.review_title")))
	if len(g.Turns) > 0 {
		message, err = reviewGame(c, g)
	}
	if g.Mode != botGuesses && !g.cracked() {
		message = show.UnderHeading(message, show.Text(c.Say.Text("frogs.code_was")+" "+pegs(g.Code)))
	}
	return message, err
}

func reviewWatch(c *play.Call, id string) (chat.Reply, error) {
	g, err := watched.Find(c, id)
	if err != nil {
		return chat.Reply{}, err
	}
	message, err := reviewGame(c.Request, g)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(message)
}

func reviewGame(c *play.Request, g game) (message chat.Message, err error) {
	err = c.Work(coachEffort(g.Size), func() (err error) {
		message, err = review(c.Say, g)
		return err
	})
	if g.Mode == botGuesses && g.Size == frogs.Classic && !g.miscounted() {
		message.Blocks = append(message.Blocks, show.Small(c.Say.Text("frogs.review_cap"))...)
	}
	return message, err
}

// review leaves the rows and their counts to the picture, and says what each guess was worth.
func review(say text.Language, g game) (chat.Message, error) {
	rows := g.rows()
	judge := frogs.Review
	if g.last().Off > 0 {
		judge = frogs.ReviewForgiving
	}
	steps, err := judge(g.Size, rows)
	if err != nil {
		return chat.Message{}, err
	}
	var best, lines []string
	for i, step := range steps {
		if step.Best == rows[i].Guess {
			best = append(best, strconv.Itoa(i+1))
		} else {
			lines = append(lines, costLine(say, rowMark(i+1), step, len(steps)*g.Size.Pegs))
		}
		lines = append(lines, ruledOutLine(say, rows, steps, i))
	}
	var praise, legend, estimates, miscount string
	if len(best) == len(steps) {
		praise = say.Text("frogs.review_perfect")
	} else {
		legend = say.Text("frogs.review_legend")
		if len(best) > 0 {
			praise = say.Count("frogs.review_best", int64(len(best)), text.Str("numbers", say.List(best)))
		}
	}
	if slices.ContainsFunc(steps, func(s frogs.Step) bool { return !s.Exact }) {
		estimates = say.Text("frogs.review_estimates")
	}
	if noticed := slices.IndexFunc(steps, func(s frogs.Step) bool { return s.Miscounted }); noticed >= 0 {
		miscount = say.Text("frogs.review_miscount", text.Int("number", noticed+1))
	}
	return info.Message(
		info.Heading(say.Text("game.review_title")), show.Files(reviewPicture(say, g.Size, rows, steps)),
		show.Text(praise), show.OrFile("review.txt", show.Text(lines...)),
		show.Small(text.Join(" ", miscount, legend, estimates)),
	), nil
}

// ruledOutLine is empty for a guess that could have been the code.
func ruledOutLine(say text.Language, rows []frogs.Row, steps []frogs.Step, i int) string {
	forgiven := 0
	if i > 0 && steps[i-1].Miscounted {
		forgiven = 1
	}
	against := frogs.WrongRows(rows[:i], rows[i].Guess)
	number := text.Str("number", rowMark(i+1))
	switch {
	case len(against) <= forgiven:
		return ""
	case steps[i].Best == rows[i].Guess:
		return say.Text("frogs.review_probe", number)
	case forgiven == 0:
		return say.Text("frogs.review_ruled_out", number, text.Int("row", against[0]+1))
	}
	other := text.Int("other", against[1]+1)
	return say.Text("frogs.review_ruled_out_twice", number, text.Int("row", against[0]+1), other)
}

func rowMark(row int) string { return show.Keycap(row, text.Bold(strconv.Itoa(row))) }

// costs has words for how many guesses more a guess takes than the best one, on average, up to each bound.
var costs = []struct {
	upTo  float64
	words text.Key
}{
	{0.05, "frogs.cost_nothing"},
	{0.17, "frogs.cost_tenth"},
	{0.37, "frogs.cost_quarter"},
	{0.75, "frogs.cost_half"},
	{math.Inf(1), "frogs.cost_whole"},
}

// costLine writes the best guess in digits in a review with more pegs than a message can draw.
func costLine(say text.Language, number string, step frogs.Step, allPegs int) string {
	const mostPegs = 80
	better := pegs(step.Best)
	if allPegs > mostPegs {
		better = text.Code(step.Best.String())
	}
	cost := costs[0]
	for i := 1; step.Cost > cost.upTo; i++ {
		cost = costs[i]
	}
	return say.Text("frogs.review_cost",
		text.Str("number", number), text.Str("cost", say.Text(cost.words)), text.Str("best", better))
}

func reviewPicture(say text.Language, size frogs.Size, rows []frogs.Row, steps []frogs.Step) chat.File {
	drawing := picture.Frogs{
		Codes:       size.Codes(),
		LogLabel:    say.Text("frogs.picture_log"),
		FrogsLabel:  say.Text("frogs.picture_frogs"),
		SnakesLabel: say.Text("frogs.picture_snakes"),
		LeftLabel:   say.Text("frogs.picture_left"),
	}
	var described []string
	for i, row := range rows {
		drawing.Guesses = append(drawing.Guesses, picture.Guess{
			Pegs: row.Guess.Colours(), Frogs: row.Answer.Frogs, Snakes: row.Answer.Snakes, Left: steps[i].After,
		})
		described = append(described, row.Guess.String()+" "+counts(row.Answer)+" → "+say.Number(int64(steps[i].After)))
	}
	alt := say.Text("frogs.picture_alt", text.Str("counts", strings.Join(described, "; ")))
	return chat.File{Name: "review.png", Data: drawing.PNG(), Alt: alt}
}
