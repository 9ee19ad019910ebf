package channel

import (
	"errors"
	"strings"
	"testing"

	"pondbot/commands/chat"
)

func noNames(string) string { return "" }

func saying(words string) chat.Message {
	return chat.Message{Blocks: []chat.Block{{Spans: []chat.Span{{Text: words}}}}}
}

// answer returns the ID of the reply.
func (c *Channel) answer(member string, placement chat.Placement, message chat.Message) string {
	c.Deliver(chat.Request{Member: chat.Member{ID: member}}, chat.Reply{Placement: placement, Message: message, Outcome: chat.Answered})
	return c.Scene(member).Board
}

func TestAFloodSparesBoardsInUseAndTheCard(t *testing.T) {
	c := New(noNames)
	idle, board := c.answer("1", chat.Public, saying("idle")), c.answer("1", chat.Public, saying("board"))
	card := c.answer("host", chat.Public, chat.Message{Spotlight: true, CardOf: "round"})
	c.Home("host")
	for range MaxPublic + 50 {
		c.answer("2", chat.Public, saying("flood"))
		c.answer("2", chat.Private, saying("flood"))
	}
	for id, kept := range map[string]bool{idle: false, board: true, card: true} {
		if _, found := c.Find("1", id); found != kept {
			t.Errorf("%s: kept is %t", id, found)
		}
	}
	if got, want := len(c.Scene("2").Posts), MaxPublic+2+MaxPrivate; got != want {
		t.Errorf("%d posts are kept, want %d", got, want)
	}
}

func TestTheOldestFilesMakeRoom(t *testing.T) {
	c := New(noNames)
	large := chat.Message{Blocks: []chat.Block{{Kind: chat.Attached, File: chat.File{Data: make([]byte, MaxFileBytes/2+1)}}}}
	words, first, second := c.answer("1", chat.Public, saying("words")), c.answer("1", chat.Private, large), c.answer("1", chat.Public, large)
	for id, kept := range map[string]bool{words: true, first: false, second: true} {
		if _, found := c.Find("1", id); found != kept {
			t.Errorf("%s: kept is %t", id, found)
		}
	}
}

func TestLongTextBecomesAFile(t *testing.T) {
	if files := Prepare(saying(strings.Repeat("1", maxText+1))).Files; len(files) != 1 || len(files[0].Data) < maxText {
		t.Errorf("got %d files", len(files))
	}
}

func TestAMenuTakesOnlyWhatItLists(t *testing.T) {
	items := []chat.Item{{Value: "a"}, {Value: "b"}}
	var message chat.Message
	for _, menu := range []*chat.Menu{{ID: "one", Items: items}, {ID: "several", Items: items, Several: true}, {ID: "channels", Of: chat.Channels}, {ID: "roles", Of: chat.Roles}} {
		message.Blocks = append(message.Blocks, chat.Block{Kind: chat.Controls, Row: chat.Row{Menu: menu}})
	}
	c := New(noNames)
	post, _ := c.Find("1", c.answer("1", chat.Public, message))
	for use, want := range map[string]bool{
		"one,a": true, "one": false, "one,c": false, "one,a,b": false, "several,b,a": true, "several,a,a": false, "several,a,c": false,
		"channels,pond": true, "channels,": true, "channels,other": false, "roles,": true, "roles,pond": false,
	} {
		if words := strings.Split(use, ","); post.Offers(words[0], words[1:]) != want {
			t.Errorf("%s: want %t", use, want)
		}
	}
}

func TestTheCourierEditsEveryCopyOfACardAndNothingPrivate(t *testing.T) {
	c := New(noNames)
	card := chat.Message{CardOf: "round"}
	copies := []string{c.answer("1", chat.Public, card), c.answer("1", chat.Public, card)}
	card.Colour = 1
	if err := c.Edit(t.Context(), ID, "from before a restart", card); err != nil {
		t.Fatal(err)
	}
	for _, id := range copies {
		if post, _ := c.Find("1", id); post.Colour != 1 {
			t.Errorf("%s is as it was", id)
		}
	}
	private := c.answer("1", chat.Private, saying("own"))
	for _, err := range []error{c.Edit(t.Context(), ID, private, saying("edited")), c.Post(t.Context(), "a channel on Discord", card)} {
		if !errors.Is(err, chat.ErrRefused) {
			t.Errorf("got %v", err)
		}
	}
}
