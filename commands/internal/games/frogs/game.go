package frogs

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
)

// mode says who guesses.
type mode string

const (
	botGuesses mode = "bot"
	solo       mode = "solo"
	together   mode = "together"
	slippery   mode = "slippery"
	duel       mode = "duel"
)

// game holds the bot's guesses as well as the player's answers, so it shows the
// same board after a release that guesses differently.
type game struct {
	Size  frogs.Size `json:"size"`
	Mode  mode       `json:"mode"`
	Turns []turn     `json:"turns,omitempty"`
	// Code is the bot's secret, or the player's once they reveal it.
	Code frogs.Code `json:"code,omitzero"`

	// Targets has, in a duel, the code that each player must crack.
	Targets []frogs.Code `json:"targets,omitempty"`

	// Seed varies the bot's guesses, and Pending is the one that awaits its answer.
	Seed    uint64 `json:"seed,omitempty"`
	Pending turn   `json:"pending,omitzero"`

	Hints hints `json:"hints,omitzero"`
	// Merit is set when people have cracked a code that stayed the same.
	Merit *frogs.Merit `json:"merit,omitempty"`
}

type turn struct {
	frogs.Row
	// Left is how many codes the bot had to choose from after its guess was answered.
	Left int `json:"left,omitempty"`
	// Off is how many answers, at least, were then known to be wrong. If it is 1, Left counts the
	// codes that break one row. Earlier releases stopped at a wrong answer, with 0 in both.
	Off int `json:"off,omitempty"`
	// Within is the guarantee that came with the bot's guess, or 0.
	Within int `json:"within,omitempty"`
	// By is the index of the player who guessed.
	By int `json:"by,omitempty"`
}

func (g game) rows() []frogs.Row {
	rows := make([]frogs.Row, len(g.Turns), len(g.Turns)+1)
	for i, t := range g.Turns {
		rows[i] = t.Row
	}
	return rows
}

func (g game) last() turn {
	if len(g.Turns) == 0 {
		return turn{}
	}
	return g.Turns[len(g.Turns)-1]
}

// stuck reports that the player's answers leave the bot no guess.
func (g game) stuck() bool { return g.Mode == botGuesses && len(g.Turns) > 0 && g.last().Left == 0 }

// miscounted reports that no code fits all of the player's answers.
func (g game) miscounted() bool { return g.stuck() || g.last().Off > 0 }

// cracked is false after a win that the bot took for a miscount, and so guessed on.
func (g game) cracked() bool {
	return g.last().Answer == g.Size.Win() && !g.stuck() && g.Pending.Guess.IsZero()
}

// moveEffort is the cost of a guess, a count or a split.
func moveEffort(size frogs.Size) play.Effort {
	const mostCodesOfMediumBoard = 100_000
	switch {
	case !size.Heavy():
		return play.Light
	case size.Codes() <= mostCodesOfMediumBoard:
		return play.Medium
	}
	return play.Heavy
}

// coachEffort is the cost of a best guess, a guess after a miscount, or a review.
func coachEffort(size frogs.Size) play.Effort {
	if size.Codes() <= frogs.Classic.Codes() {
		return play.Medium
	}
	return play.Heavy
}

func chosenSize(c *play.Call) frogs.Size {
	return frogs.Size{Pegs: c.Int("pegs", frogs.Classic.Pegs), Colours: c.Int("colours", frogs.Classic.Colours)}
}

// setup is a kind of game to start.
type setup struct {
	frogs.Size
	Mode mode
}

func (s setup) Valid() bool {
	return s.Validate() == nil && slices.Contains([]mode{botGuesses, solo, together, slippery}, s.Mode)
}

func start(c *play.Call, s setup) (chat.Reply, error) {
	g := game{Size: s.Size, Mode: s.Mode}
	policy := puzzle.Solo
	if s.Mode == together {
		policy = puzzle.Together
	}
	if s.Mode != botGuesses {
		g.Code = s.RandomCode(c.Rand)
		return runner.Start(c, g, policy)
	}
	if err := info.BarSolvers(c); err != nil {
		return chat.Reply{}, err
	}
	g.Seed = c.Rand.Uint64()
	if err := c.Work(moveEffort(s.Size), g.think); err != nil {
		return chat.Reply{}, err
	}
	return runner.Start(c, g, policy)
}

func startButton(label string, size frogs.Size, m mode) chat.Button {
	return show.Primary(startControl.Button(label, setup{size, m}))
}

func rules(say text.Language) chat.Message {
	code, _ := frogs.Classic.NewCode([]int{1, 2, 3, 4})
	guess, _ := frogs.Classic.NewCode([]int{1, 3, 2, 3})
	return info.Message(
		info.Heading(say.Text("frogs.name")), show.Text(say.Text("frogs.rules")), show.Divider(),
		show.Text(say.Text("frogs.rules_example", text.Str("code", pegs(code)),
			text.Str("row", rowLine(frogs.Classic, frogs.Row{Guess: guess, Answer: frogs.Score(code, guess)})))),
		show.Buttons(
			startButton(say.Text("frogs.button_crack"), frogs.Classic, solo),
			startButton(say.Text("frogs.button_hide"), frogs.Classic, botGuesses),
		),
		show.Small(say.Text("frogs.rules_commands")),
	)
}
