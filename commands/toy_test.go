package commands_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/fstest"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

// This file is a whole game: find the lily pad that the newt is under.

const toyWords = `
name = "Newt"
about = "Find the newt"
goal = "Find the newt in as few looks as you can."
where = "Where is the newt?"
further = "Not under {pad}: further."
nearer = "Not under {pad}: nearer."
found = "Found under {pad}!"
was = "It was under {pad}."
no_such_pad = "The pads are 1 to {pads}."
mistake = "looking under one pad twice"
`

const pads = 9

// pad is both the task and the move.
type pad int

func (p pad) String() string { return strconv.Itoa(int(p)) }

type hunt struct {
	Newt  pad
	Looks []pad
}

type newtPuzzle struct{}

var (
	toyInfo = puzzle.Info{
		Name: "newt", Title: "newt.name", Icon: "🦎", Start: "newt start", MostTries: 5, ScoredTries: 3,
	}
	toyRunner = puzzle.NewRunner[pad, hunt, pad](toyInfo, newtPuzzle{})
	toy       = puzzle.Game{
		Playable: toyRunner, About: "newt.about", Goal: "newt.goal",
		Rules: func(say text.Language) chat.Message { return toyInfo.Message(show.Text(say.Text("newt.goal"))) },
		Commands: []play.Command{{Path: "newt start", About: "newt.about", Run: func(c *play.Call) (chat.Reply, error) {
			return toyRunner.StartTask(c, toyRunner.Set(c.Rand.Uint64(), puzzle.Medium), puzzle.Solo)
		}}},
	}
)

func (newtPuzzle) Set(seed uint64, _ puzzle.Difficulty) pad { return pad(1 + seed%pads) }

func (p newtPuzzle) ReadTask(c *play.Request, typed string) (pad, error) {
	if task := p.RestoreTask(typed); task >= 1 && task <= pads {
		return task, nil
	}
	return 0, c.Refuse("newt.no_such_pad", text.Int("pads", pads))
}

func (newtPuzzle) RestoreTask(written string) pad {
	number, _ := strconv.Atoi(written)
	return pad(number)
}

func (newtPuzzle) Disguise(task pad, rng *rand.Rand) pad {
	return 1 + (task+pad(rng.IntN(pads-1)))%pads
}

func (newtPuzzle) Solution(c *play.Request, task pad) chat.Message {
	return toyInfo.Message(show.Text(c.Say.Text("newt.was", text.Int("pad", task))))
}

func (newtPuzzle) Begin(task pad) hunt { return hunt{Newt: task} }

func (newtPuzzle) Apply(t puzzle.Turn, h *hunt, look pad) (effect puzzle.Effect[pad], err error) {
	if look < 1 || look > pads {
		return effect, t.Malformed()
	}
	if slices.Contains(h.Looks, look) {
		effect.Mistakes = []puzzle.Mistake{{Kind: "again"}}
	}
	h.Looks = append(h.Looks, look)
	return effect, nil
}

func (newtPuzzle) Status(h hunt) puzzle.Status {
	return puzzle.Status{Tries: len(h.Looks), Turns: len(h.Looks), Solved: slices.Contains(h.Looks, h.Newt)}
}

func (h hunt) told(say text.Language) show.Part {
	var lines []string
	for _, look := range h.Looks {
		key := text.Key("newt.found")
		if look < h.Newt {
			key = "newt.further"
		} else if look > h.Newt {
			key = "newt.nearer"
		}
		lines = append(lines, say.Text(key, text.Int("pad", look)))
	}
	return show.Text(lines...)
}

func (newtPuzzle) Draw(v puzzle.View[hunt, pad]) chat.Message {
	var buttons []chat.Button
	for look := pad(1); look <= pads && !v.Over; look++ {
		buttons = append(buttons, v.Move(look.String(), look))
	}
	return toyInfo.Message(v.Heading(v.Say.Text("newt.where")), v.State.told(v.Say),
		show.Buttons(append(buttons, show.Only(v.Over, v.Review()), v.Rules())...))
}

func (p newtPuzzle) Review(c *play.Request, v puzzle.View[hunt, pad]) (chat.Message, error) {
	return show.Above(v.State.told(c.Say), p.Solution(c, v.State.Newt)), nil
}

func (newtPuzzle) Mistake(say text.Language, _ puzzle.Mistake) string {
	return say.Text("newt.mistake")
}

var addToyWords = sync.OnceFunc(func() {
	files := fstest.MapFS{}
	for _, say := range text.Languages {
		files["catalogue/newt."+string(say)+".toml"] = &fstest.MapFile{Data: []byte(toyWords)}
	}
	text.Add(files)
})

// addToy is all that a new game needs outside its own package: its catalogue files, and its line in the table.
func addToy(t *testing.T) {
	addToyWords()
	commands.AddGame(t, toy)
}

func TestANewGameGetsSoloPlayAndRounds(t *testing.T) {
	addToy(t)
	r := newRoom(t, unlimited)
	host, ann := r.moderator("host"), r.member("ann")
	if !slices.ContainsFunc(commands.Table(), func(c chat.Command) bool { return c.Name == "newt" }) {
		t.Error("/newt is not registered")
	}
	ann.picks(ann.types("help").says("/newt start"), "help", "newt").says("as few looks")

	ann.presses(ann.types("newt start").says("ann", "Where is the newt?"), "5").says("under 5")
	ann.types("game show").says("under 5")

	host.types("round start", "game:newt", "task:10").refuses("1 to 9")
	card := r.followUp(host.types("round start", "game:newt", "task:7", "variants:false")).says("Newt", "as few looks")
	board := ann.presses(ann.presses(card, "Play"), "5")
	board = ann.presses(board, "5").says("further")
	ann.presses(board, "7").says("Found under 7!")
	result := host.announces("round close").says("ann wins", "3 tries")
	ann.presses(result, "My review").says("Not under 5", "It was under 7.")
	ann.types("standings").says("ann")
}
