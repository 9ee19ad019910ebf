package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"pondbot/commands"
	"pondbot/engine/frogs"
)

// miscounts answers "nothing" until the bot notices that an answer is off.
func (p person) miscounts(board seen) seen {
	p.t.Helper()
	for range 5 {
		board = p.answers(board, 0, 0)
		if strings.Contains(board.Plain().Text, "One answer must be off") {
			return board
		}
	}
	p.t.Fatalf("no miscount was noticed:\n%s", board.Plain().Text)
	return board
}

// answersTruly plays on until the bot has the code, or stops guessing.
func (p person) answersTruly(board seen, secret frogs.Code) seen {
	p.t.Helper()
	for range 20 {
		if !board.offers("Why?") {
			break
		}
		answer := frogs.Score(secret, board.code())
		board = p.answers(board, answer.Frogs, answer.Snakes)
	}
	return board
}

func TestTheBotFindsTheCodeAndThenTheMiscount(t *testing.T) {
	player := newRoom(t, commands.Settings{NoRateLimit: true, Seed: 1}).member("player")
	for _, secret := range []frogs.Code{mustCode(t, "3 5 3 5"), mustCode(t, "1 1 1 1"), mustCode(t, "6 2 4 1")} {
		board := player.types("frogs start")
		right := frogs.Score(secret, board.code())
		board = player.answersTruly(player.answers(board, 2, 2), secret)
		board.says("got it", "🐸🐸🐍🐍\u2002❌\n", "Answer 1 was really "+animals(right)+"\n", "`"+secret.String()+"`")
		if strings.Count(board.Plain().Text, "❌\n") != 1 {
			t.Errorf("other rows are named:\n%s", board.Plain().Text)
		}
		review := player.presses(board, "Review").says("counts allow one slip").omits("never need more")
		if alt := review.Plain().Files[0].Alt; strings.Contains(alt, "→ 0") || !strings.HasSuffix(alt, "→ 1.") {
			t.Errorf("the review counts %q", alt)
		}
		player.types("frogs undo").says("How many").omits("❌")
	}
}

func TestTheBotComesBackToACodeThatWasMiscounted(t *testing.T) {
	player := newRoom(t, commands.Settings{NoRateLimit: true, Seed: 1}).member("player")
	board := player.types("frogs start")
	secret := board.code()
	player.answersTruly(player.answers(board, 3, 0), secret).says("got it", "🐸🐸🐸\u2002❌", "Answer 1 was really 🐸🐸🐸🐸")
}

func TestAWinThatTwoRowsRuleOutIsTakenForTheMiscount(t *testing.T) {
	player := newRoom(t, commands.Settings{NoRateLimit: true, Seed: 1}).member("player")
	// Few of the bot's guesses are ruled out twice, so this looks through the games for one.
	for i := range 1296 {
		secret := mustCode(t, fmt.Sprint(1+i%6, 1+i/6%6, 1+i/36%6, 1+i/216))
		var rows []frogs.Row
		for board := player.types("frogs start"); board.offers("Why?"); {
			guess := board.code()
			if len(frogs.WrongRows(rows, guess)) > 1 {
				doubted := player.answers(board, 4, 0).says("take the last answer for a slip").omits("got it")
				player.answersTruly(doubted, secret).says("got it", "🐸🐸🐸🐸\u2002❌", fmt.Sprint("Answer ", len(rows)+1))
				return
			}
			answer := frogs.Score(secret, guess)
			rows = append(rows, frogs.Row{Guess: guess, Answer: answer})
			board = player.answers(board, answer.Frogs, answer.Snakes)
		}
	}
	t.Error("no guess was ruled out twice")
}

func TestWhyUndoAndRevealAfterAMiscount(t *testing.T) {
	player := newRoom(t, commands.Settings{NoRateLimit: true, Seed: 1}).member("player")
	board := player.miscounts(player.types("frogs start"))
	_, footer, _ := strings.Cut(board.Plain().Text, "place?\n")
	count, _, _ := strings.Cut(footer, " · ")
	player.presses(board, "Why?").says(count, "all but one answer", "sure to have your code").omits("still fit")

	board = player.presses(board, "Undo").says("still fit").omits("must be off")
	player.fills(player.miscounts(board), "Reveal my code", "1234").says("here is the slip", "❌")
}

// stuckLongAgo opens a game as it was stored by the releases that stopped at the first miscount.
func (p person) stuckLongAgo() seen {
	p.t.Helper()
	const stored = `{"size":{"p":4,"c":6},"mode":"bot","turns":[
		{"g":"1 1 2 3","a":{"f":0,"s":0},"left":81,"within":5},{"g":"4 4 5 6","a":{"f":0,"s":0},"within":4}]}`
	if err := p.bot.SetState(p.Channel, boardOf(p.types("frogs start")), stored); err != nil {
		p.t.Fatal(err)
	}
	return p.types("game show")
}

func TestAGameStuckUnderAnEarlierReleaseGoesOn(t *testing.T) {
	player := newRoom(t, commands.Settings{NoRateLimit: true, Seed: 1}).member("player")
	board := player.stuckLongAgo().says("no code fits", "An answer must be off")
	board = player.presses(board, "Undo").says("my guess 2", "81 codes still fit")
	// 81 codes lack the first guess's colours, and 81 the second's.
	board = player.answers(board, 0, 0).says("my guess 3", "162 codes")
	player.answersTruly(board, mustCode(t, "1 2 2 3")).says("got it", "Answer 1 was really 🐸🐸🐸\n")

	revealed := player.fills(player.stuckLongAgo(), "Reveal my code", "1223").says("here is the slip")
	player.presses(revealed, "Review").says("Review")
}

func TestAGameBegunUnderAnotherBookIsPlayedToTheEnd(t *testing.T) {
	player := newRoom(t, commands.Settings{NoRateLimit: true, Seed: 1}).member("player")
	const stored = `{"size":{"p":5,"c":6},"mode":"bot","pending":{"g":"1 1 1 1 2","a":{"f":0,"s":0},"within":6}}`
	if err := player.bot.SetState(player.Channel, boardOf(player.types("frogs start")), stored); err != nil {
		t.Fatal(err)
	}
	player.answersTruly(player.types("game show"), mustCode(t, "6 2 4 1 4")).says("got it", "`6 2 4 1 4`")
}
