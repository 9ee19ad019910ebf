package round

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
	"pondbot/engine/input/typed"
)

// DefaultNightRounds is how many a night has unless its host says otherwise.
const DefaultNightRounds = 6

const (
	maxNightRounds  = 20
	maxNightMinutes = 60
)

func (h Handlers) nightOptions() []play.Option {
	return []play.Option{
		{Name: "rounds", About: "night.option_rounds", Kind: chat.Integer, Min: 1, Max: maxNightRounds},
		{Name: "minutes", About: "night.option_minutes", Kind: chat.Integer, Min: 1, Max: maxNightMinutes},
		{Name: "games", About: "night.option_games", Suggest: h.suggestGames},
		{Name: "difficulty", About: "night.option_difficulty", Choices: puzzle.DifficultyChoices},
		{Name: "teams", About: "night.option_teams", Kind: chat.Integer, Min: 2, Max: maxTeams},
		{Name: "auto", About: "night.option_auto", Kind: chat.Boolean},
		{Name: "at", About: "night.option_at", Suggest: suggestMoments},
		{Name: "weekly", About: "night.option_weekly", Kind: chat.Boolean},
	}
}

func (h Handlers) startNight(c *play.Call) (chat.Reply, error) {
	settings, err := hostedRound(c)
	if err != nil {
		return chat.Reply{}, err
	}
	games, unknown := h.readGames(c.Text("games", ""))
	if unknown != "" {
		word := text.Str("word", text.Quote(unknown))
		return chat.Reply{}, c.Refuse("night.unknown_game", word, text.Str("games", h.gameList(c.ToUser, nil)))
	}
	settings.Clock.Length = time.Duration(c.Int("minutes", 0)) * time.Minute
	settings.Night = NightLeg{
		Of:         c.Int("rounds", DefaultNightRounds),
		Games:      games,
		Difficulty: puzzle.Difficulty(c.Text("difficulty", "")),
		TimeSuits:  !c.Has("minutes"),
		Teams:      c.Int("teams", 0),
		// A host who sets a time may not be there.
		Auto: c.Bool("auto", c.Has("at")),
	}
	weekly := c.Bool("weekly", false)
	switch {
	case c.Has("at"):
		return planNight(c, settings, weekly)
	case weekly:
		return chat.Reply{}, c.Refuse("night.weekly_needs_time")
	}

	first := h.firstLeg(c, settings)
	err = c.Records.Write(func(tx *store.Tx) error {
		store.SetName(tx, c.Scope, c.Member)
		return openNight(c, tx, &first)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	started := c.Say.Text("night.started")
	if first.Night.Auto {
		started = c.Say.Text("night.started_auto")
	}
	return c.Reply(h.panel(c.Say, first, started, uncountedNote(c)))
}

// readGames takes games by their commands, or by the first word of their titles in any language.
func (h Handlers) readGames(written string) (names []string, unknown string) {
	const passedOver = -1
	games := h.Games.Quick()
	known := typed.Names{}
	for _, say := range text.Languages {
		known.Add(passedOver, strings.Fields(say.Text("night.game_fillers"))...)
		for i, game := range games {
			title := strings.Fields(say.Text(game.Info().Title))
			known.Add(passedOver, title[1:]...)
			known.Add(i, title[0], game.Info().Name)
		}
	}
	for _, game := range h.Games {
		if !game.Info().Homework {
			continue
		}
		// The game that stands in for another at a night also answers to its name.
		standIn := slices.IndexFunc(games, func(g puzzle.Game) bool { return g.Info().HelpedBy == game.Info().Name })
		if standIn >= 0 {
			for _, say := range text.Languages {
				known.Add(standIn, game.Info().Name, say.Text(game.Info().Title))
			}
		}
	}
	separates := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) }
	for _, word := range strings.FieldsFunc(written, separates) {
		i, found := known.Find(word)
		if !found {
			return nil, word
		}
		if i != passedOver && !slices.Contains(names, games[i].Info().Name) {
			names = append(names, games[i].Info().Name)
		}
	}
	return names, ""
}

func (h Handlers) gameList(say text.Language, names []string) string {
	var titles []string
	for _, game := range h.Games.Quick(names...) {
		titles = append(titles, game.Info().Icon+"\u00a0"+say.Text(game.Info().Title))
	}
	return strings.Join(titles, ", ")
}

// suggestGames offers the games that are named so far with each other one added.
func (h Handlers) suggestGames(c *play.Call, written string) (items []chat.Item) {
	named, unknown := h.readGames(written)
	if unknown != "" {
		before, _, _ := strings.Cut(written, unknown)
		named, _ = h.readGames(before)
	}
	offer := func(names []string) {
		items = append(items, chat.Item{Value: strings.Join(names, ", "), Label: h.gameList(c.ToUser, names)})
	}
	if named != nil && unknown == "" {
		offer(named)
	}
	for _, game := range h.Games.Quick() {
		if !slices.Contains(named, game.Info().Name) {
			offer(append(slices.Clip(named), game.Info().Name))
		}
	}
	return items
}
