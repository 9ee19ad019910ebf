package round

import (
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/community/scores"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// close turns the attempts into results, and queues what the channel is to be told.
func (r *Round) close(c *play.Call, tx *store.Tx) {
	results := r.allResults(tx)
	tx.Exec(`DELETE FROM attempts WHERE home = ? AND round = ?`, r.Channel, r.ID)
	r.Closed = true
	r.Ended = time.Now()
	r.Withdrawn = nil
	if r.inNight() {
		r.Night = afterLeg(*r)
	}
	if r.Class != "" {
		r.Schoolwork = r.isHomework() // format 2 did not note that
	}
	inTables := r.Official && !r.Schoolwork
	if season, running := scores.RunningSeason(tx, r.Community); running && inTables {
		r.Season = season.Number
	}
	tx.Exec(`UPDATE rounds SET counts = ? WHERE number = ?`, inTables && !r.Skipped, r.row)
	r.record(tx, results)
	r.saveChangedCard(c, tx)
	trimRounds(tx, r.Channel, r.Host.ID)

	scheduler.Remove(tx, r.job(clockJob))
	scheduler.Post(c, tx, resultJob, r.ID)
	if r.Night.Final {
		r.endNight(c, tx)
	} else if r.Night.Auto {
		scheduler.Add(c, tx, r.job(advanceJob), r.Night.NextAt)
	}
}

func closeButton(say text.Language, r Round) chat.Button {
	return closeControl.Button(say.Text("round.button_close"), r.ID)
}

func (h Handlers) closeNow(c *play.Call, r Round) (chat.Reply, error) {
	err := c.Records.Write(func(tx *store.Tx) error {
		var found bool
		r, found = findRound(tx, c.Channel, r.ID)
		if !found || r.Closed {
			return c.Refuse("round.already_closed")
		}
		r.close(c, tx)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(h.panel(c.Say, r, text.Facts(c.Say.Text("round.closed"), headCount(c.Say, r))))
}

// closeTyped asks first if the caller may have meant a newer round of theirs, whose
// time has just run out. Closing the homework instead cannot be undone.
func (h Handlers) closeTyped(c *play.Call, r Round) (chat.Reply, error) {
	const justNow = 10 * time.Minute
	own, err := play.Read(c, func(tx *store.Tx) []Round {
		return newestHostedBy(tx, c.Channel, c.Member.ID, maxOpenRounds)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	beatenByTimer := slices.ContainsFunc(own, func(other Round) bool {
		late := time.Since(other.Clock.Deadline())
		return other.ID > r.ID && late >= 0 && late < justNow
	})
	if !beatenByTimer || c.Has(roundOption) {
		return h.closeNow(c, r)
	}
	say := c.ToUser
	question := show.Text(say.Text("round.close_other"))
	return chat.Reply{}, play.RefusalWith(show.Message(0, question, h.title(say, r), show.Buttons(closeButton(say, r))))
}
