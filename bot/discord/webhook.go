package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/goccy/go-json"

	"pondbot/bot/discord/internal/encode"
	"pondbot/bot/discord/internal/rest"
	"pondbot/commands/chat"
)

// tokenLife leaves a margin within the 15 minutes that Discord gives.
const tokenLife = 14 * time.Minute

// webhook posts and edits the messages of one interaction. It needs no permissions.
type webhook struct {
	application, token string
	issued             time.Time
	client             *rest.Client
	renderer           *renderer
	retryFor           time.Duration
	bucket             rest.Bucket
}

func (w *webhook) expiry() time.Time { return w.issued.Add(tokenLife) }

func (w *webhook) call(ctx context.Context, method, path string, body rest.Body) (sent sentMessage, err error) {
	response, err := w.client.Do(ctx, rest.Call{
		Method: method, Path: "webhooks/" + w.application + "/" + w.token + path, Secret: w.token,
		Body: body, Bucket: &w.bucket, RetryUntil: time.Now().Add(w.retryFor),
		AtMostOnce: method == http.MethodPost, // a follow-up takes no nonce
	})
	_ = json.Unmarshal(response, &sent) // without its ID the message has been sent all the same
	return sent, err
}

func (w *webhook) post(ctx context.Context, message chat.Message, private bool) (sent sentMessage, err error) {
	err = w.renderer.send(message, nothing, carrier{
		wrap: func(body encode.MessageBody) any { return body.New(private) },
		call: func(body rest.Body) (err error) {
			sent, err = w.call(ctx, http.MethodPost, "", body)
			return err
		},
	})
	return sent, err
}

func (w *webhook) edit(ctx context.Context, id string, over underlying, message chat.Message) (sentMessage, error) {
	var sent sentMessage
	err := w.renderer.send(message, over, carrier{
		wrap: asEdit,
		call: func(body rest.Body) (err error) {
			sent, err = w.call(ctx, http.MethodPatch, "/messages/"+id, body)
			return err
		},
	})
	return sent, err
}

func (w *webhook) delete(ctx context.Context, id string) error {
	_, err := w.call(ctx, http.MethodDelete, "/messages/"+id, rest.Body{})
	return err
}
