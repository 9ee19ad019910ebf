package puzzle

import (
	"cmp"
	"iter"
	"strings"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/rounds"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

// engagement points, from wherever its member is, to an attempt at a timed round, a programming round or a daily. It may have ended since.
type engagement struct {
	Game    string `json:"game"`
	Channel string `json:"channel"`
	Board   string `json:"board"`
}

// engagements are in a channel of the store for each member, under the name of the game whose solvers they bar.
const engagements = session.Shelf[engagement]("engagement")

var (
	askGiveUpControl = play.Control[engagement]{Name: "ask-give-up", Placement: chat.Private}
	giveUpControl    = play.Control[engagement]{Name: "give-up", Placement: chat.Replace}
)

func (i Info) solvers() string { return cmp.Or(i.HelpedBy, i.Name) + "/" }

const (
	// A programming round may last for weeks, so it bars only input of more than handSized bytes. Small cases help to debug.
	handSized = 300
	// filesOnly starts the ID of such an engagement.
	filesOnly = "files/"
)

// inputSize is how many bytes the request brings, in whatever way.
func inputSize(c *play.Call) (size int64) {
	size = int64(len(c.Target.Text) + len(c.Value(0)))
	for _, option := range c.Options {
		size += int64(len(option.Text)) + option.File.Size
	}
	for _, file := range c.Target.Files {
		size += file.Size
	}
	return size
}

// withMember uses an alias, so that erasing the attempt's own channel leaves nothing that names its player.
func withMember(c *play.Call) *play.Call {
	return c.In("engaged/" + play.Alias(c.Member.ID, "engaged"))
}

// Disengage is part of erasing the caller.
func Disengage(c *play.Call) { withMember(c).Visit(func(tx *session.Tx) { tx.EraseAll() }) }

func (i Info) engage(c *play.Call, b Board, until time.Time) error {
	if b.Over {
		return nil
	}
	id := i.solvers() + c.Channel + "/" + b.ID
	if i.Programming {
		id = filesOnly + id
	}
	return withMember(c).Update(func(tx *session.Tx) error {
		return engagements.Put(tx, id, engagement{b.Game, c.Channel, b.ID}, session.Terms{Until: until})
	})
}

// engageInRound leaves the solvers to those who have days for their homework, unless one would do all of it.
func (i Info) engageInRound(c *play.Call, b Board, r rounds.Round) error {
	if !r.Clock.Timed() && !i.Programming {
		return nil
	}
	// A day more allows for the clock standing still.
	return i.engage(c, b, r.Clock.Deadline().AddDate(0, 0, 1))
}

// unfinished returns the attempt, if it is the caller's and they can still play it.
func (e engagement) unfinished(c *play.Call) (b Board, going bool) {
	c.In(e.Channel).Visit(func(tx *session.Tx) {
		b, going = boards.Get(tx, e.Board)
		if going = going && !b.Over && b.Attempt != nil && b.Player(c.Member) >= 0; going && b.Policy == Round {
			_, going = rounds.Open.Get(tx, b.Attempt.Round)
		}
	})
	return b, going
}

// BarSolvers refuses a caller who has an unfinished attempt, anywhere, that the game's solvers would help with.
func (i Info) BarSolvers(c *play.Call) error {
	if err := bar(c, i.solvers()); err != nil || inputSize(c) <= handSized {
		return err
	}
	return bar(c, filesOnly+i.solvers())
}

// firstUnfinished looks among the caller's engagements whose IDs start with prefix.
func firstUnfinished(c *play.Call, prefix string) (e engagement, b Board, going bool) {
	var stored iter.Seq[engagement]
	withMember(c).Visit(func(tx *session.Tx) { stored = engagements.All(tx, prefix) })
	for e = range stored {
		if b, going = e.unfinished(c); going {
			break
		}
	}
	return e, b, going
}

func bar(c *play.Call, prefix string) error {
	e, b, going := firstUnfinished(c, prefix)
	if !going {
		return nil
	}
	why := c.ToUser.Text("game.barred_by_round")
	if b.Policy == Daily {
		why = c.ToUser.Text("game.barred_by_daily")
	} else if strings.HasPrefix(prefix, filesOnly) {
		why = c.ToUser.Text("program.barred")
	}
	return play.RefusalWith(e.offer(c.ToUser, why))
}

// offer is some words above Give up.
func (e engagement) offer(say text.Language, words string) chat.Message {
	return show.Message(0, show.Text(words), show.Buttons(show.Danger(giveUpControl.Button(say.Text("game.button_give_up"), e))))
}

// OfferToGiveUp returns the refusal or, to a caller who is in a timed round or a daily, a way out of that.
func (games Games) OfferToGiveUp(c *play.Call, refusal error) error {
	e, _, going := firstUnfinished(c, "")
	if game, known := games.Named(e.Game); going && known {
		return play.RefusalWith(show.Above(game.Info().Heading(c.ToUser.Text(game.Info().Title)), e.offer(c.ToUser, c.ToUser.Text("game.ask_give_up"))))
	}
	return refusal
}

func askToGiveUp(c *play.Call, e engagement) (chat.Reply, error) {
	if _, going := e.unfinished(c); !going {
		return chat.Reply{}, c.Refuse("game.nothing_to_give_up")
	}
	return c.Reply(e.offer(c.Say, c.Say.Text("game.ask_give_up")))
}

func (games Games) giveUp(c *play.Call, e engagement) (chat.Reply, error) {
	b, going := e.unfinished(c)
	game, known := games.Named(b.Game)
	if !going || !known {
		return chat.Reply{}, c.Refuse("game.nothing_to_give_up")
	}
	there := c.In(e.Channel)
	b.Over, b.Stopped = true, true
	if err := save(there, &b, nil); err != nil {
		return chat.Reply{}, err
	}
	if home(c, b.ID).Channel != e.Channel {
		return c.Reply(show.Note(c.Say.Text("game.given_up"))) // the board's buttons would not work from here
	}
	return c.Reply(game.draw(there, b))
}
