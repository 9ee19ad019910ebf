package puzzle

import (
	"cmp"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file keeps a member who is in a contest or a duel from the solvers, and lets them give an attempt up.

// handSized is the most bytes of input that a programming round leaves to the solvers.
const handSized = 300

// Solvers names the game whose solvers would help with this one.
func (i Info) Solvers() string { return cmp.Or(i.HelpedBy, i.Name) }

// BarSolvers comes before any help with a game. It refuses as Barred does, and otherwise discounts
// the caller's attempts at Lenient contests, which is on disk before the help is given.
func (i Info) BarSolvers(c *play.Call) error {
	if err := barredByDuel(c, i.Solvers()); err != nil {
		return err
	}
	var atStake []Lenient
	asked := "bar " + i.Solvers() + " " + c.Member.ID + " " + c.Channel + " " + string(c.Scope)
	err := c.Records.ReadUnlessEmpty(asked, func(tx *store.Tx) {
		tx.Fail(barredByContest(c, tx, i.Solvers()))
		for _, contest := range contests {
			lenient, isLenient := contest.(Lenient)
			if isLenient && lenient.AtStake(c, tx, i.Solvers()) {
				atStake = append(atStake, lenient)
			}
		}
	})
	if err != nil || atStake == nil {
		return err
	}
	return c.Records.Write(func(tx *store.Tx) error {
		for _, contest := range atStake {
			contest.Discount(c, tx, i.Solvers())
		}
		return nil
	})
}

// Barred refuses a caller who has an unfinished attempt or duel, anywhere, that a game's solvers would help with.
func Barred(c *play.Call, tx *store.Tx, solvers string) error {
	return cmp.Or(barredByDuel(c, solvers), barredByContest(c, tx, solvers))
}

func barredByDuel(c *play.Call, solvers string) error {
	for _, key := range c.Boards.Duels(c.Member.ID) {
		if b := named(c.Boards.In(key.Channel), key.ID); b != nil && b.Game == solvers {
			return c.Refuse("game.barred_by_duel")
		}
	}
	return nil
}

func barredByContest(c *play.Call, tx *store.Tx, solvers string) error {
	for _, b := range barringAttempts(tx, c.Member) {
		a := b.Attempt
		if a.Bars == solvers && (!a.BarsFilesOnly || inputSize(c) > handSized) {
			return play.RefusalWith(b.attemptRef().offer(c.ToUser, whyBarred(c.ToUser, b)))
		}
	}
	for _, contest := range contests {
		if err := contest.Bar(c, tx, solvers); err != nil {
			return err
		}
	}
	return nil
}

func whyBarred(say text.Language, b Board) string {
	switch {
	case b.Policy == Daily:
		return say.Text("game.barred_by_daily")
	case b.Attempt.BarsFilesOnly:
		return say.Text("program.barred")
	}
	return say.Text("game.barred_by_round")
}

// inputSize is how many bytes the request brings, in whatever way.
func inputSize(c *play.Call) int64 {
	size := int64(len(c.Target.Text) + len(c.Value(0)))
	for _, option := range c.Options {
		size += int64(len(option.Text)) + option.File.Size
	}
	for _, file := range c.Target.Files {
		size += file.Size
	}
	return size
}

// attemptRef names an attempt from wherever its member is. It may have ended since.
type attemptRef struct{ Game, Home, Board string }

var (
	askGiveUpControl = play.Control[attemptRef]{Name: "ask-give-up", Placement: chat.Private}
	giveUpControl    = play.Control[attemptRef]{Name: "give-up", Placement: chat.Replace}
)

func (b Board) attemptRef() attemptRef { return attemptRef{b.Game, b.Attempt.Home, b.ID} }

// offer is some words above Give up.
func (ref attemptRef) offer(say text.Language, words string) chat.Message {
	giveUp := giveUpControl.Button(say.Text("game.button_give_up"), ref)
	return show.Message(0, show.Text(words), show.Buttons(show.Danger(giveUp)))
}

// unfinished returns the attempt, if it is the caller's and they can still play it.
func (ref attemptRef) unfinished(c *play.Call) (b Board, err error) {
	var found bool
	err = c.Records.Read(func(tx *store.Tx) { b, found = FindAttempt(tx, c.Member, ref.Home, ref.Board) })
	if err == nil && (!found || b.Over) {
		err = c.Refuse("game.nothing_to_give_up")
	}
	return b, err
}

// OfferToGiveUp returns the refusal or, to a caller who is in a timed round or a daily, a way out of that.
func (games Games) OfferToGiveUp(c *play.Call, refusal error) error {
	attempts, err := play.Read(c, func(tx *store.Tx) []Board { return barringAttempts(tx, c.Member) })
	if err != nil || attempts == nil {
		return cmp.Or(err, refusal)
	}
	b := lastTouched(attempts, c.Member.ID)
	say := c.ToUser
	game, _ := games.Named(b.Game) // no release drops a game
	offer := b.attemptRef().offer(say, say.Text("game.ask_give_up"))
	return play.RefusalWith(show.Above(game.Info().Heading(say.Text(game.Info().Title)), offer))
}

func askToGiveUp(c *play.Call, ref attemptRef) (chat.Reply, error) {
	if _, err := ref.unfinished(c); err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(ref.offer(c.Say, c.Say.Text("game.ask_give_up")))
}

func (games Games) giveUp(c *play.Call, ref attemptRef) (chat.Reply, error) {
	b, err := ref.unfinished(c)
	if err != nil {
		return chat.Reply{}, err
	}
	b.Over, b.Stopped = true, true
	if err := saveAttempt(c, &b); err != nil {
		return chat.Reply{}, err
	}
	if contests[b.Policy].Home(c) != ref.Home {
		return c.Reply(show.Note(c.Say.Text("game.given_up"))) // the board's buttons would not work from here
	}
	game, _ := games.Named(b.Game) // no release drops a game
	return c.Reply(game.Draw(c, b))
}
