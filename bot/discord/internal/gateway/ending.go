package gateway

import (
	"errors"
	"fmt"
)

// The ways in which a connection ends, besides network errors and close codes.
var (
	errReconnect      = errors.New("asked by Discord to reconnect")
	errInvalidSession = errors.New("the session is no longer valid")
	errSilent         = errors.New("no answer to a heartbeat")
	errStuck          = errors.New("the handshake took too long")
	errNoUpgrade      = errors.New("the gateway refused the websocket")
	errBadHello       = errors.New("the gateway gave no heartbeat interval")
)

var errToken = errors.New("Discord refused the token: " + //nolint:staticcheck // a name
	"copy a new one from the developer portal (your app, Bot, Reset Token) into DISCORD_TOKEN")

// closeCode is the code in a close frame from Discord.
type closeCode int

func (c closeCode) Error() string { return fmt.Sprintf("closed by Discord with code %d", int(c)) }

// remedies covers the close codes that must never be retried.
var remedies = map[closeCode]string{
	4004: errToken.Error(),
	4010: "Discord refused this shard: check SHARD_COUNT and SHARD_IDS, and give every process the same SHARD_COUNT",
	4011: "Discord needs more shards for this many servers: raise SHARD_COUNT, or leave it unset and start again",
	4012: "Discord no longer speaks this gateway version: upgrade pondbot",
	4013: "Discord refused the intents, though pondbot asks for none: upgrade pondbot",
	4014: "Discord refused a privileged intent, though pondbot asks for none: " +
		"check any proxy in between, or upgrade pondbot",
}

// fatal returns an error that says what to fix if the ending must not be retried, and otherwise nil.
func fatal(ending error) error {
	code, _ := errors.AsType[closeCode](ending)
	if remedy, found := remedies[code]; found {
		return fmt.Errorf("%s (close code %d)", remedy, int(code))
	}
	return nil
}

// voidsSession reports whether the ending rules out a resume.
func voidsSession(ending error) bool {
	const (
		badSequence closeCode = 4007
		timedOut    closeCode = 4009
	)
	return errors.Is(ending, errInvalidSession) || errors.Is(ending, badSequence) || errors.Is(ending, timedOut)
}
