// Package posts keeps the messages that the bot cannot draw again, such as a review or a puzzle for everybody.
// Each member has a share of their own, so nobody's posts push out another's.
package posts

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"pondbot/commands/chat"
)

// What is kept.
const (
	MaxPublic  = 5  // of each member
	MaxPrivate = 20 // of each member
	// MaxBytes is for the whole room. Whoever has the most gives way.
	MaxBytes = 64 << 20
)

// Post never changes: an edit makes another with the same ID.
type Post struct {
	chat.Message
	ID string
	// Author is the ID of the member whom it answers, or empty for what the bot says unasked.
	Author  string
	Private bool

	serial int
}

// Shares holds every member's posts, oldest first. It is safe for concurrent use.
type Shares struct {
	// The bot remembers IDs across a restart, so those of each run start differently.
	run string

	mu       sync.Mutex
	byAuthor map[string][]*Post
	byID     map[string]*Post
	serial   int
	bytes    int
}

// New returns empty shares.
func New() *Shares {
	run := strconv.FormatInt(time.Now().UnixMicro(), 36) + "-"
	return &Shares{run: run, byAuthor: map[string][]*Post{}, byID: map[string]*Post{}}
}

// Add keeps a new post, in place of its author's oldest if need be.
func (s *Shares) Add(author string, private bool, message chat.Message) *Post {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.serial++
	id := s.run + strconv.Itoa(s.serial)
	post := &Post{Message: message, ID: id, Author: author, Private: private, serial: s.serial}
	s.put(post)
	return post
}

// Edit returns nil if the post is gone.
func (s *Shares) Edit(id string, message chat.Message) *Post {
	s.mu.Lock()
	defer s.mu.Unlock()
	old := s.byID[id]
	if old == nil {
		return nil
	}
	edited := *old
	edited.Message = message
	s.drop(old)
	s.put(&edited)
	return &edited
}

// Find returns nil unless the post is there for the member to see.
func (s *Shares) Find(member, id string) *Post {
	s.mu.Lock()
	defer s.mu.Unlock()
	if post := s.byID[id]; post != nil && (!post.Private || post.Author == member) {
		return post
	}
	return nil
}

// Latest has each author's newest public post, newest first.
func (s *Shares) Latest() (latest []*Post) {
	s.mu.Lock()
	defer s.mu.Unlock()
	bySerial := func(a, b *Post) int { return cmp.Compare(a.serial, b.serial) }
	for _, own := range s.byAuthor {
		if public := ofKind(own, false); public != nil {
			latest = append(latest, slices.MaxFunc(public, bySerial))
		}
	}
	slices.SortFunc(latest, bySerial)
	slices.Reverse(latest)
	return latest
}

// Forget drops a member's posts.
func (s *Shares) Forget(member string) {
	s.dropAll(func(post *Post) bool { return post.Author == member })
}

// Erase also drops those that name the member.
func (s *Shares) Erase(member chat.Member) {
	s.dropAll(func(post *Post) bool { return post.Author == member.ID || post.names(member) })
}

func (s *Shares) dropAll(goes func(*Post) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, post := range s.byID {
		if goes(post) {
			s.drop(post)
		}
	}
}

func (s *Shares) put(post *Post) {
	s.byID[post.ID] = post
	s.byAuthor[post.Author] = append(s.byAuthor[post.Author], post)
	s.bytes += post.size()

	most := MaxPublic
	if post.Private {
		most = MaxPrivate
	}
	if alike := ofKind(s.byAuthor[post.Author], post.Private); len(alike) > most {
		s.drop(alike[0])
	}
	for s.bytes > MaxBytes {
		s.drop(s.largestShare()[0])
	}
}

func (s *Shares) drop(post *Post) {
	delete(s.byID, post.ID)
	s.bytes -= post.size()
	s.byAuthor[post.Author] = slices.DeleteFunc(s.byAuthor[post.Author], func(p *Post) bool { return p == post })
	if len(s.byAuthor[post.Author]) == 0 {
		delete(s.byAuthor, post.Author)
	}
}

func (s *Shares) largestShare() (largest []*Post) {
	most := -1
	for _, own := range s.byAuthor {
		size := 0
		for _, post := range own {
			size += post.size()
		}
		if size > most {
			most = size
			largest = own
		}
	}
	return largest
}

func ofKind(posts []*Post, private bool) (found []*Post) {
	for _, post := range posts {
		if post.Private == private {
			found = append(found, post)
		}
	}
	return found
}

func (p *Post) size() (bytes int) {
	for _, block := range p.Blocks {
		bytes += len(block.File.Data)
		for _, span := range block.Spans {
			bytes += len(span.Text)
		}
	}
	return bytes
}

// names also looks where a name is only text: in menus, pictures and files.
func (p *Post) names(member chat.Member) bool {
	hasName := func(text string) bool { return member.Name != "" && strings.Contains(text, member.Name) }
	return slices.ContainsFunc(p.Blocks, func(block chat.Block) bool {
		inMenu := block.Row.Menu != nil &&
			slices.ContainsFunc(block.Row.Menu.Items, func(item chat.Item) bool { return item.Value == member.ID })
		inText := slices.ContainsFunc(block.Spans, func(span chat.Span) bool { return span.Ref == member.ID })
		return inMenu || inText || hasName(block.File.Alt) || (block.File.Alt == "" && hasName(string(block.File.Data)))
	})
}
