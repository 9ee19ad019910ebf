package encode

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"pondbot/commands/chat"
)

func randomText(random *rand.Rand, most int) string {
	letter := []string{"a", "ř", "…"}[random.IntN(3)]
	return strings.Repeat(letter, 1+random.IntN(most))
}

func randomBlock(random *rand.Rand) chat.Block {
	switch random.IntN(4) {
	case 0:
		return words(chat.Lines, randomText(random, 2500))
	case 1:
		return chat.Block{Kind: chat.Attached, File: chat.File{Name: "a.png", Alt: randomText(random, 1100)}}
	case 2:
		button := chat.Button{ID: strings.Repeat("i", 60), Label: randomText(random, 90), Icon: chat.Icon{Piece: "peg"}}
		return chat.Block{Kind: chat.Controls, Row: chat.Row{Buttons: []chat.Button{button, button}}}
	}
	menu := &chat.Menu{ID: "menu", Placeholder: randomText(random, 150), Several: true}
	for i := range 25 {
		item := chat.Item{Value: strconv.Itoa(1e18 + i), Label: randomText(random, 110), Selected: random.IntN(2) == 0}
		menu.Items = append(menu.Items, item)
	}
	return chat.Block{Kind: chat.Controls, Row: chat.Row{Menu: menu}}
}

func TestNoMessageHasTenKilobytesOfComponentsOrElevenFiles(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 500))
	for trial := range 60 {
		message := chat.Message{Notify: "1000000000000000001"}
		for range 1 + random.IntN(24) {
			message.Blocks = append(message.Blocks, randomBlock(random))
		}
		for form, encode := range []func(chat.Message) MessageBody{registry.Layout, Plain, PlainLaidOut} {
			body := encode(message).New(false)
			var data bytes.Buffer
			encoder := json.NewEncoder(&data)
			encoder.SetEscapeHTML(false)
			if err := encoder.Encode(body.Components); err != nil {
				t.Fatal(err)
			}
			if data.Len() >= 10_000 || len(body.Files) > 10 {
				t.Errorf("trial %d, form %d: %d bytes and %d files", trial, form, data.Len(), len(body.Files))
			}
		}
	}
}
