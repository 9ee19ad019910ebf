package kuru

import (
	"slices"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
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
const pasted = play.Pastes[[]string]("kuru")

var verdictKeys = [...]text.Key{
	kuru.None:    "kuru.verdict_none",
	kuru.One:     "kuru.verdict_one",
	kuru.Several: "kuru.verdict_several",
}

func solveOrAsk(c *play.Call) (chat.Reply, error) {
	if len(c.Options) > 0 {
		return solve(c)
	}
	if err := info.BarSolvers(c); err != nil {
		return chat.Reply{}, err
	}
	return format.Form(c, pasteControl.ID(play.None{}), "kuru.menu", "kuru.field_puzzle")
}

// solve reads one of the bot's own puzzles from its buttons, as its text is a story.
func solve(c *play.Call) (chat.Reply, error) {
	if err := info.BarSolvers(c); err != nil {
		return chat.Reply{}, err
	}
	for _, id := range c.Target.Controls {
		if s, isOwn := whyControl.Read(id); isOwn {
			if p, isPost := s.post(); isPost && p.Recipe.Valid() {
				return solvePost(c, p)
			}
		}
	}
	return format.Answer(c, report)
}

// solvePost keeps no paste, as anyone could show everyone the proof of that.
func solvePost(c *play.Call, p post) (chat.Reply, error) {
	puzzles, err := format.ReadTyped(c.Request, p.Recipe.puzzle().String())
	if err != nil {
		return chat.Reply{}, err
	}
	message, err := verdicts(c.Say, puzzles, &keeper{})
	if err != nil {
		return chat.Reply{}, err
	}
	button := show.Primary(whyControl.Button(c.Say.Text("game.button_why"), p.subject()))
	message.Blocks = append(message.Blocks, show.Buttons(button)...)
	return c.Reply(message)
}

func solveText(c *play.Call, written string) (chat.Reply, error) {
	puzzles, err := format.ReadTyped(c.Request, written)
	if err != nil {
		return chat.Reply{}, err
	}
	return report(c, puzzles, play.Light)
}

func report(c *play.Call, puzzles kuru.Batch, effort play.Effort) (chat.Reply, error) {
	var message chat.Message
	var kept keeper
	// A short text can have many doors.
	err := c.Work(max(effort, paste.Effort(puzzles.Doors()), play.Medium), func() (err error) {
		message, err = verdicts(c.Say, puzzles, &kept)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if kept.size > 0 {
		// With no room for the paste, the verdicts are still worth having.
		if id, ok := pasted.Keep(c, kept.written); ok {
			message.Blocks = append(message.Blocks, whyControls(c.Say, id, kept.written)...)
		}
	}
	return c.Reply(message)
}

// keeper gathers the puzzles that get a Why? button, and notes why others do not.
type keeper struct {
	written           []string
	size              int
	tooLarge, leftOut bool
}

func (k *keeper) offer(p kuru.Puzzle) {
	var written string
	if p.Doors <= kuru.MaxExplained && len(k.written) < mostListed {
		written = p.String()
		if k.size+len(written) > mostKept {
			written = ""
		}
	}
	if len(k.written) < mostListed {
		k.written = append(k.written, written)
		k.size += len(written)
	}
	k.tooLarge = k.tooLarge || p.Doors > kuru.MaxExplained
	k.leftOut = k.leftOut || (p.Doors <= kuru.MaxExplained && written == "")
}

func (k *keeper) excuses(say text.Language) string {
	var large, leftOut string
	if k.tooLarge {
		large = say.Text("kuru.too_large", text.Str("limit", say.Number(kuru.MaxExplained)))
	}
	if k.leftOut {
		leftOut = say.Text("kuru.not_kept")
	}
	return text.Lines(large, leftOut)
}

func verdicts(say text.Language, puzzles kuru.Batch, kept *keeper) (chat.Message, error) {
	var (
		summary show.Part
		output  strings.Builder
		lines   []string
		counts  [len(verdictKeys)]int64
	)
	for i, p := range puzzles.All() {
		kept.offer(p)
		solution := p.Solve()
		counts[solution.Verdict]++
		output.WriteString(solution.String())
		output.WriteByte('\n')
		switch {
		case puzzles.Len() == 1:
			summary = soleVerdict(tell(say, p), solution)
		case puzzles.Len() <= mostWorded:
			lines = append(lines, say.Text("kuru.verdict_of",
				text.Int("puzzle", i+1), text.Str("verdict", say.Text(verdictKeys[solution.Verdict]))))
		}
	}
	if puzzles.Len() > 1 {
		summary = info.Heading(say.Count("kuru.puzzles", int64(puzzles.Len())))
	}
	listed := show.Text(lines...)
	if puzzles.Len() > mostListed {
		totals := say.Text("kuru.summary",
			text.Str("one", say.Number(counts[kuru.One])),
			text.Str("several", say.Number(counts[kuru.Several])),
			text.Str("none", say.Number(counts[kuru.None])),
		)
		file := chat.File{Name: "verdicts.txt", Data: []byte(text.Lines(lines...) + "\n")}
		listed = slices.Concat(show.Text(totals), show.If(lines != nil, show.Files(file)))
	}
	contest, err := paste.Output("kuru-out.txt", output.String())
	return info.Message(summary, listed, show.Small(kept.excuses(say), say.Text("paste.output")), contest), err
}

func soleVerdict(t teller, solution kuru.Solution) show.Part {
	heading := info.Heading(headline(t.say, solution.Verdict))
	if solution.Verdict != kuru.One || t.names == nil {
		return heading
	}
	return append(heading, t.showOrder(t.faces(solution.Order))...)
}

func headline(say text.Language, verdict kuru.Verdict) string {
	return text.Sentence(say.Text(verdictKeys[verdict]))
}

func whyControls(say text.Language, id string, kept []string) show.Part {
	const mostButtons = 5
	menu := &chat.Menu{ID: whyMenuControl.ID(id), Placeholder: say.Text("kuru.pick_why")}
	var buttons []chat.Button
	for i, written := range kept {
		if written == "" {
			continue
		}
		number := strconv.Itoa(i + 1)
		label := say.Text("game.button_why")
		if len(kept) > 1 {
			label += " " + number
		}
		buttons = append(buttons, show.Primary(whyControl.Button(label, subject{id, number})))
		item := chat.Item{Value: number, Label: say.Text("kuru.puzzle", text.Str("puzzle", number))}
		menu.Items = append(menu.Items, item)
	}
	if len(buttons) > mostButtons {
		return show.Menu(menu)
	}
	return show.Buttons(buttons...)
}
