package train

import (
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/community/scores"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file is all that others see of a member's training: a rating that is among a server's best.

const (
	// Being the best is not enough, as the best of three beginners has a low rating.
	leastShown = 1500
	// leastRated puzzles keep a lucky start off the list.
	leastRated = 10
	mostShown  = 3
)

// bestAt lists the members of the caller's community whose rating in a game anybody there may see.
func bestAt(c *play.Call, tx *store.Tx, game string) []scores.Standing {
	return scores.Standings(tx.Query(`SELECT trainees.member, coalesce(name, ''), rating
		FROM trainees JOIN ratings USING (member) LEFT JOIN names ON names.member = trainees.member AND scope = ?
		WHERE community = ? AND game = ? AND rating >= ? AND rated >= ? ORDER BY rating DESC, changed LIMIT ?`,
		c.Scope, c.Community, game, leastShown, leastRated, mostShown))
}

// BestButton leads to a server's best. Outside a server it is one that show.Buttons leaves out.
func BestButton(c *play.Call) chat.Button {
	return show.Only(c.InServer(), bestControl.Button(c.Say.Text("train.button_best"), play.None{}))
}

func (h Handlers) best(c *play.Call) (chat.Reply, error) {
	if err := c.NeedServer(); err != nil {
		return chat.Reply{}, err
	}
	say := c.Say
	var tables show.Part
	err := c.Records.Read(func(tx *store.Tx) {
		for _, game := range h.trained() {
			best := bestAt(c, tx, game.Info().Name)
			if best != nil {
				tables = append(tables, show.Text(text.Bold(game.Info().Label(say)), podium(say, best))...)
			}
		}
	})
	if err != nil {
		return chat.Reply{}, err
	}
	least := text.Str("rating", strconv.Itoa(leastShown))
	return c.Reply(show.Message(show.PondGreen,
		show.Heading(icon+" "+say.Text("train.button_best")),
		tables,
		show.If(tables == nil, show.Text(say.Text("train.nobody_best"))),
		show.Small(say.Text("train.best_terms", least, text.Int("rated", leastRated))),
	))
}

func podium(say text.Language, best []scores.Standing) string {
	medals := [mostShown]string{"🥇", "🥈", "🥉"}
	var members []chat.Member
	for _, row := range best {
		members = append(members, row.Member)
	}
	var lines []string
	for i, name := range play.Names(say, members, play.NameLength) {
		lines = append(lines, medals[best[i].Place-1]+" "+text.Facts(name, strconv.Itoa(best[i].Points)))
	}
	return text.Lines(lines...)
}

// HighRatings has a line for each game in which a member is among the best of the caller's community.
func (h Handlers) HighRatings(c *play.Call, tx *store.Tx, member string) show.Part {
	var lines []string
	for _, game := range h.trained() {
		for _, row := range bestAt(c, tx, game.Info().Name) {
			if row.Member.ID == member {
				value := text.Str("rating", text.Bold(strconv.Itoa(row.Points)))
				lines = append(lines, text.Facts(game.Info().Label(c.Say), c.Say.Text("train.rating", value)))
			}
		}
	}
	return show.Text(lines...)
}
