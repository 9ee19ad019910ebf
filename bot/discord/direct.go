package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/goccy/go-json"

	"pondbot/bot/discord/internal/rest"
	"pondbot/commands/chat"
)

var _ chat.Postman = presentCourier{}

// SendPrivately sends a direct message. Discord refuses that if the member has turned them off.
func (c *courier) SendPrivately(ctx context.Context, member string, message chat.Message) error {
	recipient := struct {
		ID string `json:"recipient_id"`
	}{member}
	answer, err := c.client.Do(ctx, rest.Call{
		Method: http.MethodPost, Path: "users/@me/channels", Body: rest.Encode(recipient),
		Paced: true, RetryUntil: time.Now().Add(c.retryFor),
	})
	if err != nil {
		return markRefusal(err)
	}
	var channel struct {
		ID string `json:"id"`
	}
	if err := json.Unmarshal(answer, &channel); err != nil {
		return err
	}
	return markRefusal(c.postToChannel(ctx, channel.ID, message))
}
