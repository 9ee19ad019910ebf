package chat

import (
	"context"
	"errors"
)

// Courier carries what the bot says unasked, such as a round's result at its deadline.
// A failed Post is tried again, unless its error is ErrRefused.
type Courier interface {
	Post(ctx context.Context, channel string, message Message) error
	Edit(ctx context.Context, channel, messageID string, message Message) error
}

// ErrRefused marks a delivery that would only fail again, as for a missing permission.
var ErrRefused = errors.New("refused for good")

// Presence is for a Courier that is not in every server all the time. Its methods do not block.
type Presence interface {
	// Reaches reports whether people in a channel can play with this process right now.
	// The server is empty for a DM, and for a channel whose server was never recorded.
	// With no channel either, it asks about everywhere that this process serves.
	Reaches(server, channel string) bool
	// Left reports that the bot is surely no member of a server.
	Left(server string) bool
}

// Postman is for a Courier that can reach one member outside any channel.
type Postman interface {
	SendPrivately(ctx context.Context, member string, message Message) error
}
