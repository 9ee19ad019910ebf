// Package channel is the room's one channel: the bot's messages, who may see each, and what each member has in front of them.
package channel

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"time"

	"pondbot/commands/chat"
)

// ID names the channel, and its server, to the bot.
const ID = "pond"

// Channel is the bot's Courier. It is safe for concurrent use, and never waits for a browser.
type Channel struct {
	mu sync.Mutex
	// Posts are in order of posting. The private ones are on desks.
	public   []*Post
	desks    map[string]*desk
	watchers []*Watcher
	// nameOf gives a member's present nickname, or "" if they have no seat.
	nameOf func(member string) string

	// The bot remembers IDs across a restart, so those of each run start differently.
	run                 string
	revision, fileBytes int
}

// New returns an empty channel.
func New(nameOf func(member string) string) *Channel {
	run := strconv.FormatInt(time.Now().UnixMicro(), 36) + "-"
	return &Channel{desks: map[string]*desk{}, nameOf: nameOf, run: run}
}

// Deliver shows the reply to a request, and what follows it.
func (c *Channel) Deliver(request chat.Request, reply chat.Reply) {
	post := Post{Content: Prepare(reply.Message), Author: request.Member}
	post.Private = reply.Placement == chat.Private || reply.Placement == chat.Replace && request.Origin.Private
	post.Refusal = reply.Placement == chat.Private && reply.Outcome != chat.Answered
	var followUps []Post
	for _, message := range reply.FollowUps {
		followUps = append(followUps, Post{Content: Prepare(message), Author: request.Member})
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	d := c.desk(request.Member.ID)
	if old := c.find(request.Member.ID, request.Origin.ID); old != nil && reply.Placement == chat.Replace {
		post.ID, post.Author = old.ID, old.Author
	}
	id := c.put(post)
	c.dropRefusals(d, id)
	if !post.Refusal {
		d.bringUp(id)
		if d.call == request.Origin.ID {
			d.call = ""
		}
	}
	for _, followUp := range followUps {
		c.put(followUp)
	}
	c.trim(d)
	c.wake(request.Member.ID)
}

// Post implements chat.Courier.
func (c *Channel) Post(_ context.Context, channel string, message chat.Message) error {
	if channel != ID {
		return chat.ErrRefused
	}
	post := Post{Content: Prepare(message)}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.put(post)
	c.trim(&desk{})
	return nil
}

// Edit implements chat.Courier. Every copy of a round's card is brought up to date.
func (c *Channel) Edit(_ context.Context, _, id string, message chat.Message) error {
	content, err := Prepare(message), chat.ErrRefused
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, old := range c.public {
		if old.ID == id || content.CardOf != "" && old.CardOf == content.CardOf {
			c.put(Post{ID: old.ID, Content: content, Author: old.Author})
			err = nil
		}
	}
	c.trim(&desk{})
	return err
}

// Reaches implements chat.Presence, so that a state file from Discord has nothing of its own played out here.
func (*Channel) Reaches(_, channel string) bool { return channel == ID || channel == "" }

// Left implements chat.Presence.
func (*Channel) Left(string) bool { return false }

// Find returns a post if the member may see it.
func (c *Channel) Find(member, id string) (*Post, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	post := c.find(member, id)
	return post, post != nil
}

func (c *Channel) find(member, id string) *Post {
	for _, posts := range [][]*Post{c.desk(member).private, c.public} {
		if at := index(posts, id); at >= 0 {
			return posts[at]
		}
	}
	return nil
}

func index(posts []*Post, id string) int {
	return slices.IndexFunc(posts, func(p *Post) bool { return p.ID == id })
}

// put adds a post, or the next version of the one with its ID.
func (c *Channel) put(post Post) (id string) {
	posts := &c.public
	if post.Private {
		posts = &c.desk(post.Author.ID).private
	}
	c.revision++
	post, _ = withNames(post, c.nameOf)
	post.Revision, post.drawn, post.offered = c.revision, new(sync.Map), [][]chat.Row{post.rows}
	c.fileBytes += post.fileBytes()
	if at := index(*posts, post.ID); at >= 0 {
		old := (*posts)[at]
		c.fileBytes -= old.fileBytes()
		post.Serial, post.offered = old.Serial, append(post.offered, old.offered[:min(len(old.offered), versionsKept-1)]...)
		(*posts)[at] = &post
	} else {
		post.ID, post.Serial = c.run+strconv.Itoa(c.revision), c.revision
		*posts = append(*posts, &post)
		c.call(&post)
	}
	if !post.Private {
		c.nudgeAll()
	}
	return post.ID
}

func (c *Channel) all() []*Post {
	posts := slices.Clone(c.public)
	for _, d := range c.desks {
		posts = append(posts, d.private...)
	}
	return posts
}
