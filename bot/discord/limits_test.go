package discord

import (
	"archive/zip"
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/commands/chat"
)

// classList is like /round progress for 100 pupils with long names: a line of them all, and four menus.
func classList() chat.Message {
	var names []string
	var items []chat.Item
	for i := range 100 {
		name := fmt.Sprintf("%02d Růžena Šťastná-Křížová z Žďáru nad Sázavou, 7. třída", i)
		names = append(names, string([]rune(name)[:20]))
		items = append(items, chat.Item{Value: strconv.Itoa(1e18 + i), Label: "✅ " + name})
	}
	message := remark("Progress")
	message.Blocks = append(message.Blocks, chat.Block{
		Kind: chat.Small, Spans: []chat.Span{{Text: strings.Join(names, ", ")}}, Spill: "progress.txt",
	})
	for page := range slices.Chunk(items, 25) {
		message = withRows(message, chat.Row{Menu: &chat.Menu{ID: "pupil:" + page[0].Value, Items: page}})
	}
	return message
}

func itemsOf(message loopback.Message) (items []loopback.Item) {
	for _, menu := range message.Controls() {
		items = append(items, menu.Items...)
	}
	return items
}

// everyRoute has each way in which a message reaches the player's channel, after a first board.
var everyRoute = map[string]struct {
	route loopback.Route
	who   loopback.Member
	send  func(r *rig, board loopback.Message, message chat.Message)
}{
	"a reply": {loopback.Callback, player, func(r *rig, _ loopback.Message, message chat.Message) {
		r.reply(chat.Reply{Message: message})
		r.ping()
	}},
	"a click": {loopback.Callback, player, func(r *rig, board loopback.Message, message chat.Message) {
		r.reply(chat.Reply{Placement: chat.Replace, Message: message})
		r.click(board)
	}},
	"a post":      {loopback.ChannelPost, player, postUnasked},
	"a follow-up": {loopback.WebhookPost, unseen, postUnasked},
	"an edit by token": {loopback.WebhookEdit, unseen, func(r *rig, board loopback.Message, message chat.Message) {
		equal(r, "error", (<-r.couriers).Edit(r.Context(), player.Channel, board.ID, message), nil)
	}},
	"an edit by channel": {loopback.ChannelEdit, player, func(r *rig, board loopback.Message, message chat.Message) {
		r.discord.ExpireTokens()
		equal(r, "error", (<-r.couriers).Edit(r.Context(), player.Channel, board.ID, message), nil)
	}},
}

func postUnasked(r *rig, _ loopback.Message, message chat.Message) {
	equal(r, "error", (<-r.couriers).Post(r.Context(), player.Channel, message), nil)
}

func (r *rig) newest() loopback.Message {
	history := r.discord.History(player.Channel)
	return history[len(history)-1]
}

func TestAWholeClassFitsInOneMessage(t *testing.T) {
	r := ready(t)
	r.reply(chat.Reply{Message: classList()})
	laidOut := r.only(r.ping())
	equal(r, "calls", r.discord.Calls(loopback.Callback), 1)
	r.discord.Fail(badBody(loopback.Callback))
	for _, message := range []loopback.Message{laidOut, r.only(r.ping())} {
		items := itemsOf(message)
		equal(r, "pupils", len(items), 100)
		equal(r, "a readable name", strings.HasPrefix(items[99].Label, "✅ 99 Růžena Šťastná-Kříž"), true)
		equal(r, "text", message.Text, "Progress")
		equal(r, "names in the file", strings.Count(string(message.Files[0].Data), "Růžena"), 100)
	}
}

func TestA500ForTooMuchDataGetsALighterForm(t *testing.T) {
	t.Parallel()
	for name, way := range everyRoute {
		for limit, pupils := range map[int]int{7500: 100, 4500: 50} {
			t.Run(fmt.Sprint(name, " over ", limit), func(t *testing.T) {
				r := ready(t, func(r *rig) { r.options.ComponentData = limit })
				way.send(r, r.only(r.pingAs(way.who)), classList())
				equal(r, "text", r.newest().Text, "Progress")
				equal(r, "pupils", len(itemsOf(r.newest())), pupils)
			})
		}
	}
}

func TestAHeavyReplyThatLandedWithA500IsNotRepeated(t *testing.T) {
	r := ready(t)
	r.discord.Fail(loopback.Fault{Route: loopback.Callback, Lands: true, Status: http.StatusInternalServerError})
	r.reply(chat.Reply{Message: classList()})
	r.ping()
	equal(r, "channel", r.channel(), "Progress")
	r.expectMetric(`pondbot_interactions_total{command="scripted",outcome="answered"} 1`)
}

func TestARefusedPictureIsLeftOut(t *testing.T) {
	t.Parallel()
	for name, way := range everyRoute {
		t.Run(name, func(t *testing.T) {
			r := ready(t)
			first := r.only(r.pingAs(way.who))
			noUploads := badBody(way.route)
			noUploads.WithFiles = true
			noUploads.Times = 100
			r.discord.Fail(noUploads)
			way.send(r, first, withRows(pictured("moved"), nextRow))
			shown := r.newest()
			equal(r, "text, files and controls",
				fmt.Sprint(shown.Text, len(shown.Files), len(shown.Controls())), "moved0 1")
			equal(r, "laid out", shown.Layout != nil, true)
		})
	}
}

func TestAnExportOutlastsARefusedPicture(t *testing.T) {
	r := ready(t)
	layoutAndPlain := badBody(loopback.Callback)
	layoutAndPlain.Times = 2
	r.discord.Fail(layoutAndPlain)
	r.reply(chat.Reply{Message: withFile(pictured("marks"), chat.File{Name: "marks.csv", Data: []byte("1")})})
	files := r.only(r.ping()).Files
	equal(r, "files", fmt.Sprint(len(files), files[0].Name), "1marks.csv")
}

func TestFilesPastTheTenthGoIntoAnArchive(t *testing.T) {
	r := ready(t)
	message := remark("programs")
	for i := range 11 {
		message = withFile(message, chat.File{Name: "a.py", Data: []byte(strconv.Itoa(i))})
	}
	tooLong := chat.Block{Spans: []chat.Span{{Text: strings.Repeat("x", 5000)}}}
	message.Blocks = append(message.Blocks, tooLong)
	r.reply(chat.Reply{Message: message})

	laidOut := r.only(r.ping())
	r.discord.Fail(badBody(loopback.Callback))
	for _, shown := range []loopback.Message{laidOut, r.only(r.ping())} {
		equal(r, "files", len(shown.Files), 10)
		last := shown.Files[9].Data
		archive, err := zip.NewReader(bytes.NewReader(last), int64(len(last)))
		if err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, file := range archive.File {
			names = append(names, fmt.Sprint(file.Name, ":", file.UncompressedSize64))
		}
		equal(r, "archived", strings.Join(names, " "), "10-a.py:1 11-a.py:2 12-text-13.txt:5001")
	}
}
