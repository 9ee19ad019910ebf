package round

import (
	"errors"
	"strconv"
	"time"
	"unicode/utf8"

	"pondbot/commands/chat"
	"pondbot/commands/internal/community/scores"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

const longestSeasonName = 40

func needSeasonHost(c *play.Call) error {
	if err := c.NeedServer(); err != nil || c.Manager {
		return err
	}
	return c.NeedModerator()
}

func seasonName(s scores.Season) text.Arg { return text.Str("name", text.Verbatim(s.Name)) }

func seasonSubject(s scores.Season) string { return strconv.FormatInt(s.Number, 10) }

func startSeason(c *play.Call) (chat.Reply, error) {
	if err := needSeasonHost(c); err != nil {
		return chat.Reply{}, err
	}
	name := text.OneLine(c.Text("name", ""))
	if name == "" || utf8.RuneCountInString(name) > longestSeasonName {
		return chat.Reply{}, c.Refuse("season.name_length", text.Int("limit", longestSeasonName))
	}
	season := scores.Season{
		Community: c.Community, Name: name, Dailies: c.Bool("dailies", false), Locale: c.Locale(), Started: time.Now(),
	}
	err := c.Records.Write(func(tx *store.Tx) error {
		if other, running := scores.RunningSeason(tx, c.Community); running {
			return c.Refuse("season.already_on", seasonName(other))
		}
		season.Start(tx)
		// If it is left to end by itself, this channel hears of it.
		ending := scheduler.Job{Channel: c.Channel, Kind: seasonJob, Subject: seasonSubject(season)}
		scheduler.Add(c, tx, ending, time.Now())
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Message(gold,
		show.Heading(c.Say.Text("season.started", seasonName(season))),
		show.Text(whatCounts(c.Say, season), c.Say.Text("season.see_table")),
	))
}

func whatCounts(say text.Language, s scores.Season) string {
	if s.Dailies {
		return say.Text("season.counts_all")
	}
	return say.Text("season.counts_rounds")
}

func seasonHeading(say text.Language, s scores.Season) show.Part {
	state := say.Text("season.over")
	if s.Running {
		state = whatCounts(say, s)
	}
	return append(show.Heading("🏆 "+text.Verbatim(s.Name)), show.Small(state)...)
}

func endSeason(c *play.Call) (chat.Reply, error) {
	if err := needSeasonHost(c); err != nil {
		return chat.Reply{}, err
	}
	var season scores.Season
	err := c.Records.Write(func(tx *store.Tx) error {
		season, _ = scores.RunningSeason(tx, c.Community)
		if !season.Running {
			return c.Refuse("season.none")
		}
		finishSeason(c, tx, season)
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Note(c.Say.Text("season.ended", seasonName(season))))
}

func finishSeason(c *play.Call, tx *store.Tx, s scores.Season) {
	s.End(tx)
	scheduler.Post(c, tx, championJob, seasonSubject(s))
}

// endSeasonInTime ends a season that nobody has.
func endSeasonInTime(c *play.Call, subject string, reachable bool) (again time.Time, err error) {
	number, _ := strconv.ParseInt(subject, 10, 64) // seasonSubject wrote it
	err = c.Records.Write(func(tx *store.Tx) error {
		s, _ := scores.FindSeason(tx, number)
		nextWeek := time.Now().AddDate(0, 0, 7)
		switch {
		case !s.Running:
		case nextWeek.Before(s.LatestEnd()):
			again = nextWeek // a job that is left alone for a month expires
		case !reachable || time.Now().Before(s.LatestEnd()):
			again = s.LatestEnd()
		default:
			finishSeason(c, tx, s)
		}
		return nil
	})
	return again, err
}

func championPost(c *play.Call, number string) (chat.Message, error) {
	final, err := loadTable(c, seasonMark+number)
	if _, gone := errors.AsType[*play.Interruption](err); gone {
		err = scheduler.ErrGone
	}
	say := c.StartedIn(final.season.Locale).ToChannel
	over := say.Text("season.ended", seasonName(final.season))
	champions := final.winners(say)
	if champions == nil {
		return show.Message(gold, show.Heading(over), show.Text(say.Text("night.no_points"))), err
	}
	heading := winnersLine(say, champions)
	if len(champions) == 1 {
		heading = say.Text("season.champion", text.Str("name", champions[0]))
	}
	wholeTable := seasonControl.Button(say.Text("standings.button_table"), paging.Page{Of: seasonMark + number})
	podium := show.Message(gold, show.Heading(heading), show.Small(over), final.podium(say), show.Buttons(wholeTable))
	podium.About = play.SeasonSubject.Named(number)
	return podium, err
}
