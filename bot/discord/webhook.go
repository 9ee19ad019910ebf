package discord

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"pondbot/bot/discord/internal/rest"
	"pondbot/commands/chat"
)

// tokenLife leaves a margin within the 15 minutes that Discord gives.
const tokenLife = 14 * time.Minute

// credentials are what it takes to speak in an interaction's name.
type credentials struct {
	application, token string
	issued             time.Time
}

func (c credentials) expiry() time.Time { return c.issued.Add(tokenLife) }

// webhook posts and edits the messages of one interaction. It needs no permissions.
type webhook struct {
	credentials
	client   *rest.Client
	retryFor time.Duration
	bucket   *rest.Bucket
}

func (w *webhook) call(ctx context.Context, method, path string, body rest.Body) ([]byte, error) {
	return w.client.Do(ctx, rest.Call{
		Method: method, Path: "webhooks/" + w.application + "/" + w.token + path, Secret: w.token,
		Body: body, Bucket: w.bucket, RetryUntil: time.Now().Add(w.retryFor),
	})
}

func (w *webhook) post(ctx context.Context, message chat.Message, private bool) (sent sentMessage, err error) {
	response, err := w.call(ctx, http.MethodPost, "", rest.Encode(encodeMessage(message, private), message.Files...))
	_ = json.Unmarshal(response, &sent) // without its ID the message has been sent all the same
	return sent, err
}

func (w *webhook) edit(ctx context.Context, id string, message chat.Message) error {
	_, err := w.call(ctx, http.MethodPatch, "/messages/"+id, rest.Encode(encodeMessage(message, false), message.Files...))
	return err
}

func (w *webhook) delete(ctx context.Context, id string) error {
	_, err := w.call(ctx, http.MethodDelete, "/messages/"+id, rest.Body{})
	return err
}
