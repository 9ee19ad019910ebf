package discord

import (
	"context"
	"crypto/rand"
	"net/http"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"pondbot/bot/discord/internal/rest"
	"pondbot/commands/chat"
)

const (
	// channelCallsPerSecond and its burst stay under Discord's global limit of 50.
	channelCallsPerSecond, channelCallBurst = 30, 10
	// lackingLife is how long a missing permission is worth mentioning.
	lackingLife = 24 * time.Hour
)

// place is a channel, a thread or a DM.
type place struct {
	channel string
	thread  bool
}

// visit is the latest interaction in a channel.
type visit struct {
	credentials
	thread bool
}

// courier is a chat.Courier. It prefers a fresh interaction token, which works
// without permissions and outside the global rate limit, to the channel endpoints.
type courier struct {
	client   *rest.Client
	retryFor time.Duration
	pace     *rate.Limiter

	visits  fading[visit]             // by channel
	buckets fading[*rest.Bucket]      // by channel
	lacking fading[[]chat.Permission] // by channel
	authors fading[*webhook]          // by the ID of a message that it posted
}

func newCourier(client *rest.Client, retryFor time.Duration) *courier {
	return &courier{client: client, retryFor: retryFor, pace: rate.NewLimiter(channelCallsPerSecond, channelCallBurst)}
}

func (c *courier) newWebhook(credentials credentials) *webhook {
	return &webhook{credentials: credentials, client: c.client, retryFor: c.retryFor, bucket: rest.NewBucket()}
}

// remember keeps the token of an interaction that has been answered.
func (c *courier) remember(where place, credentials credentials) {
	c.visits.put(where.channel, visit{credentials, where.thread}, credentials.expiry())
}

// forgetOld frees what has expired, until the context ends.
func (c *courier) forgetOld(ctx context.Context) {
	for rest.Sleep(ctx, time.Minute) == nil {
		c.visits.sweep()
		c.buckets.sweep()
		c.lacking.sweep()
		c.authors.sweep()
	}
}

// Post sends a new public message.
func (c *courier) Post(ctx context.Context, channel string, message chat.Message) error {
	latest, fresh := c.visits.get(channel)
	if !fresh {
		return c.post(ctx, place{channel: channel}, nil, message)
	}
	return c.post(ctx, place{channel, latest.thread}, c.newWebhook(latest.credentials), message)
}

// post tries the webhook, if there is one, and then the channel.
func (c *courier) post(ctx context.Context, where place, hook *webhook, message chat.Message) error {
	return c.sendWhatFits(where, message, func(message chat.Message) error {
		if hook != nil {
			sent, err := hook.post(ctx, message, false)
			// Where only a user has installed the bot, Discord may make the message private.
			if err == nil && !sent.private() {
				c.authors.put(sent.ID, hook, hook.expiry())
				return nil
			}
			if err != nil && !worthAnotherWay(err) {
				return err
			}
			c.discard(where.channel, hook)
			hook = nil
		}
		body := encodeMessage(message, false)
		body.Nonce, body.EnforceNonce = rand.Text()[:25], true
		return c.callChannel(ctx, where.channel, http.MethodPost, "", rest.Encode(body, message.Files...))
	})
}

// Edit replaces a public message.
func (c *courier) Edit(ctx context.Context, channel, id string, message chat.Message) error {
	latest, _ := c.visits.get(channel)
	return c.sendWhatFits(place{channel, latest.thread}, message, func(message chat.Message) error {
		if hook, fresh := c.authors.get(id); fresh {
			if err := hook.edit(ctx, id, message); !worthAnotherWay(err) {
				return err
			}
			c.authors.take(id)
			c.discard(channel, hook)
		}
		return c.callChannel(ctx, channel, http.MethodPatch, "/"+id, rest.Encode(encodeMessage(message, false), message.Files...))
	})
}

// discard forgets a token that has been refused. Discord bans those who keep using one.
func (c *courier) discard(channel string, hook *webhook) {
	if latest, _ := c.visits.get(channel); latest.token == hook.token {
		c.visits.take(channel)
	}
}

// worthAnotherWay reports whether a webhook's failure lies with its token rather than with the message or with Discord.
func worthAnotherWay(err error) bool {
	failure := rest.Failure(err)
	return !failure.Passing() && !failure.TooLarge() && failure.Code != rest.CodeUnknownMessage
}

func (c *courier) callChannel(ctx context.Context, channel, method, path string, body rest.Body) error {
	if err := c.pace.Wait(ctx); err != nil {
		return err
	}
	bucket, known := c.buckets.get(channel)
	if !known {
		bucket = rest.NewBucket()
	}
	c.buckets.put(channel, bucket, time.Now().Add(time.Minute))
	_, err := c.client.Do(ctx, rest.Call{
		Method: method, Path: "channels/" + channel + "/messages" + path,
		Body: body, Bucket: bucket, RetryUntil: time.Now().Add(c.retryFor),
	})
	return err
}

// sendWhatFits sends a message, without its files if need be, and notes any permission that turns out to be missing.
func (c *courier) sendWhatFits(where place, message chat.Message, send func(chat.Message) error) error {
	err := send(message)
	if failure := rest.Failure(err); len(message.Files) > 0 && (failure.Forbidden() || failure.TooLarge()) {
		message.Files = nil
		if err = send(message); err == nil && failure.Forbidden() {
			c.noteLacking(where.channel, chat.AttachFiles)
		}
	}
	switch failure := rest.Failure(err); {
	case !failure.Forbidden():
	case failure.Code == rest.CodeMissingAccess:
		c.noteLacking(where.channel, chat.ViewChannel)
	case where.thread:
		c.noteLacking(where.channel, chat.SendInThreads)
	default:
		c.noteLacking(where.channel, chat.SendMessages)
	}
	return err
}

func (c *courier) noteLacking(channel string, permissions ...chat.Permission) {
	for _, permission := range permissions {
		if known, _ := c.lacking.get(channel); !slices.Contains(known, permission) {
			c.lacking.put(channel, append(slices.Clip(known), permission), time.Now().Add(lackingLife))
		}
	}
}

// takeLacking hands over the permissions that deliveries have failed for since it was last called.
func (c *courier) takeLacking(channel string) []chat.Permission {
	permissions, _ := c.lacking.take(channel)
	return permissions
}
