package rest

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Discord's error codes that change what the bot does next.
const (
	CodeUnknownMessage      = discordgo.ErrCodeUnknownMessage
	CodeMissingAccess       = discordgo.ErrCodeMissingAccess
	CodeMissingPermissions  = discordgo.ErrCodeMissingPermissions
	CodeAutoMod             = 200000
	CodeAlreadyAcknowledged = discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
	codeTooManyFollowUps    = 40094
	codeThreadArchived      = 50083
	codeRequestTooLarge     = 40005
	codeFileTooLarge        = 50045
)

// Error is a failed call. It wraps nothing, because discordgo's errors hold tokens.
type Error struct {
	// Status is the HTTP status, or 0 if there was no answer that could be understood.
	Status int
	// Code is Discord's own error code, if it gave one.
	Code       int
	RetryAfter time.Duration
	// MayHaveLanded is set if Discord may have carried out an attempt all the same.
	MayHaveLanded bool
	text          string
}

func (e Error) Error() string { return e.text }

// Passing reports whether the same call may succeed later.
func (e Error) Passing() bool {
	return e.Status == 0 || e.Status == http.StatusTooManyRequests || e.Status >= http.StatusInternalServerError
}

// Forbidden reports whether the bot lacks a permission.
func (e Error) Forbidden() bool { return e.Status == http.StatusForbidden }

// OutOfReach reports whether the bot may not post in a channel, or does not know of it.
func (e Error) OutOfReach() bool { return e.Forbidden() || e.Code == discordgo.ErrCodeUnknownChannel }

// VoidToken reports whether the call's token, the bot's or an interaction's, is of no more use.
func (e Error) VoidToken() bool {
	voidWebhook := e.Code == discordgo.ErrCodeUnknownWebhook || e.Code == codeTooManyFollowUps
	return voidWebhook || e.Status == http.StatusUnauthorized
}

// TooLarge reports whether the files were too much.
func (e Error) TooLarge() bool {
	return e.Status == http.StatusRequestEntityTooLarge || e.Code == codeRequestTooLarge || e.Code == codeFileTooLarge
}

// BadBody reports whether the fault may lie in how the message was written, so that another form of it has a chance.
func (e Error) BadBody() bool {
	switch e.Code {
	case discordgo.ErrCodeUnknownEmoji:
		return true
	case CodeAlreadyAcknowledged, CodeAutoMod, codeThreadArchived:
		return false
	}
	return e.Status == http.StatusBadRequest && !e.VoidToken() && !e.TooLarge()
}

// Failure returns the Error in err's chain, or the zero Error.
func Failure(err error) Error {
	failure, _ := errors.AsType[Error](err)
	return failure
}

// Explain turns an error of discordgo's into one that is safe to log: it holds
// neither the bot token nor the secret, even if the server echoed them.
func (c *Client) Explain(err error, secret string) Error {
	if failure, explained := errors.AsType[Error](err); explained {
		return failure
	}
	network, _ := errors.AsType[*net.OpError](err)
	neverSent := network != nil && (network.Op == "dial" || network.Op == "proxyconnect")
	failure := Error{text: WithoutURL(err).Error(), MayHaveLanded: !neverSent}
	if limited, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		failure = Error{Status: http.StatusTooManyRequests, RetryAfter: limited.RetryAfter}
		failure.text = fmt.Sprintf("rate limited for %s", limited.RetryAfter)
	} else if refused, ok := errors.AsType[*discordgo.RESTError](err); ok {
		failure.Status = refused.Response.StatusCode
		failure.MayHaveLanded = failure.Status >= http.StatusInternalServerError
		if refused.Message != nil {
			failure.Code = refused.Message.Code
		}
	}
	for _, token := range []string{c.token, secret} {
		if token != "" {
			failure.text = strings.ReplaceAll(failure.text, token, "[token]")
		}
	}
	failure.text = fmt.Sprintf("%.800s", failure.text) // a proxy's error page can be long
	return failure
}

// WithoutURL strips the URL, which is a secret here, from an error of net/http's.
func WithoutURL(err error) error {
	if located, ok := errors.AsType[*url.Error](err); ok {
		return located.Err
	}
	return err
}
