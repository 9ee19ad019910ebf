package kurucmd

import (
	"math/rand/v2"
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
	"pondbot/engine/round"
)

const (
	// mostOnBoard statements fit on a player's board, and cover every puzzle of /kuru new.
	mostOnBoard  = 25
	revealLength = 1000
)

var roundDoors = [...]int{kuru.Easy: 5, kuru.Medium: 6, kuru.Hard: 8}

// challenge is "find the order". A task is a contest input on one line, and a move is a sheet that was handed in.
type challenge struct{}

func writeTask(p kuru.Puzzle) string { return strings.Join(strings.Fields(p.String()), " ") }

func readTask(task string) kuru.Puzzle {
	puzzles, err := kuru.Parse(strings.NewReader(task))
	if err != nil {
		panic(err) // only writeTask makes tasks
	}
	return puzzles[0]
}

func (challenge) Set(seed uint64, difficulty round.Difficulty) string {
	level := kuru.Difficulty(slices.Index(difficulties, difficulty))
	return writeTask(kuru.Generate(roundDoors[level], level, seed))
}

func (challenge) Read(c *play.Call, typed string) (string, error) {
	puzzles, err := format.ReadTyped(c, typed)
	if err != nil {
		return "", err
	}
	p := puzzles[0]
	if len(puzzles) > 1 || p.Doors < 2 || p.Doors > namedAnimals || len(p.Statements) > mostOnBoard {
		return "", c.Refuse("kuru.round_size", text.Int("doors", namedAnimals), text.Int("statements", mostOnBoard))
	}
	if verdict := p.Solve().Verdict; verdict != kuru.One {
		return "", c.Refuse("kuru.round_needs_one", text.Str("verdict", c.ToUser.Text(verdictKeys[verdict])))
	}
	return writeTask(p), nil
}

func (challenge) Disguise(task string, rng *rand.Rand) string {
	return writeTask(readTask(task).Disguise(rng))
}

func (challenge) Board(c *play.Call, attempt round.Attempt, control func(move string) string) chat.Message {
	t := tell(c.Say, readTask(attempt.Task))
	s := readSheet(t.Doors, attempt.Draft)
	message := s.draw(t, control)
	if len(t.Statements) <= fewStatements {
		message.Text = text.Paragraphs(t.cast(), message.Text)
	}
	if attempt.Tries > 0 && slices.Equal(handedIn(t, attempt)[attempt.Tries-1], s.order) {
		message.Text = text.Paragraphs(message.Text, t.mark(s.order))
	}
	switch {
	case attempt.Solved:
		return chat.Message{Text: text.Paragraphs(t.statements(), t.mark(s.order))}
	case attempt.Done:
		return chat.Message{Text: text.Paragraphs(message.Text, c.Say.Text("paste.no_tries"))}
	}
	message.Text = text.Paragraphs(message.Text, c.Say.Count("paste.tries_left", int64(round.MaxTries-attempt.Tries)))
	return message
}

func handedIn(t teller, attempt round.Attempt) (orders []kuru.Order) {
	for _, move := range attempt.Moves {
		orders = append(orders, readSheet(t.Doors, move).order)
	}
	return orders
}

func (challenge) Play(c *play.Call, attempt *round.Attempt, move string) (*chat.Form, error) {
	t := tell(c.ToUser, readTask(attempt.Task))
	if wantsForm(c, move) {
		return orderForm(t, c.Control), nil
	}
	s := readSheet(t.Doors, attempt.Draft)
	finished, err := s.apply(c, move)
	if err != nil {
		return nil, err
	}
	if finished && slices.ContainsFunc(handedIn(t, *attempt), func(o kuru.Order) bool { return slices.Equal(o, s.order) }) {
		return nil, c.Refuse("paste.tried_before")
	}
	attempt.Draft = s.String()
	if finished {
		broken := t.Broken(s.order)
		for _, number := range broken {
			attempt.Note(round.Mistake{Kind: "statement", Number: number})
		}
		attempt.Moves = append(attempt.Moves, attempt.Draft)
		attempt.Tries++
		attempt.Solved = len(broken) == 0
		attempt.Done = attempt.Solved || attempt.Tries == round.MaxTries
	}
	return nil, nil
}

func (challenge) Reveal(c *play.Call, task string) chat.Message {
	t := tell(c.Say, readTask(task))
	return t.reveal(chat.Message{}, revealLength)
}

func (challenge) Review(c *play.Call, attempt round.Attempt) chat.Message {
	t := tell(c.Say, readTask(attempt.Task))
	var tries []string
	for i, order := range handedIn(t, attempt) {
		result := c.Say.Text("paste.try_right")
		if broken := t.Broken(order); len(broken) > 0 {
			result = t.breaks(broken)
		}
		tries = append(tries, c.Say.Text("paste.try", text.Int("number", i+1), text.Str("answer", t.order(order))), result)
	}
	var message chat.Message
	paste.AddLines(c.Say, &message, "tries.txt", tries, pageLength/3)
	return t.reveal(message, pageLength)
}

// reveal adds the statements, the order and the steps, within about limit characters.
func (t teller) reveal(message chat.Message, limit int) chat.Message {
	e, err := t.Explain()
	if err != nil {
		panic(err) // a task has few doors
	}
	steps := t.proof(e)
	if len(t.Statements) <= fewStatements {
		message.Text = text.Paragraphs(message.Text, t.statements())
	} else {
		var quotes []string
		for i := range t.Statements {
			quotes = append(quotes, t.quote(i+1))
		}
		steps = append(quotes, steps...)
	}
	message.Text = text.Paragraphs(message.Text, t.say.Text("kuru.revealed", text.Str("order", t.order(e.Order))))
	paste.AddLines(t.say, &message, "why.txt", steps, limit)
	return message
}

func (challenge) Mistake(say text.Language, mistake round.Mistake) string {
	return say.Text("kuru.mistake", text.Int("number", mistake.Number))
}

func (challenge) ReviewEffort(string) play.Effort { return play.Medium }
