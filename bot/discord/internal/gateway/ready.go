package gateway

import (
	"cmp"
	"encoding/json"
	"net/url"
)

// Ready is what Discord says at the start of a shard's session.
type Ready struct {
	Shard       int
	Application string
	// Servers are all that the bot is in on this shard, even those in an outage. It is nil if Discord did not say.
	Servers []string
	// resumeAt is nil if Discord gave no address for resumes.
	resumeAt *url.URL
}

// readReady takes the raw event, as discordgo's type lacks resume_gateway_url.
func readReady(shard int, payload []byte) Ready {
	type identified struct {
		ID string `json:"id"`
	}
	var event struct {
		Application identified   `json:"application"`
		User        identified   `json:"user"`
		Servers     []identified `json:"guilds"`
		ResumeURL   string       `json:"resume_gateway_url"`
	}
	err := json.Unmarshal(payload, &event)
	ready := Ready{Shard: shard, Application: cmp.Or(event.Application.ID, event.User.ID)}
	if err == nil && event.Servers != nil {
		ready.Servers = make([]string, len(event.Servers))
		for i, server := range event.Servers {
			ready.Servers[i] = server.ID
		}
	}
	if address, err := url.Parse(event.ResumeURL); err == nil && address.Host != "" {
		ready.resumeAt = address
	}
	return ready
}
