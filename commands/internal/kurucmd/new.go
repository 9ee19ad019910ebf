package kurucmd

import (
	"fmt"
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
	"pondbot/engine/round"
)

var difficulties = []round.Difficulty{kuru.Easy: round.Easy, kuru.Medium: round.Medium, kuru.Hard: round.Hard}

// recipe is all that it takes to make a puzzle again: doors, difficulty and seed. Controls carry it, so they never expire.
type recipe string

const (
	recipeFormat    = "%d-%d-%d"
	usualDoors      = 5
	usualDifficulty = kuru.Medium
)

func newRecipe(doors int, difficulty kuru.Difficulty, seed uint64) recipe {
	return recipe(fmt.Sprintf(recipeFormat, doors, difficulty, seed))
}

func (r recipe) parts() (doors int, difficulty kuru.Difficulty, seed uint64) {
	_, _ = fmt.Sscanf(string(r), recipeFormat, &doors, &difficulty, &seed) // Valid tells
	return doors, difficulty, seed
}

func (r recipe) Valid() bool {
	doors, difficulty, _ := r.parts()
	return newRecipe(r.parts()) == r && doors >= kuru.MinGenerated && doors <= namedAnimals && difficulty >= kuru.Easy && difficulty <= kuru.Hard
}

func (r recipe) puzzle() kuru.Puzzle { return kuru.Generate(r.parts()) }

func (r recipe) vault() vault { return vault{Task: task(r.puzzle()).String(), Recipe: r} }

func setPuzzle(c *play.Call) (chat.Reply, error) {
	difficulty := usualDifficulty
	if i := slices.Index(difficulties, round.Difficulty(c.Text("difficulty", ""))); i >= 0 {
		difficulty = kuru.Difficulty(i)
	}
	return c.Reply(story(c, c.Int("doors", usualDoors), difficulty))
}

func setAnother(c *play.Call, like recipe) (chat.Reply, error) {
	doors, difficulty, _ := like.parts()
	return c.Reply(story(c, doors, difficulty))
}

// story is a new puzzle for the whole channel. Everybody answers it in private.
func story(c *play.Call, doors int, difficulty kuru.Difficulty) chat.Message {
	say, seed := c.Say, c.Seed()
	r := newRecipe(doors, difficulty, seed.Number)
	t := tell(say, r.puzzle())
	return chat.Message{
		Text: text.Paragraphs(
			text.Lines(say.Text("kuru.story", text.Int("doors", doors)), t.cast()),
			t.statements(),
			say.Text("kuru.recipe", text.Str("seed", seed.Shown), text.Str("difficulty", say.Text(text.Variant("kuru.difficulty_", difficulties[difficulty])))),
		),
		Rows: play.Rows(2,
			play.Primary(answerControl.Button(say.Text("kuru.button_answer"), r)),
			typeControl.Button(say.Text("kuru.button_type"), r),
			copyControl.Button(say.Text("kuru.button_copy"), r),
			whyControl.Button(say.Text("kuru.button_solution"), subject{generated, string(r)}),
		),
	}
}

func copyOut(c *play.Call, r recipe) (chat.Reply, error) {
	return c.Reply(chat.Message{Text: text.Lines(c.Say.Text("kuru.copied"), paste.Block(r.puzzle().String()))})
}

// ownBoard is the caller's open board for a recipe, or else a new one.
func ownBoard(c *play.Call, r recipe) (puzzle.Board, error) {
	if b, found := runner.Latest(c); found && !b.Over && runner.State(b).Recipe == r {
		return b, nil
	}
	return runner.Open(c, r.vault(), puzzle.Solo)
}

func answer(c *play.Call, r recipe) (chat.Reply, error) {
	b, err := ownBoard(c, r)
	if err != nil {
		return chat.Reply{}, err
	}
	return runner.Reply(c, b)
}

// answerByTyping opens the form, and then takes it.
func answerByTyping(c *play.Call, r recipe) (chat.Reply, error) {
	if len(c.Values) == 0 {
		form := doorsPuzzle{}.Form(c.ToUser, r.vault(), "")
		form.ID = c.Control
		return chat.Reply{Form: &form}, nil
	}
	order, err := doorsPuzzle{}.ReadForm(c, r.vault(), "")
	if err != nil {
		return chat.Reply{}, err
	}
	b, err := ownBoard(c, r)
	if err != nil {
		return chat.Reply{}, err
	}
	return runner.Move(c, b, order)
}
