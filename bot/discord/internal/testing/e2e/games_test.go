package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/bot/discord/internal/testing/player"
)

const (
	kuruInput, kuruOutput   = "2\n4 4\n2 1 1 2\n2 2 4 3\n2 3 2 4\n2 2 1 4\n\n3 1\n1 1 2\n", "1 4 2 3\nVice reseni\n"
	cardsInput, cardsOutput = "4\n1 4 2 3 0\n2 1 3 4 0\n", "2 3\n3 4 1 4 2 1\n0\n"
)

var secret = []int{3, 5, 3, 6}

func spaced(numbers []int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }

// finishFrogs answers truthfully until the bot has the secret.
func (s *stage) finishFrogs(who loopback.Member, board loopback.Message) loopback.Message {
	s.Helper()
	for range 5 {
		cracked := slices.Equal(player.Notation(board), secret)
		next := s.answer(who, board, secret)
		if next.ID != board.ID {
			s.Fatalf("the board was not edited in place:\n%s", next.Text)
		}
		board = next
		if cracked {
			s.expectPublic(board, "got it")
			return board
		}
	}
	s.Fatalf("not cracked in five:\n%s", board.Text)
	return board
}

func TestFrogsByButtonsAndByTyping(t *testing.T) {
	s := playing(t)
	board := s.press(player1, s.finishFrogs(player1, s.slash(player1, "frogs start")), "Rematch")
	for range 5 {
		frogs, snakes := player.Score(secret, player.Notation(board))
		board = s.slash(player1, "frogs answer", fmt.Sprint("frogs:", frogs), fmt.Sprint("snakes:", snakes))
		if frogs == 4 {
			break
		}
	}
	s.expectPublic(board, "got it", "`"+spaced(secret)+"`")
	s.expectPublic(s.slash(player1, "frogs watch", "code:3536"), "🐸🐸🐸🐸")
}

func TestFrogsInADirectMessageAndAThread(t *testing.T) {
	s := playing(t)
	direct := player1
	threaded := player1
	direct.Guild = ""
	direct.Channel = "501"
	threaded.InThread = true
	threaded.Channel = "502"
	first, second := s.slash(direct, "frogs start"), s.slash(threaded, "frogs start")
	s.expectPrivate(s.slash(player1, "game show"))
	s.finishFrogs(direct, first)
	s.finishFrogs(threaded, second)
}

// winningMove finds a move at sliding stones after which the paired gaps have an XOR of 0.
func winningMove(position []int) (from, to int) {
	squares := append([]int{-1}, position...)
	sum := 0
	for i := len(position); i > 0; i -= 2 {
		sum ^= squares[i] - squares[i-1] - 1
	}
	for i := len(position); i > 0; i -= 2 {
		if gap := squares[i] - squares[i-1] - 1; gap^sum < gap {
			return squares[i], squares[i-1] + 1 + (gap ^ sum)
		}
	}
	return 0, 0
}

// offering finds the button or the menu item that reads as these numbers and nothing else.
func offering(board loopback.Message, numbers ...int) (_ loopback.Component, values []string, found bool) {
	for _, control := range board.Controls() {
		if len(numbers) == 1 && control.Label == spaced(numbers) {
			return control, nil, true
		}
		for _, item := range control.Items {
			if slices.Equal(player.Numbers(item.Label), numbers) {
				return control, []string{item.Value}, true
			}
		}
	}
	return loopback.Component{}, nil, false
}

// moveStone taps the stone if there is a choice, and then gives its square by a button, a menu or a form.
func (s *stage) moveStone(who loopback.Member, board loopback.Message, from, to int) loopback.Message {
	s.Helper()
	if stone, values, found := offering(board, from); found {
		board = s.await(s.discord.Use(who, board, stone, values...))
	}
	for _, numbers := range [][]int{{from, to}, {to}} {
		if square, values, found := offering(board, numbers...); found {
			return s.await(s.discord.Use(who, board, square, values...))
		}
	}
	return s.fill(s.discord.Use(who, board, s.control(board, fmt.Sprint(from, " →"))), fmt.Sprint(to))
}

func (s *stage) winStones(who loopback.Member, board loopback.Message) loopback.Message {
	s.Helper()
	for strings.Contains(board.Text, "your move") {
		from, to := winningMove(player.Notation(board))
		board = s.moveStone(who, board, from, to)
	}
	return board
}

func TestStonesByButtonsFormsAndTyping(t *testing.T) {
	s := playing(t)
	s.expectPublic(s.winStones(player1, s.slash(player1, "stones start")), "player1 wins")
	s.expectPublic(s.winStones(player1, s.slash(player1, "stones start", "position:5 2147483647")), "player1 wins")

	s.slash(player1, "stones start", "position:1 3")
	s.expectPrivate(s.slash(player1, "stones move", "from:3", "to:0"), "in the way")
	s.expectPublic(s.slash(player1, "stones move", "from:1", "to:0"), "I win")
}

func TestPastesByEveryRoute(t *testing.T) {
	s := playing(t)
	for _, game := range []struct{ command, option, entry, input, output string }{
		{"kuru solve", "puzzle", "Solve Kuru puzzle", kuruInput, kuruOutput},
		{"cards play", "deal", "Play out cards", cardsInput, cardsOutput},
	} {
		file := loopback.File{
			Name: "message.txt", Data: []byte("\uFEFF" + strings.ReplaceAll(game.input, "\n", "\r\n")),
		}
		for _, reply := range []loopback.Message{
			s.slash(player1, game.command, game.option+":"+game.input),
			s.slash(player1, game.command, game.option+":"+strings.Join(strings.Fields(game.input), " ")),
			s.fill(s.discord.Slash(player1, game.command), game.input),
			s.await(s.discord.Slash(player1, game.command, loopback.Option{Name: "file", File: file})),
			s.await(s.discord.MessageMenu(player1, game.entry, loopback.Paste{
				Text: "```\n" + game.input + "```", Modern: true,
			})),
			s.await(s.discord.MessageMenu(player1, game.entry, loopback.Paste{Text: game.input, Forwarded: true})),
			s.await(s.discord.MessageMenu(player1, game.entry, loopback.Paste{Files: []loopback.File{file}})),
		} {
			s.expectPublic(reply, "```\n"+game.output+"```")
		}
		s.expectPrivate(s.slash(player1, game.command, game.option+":1 1.5"), "1.5")
		huge := loopback.File{Name: "huge.txt", Data: make([]byte, 8<<20+1)}
		refusal := s.await(s.discord.Slash(player1, game.command, loopback.Option{Name: "file", File: huge}))
		s.expectPrivate(refusal, "8 M")
	}
}

func TestLongOutputIsAttachedWhole(t *testing.T) {
	s := playing(t)
	order := make([]int, 1000)
	puzzle := fmt.Appendln(nil, len(order), len(order))
	for i := range order {
		order[i] = len(order) - i
		puzzle = fmt.Appendln(puzzle, 1, i+1, order[i])
	}
	reply := s.await(s.discord.Slash(player1, "kuru solve", loopback.Option{
		Name: "file", File: loopback.File{Name: "KURU.IN", Data: puzzle},
	}))
	holdsOrder := func(file loopback.File) bool { return string(file.Data) == spaced(order)+"\n" }
	if !slices.ContainsFunc(reply.Files, holdsOrder) {
		t.Errorf("none of %d files holds the order:\n%s", len(reply.Files), reply.Text)
	}
}
