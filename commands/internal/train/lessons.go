package train

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file teaches what a puzzle needs. A lesson counts as given once it has been acknowledged.

// theRules stand in for an idea. They come before a game's first, and nothing is stored about them.
const theRules = "rules"

// draw is the open puzzle or, before that, the first lesson that it needs.
func (s session) draw(c *play.Call) chat.Message {
	say := c.Say
	untaught := s.untaught(s.latest)
	switch {
	case len(untaught) == 0:
		return s.playable.Draw(c, s.board)
	case s.taught == nil && !s.knowsRules:
		buttons := show.Buttons(s.gotItButton(say, theRules), s.skipButton(say))
		return show.Replacing(chat.Controls, s.playable.Rules(say), buttons)
	}
	info := s.playable.Info()
	idea := untaught[0]
	further := len(untaught) - 1
	toCome := say.Text("train.example_first")
	if further > 0 {
		toCome = say.Text("train.more_lessons", text.Int("more", further))
	}
	return info.Message(
		info.Heading(say.Text("train.new_idea", text.Str("idea", s.playable.IdeaName(say, idea)))),
		s.playable.Teach(say, idea),
		show.Buttons(s.gotItButton(say, idea.Name), show.Only(further > 0, s.skipButton(say)), info.RulesButton(say)),
		show.Small(toCome),
	)
}

func (s session) gotItButton(say text.Language, idea string) chat.Button {
	return show.Primary(learntControl.Button(say.Text("train.button_got_it"), lessonRef{s.game, idea}))
}

func (s session) skipButton(say text.Language) chat.Button {
	return learntControl.Button(say.Text("train.button_skip_lessons"), lessonRef{Game: s.game})
}

func (h Handlers) learnt(c *play.Call, ref lessonRef) (chat.Reply, error) {
	if _, known := h.trained().Named(ref.Game); !known {
		return chat.Reply{}, c.Malformed()
	}
	err := c.Records.Write(func(tx *store.Tx) error {
		r := findRecord(tx, c.Member.ID, ref.Game)
		for _, idea := range r.untaught(r.latest) {
			if ref.Idea == "" || ref.Idea == idea.Name {
				r.noteTaught(tx, idea)
			}
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	s, err := h.load(c, ref.Game)
	if err != nil {
		return chat.Reply{}, err
	}
	s.knowsRules = true
	return s.resume(c, "")
}

// example shows a lesson again.
func (h Handlers) example(c *play.Call, name string) (chat.Reply, error) {
	game, known := h.trained().Named(name)
	if !known {
		return chat.Reply{}, c.Malformed()
	}
	r, err := play.Read(c, func(tx *store.Tx) record { return findRecord(tx, c.Member.ID, name) })
	if err != nil {
		return chat.Reply{}, err
	}
	i := slices.IndexFunc(r.taught, func(idea taughtIdea) bool { return idea.Name == c.Value(0) })
	if i < 0 {
		return chat.Reply{}, c.Malformed()
	}
	idea := r.taught[i].Idea
	info := game.Info()
	return c.Reply(info.Message(
		info.Heading(game.IdeaName(c.Say, idea)),
		game.Teach(c.Say, idea),
		show.Buttons(continueButton(c.Say, name)),
	))
}
