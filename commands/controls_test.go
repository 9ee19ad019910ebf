package commands_test

import (
	"slices"
	"strings"
	"testing"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
)

// malformed returns IDs that are each one fault away from a control's shape.
func malformed(shape string) (ids []string) {
	// A game's name gets furthest in most handlers.
	parts := strings.Split(shape, ":")
	for i, part := range parts {
		if part == "" {
			parts[i] = "frogs"
		}
	}
	ids = append(ids, strings.Join(parts, ":")+":", strings.Join(parts, ":")+":0")
	for i := 1; i < len(parts); i++ {
		ids = append(ids, strings.Join(parts[:i], ":"))
		for _, notANumber := range []string{"", "x", "1.5", "1 ", "0x1", "99999999999999999999"} {
			if parts[i] == "0" {
				ids = append(ids, strings.Join(slices.Concat(parts[:i], []string{notANumber}, parts[i+1:]), ":"))
			}
		}
	}
	return ids
}

func TestEveryControlRefusesAMalformedID(t *testing.T) {
	host := newRoom(t, unlimited).moderator("host")
	for _, control := range commands.ControlRoutes() {
		if play.ControlName(control.Shape) != control.Name {
			t.Errorf("%s was not declared as a play.Control", control.Name)
		}
		for _, id := range malformed(control.Shape) {
			reply := host.clicks(seen{}, id, "1")
			if reply.Outcome != chat.Refused || !strings.Contains(reply.Plain().Text, "That button no longer works") {
				t.Errorf("%s got: %s", id, reply.Plain().Text)
			}
		}
	}
}

func TestAMalformedMoveIsNotPlayed(t *testing.T) {
	ann := typist(t)
	board := ann.types("stones start", "position:3 9")
	id := "board-move:stones:" + boardOf(board) + ":0:"
	for _, move := range []string{"9", "9,x", "9,", ",5", "9,5,1"} {
		ann.clicks(board, id+move).refuses("That button no longer works")
	}
	ann.clicks(board, strings.Replace(id, ":0:", ":x:", 1)+"9,5").refuses("That button no longer works")
	ann.clicks(board, id+"9,5").says("9 → 5")
}

// losesARace types a look under pad 2, which a click on pad 1 overtakes once the board has been loaded.
func losesARace(t *testing.T, policy puzzle.Policy) (reply seen, looks []pad) {
	addToy(t)
	ann := typist(t)
	ann.bot.AddCommand("begin", func(c *play.Call) (chat.Reply, error) {
		return toyRunner.Start(c, hunt{Newt: 9}, policy)
	})
	board, overtaken := ann.types("begin"), false
	ann.bot.AddCommand("look", toyRunner.OnOwn(func(c *play.Call, b puzzle.Board) (chat.Reply, error) {
		if !overtaken {
			overtaken = true
			ann.presses(board, "1")
		}
		return toyRunner.Move(c, b, 2)
	}))
	reply = ann.types("look")
	return reply, toyRunner.State(ann.bot.Board(ann.Channel, boardOf(board))).Looks
}

func TestATypedMoveThatLosesARaceIsRefused(t *testing.T) {
	reply, looks := losesARace(t, puzzle.Solo)
	reply.refuses("Your board changed")
	if !slices.Equal(looks, []pad{1}) {
		t.Errorf("played %v, want the click alone", looks)
	}
}

func TestATypedMoveOnASharedBoardLandsAfterAnother(t *testing.T) {
	if _, looks := losesARace(t, puzzle.Together); !slices.Equal(looks, []pad{1, 2}) {
		t.Errorf("played %v, want both moves", looks)
	}
}
