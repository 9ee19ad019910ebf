package frogscmd

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/frogs"
	"pondbot/engine/round"
)

// challenge is a hidden code for a round. Its task reads "4x6: 1 1 2 3", and its moves are guesses as drafts.
type challenge struct{}

const (
	roundGuesses = 12
	pickMove     = "p"
	guessMove    = "g"

	ruledOutMistake = "ruled_out"
	repeatMistake   = "repeat"
)

var roundSizes = map[round.Difficulty]frogs.Size{
	round.Easy:   {Pegs: 3, Colours: 5},
	round.Medium: frogs.Classic,
	round.Hard:   {Pegs: 5, Colours: 6},
}

func writeTask(size frogs.Size, code frogs.Code) string { return size.String() + ": " + code.String() }

// readTask trusts its text, which only writeTask makes.
func readTask(task string) (size frogs.Size, code frogs.Code) {
	board, secret, _ := strings.Cut(task, ": ")
	_, _ = fmt.Sscanf(board, "%dx%d", &size.Pegs, &size.Colours)
	_ = code.UnmarshalText([]byte(secret))
	return size, code
}

// Set repeats one colour at most, as codes with more repeats have few disguises.
func (challenge) Set(seed uint64, difficulty round.Difficulty) string {
	size, rng := roundSizes[difficulty], rand.New(rand.NewPCG(seed, 0))
	for {
		code := size.RandomCode(rng)
		if distinct := slices.Compact(slices.Sorted(slices.Values(code.Colours()))); len(distinct) >= size.Pegs-1 {
			return writeTask(size, code)
		}
	}
}

func (challenge) Read(c *play.Call, typed string) (string, error) {
	code, err := readCode(c, frogs.Classic, typed)
	return writeTask(frogs.Classic, code), err
}

func (challenge) Disguise(task string, rng *rand.Rand) string {
	size, code := readTask(task)
	for {
		recolour := rng.Perm(size.Colours)
		var colours []int
		for _, place := range rng.Perm(size.Pegs) {
			colours = append(colours, recolour[code.At(place)-1]+1)
		}
		if disguised, _ := size.NewCode(colours); disguised != code {
			return writeTask(size, disguised)
		}
	}
}

func replay(attempt round.Attempt) (frogs.Size, []frogs.Row) {
	size, code := readTask(attempt.Task)
	var rows []frogs.Row
	for _, move := range attempt.Moves {
		guess, _ := draft(move).code(size)
		rows = append(rows, frogs.Row{Guess: guess, Answer: frogs.Score(code, guess)})
	}
	return size, rows
}

func rowLines(rows []frogs.Row) string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = rowLine(i, row, "")
	}
	return text.Lines(lines...)
}

func (challenge) Board(c *play.Call, attempt round.Attempt, control func(string) string) chat.Message {
	size, rows := replay(attempt)
	played := rowLines(rows)
	switch {
	case attempt.Solved:
		return chat.Message{Text: text.Paragraphs(played, c.Say.Count("frogs.round_cracked", int64(len(rows))))}
	case attempt.Done:
		return chat.Message{Text: text.Paragraphs(played, c.Say.Text("frogs.out_of_guesses"))}
	case len(rows) == 0:
		played = c.Say.Text("frogs.i_hid_code", sizeArgs(size)...)
	}
	picked := draft(attempt.Draft)
	pick := func(d draft) string { return control(pickMove + string(d)) }
	return chat.Message{
		Text: text.Paragraphs(played, padStatus(c.Say, size, rows, picked, roundGuesses)),
		Rows: pad(c.Say, size, picked, pick, control(guessMove)),
	}
}

func (challenge) Play(c *play.Call, attempt *round.Attempt, move string) (*chat.Form, error) {
	if picked, picking := strings.CutPrefix(move, pickMove); picking {
		attempt.Draft = picked
		return nil, nil
	}
	size, rows := replay(*attempt)
	guess, complete := draft(attempt.Draft).code(size)
	if !complete {
		return nil, c.Refuse("frogs.draft_short")
	}
	if slices.Contains(attempt.Moves, attempt.Draft) {
		attempt.Note(round.Mistake{Kind: repeatMistake})
	} else if i, ruledOut := frogs.RuledOutBy(rows, guess); ruledOut && wasteful(size, rows, guess) {
		attempt.Note(round.Mistake{Kind: ruledOutMistake, Number: i + 1})
	}
	_, code := readTask(attempt.Task)
	attempt.Moves, attempt.Draft = append(attempt.Moves, attempt.Draft), ""
	attempt.Tries++
	attempt.Solved = guess == code
	attempt.Done = attempt.Solved || attempt.Tries == roundGuesses
	return nil, nil
}

// wasteful reports whether a guess leaves, on average, half as many codes again as one that
// fits would. Being ruled out is not enough: the best guess often cannot be the code.
func wasteful(size frogs.Size, rows []frogs.Row, guess frogs.Code) bool {
	fitting, _ := frogs.Example(size, rows) // the hidden code fits every row
	left := func(code frogs.Code) (squares int) {
		parts, _ := frogs.Split(size, rows, code)
		for _, part := range parts {
			squares += part.Codes * part.Codes
		}
		return squares
	}
	return 2*left(guess) >= 3*left(fitting)
}

// Reveal explains the code by cracking it.
func (challenge) Reveal(c *play.Call, task string) chat.Message {
	size, code := readTask(task)
	g := game{Size: size, Mode: botGuesses}
	_ = g.playAlone(code, g.think) // true answers always leave a code
	return chat.Message{Text: text.Lines(
		c.Say.Text("frogs.code_was", text.Str("code", code.String())), c.Say.Text("frogs.round_my_way"), guessingRows(c.Say, g),
	)}
}

func (challenge) Review(c *play.Call, attempt round.Attempt) chat.Message {
	size, rows := replay(attempt)
	_, code := readTask(attempt.Task)
	var message chat.Message
	if len(rows) > 0 {
		message, _ = review(c.Say, size, rows) // the hidden code fits every row
	}
	message.Text = text.Paragraphs(c.Say.Text("frogs.your_code", text.Str("code", marks(code))), message.Text)
	return message
}

func (challenge) ReviewEffort(task string) play.Effort {
	size, _ := readTask(task)
	return coachEffort(size)
}

func (challenge) Mistake(say text.Language, mistake round.Mistake) string {
	if mistake.Kind == repeatMistake {
		return say.Text("frogs.mistake_repeat")
	}
	return say.Text("frogs.mistake_ruled_out", text.Int("row", mistake.Number))
}
