package kuru_test

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pondbot/commands/chat"
	"pondbot/commands/internal/testing/playtest"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

// chain is a puzzle whose order is 1, 2, 3 and so on. If it is crowded, one more statement spoils it.
func chain(doors int, crowded bool) kuru.Puzzle {
	p := kuru.Puzzle{Doors: doors}
	for place := 1; place < doors; place++ {
		p.Statements = append(p.Statements, kuru.Statement{Place: place, Animal: max(1, place-1), Other: place})
	}
	if crowded {
		p.Statements = append(p.Statements, kuru.Statement{Place: doors, Animal: doors - 1, Other: doors - 1})
	}
	return p
}

func wholeProof(t *testing.T, say text.Language, p kuru.Puzzle) string {
	player := playtest.NewPlayer(t, say)
	return turnPages(player, player.Type("kuru solve", "puzzle", p.String()))
}

// turnPages reads every page of a verdict's proof, and adds the file if there is one.
func turnPages(player playtest.Player, verdict chat.Reply) string {
	page := player.Press(verdict, "game.button_why")
	proof := page.Plain().Text + playtest.File(page.Message, "why.txt")
	for len(page.Plain().Rows[0].Buttons) > 1 && !player.Button(page, "paste.button_next").Disabled {
		page = player.Press(page, "paste.button_next")
		proof += page.Plain().Text
	}
	return proof
}

var quoted = regexp.MustCompile(`(?m)^\(\d+\) (Door \d+|\d+\w\w): `)

func TestLongProofsArePagedOrAttachedWhole(t *testing.T) {
	for _, doors := range []int{21, kuru.MaxExplained} {
		if steps := strings.Count(wholeProof(t, text.English, chain(doors, false)), " is animal "); steps != 2*doors-3 {
			t.Errorf("%d doors: the steps name %d animals", doors, steps)
		}
	}
	for _, doors := range []int{20, 200} {
		if quotes := len(quoted.FindAllString(wholeProof(t, text.English, chain(doors, true)), -1)); quotes != doors {
			t.Errorf("%d doors: %d statements are quoted", doors, quotes)
		}
	}
}

func TestTheLongestPagesFitInEveryLanguage(t *testing.T) {
	for _, say := range text.Languages {
		for _, p := range []kuru.Puzzle{chain(13, false), {Doors: 20, Statements: chain(20, false).Statements[7:]}} {
			if proof := wholeProof(t, say, p); strings.Contains(proof, "why.txt") {
				t.Errorf("a short proof went in a file: %s", proof)
			}
		}
	}
}

func TestHugeCountIsAttachedWhole(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	reply := player.Press(player.Type("kuru solve", "puzzle", "1000 0"), "game.button_why")
	if want := new(big.Int).MulRange(1, 1000).String() + "\n"; playtest.File(reply.Message, "count.txt") != want ||
		!strings.Contains(reply.Plain().Text, "402387… (2568 digits)") {
		t.Errorf("got %s", reply.Plain().Text)
	}
}

func TestACountComesWithItsReasoning(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	proof := player.Press(player.Type("kuru solve", "puzzle", "5 2 2 1 1 2 2 2 2 3"), "game.button_why")
	says(t, proof,
		"18 orders fit",
		"Doors 1 and 2 leave any one of 🦁, 🦅 and 🦂 over: **3** ways",
		"3! = **6** ways",
		"3 × 6 = **18**",
	)
}

func TestManyPuzzles(t *testing.T) {
	for _, say := range text.Languages {
		player := playtest.NewPlayer(t, say)
		for _, count := range []int{25, 26, 500} {
			reply := player.Type("kuru solve", "puzzle", strconv.Itoa(count)+"\n"+strings.Repeat("2 0\n", count))
			files := playtest.File(reply.Message, "verdicts.txt") + playtest.File(reply.Message, "kuru-out.txt")
			all := reply.Plain().Text + files
			if strings.Count(all, "Vice reseni") != count ||
				strings.Count(all, say.Text("kuru.verdict_several")) != count ||
				len(reply.Plain().Rows[0].Menu.Items) != 25 ||
				strings.Contains(all, say.Text("kuru.not_kept")) != (count > 25) {
				t.Errorf("%d puzzles: got %s", count, reply.Plain().Text)
			}
		}
	}
}

func TestTheLargestNewPuzzleCanBeAnsweredInEveryLanguage(t *testing.T) {
	const seed = 1<<64 - 1
	order := kuru.Generate(20, kuru.Hard, seed).Solve().Order
	for _, say := range text.Languages {
		player := playtest.NewPlayer(t, say)
		player.Type("kuru solve")
		card := player.Type("kuru new", "doors", "20", "difficulty", "hard", "seed", strconv.FormatUint(seed, 10))
		board := player.Press(card, "game.button_answer")

		// Every name must be understood as its own animal, whatever the other languages call theirs.
		names := strings.Fields(say.Text("kuru.animals"))
		var typed []string
		for _, animal := range order {
			typed = append(typed, names[animal-1])
		}
		wrong := player.Fill(board, "game.button_type", strings.Join(names, " "))
		right := player.Fill(wrong, "game.button_type", strings.ToUpper(strings.Join(typed, ",")))
		says(t, wrong, "❌")
		says(t, right, say.Text("kuru.right"))
		if board.Placement != chat.Private {
			t.Error("the board is public")
		}
	}
}

func TestTypedOrders(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	post := player.Type("kuru new", "doors", "3", "difficulty", "hard", "seed", "7")
	const right = "🦅🦁🦂"
	for typed, want := range map[string]string{
		"2 1 3":           right,
		"213":             right,
		"`2, 1, 3`":       right,
		"orel lev a stir": right,

		"The eagle, the lion and the scorpion.": right,

		"2 1":       "I need all 3 animals, and I found 2.",
		"2 1 4":     "“4” is not an animal",
		"2.1 3":     "“2.1” is not an animal",
		"2 1 3 1":   "Lion is there twice.",
		"snake 1 2": "“snake” is not an animal",
	} {
		board := player.Press(post, "game.button_answer")
		if got := player.Fill(board, "game.button_type", typed).Plain().Text; !strings.Contains(got, want) {
			t.Errorf("%q: got %s", typed, got)
		}
	}
}

func TestTheSpiderIsTypedAsItselfOrAsItsWeb(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	post := player.Type("kuru new", "doors", "10")
	for _, spider := range []string{"spider", "🕷️", "🕷", "🕸️"} {
		got := player.Fill(player.Press(post, "game.button_answer"), "game.button_type", "10 "+spider).Plain().Text
		if !strings.Contains(got, "Spider is there twice.") {
			t.Errorf("%q: got %s", spider, got)
		}
	}
}

func TestForgedControlsAreRefused(t *testing.T) {
	player := playtest.NewPlayer(t, text.English)
	for _, id := range []string{
		"kuru-why", "kuru-why:gone:1", "kuru-why:new:999999999-0-1", "kuru-copy:2-0-1", "kuru-new:5-9-1",
		"kuru-answer:3-0-x", "kuru-answer:3-0-1:", "kuru-page:new:3-0-1:x",
	} {
		if reply := player.Send(chat.Request{Control: id}); reply.Outcome != chat.Refused {
			t.Errorf("%s: got %s", id, reply.Plain().Text)
		}
	}
}
