package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"pondbot/bot/discord/internal/encode"
	"pondbot/bot/discord/internal/rest"
	"pondbot/commands/chat"
)

const (
	// denialLife is how long a missing permission is worth mentioning.
	denialLife = 24 * time.Hour
	// courierMemory is how many channels and messages the courier remembers.
	// Forgetting one costs a route or a hint, never a game.
	courierMemory = 4096
)

var errNotPublic = errors.New("the message could be shown only privately")

// destination is a channel, with the token of the latest interaction there.
type destination struct {
	place
	hook *webhook
}

// editor is a token that can edit a message, and its name for that message.
type editor struct {
	hook *webhook
	name string
}

// courier sends the public messages that are not an interaction's own reply.
//
// It posts to the channel, where a nonce makes a retry safe. An interaction's token is the fallback: it needs
// no permissions, but its follow-ups cannot be retried, and show as replies to a message that others may not see.
type courier struct {
	client   *rest.Client
	renderer *renderer
	retryFor time.Duration
	log      *slog.Logger

	destinations *expiring[string, destination]  // by channel
	buckets      *expiring[string, *rest.Bucket] // by channel
	denials      *expiring[string, denials]      // by channel
	editors      *expiring[string, editor]       // by message
}

func newCourier(client *rest.Client, renderer *renderer, retryFor time.Duration, log *slog.Logger) *courier {
	return &courier{
		client:       client,
		renderer:     renderer,
		retryFor:     retryFor,
		log:          log,
		destinations: newExpiring[string, destination](courierMemory),
		buckets:      newExpiring[string, *rest.Bucket](courierMemory),
		denials:      newExpiring[string, denials](courierMemory),
		editors:      newExpiring[string, editor](courierMemory),
	}
}

func (c *courier) sweep() {
	c.destinations.sweep()
	c.buckets.sweep()
	c.denials.sweep()
	c.editors.sweep()
}

// Post sends a new public message.
func (c *courier) Post(ctx context.Context, channel string, message chat.Message) error {
	latest, _ := c.destinations.get(channel)
	latest.channel = channel
	return c.post(ctx, latest, message)
}

// post takes the likelier way first, and the other only if the first has surely shown nothing. The hook may be nil.
func (c *courier) post(ctx context.Context, via destination, message chat.Message) error {
	if via.hook == nil {
		return markRefusal(c.postToChannel(ctx, via.channel, message))
	}
	if via.open() {
		err := c.postToChannel(ctx, via.channel, message)
		if failure := rest.Failure(err); !failure.OutOfReach() || failure.MayHaveLanded {
			return markRefusal(err)
		}
		return markRefusal(c.followUp(ctx, via, message))
	}
	err := c.followUp(ctx, via, message)
	if refused(err) && !via.foreign {
		err = c.postToChannel(ctx, via.channel, message)
	}
	return markRefusal(err)
}

func (c *courier) postToChannel(ctx context.Context, channel string, message chat.Message) error {
	nonce := encode.Nonce(channel, message.Owed)
	return c.sendWhatFits(channel, message, func(message chat.Message) error {
		return c.renderer.send(message, nothing, carrier{
			wrap: func(body encode.MessageBody) any { return body.Post(nonce) },
			call: func(body rest.Body) error { return c.callChannel(ctx, channel, http.MethodPost, "", body) },
		})
	})
}

func (c *courier) followUp(ctx context.Context, via destination, message chat.Message) error {
	var sent sentMessage
	err := c.sendWhatFits(via.channel, message, func(message chat.Message) (err error) {
		sent, err = via.hook.post(ctx, message, false)
		return err
	})
	switch failure := rest.Failure(err); {
	case failure.MayHaveLanded:
		// Nothing can tell whether it did, so it counts as sent rather than be sent twice.
		c.log.Warn("a message may not have reached a channel where the bot has no permission to post", "error", err)
		return nil
	case failure.VoidToken():
		c.discard(via.channel, via.hook)
	case err == nil && sent.private():
		return errNotPublic // as Discord may decide under a user install
	case err == nil:
		c.editors.put(sent.ID, editor{via.hook, sent.ID}, via.hook.expiry())
	}
	return err
}

// Edit replaces a public message, with the token that wrote it while that lasts, as it needs no permissions.
func (c *courier) Edit(ctx context.Context, channel, id string, message chat.Message) error {
	return markRefusal(c.sendWhatFits(channel, message, func(message chat.Message) error {
		if by, fresh := c.editors.get(id); fresh {
			_, err := by.hook.edit(ctx, by.name, unseenMessage, message)
			if failure := rest.Failure(err); failure.VoidToken() {
				c.editors.take(id)
				c.discard(channel, by.hook)
			} else if !failure.Forbidden() {
				return err
			}
		}
		return c.renderer.send(message, unseenMessage, carrier{
			wrap: asEdit,
			call: func(body rest.Body) error { return c.callChannel(ctx, channel, http.MethodPatch, "/"+id, body) },
		})
	}))
}

// discard forgets a token that has been refused. Discord bans those who keep using one.
func (c *courier) discard(channel string, hook *webhook) {
	if latest, _ := c.destinations.get(channel); latest.hook == hook {
		c.destinations.take(channel)
	}
}

func (c *courier) callChannel(ctx context.Context, channel, method, path string, body rest.Body) error {
	bucket, known := c.buckets.get(channel)
	if !known {
		bucket = new(rest.Bucket)
	}
	c.buckets.put(channel, bucket, time.Now().Add(time.Minute))
	_, err := c.client.Do(ctx, rest.Call{
		Method: method, Path: "channels/" + channel + "/messages" + path,
		Body: body, Bucket: bucket, Paced: true, RetryUntil: time.Now().Add(c.retryFor),
	})
	return err
}

// sendWhatFits sends a message, without its files if need be, and notes any permission that turns out to be missing.
func (c *courier) sendWhatFits(channel string, message chat.Message, send func(chat.Message) error) error {
	err := send(message)
	for {
		failure := rest.Failure(err)
		if failure.MayHaveLanded || !failure.Forbidden() && !failure.TooLarge() {
			break
		}
		bare, hadFiles := encode.WithoutFiles(message)
		if !hadFiles {
			break
		}
		message = bare
		err = send(message)
		if err == nil && failure.Forbidden() {
			c.noteDenials(channel, noFiles)
		}
	}
	if failure := rest.Failure(err); failure.Code == rest.CodeMissingAccess {
		c.noteDenials(channel, noAccess)
	} else if failure.Forbidden() {
		c.noteDenials(channel, noSending)
	}
	return err
}

func (c *courier) noteDenials(channel string, more denials) {
	if more != 0 {
		c.denials.update(channel, time.Now().Add(denialLife), func(known denials) denials { return known | more })
	}
}

// refused reports whether the same way would only fail again.
func refused(err error) bool {
	return errors.Is(err, errNotPublic) || !rest.Failure(err).Passing()
}

// markRefusal spares a refused bot token, which the operator will replace,
// and a dead interaction token, which the next attempt does without.
func markRefusal(err error) error {
	if refused(err) && !rest.Failure(err).VoidToken() {
		return fmt.Errorf("%w: %w", chat.ErrRefused, err)
	}
	return err
}
