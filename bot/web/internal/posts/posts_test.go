package posts

import (
	"testing"

	"pondbot/commands/chat"
)

func withFile(bytes int) chat.Message {
	return chat.Message{Blocks: []chat.Block{{Kind: chat.Attached, File: chat.File{Data: make([]byte, bytes)}}}}
}

func TestLargeFilesPushOutOnlyTheLargestShare(t *testing.T) {
	s := New()
	modest := s.Add("ann", true, withFile(1<<20))
	large := withFile(MaxBytes / 8)
	first := s.Add("bob", true, large)
	for range MaxPrivate - 1 {
		s.Add("bob", true, large)
	}
	if s.Find("ann", modest.ID) == nil || s.Find("bob", first.ID) != nil || s.bytes > MaxBytes {
		t.Errorf("ann has %d posts and bob %d, with %d bytes", len(s.byAuthor["ann"]), len(s.byAuthor["bob"]), s.bytes)
	}
}

func TestPrivatePostsLeaveThePublicOnes(t *testing.T) {
	s := New()
	public := s.Add("ann", false, chat.Message{})
	var private *Post
	for range 2 * MaxPrivate {
		private = s.Add("ann", true, chat.Message{})
	}
	if s.Find("bob", public.ID) != public || s.Find("bob", private.ID) != nil || len(s.byID) != MaxPrivate+1 {
		t.Errorf("kept %d posts, or bob sees the wrong ones", len(s.byID))
	}
}

func TestAnEditKeepsItsAuthorAndItsPlaceInTheList(t *testing.T) {
	s := New()
	older, newer := s.Add("ann", false, withFile(10)), s.Add("bob", false, chat.Message{})
	edited := s.Edit(older.ID, withFile(3))
	if latest := s.Latest(); latest[0] != newer || latest[1] != edited || edited.Author != "ann" || s.bytes != 3 {
		t.Errorf("got %v, with %d bytes", latest, s.bytes)
	}
}
