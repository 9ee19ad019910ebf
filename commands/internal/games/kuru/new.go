package kuru

import (
	"fmt"
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

var difficulties = []puzzle.Difficulty{
	kuru.Easy: puzzle.Easy, kuru.Medium: puzzle.Medium, kuru.Hard: puzzle.Hard,
	kuru.Expert: puzzle.Expert, kuru.Master: puzzle.Master, kuru.Legend: puzzle.Legend,
}

// recipe is all that it takes to make a puzzle again: doors, difficulty and seed.
// Controls carry it, so they never expire.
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
	if newRecipe(r.parts()) != r || difficulty < kuru.Easy || difficulty > kuru.Legend {
		return false
	}
	fewest, most := doorLimits(difficulty)
	return fewest <= doors && doors <= most
}

func doorLimits(difficulty kuru.Difficulty) (fewest, most int) {
	if difficulty >= kuru.Expert {
		return kuru.MinGraded, kuru.MaxGraded
	}
	return kuru.MinGenerated, namedAnimals
}

func (r recipe) puzzle() kuru.Puzzle { return kuru.Generate(r.parts()) }

func setPuzzle(c *play.Call) (chat.Reply, error) {
	difficulty := usualDifficulty
	if i := slices.Index(difficulties, puzzle.Difficulty(c.Text("difficulty", ""))); i >= 0 {
		difficulty = kuru.Difficulty(i)
	}
	doors := c.Int("doors", usualDoors)
	if difficulty >= kuru.Expert {
		doors = c.Int("doors", roundDoors[difficulty])
	}
	if fewest, most := doorLimits(difficulty); doors < fewest || doors > most {
		return chat.Reply{}, c.Refuse("kuru.graded_doors", text.Int("fewest", fewest), text.Int("most", most))
	}
	return c.Reply(newPost(c, doors, difficulty).draw(nil))
}

func setAnother(c *play.Call, like recipe) (chat.Reply, error) {
	doors, difficulty, _ := like.parts()
	return c.Reply(newPost(c, doors, difficulty).draw(nil))
}

func copyOut(c *play.Call, r recipe) (chat.Reply, error) {
	t := tell(c.Say, r.puzzle())
	caption := c.Say.Text("kuru.copied")
	if t.Extended() {
		caption = c.Say.Text("kuru.copied_extended")
	}
	return c.Reply(info.Message(show.Text(caption), show.Listing(strings.TrimSpace(t.String())), show.Small(t.cast())))
}
