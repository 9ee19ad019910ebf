package loopback

import (
	"fmt"
	"strings"
	"testing"
)

func TestLayoutsThatDiscordWouldRefuse(t *testing.T) {
	s := Start(Options{Complain: func(err error) { t.Error(err) }})
	defer s.Close()
	text := func(content string) string { return `{"type":10,"content":"` + content + `"}` }
	button := func(emoji string) string {
		return `{"type":1,"components":[{"type":2,"style":1,"custom_id":"a","emoji":` + emoji + `}]}`
	}
	frog := button(`{"name":"🐸"}`)
	long := text(strings.Repeat("x", 2001))
	for want, test := range map[string]struct {
		fields, components string
		files              []File
	}{
		"content or embeds": {fields: `"content":"a",`, components: frog},
		"41 components":     {components: strings.Repeat(`{"type":14},`, 40) + text("a")},
		"4002 characters":   {components: long + "," + long},
		"too much component data": {
			components: text(strings.Repeat("…", 3000)) + "," + button(`{"name":"`+strings.Repeat("x", 1000)+`"}`),
		},
		"201 emoji":              {components: text(strings.Repeat("🐸", 200) + "**a**")},
		"twice":                  {components: frog + `,{"type":17,"components":[` + frog + `]}`},
		"type 17 in a container": {components: `{"type":17,"components":[{"type":17,"components":[` + frog + `]}]}`},
		"was not uploaded":       {components: `{"type":13,"file":{"url":"attachment://a.txt"}}`},
		"no component shows a.txt": {
			`"attachments":[{"id":"0","filename":"a.txt"}],`, frog, []File{{Name: "a.txt", Data: []byte("a")}},
		},
		`unknown emoji {"1"`: {components: button(`{"id":"1","name":"peg"}`)},
		`unknown emoji {""`:  {components: button(`{"name":"⌫"}`)},
		"no emoji of the":    {components: text("<:peg:1>")},
	} {
		payload := fmt.Appendf(nil, `{%s"flags":32768,"allowed_mentions":{"parse":[]},"components":[%s]}`,
			test.fields, test.components)
		if _, err := s.readDraft(payload, test.files, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEditsThatDiscordWouldRefuse(t *testing.T) {
	if (&Message{Layout: []Component{{Type: Separator}}}).edit(draft{}) == nil {
		t.Error("the flag was taken away")
	}
	if (&Message{Text: "old"}).edit(draft{Flags: flagV2}) == nil {
		t.Error("the flag was added beside content")
	}
}
