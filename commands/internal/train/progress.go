package train

import (
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file shows a member how their own training is going.

func (h Handlers) offerGames(c *play.Call) (chat.Reply, error) {
	var ratings, menu show.Part
	if err := c.Records.Read(func(tx *store.Tx) { ratings, menu = h.OwnRatings(c, tx) }); err != nil {
		return chat.Reply{}, err
	}
	say := c.Say
	var buttons []chat.Button
	for _, game := range h.trained() {
		info := game.Info()
		button := nextControl.Button(say.Text(info.Title), boardRef{Game: info.Name})
		buttons = append(buttons, show.WithIcon(chat.Icon{Emoji: info.Icon}, button))
	}
	return c.Reply(show.Message(show.PondGreen,
		show.Heading(icon+" "+say.Text("train.title")),
		show.Text(say.Text("train.intro")),
		ratings,
		show.Buttons(buttons...),
		menu,
	))
}

// OwnRatings has a line for each game in which the caller has a rating, and a menu that leads to the details.
func (h Handlers) OwnRatings(c *play.Call, tx *store.Tx) (ratings, details show.Part) {
	const chartWidth = 8
	var lines []string
	menu := &chat.Menu{ID: progressControl.ID(play.None{}), Placeholder: c.Say.Text("train.pick_progress")}
	for _, game := range h.trained() {
		info := game.Info()
		r := findRecord(tx, c.Member.ID, info.Name)
		if r.rated == 0 {
			continue
		}
		mastered, _ := r.ideas()
		chart := sparkline(sample(r.history(tx), chartWidth))
		ideas := "💡" + strconv.Itoa(len(mastered))
		lines = append(lines, text.Join(" ", info.Icon, text.Bold(r.written()), chart, ideas))
		menu.Items = append(menu.Items, chat.Item{Value: info.Name, Label: info.Label(c.Say)})
	}
	if lines == nil {
		return nil, nil
	}
	return append(show.Small(c.Say.Text("train.legend")), show.Text(lines...)...), show.Menu(menu)
}

func (r record) ideas() (mastered, learning []puzzle.Idea) {
	for _, idea := range r.taught {
		if idea.isMastered() {
			mastered = append(mastered, idea.Idea)
		} else {
			learning = append(learning, idea.Idea)
		}
	}
	return mastered, learning
}

func (h Handlers) progress(c *play.Call) (chat.Reply, error) {
	const chartWidth = 16
	game, known := h.trained().Named(c.Value(0))
	if !known {
		return chat.Reply{}, c.Malformed()
	}
	info := game.Info()
	var r record
	var past []pastRating
	err := c.Records.Read(func(tx *store.Tx) {
		r = findRecord(tx, c.Member.ID, info.Name)
		past = r.history(tx)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	say := c.Say
	examples := &chat.Menu{ID: exampleControl.ID(info.Name), Placeholder: say.Text("train.pick_lesson")}
	for _, idea := range r.taught {
		examples.Items = append(examples.Items, chat.Item{Value: idea.Name, Label: game.IdeaName(say, idea.Idea)})
	}
	mastered, learning := r.ideas()
	masteredLine := say.Text("train.mastered", text.Str("ideas", ideaNames(say, game, mastered)))
	learningLine := say.Text("train.learning", text.Str("ideas", ideaNames(say, game, learning)))
	return c.Reply(info.Message(
		info.Heading(text.Facts(say.Text(info.Title), r.written())),
		show.Text(sparkline(sample(past, chartWidth))),
		show.Small(milestones(say, past)),
		show.Text(say.Text("train.record", text.Int("solved", r.solved), text.Int("rated", r.rated))),
		show.If(mastered != nil, show.Text(masteredLine)),
		show.If(learning != nil, show.Text(learningLine)),
		show.If(r.taught != nil, show.Menu(examples)),
		show.Buttons(continueButton(say, info.Name)),
		show.Small(say.Text("train.mastery", text.Int("run", masteringRun))),
	))
}

// sample picks evenly, with the first and the last.
func sample(past []pastRating, most int) (picked []pastRating) {
	if len(past) <= most {
		return past
	}
	for i := range most {
		picked = append(picked, past[i*(len(past)-1)/(most-1)])
	}
	return picked
}

// sparkline is empty for a single rating. A small change makes only a small step.
func sparkline(past []pastRating) string {
	const leastRange = 200
	if len(past) < 2 {
		return ""
	}
	bars := []rune("▁▂▃▄▅▆▇")
	byValue := func(a, b pastRating) int { return a.value - b.value }
	lowest := slices.MinFunc(past, byValue).value
	span := max(leastRange, slices.MaxFunc(past, byValue).value-lowest)
	var chart []rune
	for _, p := range past {
		chart = append(chart, bars[(p.value-lowest)*(len(bars)-1)/span])
	}
	return string(chart)
}

// milestones gives the start, the middle and the end of a chart in numbers, and each day once.
func milestones(say text.Language, past []pastRating) string {
	var points []string
	picked := sample(past, 3)
	for i, p := range picked {
		point := strconv.Itoa(p.value)
		if i == 0 || p.day != picked[i-1].day {
			point = p.day.Words(say) + ": " + point
		}
		points = append(points, point)
	}
	return strings.Join(points, " → ")
}
