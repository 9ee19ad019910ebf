package channel

import (
	"slices"

	"pondbot/commands/chat"
)

// Rename changes a member's name wherever a post has it as text. That goes for later posts too,
// as the bot's records keep the name that a game was played under.
func (c *Channel) Rename(member chat.Member, name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for former, present := range c.renamed {
		if present == member.Name {
			c.renamed[former] = name
		}
	}
	c.renamed[member.Name] = name
	delete(c.renamed, name)
	for _, old := range c.all() {
		post := *old
		if post.Author.ID == member.ID {
			post.Author.Name = name
		}
		if _, names := c.withPresentNames(post.Blocks); names || post.Author != old.Author {
			c.put(post)
		}
	}
	c.nudgeAll()
}

// Welcome lets a newcomer have a nickname that was once another's.
func (c *Channel) Welcome(name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.renamed, name)
	c.nudgeAll()
}

func (c *Channel) withPresentNames(blocks []chat.Block) (_ []chat.Block, changed bool) {
	for i, block := range blocks {
		for j, span := range block.Spans {
			if name, former := c.renamed[span.Text]; former && span.Kind == chat.Verbatim {
				blocks, changed = slices.Clone(blocks), true
				blocks[i].Spans = slices.Clone(blocks[i].Spans)
				blocks[i].Spans[j].Text = name
			}
		}
	}
	return blocks, changed
}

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
