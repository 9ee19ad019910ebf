package commands_test

import (
	"context"
	"io"
	"slices"
	"strings"
	"testing"

	"pondbot/commands/chat"
)

const (
	smallKuru     = "3 2\n1 2 3\n1 3 1"
	smallDeal     = "2\n5 6 7 0\n8 9 5 0"
	smallDealsEnd = "6 7\n9 5\n5 8"
)

func TestAPasteFormTakesAFile(t *testing.T) {
	for command, paste := range map[string]struct{ input, want string }{
		"kuru solve": {smallKuru, "2 3 1"},
		"cards play": {smallDeal, smallDealsEnd},
	} {
		ann := typist(t)
		form := ann.types(command).Form
		i := slices.IndexFunc(form.Fields, func(f chat.Field) bool { return f.Upload != "" })
		if i < 0 || slices.ContainsFunc(form.Fields, func(f chat.Field) bool { return !f.Optional }) {
			t.Fatalf("/%s: want text or a file, got %+v", command, form.Fields)
		}
		ann.clicks(seen{}, form.ID, paste.input).says(paste.want)

		ann.Options = []chat.Option{{Name: form.Fields[i].Upload, File: chat.Attachment{
			Name: "input.txt", Size: int64(len(paste.input)),
			Open: func(context.Context) (io.ReadCloser, error) {
				return io.NopCloser(strings.NewReader(paste.input)), nil
			},
		}}}
		ann.clicks(seen{}, form.ID, "").says(paste.want)
		ann.clicks(seen{}, form.ID, paste.input).refuses("both text and a file")
	}
}

// usesMenu picks an entry in the menu of one of the bot's own messages.
func (p person) usesMenu(entry string, on seen) seen {
	p.t.Helper()
	p.Target.Text = on.Plain().Text
	for _, control := range choices(on) {
		p.Target.Controls = append(p.Target.Controls, control.id)
	}
	reply := p.types(entry)
	if reply.Outcome != chat.Answered || reply.Placement != chat.Private {
		p.t.Errorf("want a private answer, got:\n%s", reply.Plain().Text)
	}
	return reply
}

// listing is a message's first text in a fixed-width font.
func (s seen) listing() string {
	s.t.Helper()
	i := slices.IndexFunc(s.Blocks, func(b chat.Block) bool { return b.Kind == chat.Listing })
	if i < 0 {
		s.t.Fatalf("no listing in:\n%s", s.Plain().Text)
	}
	return chat.Bare(s.Blocks[i].Spans)
}

func TestTheMessageMenuSolvesTheBotsOwnPostsInPrivate(t *testing.T) {
	ann := typist(t)
	post := ann.types("kuru new", "seed:vault")
	pasted := ann.types("kuru solve", "puzzle:"+ann.presses(post, "Copy").listing())
	ann.usesMenu("Solve Kuru puzzle", post).says(pasted.listing())

	deal := ann.types("cards deal", "seed:vault")
	played := ann.usesMenu("Play out cards", deal)
	heading, _, _ := strings.Cut(played.Plain().Text, "\n")
	ann.presses(deal, "Reveal").says(heading)
}

func TestChatAroundAnInputIsNotPartOfIt(t *testing.T) {
	ann := typist(t)
	for _, c := range []struct{ command, option, want string }{
		{"cards play", "deal:2\nA: 5 6 7\nB: 8 9 5", smallDealsEnd},
		{"kuru solve", "puzzle:```\n" + smallKuru + "\n```\nany ideas?", "2 3 1"},
		{"kuru solve", "puzzle:> 3 2\n> 1 2 3\n> 1 3 1", "2 3 1"},
		{"kuru solve", "puzzle:3 2 # doors, statements\n1 2 3\n1 3 1", "2 3 1"},
		{"kuru solve", `puzzle:3 2\n1 2 3\n1 3 1`, "2 3 1"},
		{"stones analyse", "position:3\u200e 8", "`3 8`"},
		{"stones analyse", "position:３ ８", "`3 8`"},
		{"stones analyse", "position:HRA.IN 2 5 6", "loses"},
		{"frogs watch", "code:2-4-6-1", "🟠2🟢4🟣6🔴1"},
	} {
		if reply := ann.types(c.command, c.option).says(c.want); reply.Outcome != chat.Answered {
			t.Errorf("%q was refused", c.option)
		}
	}
}

func TestASeedIsShownAsTypedAndADrawnOneIsShort(t *testing.T) {
	ann := typist(t)
	for _, command := range []string{"kuru new", "cards deal"} {
		ann.types(command, "seed:vault").says("seed vault")
		drawn := ann.types(command)
		_, seed, _ := strings.Cut(drawn.Plain().Text, "seed ")
		first := drawn.Plain().Text
		if again := ann.types(command, "seed:"+seed).Plain().Text; len(seed) != 6 || again != first {
			t.Errorf("/%s drew the seed %q for\n%s\nwhich gives\n%s", command, seed, first, again)
		}
	}
}
