package round

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/community/scores"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// playerIn names a member's result in a round.
type playerIn struct{ Round, Member string }

// voidMenu lets whoever runs a round strike out one of the results that they are looking at.
func voidMenu(c *play.Call, r Round, results []Result) show.Part {
	menu := &chat.Menu{ID: askVoidControl.ID(r.ID), Placeholder: c.Say.Text("round.pick_void")}
	for _, result := range results {
		if result.TasksSolved() == 0 {
			continue
		}
		label := playerName(c.Say, result)
		if !r.isHomework() {
			label = placeMark(max(1, result.Place)) + label
		}
		menu.Items = append(menu.Items, chat.Item{Value: result.Player.ID, Label: text.Bare(label)})
	}
	return show.If(mayHost(c, r.Host) && menu.Items != nil && !r.Skipped, show.Menu(menu))
}

func askToVoid(c *play.Call, r Round) (chat.Reply, error) {
	var result Result
	err := c.Records.Read(func(tx *store.Tx) { result, _ = r.resultOf(tx, chat.Member{ID: c.Value(0)}) })
	if err == nil && (!r.Closed || result.TasksSolved() == 0) {
		err = c.Refuse("round.nothing_to_void")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	question := c.Say.Text("round.ask_void", text.Str("name", playerName(c.Say, result)))
	confirm := voidControl.Button(c.Say.Text("round.button_void"), playerIn{r.ID, result.Player.ID})
	return c.Reply(show.Message(0, show.Text(question), show.Buttons(show.Danger(confirm))))
}

// void makes a result unsolved, and moves the others up in every table that it is in.
func void(c *play.Call, struck playerIn) (chat.Reply, error) {
	return withRound(c, struck.Round, forHost(func(c *play.Call, _ Round) (chat.Reply, error) {
		err := c.Records.Write(func(tx *store.Tx) error {
			r, _ := findRound(tx, c.Channel, struck.Round)
			results := r.queryResults(tx, true, ``)
			i := slices.IndexFunc(results, func(result Result) bool { return result.Player.ID == struck.Member })
			if i < 0 || results[i].TasksSolved() == 0 {
				return c.Refuse("round.nothing_to_void")
			}
			r.credit(tx, results, -1)
			r.discardLateWork(tx, results[i])
			results[i].Solved = false
			results[i].Voided = true
			r.record(tx, results)
			r.correctEndings(c, tx)
			return nil
		})
		if err != nil {
			return chat.Reply{}, err
		}
		return c.Reply(show.Note(c.Say.Text("round.voided")))
	}))
}

// correctEndings posts the round's result again, and each podium that it went into, and hands out their titles anew.
func (r Round) correctEndings(c *play.Call, tx *store.Tx) {
	// Each correction is a post of its own, which Discord must not take for a repeat of an earlier one.
	unique := subjectSeparator + play.NewID() + subjectSeparator + r.Locale
	scheduler.Post(c, tx, correctedResultJob, r.ID+unique)

	isGoingOn := slices.ContainsFunc(nightsGoingOn(tx, r.Channel), func(latest Round) bool {
		return latest.Night.ID == r.Night.ID
	})
	if r.inNight() && !isGoingOn {
		r.crownNight(tx)
		scheduler.Post(c, tx, correctedPodiumJob, r.ID+unique)
	}
	if season, found := scores.FindSeason(tx, r.Season); found && !season.Running {
		season.Crown(tx)
		scheduler.Post(c, tx, correctedChampionJob, seasonSubject(season)+unique)
	}
}

// corrected marks a post as a correction, which accuses nobody.
func corrected(original scheduler.Writer) scheduler.Writer {
	return func(c *play.Call, subject string) (chat.Message, error) {
		id, rest := cutSubject(subject)
		_, locale := cutSubject(rest)
		message, err := original(c, id)
		return show.Above(show.Small(c.StartedIn(locale).ToChannel.Text("round.voided")), message), err
	}
}
