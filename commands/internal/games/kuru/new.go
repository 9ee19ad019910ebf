package kuru

import (
	"fmt"
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/engine/kuru"
)

var difficulties = []puzzle.Difficulty{kuru.Easy: puzzle.Easy, kuru.Medium: puzzle.Medium, kuru.Hard: puzzle.Hard}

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

func setPuzzle(c *play.Call) (chat.Reply, error) {
	difficulty := usualDifficulty
	if i := slices.Index(difficulties, puzzle.Difficulty(c.Text("difficulty", ""))); i >= 0 {
		difficulty = kuru.Difficulty(i)
	}
	return c.Reply(newPost(c, c.Int("doors", usualDoors), difficulty).draw(nil))
}

func setAnother(c *play.Call, like recipe) (chat.Reply, error) {
	doors, difficulty, _ := like.parts()
	return c.Reply(newPost(c, doors, difficulty).draw(nil))
}

func copyOut(c *play.Call, r recipe) (chat.Reply, error) {
	return c.Reply(info.Message(show.Text(c.Say.Text("kuru.copied")), show.Listing(strings.TrimSpace(r.puzzle().String())), show.Small(tell(c.Say, r.puzzle()).cast())))
}
