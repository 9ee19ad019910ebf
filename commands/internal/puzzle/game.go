package puzzle

import (
	"math/rand/v2"
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// Game is one line of the command table.
type Game struct {
	Playable
	// About describes /NAME, and Goal tells a round's players in a line what to do.
	About, Goal text.Key
	Commands    []play.Command
	Controls    []play.ControlRoute
	// Rules teaches the game in private, with a worked example and a button to try it.
	Rules func(text.Language) chat.Message
	// Edits are the game's own kinds of job, if it has any.
	Edits map[scheduler.Kind]scheduler.Editor
}

// RulesView is the Rules as a subject of their own.
func (g Game) RulesView(say text.Language) chat.Message {
	rules := g.Rules(say)
	rules.Subject = play.RulesSubject.Named(g.Info().Name)
	return rules
}

// Playable is a Runner as the commands that span all games see it. Tasks are in their written form.
type Playable interface {
	Info() Info
	Set(seed uint64, difficulty Difficulty) string
	// Instructive reports whether a task tests what its game is about. One that the bot draws itself must.
	Instructive(task string) bool
	ReadTask(c *play.Call, typed string) (string, error)
	// Rewrite restores a task and writes it again, which must change nothing.
	Rewrite(task string) string
	Solution(c *play.Call, task string) chat.Message
	Mistake(say text.Language, mistake Mistake) string
	// Ideas is empty unless the puzzle is a Teacher. Teach and IdeaName take one of those.
	Ideas(task string) []Idea
	Teach(say text.Language, idea Idea) show.Part
	IdeaName(say text.Language, idea Idea) string

	// StartTask begins the caller's game on a task.
	StartTask(c *play.Call, task string, policy Policy, guests ...chat.Member) (chat.Reply, error)
	// NewAttempt is a member's board, not yet stored, for a contest's task.
	NewAttempt(member chat.Member, policy Policy, id string, attempt Attempt) Board
	// Disguise returns an equally hard version of a task. A small task has only a few.
	Disguise(task string, rng *rand.Rand) string
	// BotTries is how the bot does on a task.
	BotTries(task string) int
	// Draw shows a board as it stands.
	Draw(c *play.Call, b Board) chat.Message
	// DrawBare leaves out the controls and what the policy adds, for somebody else to look at.
	DrawBare(c *play.Call, b Board) chat.Message
	// Review goes through a game that is over.
	Review(c *play.Call, b Board) (chat.Message, error)
	// Trains reports whether the puzzle is a Teacher and a Corrector. Only then may Correct be called.
	Trains() bool
	Correct(say text.Language, b Board) show.Part
	// Grid shows how an attempt went, and spoils nothing.
	Grid(b Board) string

	press(c *play.Call, b Board, action action, move string) (chat.Reply, error)
	status(b Board) Status
}

// Info is what there is to say about a puzzle apart from its play.
type Info struct {
	// Name is the game's command, and is stored.
	Name  string
	Title text.Key
	// Icon is an emoji, and Start the command that begins a game.
	Icon, Start string
	Colour      chat.Colour
	// MostTries ends a game, and ScoredTries one that is Scored.
	MostTries, ScoredTries int
	// TriesAreGuesses changes what a table calls them.
	TriesAreGuesses bool
	// Secret boards are for their player's eyes, and /game stop leaves them alone.
	Secret bool
	// Homework is for rounds only: it is left out of nights and dailies.
	Homework bool
	// Programming has no commands of its own, and is solved by a pupil's program.
	Programming bool
	// HelpedBy names another game, if that is the one whose solvers would help with this.
	HelpedBy string
}

// Heading is the game's icon and some words.
func (i Info) Heading(words string) show.Part { return show.Heading(i.Icon + " " + words) }

// Tries words a number of them, as "3 guesses" or "1 try".
func (i Info) Tries(say text.Language, tries int) string {
	if i.TriesAreGuesses {
		return say.Count("round.guesses", int64(tries))
	}
	return say.Count("round.tries", int64(tries))
}

// Message is some parts in the game's colour.
func (i Info) Message(parts ...show.Part) chat.Message { return show.Message(i.Colour, parts...) }

// RulesControl shows the Rules of the game that it names.
var RulesControl = play.Control[string]{Name: "help", Placement: chat.Private}

// RulesButton is under every board.
func (i Info) RulesButton(say text.Language) chat.Button {
	return RulesControl.Button(say.Text("game.button_rules"), i.Name)
}

// Games is the command table's games, in order.
type Games []Game

// Named finds a game.
func (games Games) Named(name string) (Game, bool) {
	for _, game := range games {
		if game.Info().Name == name {
			return game, true
		}
	}
	return Game{}, false
}

// Quick lists those that suit a night or a daily: all of them, or if any are named those.
func (games Games) Quick(names ...string) Games {
	return slices.DeleteFunc(slices.Clone(games), func(g Game) bool {
		return g.Info().Homework || (len(names) > 0 && !slices.Contains(names, g.Info().Name))
	})
}

// ByHand leaves out the games that take a program.
func (games Games) ByHand() Games {
	return slices.DeleteFunc(slices.Clone(games), func(g Game) bool { return g.Info().Programming })
}

// Choices offers the games as an option's values.
func (games Games) Choices() (choices []play.Choice) {
	for _, game := range games {
		choices = append(choices, play.Choice{Value: game.Info().Name, Name: game.Info().Title})
	}
	return choices
}

// Routes returns the games' own lines of the command table, and the controls that all boards share.
func (games Games) Routes() play.Routes {
	routes := play.Routes{Controls: games.controls()}
	for _, game := range games {
		// A game's second puzzle starts from the first one's command.
		if game.Info().HelpedBy == "" {
			routes.Groups = append(routes.Groups, play.Group{Name: game.Info().Name, About: game.About})
		}
		routes.Commands = append(routes.Commands, game.Commands...)
		routes.Controls = append(routes.Controls, game.Controls...)
	}
	return routes
}

// Label is the game's icon and title.
func (i Info) Label(say text.Language) string { return i.Icon + " " + say.Text(i.Title) }
