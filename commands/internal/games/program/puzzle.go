package program

import (
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
)

type filePuzzle struct {
	info puzzle.Info
	problem
}

type state struct {
	Task  task  `json:"task"`
	Tries []try `json:"tries,omitempty"`
}

// try is what is kept of an output.
type try struct {
	// Digest is the same for outputs that differ only in how they were saved.
	Digest string `json:"digest"`
	// Wrong is nil for the right output.
	Wrong *finding `json:"wrong,omitempty"`
}

// submission has nothing that a control could carry, so only the form can make one.
type submission struct{ checked *try }

type view = puzzle.View[state, submission]

func (filePuzzle) Begin(t task) state { return state{Task: t} }

func (s state) solved() bool { return len(s.Tries) > 0 && s.Tries[len(s.Tries)-1].Wrong == nil }

func (filePuzzle) Status(s state) puzzle.Status {
	return puzzle.Status{Tries: len(s.Tries), Turns: len(s.Tries), Solved: s.solved()}
}

func (filePuzzle) Apply(turn puzzle.Turn, s *state, sent submission) (effect puzzle.Effect[submission], err error) {
	if sent.checked == nil {
		return effect, turn.Malformed()
	}
	t := *sent.checked
	say := turn.ToUser
	sameOutput := func(earlier try) bool { return earlier.Digest == t.Digest }
	if i := slices.IndexFunc(s.Tries, sameOutput); i >= 0 && t.Wrong != nil {
		return effect, play.Refusal(say.Text("program.same_again", text.Int("try", i+1)), t.Wrong.explain(say))
	}
	s.Tries = append(s.Tries, t)
	if t.Wrong != nil {
		effect.Mistakes = []puzzle.Mistake{t.Wrong.mistake()}
	}
	return effect, nil
}

func (p filePuzzle) Draw(v view) chat.Message {
	say := v.Say
	tries := v.State.Tries
	var latest show.Part
	if len(tries) > 0 && !v.State.solved() {
		latest = show.Text("❌ " + tries[len(tries)-1].Wrong.explain(say))
	}
	if v.Over {
		heading := say.Text("program.not_solved")
		if v.State.solved() {
			heading = say.Text("program.solved", text.Str("tries", p.info.Tries(say, len(tries))))
		}
		return p.info.Message(v.Heading(heading), latest, show.Buttons(v.Review(), v.Rules()))
	}
	in, _ := p.names()
	return p.info.Message(
		v.Heading(say.Text("game.try", text.Int("try", len(tries)+1), text.Int("tries", v.MostTries))),
		latest,
		show.If(latest != nil, show.Divider()),
		show.Text(say.Text("program.instructions")),
		show.Files(chat.File{Name: in, Data: []byte(p.inputOf(v.State.Task).String())}),
		show.Buttons(show.Primary(v.Asking(say.Text("program.button_send"), submission{})), v.Rules()),
	)
}

func (p filePuzzle) Solution(c *play.Request, t task) chat.Message {
	return p.info.Message(p.info.Heading(c.Say.Text(p.info.Title)), p.answer(c.Say, t))
}

// answer has both files, for trying a program on afterwards, and the start of the output.
func (p filePuzzle) answer(say text.Language, t task) show.Part {
	const (
		mostLines  = 3
		lineLength = 30
	)
	file := p.inputOf(t)
	answer := file.Answer()
	var start []string
	for line := range strings.Lines(answer) {
		start = append(start, text.Clip(strings.TrimSpace(line), lineLength))
		if len(start) == mostLines {
			break
		}
	}
	in, out := p.names()
	return slices.Concat(show.Text(say.Text("program.right_output")), show.Listing(start...),
		show.Files(chat.File{Name: in, Data: []byte(file.String())}, chat.File{Name: out, Data: []byte(answer)}))
}

func (p filePuzzle) Review(c *play.Request, v view) (message chat.Message, err error) {
	var lines []string
	for i, t := range v.State.Tries {
		verdict := "✅"
		if t.Wrong != nil {
			verdict = text.Join(" ", "❌", t.Wrong.where(v.Say), p.Mistake(v.Say, t.Wrong.mistake()))
		}
		lines = append(lines, strconv.Itoa(i+1)+") "+verdict)
	}
	err = c.Work(play.Medium, func() error {
		heading := p.info.Heading(v.Say.Text(p.info.Title))
		message = p.info.Message(heading, show.Small(lines...), show.Divider(), p.answer(v.Say, v.State.Task))
		return nil
	})
	return message, err
}
