package channel

import (
	"cmp"
	"slices"

	"pondbot/commands/chat"
)

const maxBoards, maxForms = 10, 4

// desk is what one member has in front of them. It names posts by ID, and any of those may be gone.
type desk struct {
	private []*Post
	// boards are the posts that they have used, ending with the one in view.
	boards []string
	// call is a post that wants their attention.
	call  string
	forms []OpenForm
}

// OpenForm is a form that a member has been shown, and may send.
type OpenForm struct {
	chat.Form
	Origin chat.Origin
}

// Scene is all that a member sees at one moment.
type Scene struct {
	// Posts are in order of posting.
	Posts []*Post
	// Board and Notice are the IDs of the posts that are set apart from the rest, or empty.
	Board, Notice string
}

func (c *Channel) desk(member string) *desk {
	if c.desks[member] == nil {
		c.desks[member] = &desk{}
		// A latecomer is called to the round that is on.
		if shown := c.spotlit(); len(shown) > 0 && shown[0].CardOf != "" {
			c.desks[member].call = shown[0].ID
		}
	}
	return c.desks[member]
}

func (d *desk) board() string {
	if len(d.boards) == 0 {
		return ""
	}
	return d.boards[len(d.boards)-1]
}

func (d *desk) bringUp(id string) {
	d.boards = append(slices.DeleteFunc(d.boards, func(other string) bool { return other == id }), id)
	d.boards = d.boards[max(0, len(d.boards)-maxBoards):]
}

// call points a new post out to those whom it is for.
func (c *Channel) call(post *Post) {
	if post.Private {
		return
	}
	for member, d := range c.desks {
		if post.Spotlight || post.notify == member {
			d.call = post.ID
		}
	}
}

func (c *Channel) dropRefusals(d *desk, but string) {
	for _, post := range slices.Clone(d.private) {
		if post.Refusal && post.ID != but {
			c.drop(post)
		}
	}
}

// Scene returns what a member sees.
func (c *Channel) Scene(member string) Scene {
	c.mu.Lock()
	defer c.mu.Unlock()
	d := c.desk(member)
	d.boards = slices.DeleteFunc(d.boards, func(id string) bool { return c.find(member, id) == nil })
	scene := Scene{Posts: slices.Concat(c.public, d.private), Board: d.board()}
	slices.SortFunc(scene.Posts, func(a, b *Post) int { return cmp.Compare(a.Serial, b.Serial) })
	if d.call == scene.Board || index(c.public, d.call) < 0 {
		d.call = ""
	}
	scene.Notice = d.call
	if at := slices.IndexFunc(d.private, isRefusal); at >= 0 {
		scene.Notice = d.private[at].ID
	}
	return scene
}

func isRefusal(p *Post) bool { return p.Refusal }

// Spotlit returns the public posts that the whole room follows, newest first.
func (c *Channel) Spotlit() []*Post {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.spotlit()
}

func (c *Channel) spotlit() (posts []*Post) {
	for _, post := range slices.Backward(c.public) {
		if post.Spotlight {
			posts = append(posts, post)
		}
	}
	return posts
}

// Back puts a member's board away, for the one before it.
func (c *Channel) Back(member string) {
	c.arrange(member, func(d *desk) { d.boards = d.boards[:max(0, len(d.boards)-1)] })
}

// Home puts all of a member's boards away. They stay in the channel.
func (c *Channel) Home(member string) { c.arrange(member, func(d *desk) { d.boards = nil }) }

// Dismiss puts a member's notice away.
func (c *Channel) Dismiss(member string) {
	c.arrange(member, func(d *desk) {
		if !slices.ContainsFunc(d.private, isRefusal) {
			d.call = ""
		}
		c.dropRefusals(d, "")
	})
}

// ShowForm lets a member send a form.
func (c *Channel) ShowForm(member string, form OpenForm) {
	c.arrange(member, func(d *desk) { d.forms = append(d.forms[max(0, len(d.forms)+1-maxForms):], form) })
}

// Form finds a form that a member was shown lately.
func (c *Channel) Form(member, id string) (OpenForm, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, form := range slices.Backward(c.desk(member).forms) {
		if form.ID == id {
			return form, true
		}
	}
	return OpenForm{}, false
}

func (c *Channel) arrange(member string, change func(*desk)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change(c.desk(member))
	c.wake(member)
}
