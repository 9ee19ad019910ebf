// Bare is the load benchmark's yardstick: a discordgo bot that answers every interaction with one word.
//
// With TUNED set, it is spared discordgo's leak of a bucket for each reply, and keeps its connections.
package main

import (
	"log"
	"net/http"
	"net/url"
	"os"

	"github.com/bwmarrin/discordgo"
)

type rerouted struct {
	origin *url.URL
	next   http.RoundTripper
}

func (r rerouted) RoundTrip(request *http.Request) (*http.Response, error) {
	request.URL.Scheme, request.URL.Host = r.origin.Scheme, r.origin.Host
	return r.next.RoundTrip(request)
}

func main() {
	origin, err := url.Parse(os.Getenv("DISCORD_API_URL"))
	if err != nil || origin.Host == "" {
		log.Fatal("DISCORD_API_URL must name the loopback")
	}
	session, _ := discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN")) // it never fails
	session.Identify.Intents = discordgo.IntentsNone
	session.Client.Transport = rerouted{origin, http.DefaultTransport}
	tuned := os.Getenv("TUNED") != ""
	if tuned {
		session.Client.Transport = rerouted{origin, &http.Transport{MaxIdleConnsPerHost: 256}}
	}
	session.AddHandler(func(sender *discordgo.Session, event *discordgo.InteractionCreate) {
		if tuned {
			sender = &discordgo.Session{
				Token:       session.Token,
				UserAgent:   session.UserAgent,
				Client:      session.Client,
				Ratelimiter: discordgo.NewRatelimiter(),
			}
		}
		err := sender.InteractionRespond(event.Interaction, &discordgo.InteractionResponse{
			Type: discordgo.InteractionResponseChannelMessageWithSource,
			Data: &discordgo.InteractionResponseData{Content: "pong"},
		})
		if err != nil {
			log.Print(err)
		}
	})
	if err := session.Open(); err != nil {
		log.Fatal(err)
	}
	select {}
}
