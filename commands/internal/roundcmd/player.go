package roundcmd

import (
	"slices"
	"strconv"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

// part is the caller's part in the round that a control names.
type part struct {
	sheet
	entry  round.Entry
	joined bool
}

func getPart(c *play.Call, tx *session.Tx) (p part, err error) {
	if p.sheet, err = getSheet(c, tx, c.Arg(0)); err == nil {
		p.entry, p.joined = entries.Get(tx, p.entryID(c.Member.ID))
	}
	return p, err
}

// getOpenPart refuses a round that can no longer be played.
func getOpenPart(c *play.Call, tx *session.Tx) (part, error) {
	p, err := getPart(c, tx)
	if err == nil && p.over() {
		err = &play.Interruption{Reply: chat.Reply{Placement: chat.Private, Outcome: chat.Refused, Message: chat.Message{
			Text: c.ToUser.Text("round.over"), Rows: play.Rows(2, p.afterwardsButtons(c.ToUser)...),
		}}}
	}
	return p, err
}

func loadPart(c *play.Call, get func(*play.Call, *session.Tx) (part, error)) (p part, err error) {
	c.Visit(func(tx *session.Tx) { p, err = get(c, tx) })
	return p, err
}

// play gives the caller their board, the same one each time.
func (d *Desk) play(c *play.Call) (chat.Reply, error) {
	p, err := loadPart(c, getOpenPart)
	if err != nil {
		return chat.Reply{}, err
	}
	if !p.joined {
		p.entry = round.Entry{Player: round.Player{ID: c.Member.ID, Name: c.Member.Name}, Joined: p.Clock.Elapsed(time.Now())}
		p.entry.Attempt.Task = p.Task
		if p.Variants {
			p.entry.Attempt.Task = d.disguise(c, p.sheet)
		}
	}
	if err := c.Update(func(tx *session.Tx) error { return join(c, tx, p) }); err != nil {
		return chat.Reply{}, err
	}
	d.watch.add(c.Channel, p.sheet)
	return c.Reply(d.board(c, p))
}

// disguise prefers a version that nobody has yet, as a small task has only so many.
func (d *Desk) disguise(c *play.Call, s sheet) string {
	const draws = 20
	holders := map[string]int{}
	for _, e := range s.entries(c) {
		holders[e.Attempt.Task]++
	}
	challenge := d.challenge(s.Game)
	rarest := challenge.Disguise(s.Task, c.Rand)
	for i := 1; i < draws && holders[rarest] > 0; i++ {
		if task := challenge.Disguise(s.Task, c.Rand); holders[task] < holders[rarest] {
			rarest = task
		}
	}
	return rarest
}

// join stores a new entry, and notes which card people are using.
func join(c *play.Call, tx *session.Tx, loaded part) error {
	p, err := getOpenPart(c, tx)
	switch {
	case err != nil:
		return err
	case p.joined != loaded.joined:
		return play.ErrConflict
	case slices.Contains(p.Withdrawn, play.Alias(c.Member, p.ID)):
		return c.Refuse("round.withdrawn")
	case !p.joined && len(entries.IDs(tx, p.entryID(""))) >= maxPlayers:
		return c.Limit("round.full", text.Int("limit", maxPlayers))
	case !p.joined:
		err = p.saveEntry(tx, loaded.entry)
	}
	if err != nil || p.Card == c.Origin.ID {
		return err
	}
	p.Card = c.Origin.ID
	return p.save(tx)
}

func (d *Desk) move(c *play.Call) (chat.Reply, error) {
	p, err := loadPart(c, getOpenPart)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !p.joined:
		return chat.Reply{}, c.Refuse("round.press_play")
	case p.entry.Turn != c.IntArg(1) || p.entry.Attempt.Done:
		return c.Reply(d.board(c, p))
	}

	form, err := d.challenge(p.Game).Play(c, &p.entry.Attempt, c.Arg(2))
	if err != nil {
		return chat.Reply{}, err
	}
	if form != nil {
		form.ID = c.Control
		return chat.Reply{Form: form}, nil
	}
	if err := c.Update(func(tx *session.Tx) error { return saveMove(c, tx, &p.entry) }); err != nil {
		return chat.Reply{}, err
	}
	if p.entry.Attempt.Done {
		d.watch.add(c.Channel, p.sheet)
	}
	return c.Reply(d.board(c, p))
}

func saveMove(c *play.Call, tx *session.Tx, moved *round.Entry) error {
	p, err := getOpenPart(c, tx)
	if err != nil {
		return err
	}
	if !p.joined || p.entry.Turn != moved.Turn {
		return play.ErrConflict
	}
	moved.Moved(p.Clock.Elapsed(time.Now()))
	return p.saveEntry(tx, *moved)
}

func (d *Desk) board(c *play.Call, p part) chat.Message {
	board := d.challenge(p.Game).Board(c, p.entry.Attempt, func(move string) string {
		return play.ID(moveControl, p.ID, strconv.Itoa(p.entry.Turn), move)
	})
	status := deadline(c.Say, p.sheet)
	if p.entry.Attempt.Done {
		status = c.Say.Text("round.wait_for_results")
	}
	board.Text = text.Lines(title(c.Say, p.sheet), board.Text, "-# "+status)
	return board
}

func (d *Desk) review(c *play.Call) (chat.Reply, error) {
	p, err := loadPart(c, getPart)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !p.Closed:
		return chat.Reply{}, c.Refuse("round.still_open")
	case !p.joined:
		return chat.Reply{}, c.Refuse("round.did_not_play")
	}
	var review chat.Message
	challenge := d.challenge(p.Game)
	err = c.Work(challenge.ReviewEffort(p.Task), func() error {
		review = challenge.Review(c, p.entry.Attempt)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	review.Text = text.Paragraphs(text.Lines(title(c.Say, p.sheet), resultLine(c.Say, p.sheet, p.entry)), review.Text)
	return c.Reply(review)
}
