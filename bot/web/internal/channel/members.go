package channel

import (
	"slices"
	"strings"

	"pondbot/commands/chat"
)

// RefreshNames brings every post up to date after a rename.
func (c *Channel) RefreshNames() { c.rewriteNames(c.nameOf) }

// Erase is Forget that also takes the member's name off the posts that stay.
func (c *Channel) Erase(member, standIn string) {
	c.Forget(member)
	c.rewriteNames(func(id string) string {
		if id == member {
			return standIn
		}
		return ""
	})
}

func (c *Channel) rewriteNames(nameOf func(member string) string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, old := range c.all() {
		if post, changed := withNames(*old, nameOf); changed {
			c.put(post)
		}
	}
	c.nudgeAll()
}

// withNames leaves alone the members for whom nameOf has nothing.
func withNames(post Post, nameOf func(member string) string) (_ Post, changed bool) {
	if name := nameOf(post.Author.ID); name != "" && name != post.Author.Name {
		post.Author.Name = name
		changed = true
	}
	for i, block := range post.Blocks {
		for j, span := range block.Spans {
			if span.Kind != chat.Verbatim || span.Ref == "" {
				continue
			}
			if name := nameOf(span.Ref); name != "" && name != strings.Trim(span.Text, isolates) {
				post.Blocks = slices.Clone(post.Blocks)
				post.Blocks[i].Spans = slices.Clone(post.Blocks[i].Spans)
				post.Blocks[i].Spans[j].Text = name
				changed = true
			}
		}
	}
	return post, changed
}

// isolates stand round a name that runs from right to left.
const isolates = "\u2068\u2069"

// Forget takes away a member's desk, and the posts that they asked for.
func (c *Channel) Forget(member string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, post := range c.all() {
		if post.Author.ID == member && (post.Private || !post.Spotlight) {
			c.drop(post)
		}
	}
	delete(c.desks, member)
	c.nudgeAll()
}
