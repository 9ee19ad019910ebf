package kurucmd

import (
	"fmt"
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
	"pondbot/engine/round"
)

var difficulties = []round.Difficulty{kuru.Easy: round.Easy, kuru.Medium: round.Medium, kuru.Hard: round.Hard}

// recipe is all that it takes to make a puzzle again. Controls carry it, so they never expire.
type recipe struct {
	doors      int
	difficulty kuru.Difficulty
	seed       uint64
}

var usual = recipe{doors: 5, difficulty: kuru.Medium}

const recipeFormat = "%d-%d-%d"

func (r recipe) String() string { return fmt.Sprintf(recipeFormat, r.doors, r.difficulty, r.seed) }

func (r recipe) puzzle() kuru.Puzzle { return kuru.Generate(r.doors, r.difficulty, r.seed) }

func readRecipe(c *play.Call, written string) (r recipe, err error) {
	_, err = fmt.Sscanf(written, recipeFormat, &r.doors, &r.difficulty, &r.seed)
	if err != nil || r.doors < kuru.MinGenerated || r.doors > namedAnimals || r.difficulty < kuru.Easy || r.difficulty > kuru.Hard {
		return r, c.Refuse("general.unknown")
	}
	return r, nil
}

func setPuzzle(c *play.Call) (chat.Reply, error) {
	r := recipe{doors: c.Int("doors", usual.doors), difficulty: usual.difficulty, seed: c.Seed()}
	if i := slices.Index(difficulties, round.Difficulty(c.Text("difficulty", ""))); i >= 0 {
		r.difficulty = kuru.Difficulty(i)
	}
	return c.Reply(story(c.Say, r))
}

func setAnother(c *play.Call) (chat.Reply, error) {
	r, err := readRecipe(c, c.Arg(0))
	if err != nil {
		return chat.Reply{}, err
	}
	r.seed = c.Seed()
	return c.Reply(story(c.Say, r))
}

// story is the puzzle for the whole channel. Everybody answers it in private.
func story(say text.Language, r recipe) chat.Message {
	t := tell(say, r.puzzle())
	return chat.Message{
		Text: text.Paragraphs(
			text.Lines(say.Text("kuru.story", text.Int("doors", r.doors)), t.cast()),
			t.statements(),
			say.Text("kuru.recipe", text.Str("seed", strconv.FormatUint(r.seed, 10)),
				text.Str("difficulty", say.Text("kuru.difficulty_"+string(difficulties[r.difficulty])))),
		),
		Rows: play.Rows(2,
			chat.Button{ID: play.ID(answerControl, r.String(), "", clearMove), Label: say.Text("kuru.button_answer"), Style: chat.Primary},
			chat.Button{ID: play.ID(answerControl, r.String(), "", typeMove), Label: say.Text("kuru.button_type")},
			chat.Button{ID: play.ID(copyControl, r.String()), Label: say.Text("kuru.button_copy")},
			chat.Button{ID: play.ID(whyControl, generated, r.String()), Label: say.Text("kuru.button_solution")},
		),
	}
}

func copyOut(c *play.Call) (chat.Reply, error) {
	r, err := readRecipe(c, c.Arg(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(chat.Message{Text: text.Lines(c.Say.Text("kuru.copied"), paste.Block(r.puzzle().String()))})
}

// answer makes one move on a player's own sheet. Its arguments are a recipe, the draft and the move.
func answer(c *play.Call) (chat.Reply, error) {
	r, err := readRecipe(c, c.Arg(0))
	if err != nil {
		return chat.Reply{}, err
	}
	t, move := tell(c.Say, r.puzzle()), c.Arg(2)
	s := readSheet(r.doors, c.Arg(1))
	if wantsForm(c, move) {
		return chat.Reply{Form: orderForm(tell(c.ToUser, t.Puzzle), c.Control)}, nil
	}
	handedIn, err := s.apply(c, move)
	if err != nil {
		return chat.Reply{}, err
	}
	if handedIn && len(t.Broken(s.order)) == 0 {
		return c.Reply(chat.Message{Text: t.mark(s.order), Rows: play.Rows(2,
			chat.Button{ID: play.ID(whyControl, generated, r.String()), Label: c.Say.Text("kuru.button_why")},
			chat.Button{ID: play.ID(newControl, r.String()), Label: c.Say.Text("kuru.button_new"), Style: chat.Primary},
		)})
	}
	message := s.draw(t, func(move string) string { return play.ID(sheetControl, r.String(), s.String(), move) })
	if handedIn {
		message.Text = text.Paragraphs(message.Text, t.mark(s.order))
	}
	return c.Reply(message)
}
