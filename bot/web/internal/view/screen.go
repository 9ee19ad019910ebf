package view

import (
	"slices"
	"strings"

	"pondbot/bot/web/internal/channel"
)

// Screen is what the projector shows.
type Screen struct {
	// Post is nil before the first round.
	Post *channel.Post
	// Names are those who have joined, while there is no Post.
	Names      []string
	Invitation Invitation
	Locked     bool
}

// Screen is the inside of the projector's page.
func (l *Language) Screen(s Screen) string {
	const mostNames = 40
	screen := struct {
		Screen
		Shown       []block
		Count, More int
	}{Screen: s, Count: len(s.Names), More: max(0, len(s.Names)-mostNames)}
	screen.Names = s.Names[:screen.Count-screen.More]
	if s.Post != nil {
		screen.Shown = forTheWall(s.Post)
	}
	return draw(l, "screen", screen)
}

// forTheWall leaves nothing to press, and gives each fact on a card a line of its own.
func forTheWall(post *channel.Post) []block {
	blocks := slices.DeleteFunc(blocksOf(post.ID, post.Content), func(b block) bool { return b.Is == "controls" })
	for _, b := range blocks {
		for i, s := range b.Spans {
			if s.Is == "slash" {
				b.Spans[i].Is = "code"
			} else if s.Is == "" && b.Is == "lines" && post.CardOf != "" {
				b.Spans[i].Text = strings.ReplaceAll(s.Text, " · ", "\n")
			}
		}
	}
	return blocks
}
