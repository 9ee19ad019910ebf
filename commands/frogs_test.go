package commands_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/engine/frogs"
)

func TestTheBotCracksCodesByButtonWithinFive(t *testing.T) {
	player := newRoom(t, commands.Settings{NoRateLimit: true, Seed: 1}).member("player")
	openings := map[frogs.Code]bool{}
	for _, secret := range []string{"1 1 1 1", "6 5 4 3", "2 2 5 5", "3 6 3 3", "1 2 3 1"} {
		board := player.types("frogs start")
		openings[board.code()] = true
		for range 5 {
			if !strings.Contains(board.Plain().Text, "got it") {
				answer := frogs.Score(mustCode(t, secret), board.code())
				board = player.answers(board, answer.Frogs, answer.Snakes)
			}
		}
		board.says("got it", "`"+secret+"`")
	}
	if len(openings) < 2 {
		t.Error("the bot always opens the same way")
	}
}

func TestRevealNamesExactlyTheWrongRows(t *testing.T) {
	player := newRoom(t, commands.Settings{Seed: 1}).member("player")
	secret := mustCode(t, "3 5 3 5")
	board := player.types("frogs start")
	var wrong []string
	for row := 1; !strings.Contains(board.Plain().Text, "no code fits"); row++ {
		given := frogs.Score(secret, board.code())
		if right := given; row > 1 && right != (frogs.Answer{}) {
			given = frogs.Answer{}
			wrong = append(wrong, "–\u2002❌\n↳ really "+animals(right))
		}
		board = player.answers(board, given.Frogs, given.Snakes)
	}
	board.says("At least 2 answers")
	player.types("frogs answer", "frogs:0", "snakes:0").refuses("/frogs undo", "/frogs reveal")
	player.types("frogs reveal", "code:3 5 3").refuses("needs 4")

	revealed := player.types("frogs reveal", "code:3535").says(wrong...)
	if named := strings.Count(revealed.Plain().Text, "❌"); named != len(wrong) || named == 0 {
		t.Errorf("%d rows are named, want %d:\n%s", named, len(wrong), revealed.Plain().Text)
	}
	player.types("frogs undo").says("How many").omits("❌")
}

func TestWatchingLeavesYourGameAlone(t *testing.T) {
	player := newRoom(t, commands.Settings{}).member("player")
	board := player.types("frogs start")
	watched := player.types("frogs watch", "code:12345", "pegs:5", "colours:5").says("🐸🐸🐸🐸🐸", "`1 2 3 4 5`")
	player.presses(watched, "Review").says("Review")
	player.answers(board, 0, 0).says("guess 2")
}

func TestEverybodysGuessLandsOnASharedBoard(t *testing.T) {
	r := newRoom(t, commands.Settings{Seed: 1})
	r.member("host").types("frogs crack", "mode:together")
	var guests sync.WaitGroup
	for i := range 15 {
		code := fmt.Sprint("code:1 1 ", 1+i/5, 1+i%5)
		guests.Go(func() { r.member("guest"+strconv.Itoa(i)).types("frogs guess", code) })
	}
	guests.Wait()
	board := r.member("latecomer").types("game show").says("Guess 16")
	for i := range 15 {
		board.says("guest" + strconv.Itoa(i) + "\n")
	}

	// A draft survives other people's guesses, and a doubled Guess counts once.
	tapper := r.member("tapper")
	pad := tapper.taps(board, "2 2 2 2")
	r.member("host").types("frogs guess", "code:3333")
	r.followUp(tapper.presses(pad, "✓")).says("tapper", "Guess 18")
	tapper.presses(pad, "✓")
	tapper.types("game show").says("Guess 18")

	own := r.member("guest0")
	own.types("frogs crack")
	own.types("frogs guess", "code:1111").says("guess 2").omits("tapper")
}

func TestHintsComeInStepsAndAreCounted(t *testing.T) {
	player := newRoom(t, commands.Settings{Seed: 1}).member("player")
	board := player.guesses(player.types("frogs crack"), "1 1 2 2").omits("fit")
	board = player.presses(player.taps(board, "1 1 2 2"), "Hint").says("still fit")
	board = player.presses(board, "Hint").says("This cannot be the code: 🔴1🔴1🟠2🟠2 would")
	board = player.presses(board, "Hint").says("The best guess is")
	player.presses(board, "✓")
	over := player.types("game stop").says("3 hints")
	review := player.presses(over, "Review").says("⭐").omits("luck", "≈")
	if files := review.Plain().Files; len(files) != 1 || files[0].Alt == "" {
		t.Error("the review has no picture with alt text")
	}
}

func TestAReviewMarksWhatWasRuledOutAndPricesTheGuess(t *testing.T) {
	r := newRoom(t, commands.Settings{})
	player := r.member("player")
	board := player.presses(player.knownRound(), "Play")
	for _, guess := range []string{"6 6 6 6", "6 6 6 5", "1 2 4 3"} {
		board = player.guesses(board, guess)
	}
	player.presses(player.announces("round close"), "My review").
		says("2️⃣ 🚫 ruled out by guess 1", "1️⃣ cost half a guess").omits("3️⃣ 🚫", "Nice", "(+")
}

func TestASlipperyBotNeverLies(t *testing.T) {
	player := newRoom(t, commands.Settings{}).member("player")
	player.types("frogs crack", "mode:slippery").says("keep changing")
	guesses := []string{"1 1 2 2", "1 3 4 4", "3 5 2 6"}
	for _, guess := range guesses {
		player.types("frogs guess", "code:"+guess).omits("cracked")
	}
	over := player.types("game stop")
	rows := regexp.MustCompile(`\d\x{2002}([🐸🐍–]+)`).FindAllStringSubmatch(over.Plain().Text, -1)
	for i, guess := range guesses {
		if want := animals(frogs.Score(over.code(), mustCode(t, guess))); rows[i][1] != want {
			t.Errorf("row %d says %s, but the code %v gives %s", i+1, rows[i][1], over.code(), want)
		}
	}
}

func TestTheLargestBoardFitsAMessage(t *testing.T) {
	r := newRoom(t, commands.Settings{Seed: 1})
	player := r.moderator("player")
	player.Member.Name = strings.Repeat("*", 32)
	player.types("language", "language:sk")
	player.types("frogs crack", "pegs:8", "colours:10", "mode:together")
	for i := range 20 {
		board := player.types("frogs guess", fmt.Sprint("code:", strings.Repeat("10 ", 6), 10-i/10, 1+i%10))
		if len(board.Plain().Files) > 0 || utf8.RuneCountInString(board.Plain().Text) > chat.MaxText {
			t.Fatalf("the board outgrew its message:\n%s", board.Plain().Text)
		}
	}
	player.types("game show").says("Kód bol")
}

// BenchmarkFrogsReply is one click on a live board, from request to reply.
func BenchmarkFrogsReply(b *testing.B) {
	player := newRoom(b, commands.Settings{NoRateLimit: true}).member("player")
	board := player.types("frogs start")
	request := player.Request
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		// One frog, one snake, Undo.
		request.Control = board.Plain().Rows[i%3/2].Buttons[1].ID
		board.Reply = player.bot.Handle(b.Context(), request)
		if board.Outcome != chat.Answered {
			b.Fatal(board.Plain().Text)
		}
	}
}

func TestHintsOnASharedBoardArePrivate(t *testing.T) {
	r := newRoom(t, commands.Settings{Seed: 1})
	host, guest := r.member("host"), r.member("guest")
	board := host.types("frogs crack", "mode:together")
	for _, hint := range []seen{host.presses(board, "Hint"), guest.presses(board, "Hint"), host.types("frogs hint")} {
		hint.says("💡")
		if hint.Placement != chat.Private || hint.FollowUps != nil {
			t.Errorf("everybody sees:\n%s", hint.Plain().Text)
		}
	}
	guest.types("game show").omits("💡")
}

func TestNobodyHogsASharedBoard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, commands.Settings{Seed: 1})
		hog, other := r.member("hog"), r.member("other")
		hog.types("frogs crack", "mode:together")
		hog.types("frogs guess", "code:1111")
		hog.types("frogs guess", "code:2222").says("Guess 3")
		other.types("frogs guess", "code:3333")
		hog.types("frogs guess", "code:4444").says("Guess 5")
		sleep(29 * time.Second)
		hog.types("frogs guess", "code:5555").refuses("Give the others a chance")
		sleep(time.Second)
		hog.types("frogs guess", "code:5555").says("Guess 6")
	})
}

func TestASharedGameStaysReachable(t *testing.T) {
	r := newRoom(t, commands.Settings{Seed: 1})
	first, second, guest := r.member("first"), r.member("second"), r.member("guest")
	board := first.types("frogs crack", "mode:together")
	second.types("frogs crack", "mode:together")
	first.types("frogs guess", "code:1111")
	guest.types("frogs guess", "code:1111").says("second ·")
	second.types("game stop")
	guest.types("frogs guess", "code:2222").says("first ·")

	first.types("frogs start")
	guest.presses(board, "🔴1").refuses("The code was")
}

func TestARepeatedGuessCostsNothing(t *testing.T) {
	player := newRoom(t, commands.Settings{Seed: 1}).member("player")
	for _, board := range []seen{player.types("frogs crack"), player.presses(player.knownRound(), "Play")} {
		pad := player.taps(player.guesses(board, "1 1 2 2"), "1 1 2 2")
		player.presses(pad, "✓").refuses("was guess 1 already")
		player.presses(pad, "⌫").says("uess 2 of")
	}
}

func TestAMistakenWinCanBeUndone(t *testing.T) {
	player := newRoom(t, unlimited).member("player")
	won := player.presses(player.types("frogs start"), "All 4!").says("got it")
	board := player.presses(won, "Undo").says("my guess 1", "How many")

	won = player.presses(board, "All 4!")
	player.types("frogs crack")
	player.presses(won, "Undo").refuses()
	player.types("game show").says("I've hidden")
}

func TestAReviewDoesNotBlameTheBestGuess(t *testing.T) {
	player := newRoom(t, unlimited).member("player")
	board := player.presses(player.knownRound(), "Play")
	secret := mustCode(t, "1 2 3 4")
	var rows []frogs.Row
	for _, opening := range []string{"1 2 3 3", "1 2 3 1"} {
		guess := mustCode(t, opening)
		rows = append(rows, frogs.Row{Guess: guess, Answer: frogs.Score(secret, guess)})
		board = player.guesses(board, opening)
	}
	best, err := frogs.Best(frogs.Classic, rows)
	if _, ruledOut := frogs.RuledOutBy(rows, best.Guess); err != nil || !ruledOut {
		t.Fatalf("want a best guess that cannot be the code, got %v, %v", best, err)
	}
	player.guesses(board, best.Guess.String())
	player.presses(player.announces("round close"), "My review").says("3️⃣ 🔍 a good test").omits("3️⃣ 🚫")
}
