package cardscmd

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
	"pondbot/engine/input"
	"pondbot/engine/round"
)

const (
	// A host's own deal stays short enough to work out on paper and to show whole.
	mostRoundCards, mostRoundMoves = mostShown / 2, 60
	revealLength, reviewLength     = 900, 1700
)

// challenge is "how does the deal stand after n moves?". A move is an answer that was handed in.
type challenge struct{}

func (challenge) Set(seed uint64, difficulty round.Difficulty) string {
	return writeTask(newTask(seed, difficulty).Deal)
}

func (challenge) Read(c *play.Call, typed string) (string, error) {
	deal, err := format.ReadTyped(c, typed)
	if err != nil {
		return "", err
	}
	if deal.Moves < 1 || deal.Moves > mostRoundMoves || max(len(deal.Hands[cards.A]), len(deal.Hands[cards.B])) > mostRoundCards {
		return "", c.Refuse("cards.round_size", text.Int("moves", mostRoundMoves), text.Int("cards", mostRoundCards),
			text.Str("example", paste.Block(example)))
	}
	return writeTask(deal), nil
}

func (challenge) Disguise(written string, rng *rand.Rand) string {
	return writeTask(readTask(written).Disguise(rng))
}

func (challenge) Board(c *play.Call, attempt round.Attempt, control func(move string) string) chat.Message {
	task := readTask(attempt.Task)
	t := tell(c.Say, task.Deal)
	message := chat.Message{Text: t.question(task)}
	if attempt.Tries > 0 {
		given := readPiles(attempt.Moves[attempt.Tries-1])
		message.Text = text.Paragraphs(message.Text, t.try(attempt.Tries, given)+"\n"+t.mark(task, given))
	}
	switch {
	case !attempt.Done:
		message.Text = text.Paragraphs(message.Text, c.Say.Text("cards.reminder"), c.Say.Count("paste.tries_left", int64(round.MaxTries-attempt.Tries)))
		message.Rows = play.Rows(1, chat.Button{ID: control("answer"), Label: c.Say.Text("cards.button_answer"), Style: chat.Primary})
	case !attempt.Solved:
		message.Text = text.Paragraphs(message.Text, c.Say.Text("paste.no_tries"))
	}
	return message
}

func (t teller) question(task task) string {
	return text.Lines(t.say.Count("cards.question", task.Moves), t.hands(task.Hands))
}

func (t teller) try(number int, given piles) string {
	return t.say.Text("paste.try", text.Int("number", number), text.Str("answer", t.plain(given.position())))
}

var pileKeys = [...]string{"cards.pile_a", "cards.pile_b", "cards.pile_table"}

// mark says that an answer is right, or which piles are not.
func (t teller) mark(task task, given piles) string {
	var wrong []string
	for i, pile := range pilesOf(task.answer) {
		if !slices.Equal(pile, given[i]) {
			wrong = append(wrong, t.say.Text(pileKeys[i]))
		}
	}
	if len(wrong) == 0 {
		return t.say.Text("paste.try_right")
	}
	return t.say.Text("cards.wrong", text.Str("piles", t.say.List(wrong)))
}

func (challenge) Play(c *play.Call, attempt *round.Attempt, _ string) (*chat.Form, error) {
	task := readTask(attempt.Task)
	if len(c.Values) == 0 {
		return answerForm(c, task), nil
	}
	given, err := readAnswer(c, task)
	if err != nil {
		return nil, err
	}
	if slices.Contains(attempt.Moves, given.String()) {
		return nil, c.Refuse("paste.tried_before")
	}
	attempt.Moves = append(attempt.Moves, given.String())
	attempt.Tries++
	if attempt.Solved = given.equal(pilesOf(task.answer)); !attempt.Solved {
		attempt.Note(task.slip(given))
	}
	attempt.Done = attempt.Solved || attempt.Tries == round.MaxTries
	return nil, nil
}

// answerForm repeats the deal, as on a phone the form hides the board.
func answerForm(c *play.Call, task task) *chat.Form {
	t := tell(c.ToUser, task.Deal)
	started := func(hand cards.Pile) string {
		return text.Clip(t.say.Text("cards.started_with", text.Str("cards", t.pile(hand))), 100)
	}
	return &chat.Form{ID: c.Control, Title: t.say.Count("cards.form_answer", task.Moves), Fields: []chat.Field{
		{Label: t.say.Text("cards.field_hand", text.Str("player", cards.A.String())), Placeholder: started(task.Hands[cards.A])},
		{Label: t.say.Text("cards.field_hand", text.Str("player", cards.B.String())), Placeholder: started(task.Hands[cards.B])},
		{Label: t.say.Text("cards.field_table"), Placeholder: t.say.Text("cards.how_to_type")},
	}}
}

func readAnswer(c *play.Call, task task) (given piles, err error) {
	singleDigits := slices.Max(slices.Concat(task.Hands[:]...)) <= 9
	for i := range given {
		typed := strings.TrimSpace(c.Value(i))
		// The contest writes the winner's letter for an empty hand.
		isWinner := i < len(task.Hands) && !task.Faces && strings.EqualFold(typed, cards.Player(i).String())
		if isWinner || typed == "-" || strings.EqualFold(typed, c.ToUser.Text("cards.empty")) {
			continue
		}
		if singleDigits && strings.Trim(typed, "0123456789") == "" {
			typed = strings.Join(strings.Split(typed, ""), " ")
		}
		given[i], err = cards.ParsePile(typed)
		if refusal, ok := errors.AsType[*input.Error](err); ok {
			return given, c.Refuse("cards.unreadable_pile", text.Str("pile", c.ToUser.Text(pileKeys[i])), text.Str("cause", paste.Cause(c.ToUser, refusal)))
		}
		if len(given[i]) > mostShown {
			return given, c.Refuse("cards.too_many_typed")
		}
	}
	return given, nil
}

func (challenge) Reveal(c *play.Call, written string) chat.Message {
	task := readTask(written)
	return tell(c.Say, task.Deal).reveal(chat.Message{}, task, revealLength)
}

func (ch challenge) Review(c *play.Call, attempt round.Attempt) chat.Message {
	task := readTask(attempt.Task)
	t := tell(c.Say, task.Deal)
	var tries []string
	for i, move := range attempt.Moves {
		given := readPiles(move)
		result := t.mark(task, given)
		if !given.equal(pilesOf(task.answer)) {
			result += " " + c.Say.Text("cards.likely", text.Str("mistake", ch.Mistake(c.Say, task.slip(given))))
		}
		tries = append(tries, t.try(i+1, given), result)
	}
	var message chat.Message
	paste.AddLines(c.Say, &message, "tries.txt", tries, reviewLength/2)
	return t.reveal(message, task, reviewLength)
}

// reveal adds the deal, the answer and every move, within about limit characters.
func (t teller) reveal(message chat.Message, task task, limit int) chat.Message {
	message.Text = text.Paragraphs(message.Text, t.question(task), text.Lines(t.say.Text("cards.revealed"), t.position(task.answer)))
	var lines []string
	for i, move := range task.moves {
		lines = append(lines, t.say.Text("cards.numbered_move", text.Int("number", i+1), text.Str("move", t.move(move))))
	}
	paste.AddLines(t.say, &message, "moves.txt", lines, limit)
	return message
}

func (challenge) Mistake(say text.Language, mistake round.Mistake) string {
	return say.Text("cards.mistake_" + mistake.Kind)
}

func (challenge) ReviewEffort(string) play.Effort { return play.Medium }
