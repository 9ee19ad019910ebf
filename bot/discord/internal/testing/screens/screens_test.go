// Package screens checks the messages that the bot really makes against Discord's limits,
// and writes them out to be drawn.
package screens

import (
	"flag"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pondbot/bot/discord/internal/encode"
	"pondbot/bot/discord/internal/rest"
	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/commands"
)

var (
	out      = flag.String("out", "", "write the screens into this folder")
	only     = flag.String("only", "", "take only the screens whose names match this regular expression")
	language = flag.String("lang", "", "take only this language; with -out, the default is en")
	look     = flag.String("look", "emojis", "what -out writes: emojis, standard or plain")
)

var renumbered = regexp.MustCompile(`(?m)^\d+\. .*`)

func TestScreens(t *testing.T) {
	wanted, err := regexp.Compile(*only)
	if err != nil {
		t.Fatal(err)
	}
	// A refusal has the reason.
	discord := loopback.Start(loopback.Options{Complain: func(error) {}, OpenAPI: os.Getenv("DISCORD_OPENAPI")})
	defer discord.Close()
	origin := &url.URL{Scheme: "http", Host: strings.TrimPrefix(discord.URL, "http://")}
	client := rest.NewClient(loopback.Token, origin, rest.NewTransport(), func(rest.Pause) {})
	full := fullRegistry(discord)

	taken := 0
	for _, screen := range gather(t, languages()) {
		if !wanted.MatchString(screen.name) {
			continue
		}
		taken++
		if line := renumbered.FindString(screen.Plain().Text); line != "" {
			t.Errorf("%s: Discord would take %q for a list", screen.name, line)
		}
		for name, body := range map[string]encode.MessageBody{
			"emojis": full.Layout(screen.Message), "standard": encode.Registry{}.Layout(screen.Message),
			"plain": encode.Plain(screen.Message), "plain over a layout": encode.PlainLaidOut(screen.Message),
		} {
			call := rest.Call{
				Method: http.MethodPost,
				Path:   "channels/1/messages",
				Body:   rest.Encode(body.Post(encode.Nonce("1", "")), body.Files...),
			}
			if _, err := client.Do(t.Context(), call); err != nil {
				t.Errorf("%s, %s: %v", screen.name, name, err)
			}
			if *out != "" && name == *look {
				writeScreen(t, screen.name, body.New(screen.private))
			}
		}
	}
	if taken == 0 {
		t.Fatal("no screens")
	}
	if *out != "" {
		writeEmojis(t, full)
	}
	t.Log(taken, "screens")
}

func languages() []string {
	switch {
	case *language != "":
		return strings.Split(*language, ",")
	case *out != "":
		return []string{"en"}
	}
	return []string{"en", "cs", "sk"}
}

// fullRegistry has every emoji and command, with names and IDs as long as the real ones.
func fullRegistry(discord *loopback.Server) encode.Registry {
	registry := encode.Registry{Emojis: map[string]encode.Emoji{}, Commands: map[string]string{}}
	for _, piece := range commands.Pieces() {
		registry.Emojis[piece.Name] = encode.Emoji(discord.AddEmoji(piece.Name + "_0123abcd"))
	}
	for i, command := range commands.Table() {
		id := strconv.Itoa(1e18 + i)
		if len(command.Subcommands) == 0 {
			registry.Commands["/"+command.Name] = id
		}
		for _, subcommand := range command.Subcommands {
			registry.Commands["/"+command.Name+" "+subcommand.Name] = id
		}
	}
	return registry
}
