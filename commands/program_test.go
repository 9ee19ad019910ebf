package commands_test

import (
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"strings"
	"testing"
	"testing/synctest"

	"golang.org/x/text/encoding/unicode"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/engine/cards"
	"pondbot/engine/judge"
	"pondbot/engine/kuru"
)

func (p person) programRound(game string, options ...string) (card seen) {
	p.t.Helper()
	return p.followUp(p.types("round start", append(options, "game:"+game+"-program", "difficulty:easy")...))
}

func fileOption(size int, content io.Reader) []chat.Option {
	open := func(context.Context) (io.ReadCloser, error) { return io.NopCloser(content), nil }
	return []chat.Option{{Name: "file", File: chat.Attachment{Name: "out.txt", Size: int64(size), Open: open}}}
}

func (p person) sendsOutput(board seen, output string) seen {
	p.t.Helper()
	form := p.presses(board, board.Plain().Rows[0].Buttons[0].Label).Form
	p.Options = fileOption(len(output), strings.NewReader(output))
	return p.clicks(board, form.ID, "")
}

func inputOn(board seen) string { return string(board.Plain().Files[0].Data) }

// rightOutput does what a pupil's program would, with nothing but the file.
func rightOutput(t *testing.T, game string, board seen) string {
	t.Helper()
	if game == "cards" {
		return dealOn(t, board).Answer()
	}
	puzzles, err := kuru.Parse(strings.NewReader(inputOn(board)))
	if err != nil {
		t.Fatal(err)
	}
	return judge.KuruInput(puzzles).Answer()
}

func dealOn(t *testing.T, board seen) judge.CardsInput {
	t.Helper()
	deal, err := cards.ParseCasual(strings.NewReader(inputOn(board)))
	if err != nil {
		t.Fatal(err)
	}
	return judge.CardsInput{Moves: int(deal.Moves), Hands: deal.Hands}
}

func TestAnOutputIsRightHoweverItWasSavedButOnlyForItsOwnFile(t *testing.T) {
	inUTF16 := func(s string) string {
		encoder := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
		encoded, _ := encoder.String(strings.ReplaceAll(s, "\n", "\r\n"))
		return encoded
	}
	inNotepad := func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", " \r\n") + "\r\n" }
	for _, game := range []string{"kuru", "cards"} {
		r := newRoom(t, unlimited)
		card, copied := r.moderator("teacher").programRound(game), "1\n"
		for i, save := range []func(string) string{strings.TrimSpace, inUTF16, inNotepad} {
			pupil := r.member(fmt.Sprint("pupil", i))
			board := pupil.sendsOutput(pupil.presses(card, "Play"), copied).says("Try 2 of 10", "❌ **Line ")
			pupil.sendsOutput(board, save(copied)).refuses("same output as in try 1", "Line ")
			pupil.sendsOutput(board, save(inputOn(board))).refuses("input file")
			pupil.sendsOutput(board, save("")).refuses("empty")
			copied = rightOutput(t, game, board)
			pupil.sendsOutput(board, save(copied)).says("Every line is right", "2 tries")
		}
		paster := r.member("paster")
		board := paster.presses(card, "Play")
		paster.fills(board, "Send output", rightOutput(t, game, board)).says("1 try")
	}
}

func TestAWrongOutputIsToldItsFirstWrongLineAndWhy(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, pupil := r.moderator("teacher"), r.member("pupil")
	board := pupil.presses(teacher.programRound("kuru"), "Play")
	lines := strings.Split(rightOutput(t, "kuru", board), "\n")
	with := func(old, wrong string) (output, line string) {
		for i, right := range lines {
			if strings.HasPrefix(right, old) {
				return strings.Join(lines[:i], "\n") + "\n" + wrong, fmt.Sprintf("puzzle %d,", i+1)
			}
		}
		t.Fatalf("no line starts with %q", old)
		return "", ""
	}
	for _, c := range [][3]string{
		{"Nema", "Vice reseni", "can't all be true"},
		{"Vice", "Nema reseni", "at least one does"},
		{"2 ", "Vice reseni", "every place is forced"},
		{"Vice", "@everyone", "doesn't belong"},
		{"2 ", "1 2 3 4 5 6 7 8", "and this has 8"},
	} {
		output, line := with(c[0], c[1])
		board = pupil.sendsOutput(board, output).says(line, c[2]).omits("@everyone")
	}

	card := teacher.programRound("cards")
	for locale, want := range map[string]string{
		"en": "oldest card first",
		"cs": "braní karet od nejstarší",
		"sk": "branie kariet od najstaršej",
	} {
		pupil := r.member(locale)
		pupil.UserLocale = locale
		board := pupil.presses(card, "Play")
		pupil.sendsOutput(board, judge.NoReversal.Answer(dealOn(t, board))).says(" 1:**", want)
	}
	teacher.announces("round close").says("Commonest mistake: taking a capture oldest card first (3 players)")
}

// watchedFile is endless, and counts what is read of it.
type watchedFile struct{ read int }

func (f *watchedFile) Read(p []byte) (int, error) {
	f.read += len(p)
	return len(p), nil
}

func TestAnUploadIsAdmittedBeforeItIsFetched(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, pupil := r.moderator("teacher"), r.member("pupil")
	card := teacher.programRound("cards")
	board := pupil.presses(card, "Play")
	form := pupil.presses(board, "Send output").Form
	try := func(sender person, size, mostRead int, why string) {
		t.Helper()
		var file watchedFile
		sender.Options = fileOption(size, &file)
		sender.clicks(board, form.ID, "").refuses(why)
		if file.read > mostRead {
			t.Errorf("%d bytes were read before %q", file.read, why)
		}
	}
	try(r.member("other"), 10, 0, "Press Play")
	try(pupil, 256<<10+1, 0, "256 KiB")
	try(pupil, 10, 256<<10+1, "256 KiB")
	pupil.clicks(board, strings.Replace(form.ID, "board-form", "board-move", 1)).refuses("no longer works")
	pupil.presses(card, "Play").says("Try 1 of")
	teacher.announces("round close")
	try(pupil, 10, 0, "over")
}

func TestTheSolversTakeSmallCasesButNotAPupilsFile(t *testing.T) {
	for game, solver := range map[string][3]string{
		"kuru":  {"kuru solve", "puzzle:", "2 1 1 1 2"},
		"cards": {"cards play", "deal:", "4 1 4 2 3 0 2 1 3 4 0"},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newOnFile(t)
			teacher, pupil := r.moderator("teacher"), r.member("pupil")
			board := pupil.presses(teacher.programRound(game, "due:in 2 days"), "Play")
			teacher.types("round extend", "due:in 9 days")
			r.restartAfter(8 * wholeDay)

			alone := pupil.in("", "dm")
			uploader := alone
			uploader.Options = fileOption(len(inputOn(board)), strings.NewReader(inputOn(board)))
			uploader.types(solver[0]).refuses("programming round")
			alone.clicks(seen{}, game+"-paste", inputOn(board)).refuses("programming round")
			alone.types(solver[0], solver[1]+inputOn(board)).refuses("programming round")
			alone.types(solver[0], solver[1]+solver[2]).isAnswered()
			pupil.sendsOutput(board, rightOutput(t, game, board))
			uploader.types(solver[0]).isAnswered()
		})
	}
}

// Only the seed is stored, so a release that drew another file would fail a pupil who has the old one.
func TestASeedGivesTheSameFileInEveryRelease(t *testing.T) {
	host := newRoom(t, unlimited).member("host")
	var sums []string
	for _, game := range []string{"kuru-program", "cards-program"} {
		for _, difficulty := range []string{"easy", "medium", "hard"} {
			started := host.types("round start", "game:"+game, "difficulty:"+difficulty, "seed:1", "variants:false")
			card := host.followUp(started)
			file := inputOn(host.presses(card, "Play"))
			sums = append(sums, fmt.Sprintf("%d/%08x", len(file), crc32.ChecksumIEEE([]byte(file))))
		}
	}
	const want = "3773/e8067d1c 29848/6b3af0a5 84547/61c61731 409/80447642 809/76805003 1609/d8d93c70"
	if got := strings.Join(sums, " "); got != want {
		t.Errorf("the files' sizes and checksums are %s, want %s", got, want)
	}
}

func TestAProgrammingGameIsOnlyForRounds(t *testing.T) {
	host := newRoom(t, unlimited).moderator("host")
	host.types("help").says("/kuru").omits("Write a program")
	for _, game := range commands.Games().Quick() {
		if game.Info().Programming {
			t.Errorf("%s is in nights and dailies", game.Info().Name)
		}
	}
	host.types("round start", "game:kuru-program", "task:2 1 1 1 2").refuses("Leave out")
}
