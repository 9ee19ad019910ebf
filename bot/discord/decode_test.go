package discord

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/commands/chat"
)

func (r *rig) expectRequest(got, want chat.Request) {
	r.Helper()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(chat.Attachment{}, "Open")); diff != "" {
		r.Errorf("(-want +got):\n%s", diff)
	}
}

func (r *rig) read(file chat.Attachment) string {
	r.Helper()
	body, err := file.Open(r.Context())
	if err != nil {
		r.Fatal(err)
	}
	defer body.Close() //nolint:errcheck // nothing was written
	data, err := io.ReadAll(body)
	if err != nil {
		r.Fatal(err)
	}
	return string(data)
}

// fromPlayer fills in what every request of the player's has.
func fromPlayer(request chat.Request) chat.Request {
	request.Member = chat.Member{ID: player.ID, Name: player.Username}
	request.Channel = player.Channel
	request.Server = player.Guild
	request.UserLocale = "en-US"
	request.Reports = true
	return request
}

func TestEveryKindOfOption(t *testing.T) {
	r := ready(t)
	requests := r.reply(chat.Reply{Message: board})
	r.discord.Slash(player, "game start",
		loopback.Option{Name: "text", Value: "1 2\n\"3\""},
		loopback.Option{Name: "square", Value: "4503599627370495"},
		loopback.Option{Name: "all", Value: "false"},
		loopback.Option{
			Name: "opponent", Member: loopback.Member{ID: "12", Username: "other", Nick: "Other Bot", Bot: true},
		},
		loopback.Option{Name: "file", File: loopback.File{Name: "KURU.IN", Data: []byte("1 0")}})
	got := <-requests
	r.expectRequest(got, fromPlayer(chat.Request{Command: "game start", Options: []chat.Option{
		{Name: "text", Text: "1 2\n\"3\""},
		{Name: "square", Text: "4503599627370495"},
		{Name: "all", Text: "false"},
		{Name: "opponent", Member: chat.Member{ID: "12", Name: "Other Bot", Bot: true}},
		{Name: "file", File: chat.Attachment{Name: "KURU.IN", Size: 3}},
	}}))
	equal(r, "file", r.read(got.Options[4].File), "1 0")
}

func TestWhoAndWhere(t *testing.T) {
	r := ready(t)
	requests := r.reply(chat.Reply{Message: board})
	r.discord.Slash(loopback.Member{ID: "1", Username: "u", GlobalName: "Global", Channel: "2", Locale: "cs"}, "ping")
	r.expectRequest(<-requests, chat.Request{
		Command: "ping", Member: chat.Member{ID: "1", Name: "Global"},
		Moderator: true, Channel: "2", UserLocale: "cs", Reports: true,
	})

	r.discord.Slash(loopback.Member{
		ID: "1", Username: "u", GlobalName: "Global", Nick: "Nick", Guild: player.Guild,
		Channel: "3", InThread: true, Moderator: true, ServerLocale: "cs",
	}, "ping")
	r.expectRequest(<-requests, chat.Request{
		Command: "ping", Member: chat.Member{ID: "1", Name: "Nick"}, Moderator: true, Channel: "3",
		Server: player.Guild, UserLocale: "en-US", ServerLocale: "cs", Reports: true,
	})
}

func TestMessageMenu(t *testing.T) {
	r := ready(t)
	requests := r.reply(chat.Reply{Message: board})
	files := []loopback.File{{Name: "message.txt", Data: []byte("long")}}
	for _, paste := range []loopback.Paste{{}, {Forwarded: true}, {Modern: true}, {Modern: true, Forwarded: true}} {
		paste.Text = "short\ntext"
		paste.Files = files
		r.only(r.finish(func() *loopback.Interaction { return r.discord.MessageMenu(player, "Solve this", paste) }))
		got := <-requests
		r.expectRequest(got, fromPlayer(chat.Request{
			Command: "Solve this",
			Target:  chat.Paste{Text: "short\ntext", Files: []chat.Attachment{{Name: "message.txt", Size: 4}}},
		}))
		equal(r, "file", r.read(got.Target.Files[0]), "long")
	}
}

func TestMenusAndForms(t *testing.T) {
	r := ready(t)
	menu := &chat.Menu{
		ID:          "pick",
		Placeholder: "Pick",
		Items:       []chat.Item{{Value: "a", Label: "A", Selected: true}, {Value: "b", Label: "B"}},
	}
	r.reply(chat.Reply{Placement: chat.Private, Message: withRows(remark("choose"), chat.Row{Menu: menu})})
	message := r.only(r.ping())
	origin := chat.Origin{ID: message.ID, Private: true}

	requests := r.reply(chat.Reply{Form: form})
	opener := r.discord.Use(player, message, message.Controls()[0], "b")
	r.expectRequest(<-requests, fromPlayer(chat.Request{Control: "pick", Values: []string{"b"}, Origin: origin}))
	opener.Await(ages, func(view loopback.View) bool { return view.Form != nil })

	requests = r.reply(chat.Reply{Placement: chat.Replace, Message: board})
	submit := opener.Submit("7", "1 1\n1 1 1")
	r.expectRequest(<-requests, fromPlayer(chat.Request{
		Control: "paste", Values: []string{"7", "1 1\n1 1 1"}, Origin: origin,
	}))
	view, _ := submit.Await(ages, func(view loopback.View) bool { return view.Callback != 0 })
	equal(r, "message", r.only(view).ID, message.ID)
}

func TestOnlyACommunityHasALocale(t *testing.T) {
	r := ready(t)
	requests := r.reply(chat.Reply{Message: board})
	for _, locale := range []string{"", "en-US", "cs"} {
		r.pingAs(playerWith(func(m *loopback.Member) { m.ServerLocale = locale }))
		equal(r, "server locale", (<-requests).ServerLocale, locale)
	}
}

func TestTheInviteComesWhereTheBotIsNoMember(t *testing.T) {
	r := ready(t)
	requests := r.reply(chat.Reply{Message: board})
	for _, guild := range []string{player.Guild, ""} {
		for _, byUser := range []bool{false, true} {
			r.only(r.pingAs(playerWith(func(m *loopback.Member) {
				m.Guild = guild
				m.UserInstall = byUser
			})))
			invite := (<-requests).Invite
			equal(r, fmt.Sprintf("an invite in %q", guild), invite != "", byUser)
			equal(r, "the printed link", strings.Contains(r.out.String(), invite+"\n"), true)
		}
	}
}

func TestOnlyTheBotsOwnControlsAreRead(t *testing.T) {
	r := ready(t)
	requests := r.reply(chat.Reply{Message: board})
	rows := []loopback.Component{
		{
			Type:     loopback.Row,
			Children: []loopback.Component{{Type: loopback.Button, ID: "one"}, {Type: loopback.Button, ID: "two"}},
		},
	}
	for _, modern := range []bool{false, true} {
		for own, want := range map[bool]string{false: "[]", true: "[one two]"} {
			r.finish(func() *loopback.Interaction {
				return r.discord.MessageMenu(player, "Solve this", loopback.Paste{
					Text: "board", Rows: rows, Modern: modern, Own: own,
				})
			})
			equal(r, "controls", fmt.Sprint((<-requests).Target.Controls), want)
		}
	}
}

func TestAFormWithAnUpload(t *testing.T) {
	r := ready(t)
	r.reply(chat.Reply{Form: &chat.Form{ID: "paste", Title: "Paste", Fields: []chat.Field{
		{Label: "Puzzle", Optional: true},
		{Label: "Or a file", Placeholder: "KURU.IN", Upload: "file", Optional: true},
		{Label: "From"},
	}}})
	opener := r.discord.Slash(player, "ping")
	view, _ := opener.Await(ages, func(view loopback.View) bool { return view.Form != nil })
	equal(r, "the last field is optional", view.Form.Inputs(loopback.Field)[1].Optional(), false)

	requests := r.reply(chat.Reply{Message: board})
	opener.Submit("1 0", "7")
	r.expectRequest(<-requests, fromPlayer(chat.Request{Control: "paste", Values: []string{"1 0", "7"}}))
	opener.SubmitFile(loopback.File{Name: "KURU.IN", Data: []byte("1 0")}, "", "7")
	got := <-requests
	r.expectRequest(got, fromPlayer(chat.Request{
		Control: "paste",
		Values:  []string{"", "7"},
		Options: []chat.Option{{Name: "file", File: chat.Attachment{Name: "KURU.IN", Size: 3}}},
	}))
	equal(r, "file", r.read(got.Options[0].File), "1 0")
}

func TestAFieldOfASurprisingTypeSpoilsNoOther(t *testing.T) {
	const payload = `{"context":"new","channel":{"id":[1]},
		"member":{"roles":{},"user":{"id":"7","username":"\u017dofie"}},
		"data":{"values":5,"name":"ping"},"token":"secret"}`
	in := decodeInteraction([]byte(payload))
	request := in.request(downloader{})
	if in.Token != "secret" || request.Command != "ping" || request.Member != (chat.Member{ID: "7", Name: "Žofie"}) {
		t.Errorf("got token %q and %+v", in.Token, request)
	}
}

func TestARepeatedEventIsPlayedOnce(t *testing.T) {
	r := ready(t)
	requests := r.reply(chat.Reply{Message: board})
	in := r.discord.Slash(player, "ping")
	in.Repeat() // while it is being answered
	r.await("both copies", func() bool { return strings.Count(r.log.String(), "msg=interaction ") == 2 })
	r.finish(func() *loopback.Interaction { in.Repeat(); return in })
	equal(r, "requests", len(requests), 1)
	equal(r, "callbacks", r.discord.Calls(loopback.Callback), 1)
}
