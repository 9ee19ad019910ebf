package roundcmd

import (
	"strconv"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

// newSheet is a round that the caller hosts and that opens now. It has no task yet.
func newSheet(c *play.Call, game string, minutes int) sheet {
	return sheet{
		Host: c.Member, Game: game, Variants: true, Official: c.Moderator, Counts: c.Moderator, Locale: c.ChannelLocale(),
		Clock: round.StartClock(time.Now(), time.Duration(minutes)*time.Minute),
	}
}

func (d *Desk) start(c *play.Call) (chat.Reply, error) {
	s := newSheet(c, c.Text("game", ""), c.Int("minutes", 0))
	s.Variants = c.Bool("variants", true)
	var taskNote string
	err := c.Work(play.Medium, func() (err error) {
		if c.Has("task") {
			if c.Has("seed") || c.Has("difficulty") {
				taskNote = c.Say.Text("round.own_task")
			}
			s.Task, err = d.challenge(s.Game).Read(c, c.Text("task", ""))
			return err
		}
		seed := c.Seed()
		s.Difficulty = round.Difficulty(c.Text("difficulty", string(round.Medium)))
		s.Task = d.challenge(s.Game).Set(seed, s.Difficulty)
		taskNote = c.Say.Text("round.seed", text.Str("seed", text.Escape(text.Clip(c.Text("seed", strconv.FormatUint(seed, 10)), 100))))
		return nil
	})
	if err == nil {
		err = c.Update(func(tx *session.Tx) error { return s.add(c, tx) })
	}
	if err != nil {
		return chat.Reply{}, err
	}
	d.watch.add(c.Channel, s)

	lines := []string{c.Say.Text("round.started"), taskNote, uncountedNote(c)}
	if !s.Clock.Short() && !c.Store.Durable() {
		lines = append(lines, c.Say.Text("round.not_durable"))
	}
	return chat.Reply{
		Placement: chat.Private,
		Message: chat.Message{Text: text.Lines(lines...), Rows: play.Rows(3,
			s.button(c.Say, progressControl, "round.button_progress"),
			s.button(c.Say, closeControl, "round.button_close"),
			s.button(c.Say, exportControl, "round.button_export"))},
		FollowUps: []chat.Message{card(c.ToChannel, s, round.Summary{})},
	}, nil
}

func uncountedNote(c *play.Call) string {
	if c.Moderator {
		return ""
	}
	return c.Say.Text("round.uncounted")
}

// inTurn is a public reply made of one message or more.
func inTurn(messages []chat.Message) chat.Reply {
	return chat.Reply{Placement: chat.Public, Message: messages[0], FollowUps: messages[1:]}
}

func progress(c *play.Call) (chat.Reply, error) {
	s, err := hostedSheet(c, isOpen, "round.none_open")
	if err != nil {
		return chat.Reply{}, err
	}
	all := s.ranked(c)
	var lines []string
	for _, e := range all {
		state := "round.state_playing"
		if e.Attempt.Solved {
			state = "round.state_solved"
		} else if e.Attempt.Done || s.Closed {
			state = "round.state_unsolved"
		}
		lines = append(lines, c.Say.Text(state, playerName(c.Say, e.Player), tries(c.Say, e)))
	}
	return c.Reply(chat.Message{Text: text.Paragraphs(
		text.Lines(title(c.Say, s), headCount(c.Say, round.Summarise(all))), text.Lines(lines...),
	)})
}

func (d *Desk) closeByHost(c *play.Call) (chat.Reply, error) {
	s, err := hostedSheet(c, isOpen, "round.none_open")
	if err != nil {
		return chat.Reply{}, err
	}
	if c.Control == "" && beatenByTimer(c, s) {
		return chat.Reply{}, &play.Interruption{Reply: chat.Reply{Placement: chat.Private, Outcome: chat.Refused, Message: chat.Message{
			Text: text.Lines(c.ToUser.Text("round.close_other"), title(c.ToUser, s)),
			Rows: play.Rows(1, s.button(c.ToUser, closeControl, "round.button_close")),
		}}}
	}
	var messages []chat.Message
	err = c.Work(play.Medium, func() error {
		err := c.Update(func(tx *session.Tx) (err error) {
			if s, err = getSheet(c, tx, s.ID); err != nil {
				return err
			}
			if s.Closed {
				return c.Refuse("round.already_closed")
			}
			return s.close(tx)
		})
		if err == nil {
			d.watch.add(c.Channel, s)
			messages = d.announcement(c, s)
		}
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return inTurn(messages), nil
}

// beatenByTimer reports that the caller may have meant another round than s: a newer
// one of theirs whose time has just run out. Closing the homework instead cannot be undone.
func beatenByTimer(c *play.Call, s sheet) bool {
	const justNow = 10 * time.Minute
	return len(allSheets(c, func(other sheet) bool {
		late := time.Since(other.Clock.Deadline())
		return other.hostedBy(c) && other.ID > s.ID && late >= 0 && late < justNow
	})) > 0
}
