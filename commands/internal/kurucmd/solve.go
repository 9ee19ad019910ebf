package kurucmd

import (
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

const (
	// mostListed puzzles get a line of the reply and a place in its menu.
	mostListed = 25
	// mostWorded puzzles get a line in a file. Past that, the contest output speaks for them.
	mostWorded = 10_000
	// mostKept bytes hold any one puzzle that can be explained.
	mostKept = 2 << 20
)

// pasted keeps puzzles in the contest format until somebody asks why. One that is not kept is empty.
const pasted = play.Notes[[]string]("kuru")

var verdictKeys = [...]string{kuru.None: "kuru.verdict_none", kuru.One: "kuru.verdict_one", kuru.Several: "kuru.verdict_several"}

func solveOrAsk(c *play.Call) (chat.Reply, error) {
	if len(c.Options) > 0 {
		return solve(c)
	}
	return chat.Reply{Form: &chat.Form{ID: pasteControl, Title: c.ToUser.Text("kuru.menu"), Fields: []chat.Field{
		{Label: c.ToUser.Text("kuru.field_puzzle"), Placeholder: example, Multiline: true},
	}}}, nil
}

func solve(c *play.Call) (chat.Reply, error) {
	puzzles, effort, err := format.Read(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return report(c, puzzles, effort)
}

func solveExample(c *play.Call) (chat.Reply, error) {
	puzzles, err := format.ReadTyped(c, example)
	if err != nil {
		return chat.Reply{}, err
	}
	return report(c, puzzles, play.Light)
}

func report(c *play.Call, puzzles []kuru.Puzzle, effort play.Effort) (chat.Reply, error) {
	doors := 0
	for _, p := range puzzles {
		doors += p.Doors // a short text can have many
	}
	var message chat.Message
	var kept []string
	err := c.Work(max(effort, paste.Effort(doors), play.Medium), func() (err error) {
		kept = keepable(puzzles)
		message, err = verdicts(c.Say, puzzles, kept)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if slices.Max(kept) != "" {
		// With no room for the note, the verdicts are still worth having.
		if id, err := pasted.Keep(c, kept); err == nil {
			message.Rows = whyControls(c.Say, id, kept)
		}
	}
	return c.Reply(message)
}

func keepable(puzzles []kuru.Puzzle) []string {
	kept, size := make([]string, min(len(puzzles), mostListed)), 0
	for i := range kept {
		if puzzles[i].Doors > kuru.MaxExplained {
			continue
		}
		if written := puzzles[i].String(); size+len(written) <= mostKept {
			kept[i], size = written, size+len(written)
		}
	}
	return kept
}

func verdicts(say text.Language, puzzles []kuru.Puzzle, kept []string) (chat.Message, error) {
	var (
		message chat.Message
		output  strings.Builder
		lines   []string
		counts  [len(verdictKeys)]int64
	)
	for i, p := range puzzles {
		solution := p.Solve()
		counts[solution.Verdict]++
		output.WriteString(solution.String())
		output.WriteByte('\n')
		switch {
		case len(puzzles) == 1:
			message = soleVerdict(tell(say, p), solution)
		case len(puzzles) <= mostWorded:
			lines = append(lines, say.Text("kuru.verdict_of",
				text.Int("puzzle", i+1), text.Str("verdict", say.Text(verdictKeys[solution.Verdict]))))
		}
	}
	if len(puzzles) <= mostListed {
		message.Text = text.Lines(message.Text, text.Lines(lines...))
	} else {
		message.Text = say.Text("kuru.summary", text.Str("all", say.Number(int64(len(puzzles)))),
			text.Str("one", say.Number(counts[kuru.One])), text.Str("several", say.Number(counts[kuru.Several])),
			text.Str("none", say.Number(counts[kuru.None])))
		paste.AddLines(say, &message, "verdicts.txt", lines, chat.MaxText/2)
	}
	message.Text = text.Paragraphs(message.Text, unexplained(say, puzzles, kept), say.Text("paste.output"))
	return message, paste.AddOutput(say, &message, "kuru-out.txt", output.String())
}

func soleVerdict(t teller, solution kuru.Solution) chat.Message {
	message := chat.Message{Text: headline(t.say, solution.Verdict)}
	if solution.Verdict == kuru.One {
		message.Files = []chat.File{t.doorsPicture(solution.Order)}
		if t.names != nil {
			message.Text = text.Lines(message.Text, sentence(t.order(solution.Order))+".")
		}
	}
	return message
}

func headline(say text.Language, verdict kuru.Verdict) string {
	return "**" + sentence(say.Text(verdictKeys[verdict])) + ".**"
}

// unexplained says why some puzzles have no Why? button.
func unexplained(say text.Language, puzzles []kuru.Puzzle, kept []string) string {
	var large, dropped string
	for i, p := range puzzles {
		switch {
		case p.Doors > kuru.MaxExplained && large == "":
			large = say.Text("kuru.too_large", text.Str("limit", say.Number(kuru.MaxExplained)))
		case p.Doors <= kuru.MaxExplained && dropped == "" && (i >= len(kept) || kept[i] == ""):
			dropped = say.Text("kuru.not_kept")
		}
	}
	return text.Lines(large, dropped)
}

func whyControls(say text.Language, id string, kept []string) []chat.Row {
	const mostButtons = 5
	menu := &chat.Menu{ID: play.ID(whyControl, id), Placeholder: say.Text("kuru.pick_why")}
	var buttons []chat.Button
	for i, written := range kept {
		if written == "" {
			continue
		}
		number := strconv.Itoa(i + 1)
		label := say.Text("kuru.button_why")
		if len(kept) > 1 {
			label += " " + number
		}
		buttons = append(buttons, chat.Button{ID: play.ID(whyControl, id, number), Label: label, Style: chat.Primary})
		menu.Items = append(menu.Items, chat.Item{Value: number, Label: say.Text("kuru.puzzle", text.Str("puzzle", number))})
	}
	if len(buttons) > mostButtons {
		return []chat.Row{{Menu: menu}}
	}
	return play.Rows(3, buttons...)
}
