package rest

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
	"golang.org/x/time/rate"
)

const (
	attemptTimeout = 20 * time.Second
	firstPause     = 150 * time.Millisecond
	longestPause   = 5 * time.Second
	// connections is how many a burst of replies may open and keep, where HTTP/2 is not spoken.
	connections = 256
	// pacedPerSecond and its burst stay under Discord's global limit of 50.
	pacedPerSecond = 35
	pacedBurst     = 10
)

// Client is safe for concurrent use.
type Client struct {
	token     string
	transport *pausing
	pace      *rate.Limiter
	session   *discordgo.Session
}

// NewTransport returns a transport that keeps a burst's connections for the next burst.
func NewTransport() *http.Transport {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConns = connections
	transport.MaxIdleConnsPerHost = connections
	transport.MaxConnsPerHost = connections
	// A dead HTTP/2 connection would otherwise swallow every reply until TCP gives up.
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second}
	return transport
}

// NewClient returns a client for the bot with this token. An origin, if given, replaces discord.com.
// onPause is told whenever a Pause begins or grows.
func NewClient(token string, origin *url.URL, transport http.RoundTripper, onPause func(Pause)) *Client {
	if origin != nil {
		transport = rerouted{origin, transport}
	}
	client := &Client{
		token:     token,
		transport: &pausing{next: transport, onPause: onPause},
		pace:      rate.NewLimiter(pacedPerSecond, pacedBurst),
	}
	client.transport.latest.Store(&Pause{})
	client.session = client.NewSession()
	return client
}

// Pause returns the latest pause, which may be over.
func (c *Client) Pause() Pause { return *c.transport.latest.Load() }

// NewSession returns a discordgo session that calls the same Discord, and that
// neither logs (it would print tokens), caches nor retries on its own.
func (c *Client) NewSession() *discordgo.Session {
	session, _ := discordgo.New("Bot " + c.token) // it never fails
	session.Client = &http.Client{
		Transport:     c.transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	session.LogLevel = discordgo.LogError - 1
	session.StateEnabled = false
	session.ShouldRetryOnRateLimit = false
	session.MaxRestRetries = 0
	session.ShouldReconnectOnError = false
	return session
}

// rerouted sends every request to one origin. discordgo builds its URLs at init, so they cannot be set.
type rerouted struct {
	origin *url.URL
	next   http.RoundTripper
}

func (r rerouted) RoundTrip(request *http.Request) (*http.Response, error) {
	moved := *request
	target := *request.URL
	target.Scheme, target.Host = r.origin.Scheme, r.origin.Host
	moved.URL = &target
	moved.Host = ""
	return r.next.RoundTrip(&moved)
}

// Call is one request.
type Call struct {
	Method string
	// Path follows the API's root, as in "gateway/bot".
	Path string
	Body Body
	// Secret is an interaction token in Path, to be kept out of errors.
	Secret string
	// Bucket is shared by calls under one rate limit. It may be nil.
	Bucket *Bucket
	// RetryUntil is the last moment at which another attempt may start.
	RetryUntil time.Time
	// AtMostOnce rules out another attempt once one may have been carried out.
	AtMostOnce bool
	// Paced keeps the call under the global rate limit, from which interaction tokens are exempt.
	Paced bool
}

// Do makes the call, repeating it after a failure that may pass, and returns the response's body.
func (c *Client) Do(ctx context.Context, call Call) ([]byte, error) {
	if call.Bucket == nil {
		call.Bucket = new(Bucket)
	}
	var failure Error
	response, err := backoff.Retry(ctx, func() ([]byte, error) {
		response, cause := c.attempt(ctx, call)
		if cause == nil {
			return response, nil
		}
		mayHaveLanded := failure.MayHaveLanded
		failure = c.Explain(cause, call.Secret)
		if mayHaveLanded && failure.Code == CodeAlreadyAcknowledged {
			return nil, nil
		}
		failure.MayHaveLanded = failure.MayHaveLanded || mayHaveLanded
		switch {
		case failure.Status == http.StatusInternalServerError && call.Body.Lighter != nil:
			// This holds even for AtMostOnce, as the body is the likely cause and then nothing has landed.
			call.Body = call.Body.Lighter()
		case !failure.Passing() || call.AtMostOnce && failure.MayHaveLanded:
			return nil, backoff.Permanent(failure)
		case failure.RetryAfter > 0:
			return nil, &backoff.RetryAfterError{Duration: failure.RetryAfter}
		}
		return nil, failure
	}, backoff.WithBackOff(NewBackOff(firstPause, longestPause)),
		backoff.WithMaxElapsedTime(max(time.Until(call.RetryUntil), time.Nanosecond))) // 0 would mean no limit
	if err != nil {
		return nil, failure
	}
	return response, nil
}

func (c *Client) attempt(ctx context.Context, call Call) ([]byte, error) {
	if call.Paced {
		if err := c.pace.Wait(ctx); err != nil {
			return nil, Error{text: err.Error()}
		}
	}
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	bucket, err := call.Bucket.lock(ctx)
	if err != nil {
		return nil, Error{text: err.Error()}
	}
	return c.session.RequestWithLockedBucket(call.Method, discordgo.EndpointAPI+call.Path,
		call.Body.contentType, call.Body.data, bucket, 0, discordgo.WithContext(ctx))
}

// Get fetches a path and decodes the answer, retrying Briefly.
func Get[T any](ctx context.Context, client *Client, path string) (value T, err error) {
	body, err := client.Do(ctx, Call{Method: http.MethodGet, Path: path, Paced: true, RetryUntil: Briefly()})
	if err == nil {
		err = json.Unmarshal(body, &value)
	}
	return value, err
}

// Briefly is the RetryUntil of a call whose caller can try again later, or give up.
func Briefly() time.Time { return time.Now().Add(5 * time.Second) }

// NewBackOff returns pauses that double from first to longest.
func NewBackOff(first, longest time.Duration) *backoff.ExponentialBackOff {
	return &backoff.ExponentialBackOff{
		InitialInterval:     first,
		MaxInterval:         longest,
		Multiplier:          2,
		RandomizationFactor: 0.25,
	}
}

// Sleep waits for the duration, or until the context ends.
func Sleep(ctx context.Context, duration time.Duration) error {
	if duration > 0 {
		select {
		case <-time.After(duration):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
