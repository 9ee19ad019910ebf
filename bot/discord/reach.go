package discord

import (
	"context"
	"time"

	"pondbot/bot/discord/internal/app"
	"pondbot/bot/discord/internal/gateway"
	"pondbot/bot/discord/internal/rest"
)

const (
	homeMemory = 16_384
	homeLife   = 24 * time.Hour
	// lookupQueue bounds the channels that wait to be looked up. The others are asked for again.
	lookupQueue = 1024
	// lookupPause is how long a channel waits for its answer before it may be looked up again.
	lookupPause = time.Minute
)

// home is what is known of the server that a channel is in.
type home struct {
	// server is empty for a DM.
	server string
	// Neither is set while the answer is awaited.
	found, withheld bool
}

// reach is the half of chat.Presence that tells where people can play with this process.
type reach struct {
	client *rest.Client
	shards *gateway.Status
	// replyTime is the longest pause in calls that a reply can outwait.
	replyTime time.Duration
	homes     *expiring[string, home] // by channel
	lookups   chan string
}

func newReach(client *rest.Client, shards *gateway.Status, replyTime time.Duration) *reach {
	return &reach{
		client:    client,
		shards:    shards,
		replyTime: replyTime,
		homes:     newExpiring[string, home](homeMemory),
		lookups:   make(chan string, lookupQueue),
	}
}

// Reaches reports whether the channel's shard is this process's and is connected, and Discord takes replies.
func (r *reach) Reaches(server, channel string) bool {
	switch {
	case r.muted():
		return false
	case server != "":
		return r.shards.Serves(server)
	case r.shards.HoldsAll() || channel == "":
		return r.shards.AllConnected()
	}
	known, asked := r.homes.get(channel)
	if !asked {
		r.homes.put(channel, home{}, time.Now().Add(lookupPause))
		select {
		case r.lookups <- channel:
		default:
		}
	}
	return known.found && r.shards.Serves(known.server) || known.withheld && r.shards.AllConnected()
}

// muted reports whether a reply would have to wait for longer than it may.
func (r *reach) muted() bool { return time.Until(r.client.Pause().Until) > r.replyTime }

// lookUpChannels answers the lookups until the context ends.
func (r *reach) lookUpChannels(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case channel := <-r.lookups:
			server, err := app.ServerOf(ctx, r.client, channel)
			if err == nil || refused(err) {
				r.homes.put(channel, home{server, err == nil, err != nil}, time.Now().Add(homeLife))
			}
		}
	}
}
