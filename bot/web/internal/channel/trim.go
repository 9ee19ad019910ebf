package channel

import (
	"cmp"
	"slices"
)

// What the channel keeps.
const (
	MaxPublic    = 200
	MaxPrivate   = 30 // for each member
	MaxFileBytes = 64 << 20
)

// trim drops the posts that have gone longest without a change. Boards in use and open cards do not count.
func (c *Channel) trim(d *desk) {
	for len(d.private) > MaxPrivate {
		c.drop(stalest(d.private, func(p *Post) bool { return p.ID != d.board() }))
	}
	if len(c.public) > MaxPublic {
		inUse := c.inUse()
		idle := slices.DeleteFunc(slices.Clone(c.public), func(p *Post) bool { return inUse[p.ID] })
		slices.SortFunc(idle, byRevision)
		for _, post := range idle[:max(0, len(idle)-MaxPublic)] {
			c.drop(post)
		}
	}
	for c.fileBytes > MaxFileBytes {
		c.drop(stalest(c.all(), func(p *Post) bool { return len(p.Files) > 0 }))
	}
}

func (c *Channel) inUse() map[string]bool {
	inUse := map[string]bool{}
	for _, d := range c.desks {
		inUse[d.board()] = true
	}
	seen := map[string]bool{} // "" stands for results and podiums
	for _, post := range slices.Backward(c.public) {
		if post.Spotlight && !seen[post.CardOf] {
			inUse[post.ID], seen[post.CardOf] = true, true
		}
	}
	return inUse
}

func stalest(posts []*Post, mayGo func(*Post) bool) *Post {
	return slices.MinFunc(slices.DeleteFunc(slices.Clone(posts), func(p *Post) bool { return !mayGo(p) }), byRevision)
}

func byRevision(a, b *Post) int { return cmp.Compare(a.Revision, b.Revision) }

func (c *Channel) drop(post *Post) {
	posts := &c.public
	if post.Private {
		posts = &c.desk(post.Author.ID).private
	}
	*posts = slices.DeleteFunc(*posts, func(p *Post) bool { return p == post })
	c.fileBytes -= post.fileBytes()
}
