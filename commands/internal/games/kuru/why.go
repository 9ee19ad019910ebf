package kuru

import (
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/engine/kuru"
)

// quickProof bytes hold some 600 statements. The time to trim a contradiction grows with their square.
const quickProof = 8 << 10

// subject names a puzzle: by a paste and its number there, or by generated, with its poster if known, and a recipe.
type subject struct{ Source, Which string }

const generated = "new"

// post returns what a subject knows of the post that it is about, if it is about one.
func (s subject) post() (p post, isPost bool) {
	source, poster, _ := strings.Cut(s.Source, "-")
	return post{Recipe: recipe(s.Which), Poster: poster}, source == generated
}

// mayShare keeps a passer-by from spoiling a puzzle that the channel is working on.
func (s subject) mayShare(c *play.Call) bool {
	p, isPost := s.post()
	return !isPost || c.Moderator || p.Poster == p.Recipe.aliasOf(c.Member)
}

// proofPlace is a page of a proof, counted from 0.
type proofPlace struct {
	Subject subject
	Page    int
}

func share(c *play.Call, wanted proofPlace) (chat.Reply, error) {
	if !wanted.Subject.mayShare(c) {
		return chat.Reply{}, c.Refuse("kuru.poster_only")
	}
	return why(c, wanted)
}

func why(c *play.Call, wanted proofPlace) (chat.Reply, error) {
	if err := info.BarSolvers(c); err != nil {
		return chat.Reply{}, err
	}
	written, err := wanted.Subject.find(c)
	if err != nil {
		return chat.Reply{}, err
	}
	var message chat.Message
	var page, pages int
	effort := play.Medium
	if len(written) > quickProof {
		effort = play.Heavy
	}
	err = c.Work(effort, func() error {
		puzzles, err := kuru.ParseExtended(strings.NewReader(written))
		if err != nil {
			return err
		}
		p := puzzles.First()
		explanation, err := p.Explain()
		if err == nil {
			message, page, pages = proofPage(tell(c.Say, p), explanation, wanted.Page)
		}
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	at := func(page int) proofPlace { return proofPlace{wanted.Subject, page} }
	var buttons []chat.Button
	if pages > 1 {
		buttons = append(buttons,
			show.DisabledIf(page == 0, pageControl.Button(c.Say.Text("paste.button_back"), at(page-1))),
			show.DisabledIf(page == pages-1, pageControl.Button(c.Say.Text("paste.button_next"), at(page+1))))
	}
	if c.Private() && wanted.Subject.mayShare(c) {
		buttons = append(buttons, shareControl.Button(c.Say.Text("paste.button_share"), at(page)))
	}
	message.Blocks = append(message.Blocks, show.Buttons(buttons...)...)
	return c.Reply(message)
}

// find returns the puzzle in the contest format.
func (s subject) find(c *play.Call) (string, error) {
	if p, isPost := s.post(); isPost {
		if !p.Recipe.Valid() {
			return "", c.Malformed()
		}
		return p.Recipe.puzzle().String(), nil
	}
	kept, err := pasted.Find(c, s.Source)
	if err != nil {
		return "", err
	}
	number, _ := strconv.Atoi(s.Which)
	if number < 1 || number > len(kept) || kept[number-1] == "" {
		return "", c.Malformed()
	}
	return kept[number-1], nil
}
