package paste_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"strings"
	"testing"
	"testing/synctest"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/testing/playtest"
	"pondbot/commands/internal/text"
	"pondbot/engine/cards"
	"pondbot/engine/input"
	"pondbot/engine/kuru"
)

var format = paste.Format[[]kuru.Puzzle]{Option: "puzzle", Parse: kuru.Parse, Example: "1 0"}

func file(name, content string) chat.Attachment {
	open := func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(content)), nil }
	return chat.Attachment{Name: name, Size: int64(min(len(content), 100)), Open: open}
}

func upload(f chat.Attachment) chat.Request {
	return chat.Request{Options: []chat.Option{{Name: paste.FileOption, File: f}}}
}

// read returns the first puzzle's contest output, or the refusal.
func read(t *testing.T, world *play.World, request chat.Request) string {
	solve := func(c *play.Call, puzzles []kuru.Puzzle, _ play.Effort) (chat.Reply, error) {
		return c.Reply(chat.Message{Blocks: []chat.Block{{Spans: []chat.Span{{Text: puzzles[0].Solve().String()}}}}})
	}
	reply, err := format.Answer(world.NewCall(t.Context(), request, chat.Public, nil), solve)
	if refusal, ok := errors.AsType[*play.Interruption](err); ok && refusal.Placement == chat.Private {
		return refusal.Plain().Text
	}
	if err != nil {
		return err.Error()
	}
	return reply.Plain().Text
}

func TestRead(t *testing.T) {
	const puzzle, solution = "2 1\n1 1 2", "2 1"
	message := func(words string, files ...chat.Attachment) chat.Request {
		return chat.Request{Target: chat.Paste{Text: words, Files: files}}
	}
	both := upload(file("a.in", puzzle))
	both.Options = append(both.Options, chat.Option{Name: "puzzle", Text: puzzle})
	gone := chat.Attachment{Name: "@everyone"}
	gone.Open = func(context.Context) (io.ReadCloser, error) { return nil, fs.ErrNotExist }
	const tooLong = "**I can't read that.**\nIt is too long: I take up to 8 MiB.\n" +
		"Here is one that works:\n```\n1 0\n```"
	const severalFiles = "That message has several text files. Send me the one you want with the **file** option."

	for name, c := range map[string]struct {
		request chat.Request
		want    string
	}{
		"an option":              {chat.Request{Options: []chat.Option{{Name: "puzzle", Text: puzzle}}}, solution},
		"a form":                 {chat.Request{Values: []string{puzzle}}, solution},
		"an upload of any name":  {upload(file("test.07", puzzle)), solution},
		"a message":              {message(puzzle), solution},
		"a long paste":           {message("try this", file("message.txt", puzzle)), solution},
		"a message with a photo": {message(puzzle, file("cat.png", "")), solution},
		"input with its output":  {message("", file("KURU.OUT", "2 1"), file("KURU.IN", puzzle)), solution},
		"two inputs":             {message("", file("a.in", puzzle), file("b.in", puzzle)), severalFiles},
		"only a photo":           {message("", file("cat.png", "")), text.English.Text("paste.no_text_file")},
		"text and a file":        {both, text.English.Text("paste.text_and_file")},
		"a failed download":      {upload(gone), "I couldn't get the file “@\u200beveryone”. Send it again, please."},
		"too long, not opened":   {upload(chat.Attachment{Size: input.MaxBytes + 1}), tooLong},
		"longer than it claims":  {upload(file("a.in", strings.Repeat(" ", input.MaxBytes)+puzzle)), tooLong},
	} {
		if got := read(t, playtest.World(t), c.request); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestOneMemberDownloadsTwoFilesAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		world, arrive := playtest.World(t), make(chan struct{})
		quick := upload(file("a.in", "1 0"))
		slow := upload(chat.Attachment{Open: func(ctx context.Context) (io.ReadCloser, error) {
			<-arrive
			return quick.Options[0].File.Open(ctx)
		}})
		go read(t, world, slow)
		go read(t, world, slow)
		synctest.Wait()
		other := quick
		other.Member.ID = "player2"
		own, others := read(t, world, quick), read(t, world, other)
		if own != text.English.Text("general.busy_for_you") || others != "1" {
			t.Errorf("got %q for the same member and %q for another", own, others)
		}
		close(arrive)
		synctest.Wait()
		if got := read(t, world, quick); got != "1" {
			t.Errorf("afterwards got %q", got)
		}
	})
}

func TestEveryCauseHasItsOwnWords(t *testing.T) {
	var errs []error
	for _, typed := range []string{
		"", "x", "1 000", "1 0\n1", "0", "2\n1 0", "1\n1", "0 0", "1 100001",
		"1 1", "1 1\n3", "1 1\n1 1", "1 1\n1 2 1", "1 1\n1 1 2",
		"21\n" + strings.Repeat("100000 0\n", 21),
	} {
		_, err := kuru.Parse(strings.NewReader(typed))
		errs = append(errs, err)
	}
	for _, typed := range []string{
		"1 2\n3 4", "2000000000000000000 1 0 1 0", "1", "1 2 3", "1 0 1 0", "1 2000000000 0 1 0",
		strings.Repeat("1 ", 30_000),
	} {
		_, err := cards.Parse(strings.NewReader(typed))
		errs = append(errs, err)
	}
	seen := map[string]bool{}
	for _, err := range errs {
		refusal, ok := errors.AsType[*input.Error](err)
		if !ok {
			t.Fatalf("got %v", err)
		}
		for _, say := range text.Languages {
			words := paste.Cause(say, &input.Error{Cause: refusal.Cause})
			if seen[words] {
				t.Errorf("%s in %s repeats %q", refusal.Cause, say, words)
			}
			seen[words] = true
		}
	}
}

func TestLongOutputIsAttachedWhole(t *testing.T) {
	for lines, name := range map[int]string{1000: "out.txt", 1_000_000: "out.txt.zip"} {
		output := strings.Repeat("Vice reseni\n", lines)
		part, err := paste.Output("out.txt", output)
		message := chat.Message{Blocks: part}
		if err != nil || message.Plain().Files[0].Name != name {
			t.Fatalf("%d lines: got %q, %v", lines, message.Plain().Text, err)
		}
		data := message.Plain().Files[0].Data
		if archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err == nil {
			data, _ = fs.ReadFile(archive, "out.txt")
		}
		if string(data) != output {
			t.Errorf("%s has %d bytes of %d", name, len(data), len(output))
		}
	}
}
