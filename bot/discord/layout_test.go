package discord

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"pondbot/bot/discord/internal/app"
	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/commands/chat"
)

var (
	laidOut = chat.Message{Colour: 0x7cc95f, Blocks: []chat.Block{
		{Spans: []chat.Span{{Kind: chat.Drawn, Ref: "peg", Text: "🔴"}, {Kind: chat.Slash, Text: "/game start"}}},
		{Kind: chat.Attached, File: picture},
		{
			Kind: chat.Controls,
			Row:  chat.Row{Buttons: []chat.Button{{ID: "next", Icon: chat.Icon{Piece: "peg", Emoji: "🔴", Text: "1"}}}},
		},
	}}

	pieces = []chat.Piece{square("peg", 1), square("hole", 2)}
)

func square(name string, shade byte) chat.Piece {
	return chat.Piece{Name: name, Draw: func() []byte {
		var out bytes.Buffer
		grey := image.NewGray(image.Rect(0, 0, 128, 128))
		grey.Pix[0] = shade
		_ = png.Encode(&out, grey)
		return out.Bytes()
	}}
}

func withPieces(r *rig) { r.pieces = pieces }

func badBody(route loopback.Route) loopback.Fault {
	return loopback.Fault{Route: route, Status: http.StatusBadRequest, Code: 50035}
}

func (r *rig) postLaidOut() loopback.Message {
	r.Helper()
	r.reply(chat.Reply{Message: laidOut})
	return r.only(r.ping())
}

func TestAnOldBoardIsLaidOutAtItsNextClick(t *testing.T) {
	r := ready(t)
	old := r.postPlain()
	r.discord.Embed(old.ID)
	r.reply(chat.Reply{Placement: chat.Replace, Message: laidOut})
	now := r.only(r.click(r.only(r.click(old))))
	commands, _ := r.discord.Commands()
	equal(r, "text", now.Text, "🔴</game start:"+commands[1].ID+">")
	equal(r, "containers, embeds and files", fmt.Sprint(len(now.Layout), now.Embeds, len(now.Files)), "1 0 1")
}

func TestALayoutAlertsItsMember(t *testing.T) {
	r := ready(t)
	turn := laidOut
	turn.Notify = "12"
	r.reply(chat.Reply{Message: turn})
	equal(r, "pinged", fmt.Sprint(r.only(r.ping()).Pinged), "[12]")
}

func TestALayoutLosesItsPicturesWithoutAttachFiles(t *testing.T) {
	r := ready(t)
	r.discord.Visit(playerWith(func(m *loopback.Member) { m.BotLacks = loopback.AttachFiles }))
	equal(r, "error", (<-r.couriers).Post(t.Context(), player.Channel, laidOut), nil)
	posted := r.discord.History(player.Channel)[0]
	equal(r, "containers and files", fmt.Sprint(len(posted.Layout), len(posted.Files)), "1 0")
}

func TestARefusedLayoutGoesOutPlain(t *testing.T) {
	t.Parallel()
	update := func(r *rig) {
		r.reply(chat.Reply{Placement: chat.Replace, Message: laidOut})
		r.click(r.discord.History(player.Channel)[0])
	}
	post := func(r *rig) { _ = (<-r.couriers).Post(r.Context(), player.Channel, laidOut) }
	edit := func(r *rig) {
		_ = (<-r.couriers).Edit(r.Context(), player.Channel, r.discord.History(player.Channel)[0].ID, laidOut)
	}
	for name, test := range map[string]struct {
		route     loopback.Route
		first     chat.Message
		who       loopback.Member
		send      func(*rig)
		staysInV2 bool
	}{
		"a reply":            {loopback.Callback, board, player, func(r *rig) { r.postLaidOut() }, false},
		"over a plain board": {loopback.Callback, board, player, update, false},
		"over a layout":      {loopback.Callback, laidOut, player, update, true},
		"a post":             {loopback.ChannelPost, board, player, post, false},
		"a follow-up":        {loopback.WebhookPost, board, unseen, post, false},
		"an edit by token":   {loopback.WebhookEdit, laidOut, unseen, edit, true},
		"an edit by channel": {
			loopback.ChannelEdit, laidOut, player, func(r *rig) { r.discord.ExpireTokens(); edit(r) }, true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := ready(t)
			if !test.staysInV2 {
				r.discord.Fail(badBody(loopback.Callback)) // the first message goes out plain
			}
			r.reply(chat.Reply{Message: test.first})
			r.pingAs(test.who)
			r.discord.Fail(badBody(test.route))
			test.send(r)
			history := r.discord.History(player.Channel)
			last := history[len(history)-1]
			equal(r, "text", last.Text, laidOut.Plain().Text)
			equal(r, "button", last.Controls()[0].Label, "🔴1")
			equal(r, "files", len(last.Files), 1)
			equal(r, "V2", last.Layout != nil, test.staysInV2)
			equal(r, "logged", strings.Contains(r.log.String(), "50035"), true)
		})
	}
}

func TestStandardEmojiStandInUntilTheUploadWorks(t *testing.T) {
	r := newRig(t, withPieces)
	r.discord.Fail(loopback.Fault{Route: loopback.UploadEmoji, Status: http.StatusForbidden, Times: 1000})
	r.start()
	r.awaitLog("registered the commands")
	r.awaitLog("standard ones stand in")
	equal(r, "button", r.postLaidOut().Controls()[0].Caption(), "🔴 1")

	r.discord.Heal()
	r.awaitLog("the emojis are ready")
	message := r.postLaidOut()
	peg := r.discord.Emojis()[0]
	equal(r, "button", message.Controls()[0].Caption(), ":"+peg.Name+":")
	equal(r, "in the text", strings.HasPrefix(message.Text, "<:"+peg.Name+":"+peg.ID+">"), true)
}

func TestADeletedEmojiIsUploadedAgainAndNoOther(t *testing.T) {
	r := ready(t, withPieces)
	r.awaitLog("the emojis are ready")
	r.discord.RemoveEmoji(r.discord.Emojis()[0].ID)
	equal(r, "text", r.postLaidOut().Text, laidOut.Plain().Text)
	r.awaitLog("uploaded=1")
	equal(r, "button", *r.postLaidOut().Controls()[0].Emoji, r.discord.Emojis()[1])
	equal(r, "uploads", r.discord.Calls(loopback.UploadEmoji), 3)
}

func TestAnEmojiThatAnotherProcessUploadedFirstIsUsed(t *testing.T) {
	r := newRig(t, withPieces)
	hold := make(chan struct{})
	r.discord.Fail(loopback.Fault{Route: loopback.UploadEmoji, Hold: hold})
	r.start()
	r.awaitLog("registered the commands")
	r.await("an upload", func() bool { return r.discord.Calls(loopback.UploadEmoji) > 0 })
	theirs := r.discord.AddEmoji(app.NameArt(pieces)[0].EmojiName)
	close(hold)
	r.awaitLog("the emojis are ready")
	equal(r, "button", *r.postLaidOut().Controls()[0].Emoji, theirs)
}

func TestStaleEmojisGoOnlyToMakeRoom(t *testing.T) {
	r := newRig(t, withPieces)
	r.discord.AddEmoji("the_operators")
	for i := range loopback.MaxEmojis - 2 {
		r.discord.AddEmoji(fmt.Sprintf("peg_%08x", i))
	}
	r.start()
	r.awaitLog("the emojis are ready")
	emojis := r.discord.Emojis()
	equal(r, "the oldest that are left", emojis[0].Name+" "+emojis[1].Name, "the_operators peg_00000001")
}
