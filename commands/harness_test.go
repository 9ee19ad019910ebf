package commands_test

import (
	"context"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pondbot/commands"
	"pondbot/commands/chat"
)

// room is one channel of a bot, and the courier that records what the bot says there unasked.
type room struct {
	t    testing.TB
	bot  *commands.Bot
	stop func()
	// stopTimers lets months pass in no time.
	stopTimers func()
	messages   atomic.Int64

	mu           sync.Mutex
	posts, edits []chat.Message
	forbidden    bool
	postTakes    time.Duration
	// unread has the posts that no test has taken yet, by channel.
	unread map[string][]posted
	// letters has the direct messages, by member.
	letters map[string][]chat.Message
}

func longPlay(t *testing.T) {
	if testing.Short() {
		t.Skip("a long play")
	}
}

type posted struct {
	seen
	at time.Time
}

func newRoom(t testing.TB, settings commands.Settings) *room {
	r := &room{t: t}
	r.open(settings)
	t.Cleanup(func() { r.stop() })
	return r
}

// open starts a bot, in place of one that was stopped.
func (r *room) open(settings commands.Settings) {
	r.t.Helper()
	bot, err := commands.Open(settings)
	if err != nil {
		r.t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(r.t.Context())
	var running sync.WaitGroup
	running.Go(func() { bot.Run(ctx, r) })
	r.bot = bot
	r.stopTimers = func() {
		cancel()
		running.Wait()
	}
	r.stop = sync.OnceFunc(func() {
		r.stopTimers()
		if err := bot.Close(); err != nil {
			r.t.Error(err)
		}
	})
}

func (r *room) Post(_ context.Context, channel string, message chat.Message) error {
	time.Sleep(r.postTakes)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.forbidden {
		return errors.New("403")
	}
	r.posts = append(r.posts, message)
	if r.unread == nil {
		r.unread = map[string][]posted{}
	}
	r.unread[channel] = append(r.unread[channel], posted{r.public(message), time.Now()})
	return nil
}

func (r *room) SendPrivately(_ context.Context, member string, message chat.Message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.letters == nil {
		r.letters = map[string][]chat.Message{}
	}
	r.letters[member] = append(r.letters[member], message)
	return nil
}

func (r *room) lettersTo(p person) []chat.Message {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.letters[p.Member.ID]
}

func (r *room) Edit(_ context.Context, _, _ string, message chat.Message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.edits = append(r.edits, message)
	return nil
}

func (r *room) delivered() (posts, edits []chat.Message) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.posts, r.edits
}

// newPosts takes what has been posted in a channel since the last look, and wants so many.
func (r *room) newPosts(channel string, want int) []posted {
	r.t.Helper()
	r.mu.Lock()
	defer r.mu.Unlock()
	posts := r.unread[channel]
	delete(r.unread, channel)
	if len(posts) != want {
		r.t.Fatalf("%v: %d posts in %s, want %d", time.Now(), len(posts), channel, want)
	}
	return posts
}

// told takes a host's private reply, and returns the posts that it owes as one reply. A refusal stays as it is.
func (r *room) told(reply seen) seen {
	r.t.Helper()
	if reply.Outcome != chat.Answered {
		return reply
	}
	if reply.Placement != chat.Private || len(reply.FollowUps) == 0 {
		r.t.Fatalf("want a private reply and a post, got:\n%s", reply.Plain().Text)
	}
	first := r.public(reply.FollowUps[0])
	first.FollowUps = reply.FollowUps[1:]
	first.Outcome = chat.Answered
	return first
}

func (r *room) newOrigin(private bool) chat.Origin {
	return chat.Origin{ID: strconv.FormatInt(r.messages.Add(1), 10), Private: private}
}

func (r *room) public(message chat.Message) seen {
	return seen{chat.Reply{Message: message}, r.t, r.newOrigin(false)}
}

// followUp is the last public message that came after a reply.
func (r *room) followUp(after seen) seen {
	r.t.Helper()
	if len(after.FollowUps) == 0 {
		r.t.Fatalf("nothing follows:\n%s", after.Plain().Text)
	}
	return r.public(after.FollowUps[len(after.FollowUps)-1])
}

var codeSpan = regexp.MustCompile("`([0-9 ]+)`")

var colourLabels = strings.Fields("🔴1 🟠2 🟡3 🟢4 🔵5 🟣6")
