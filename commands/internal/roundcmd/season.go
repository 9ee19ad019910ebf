package roundcmd

import (
	"errors"
	"strconv"
	"time"
	"unicode/utf8"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/paging"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/session"
)

const longestSeasonName = 40

func needSeasonHost(c *play.Call) error {
	if err := c.NeedServer(); err != nil || c.Manager {
		return err
	}
	return c.NeedModerator()
}

func runningSeason(c *play.Call) (season history.Season, running bool, err error) {
	err = c.Read(func(sql *session.SQL) { season, running = history.RunningSeason(sql, c.Community) })
	return season, running, err
}

func seasonName(s history.Season) text.Arg { return text.Str("name", text.Verbatim(s.Name)) }

func startSeason(c *play.Call) (chat.Reply, error) {
	if err := needSeasonHost(c); err != nil {
		return chat.Reply{}, err
	}
	name := text.OneLine(c.Text("name", ""))
	if name == "" || utf8.RuneCountInString(name) > longestSeasonName {
		return chat.Reply{}, c.Refuse("season.name_length", text.Int("limit", longestSeasonName))
	}
	channel, wanted := c.Channel, history.Season{Community: c.Community, Name: name, Dailies: c.Bool("dailies", false), Locale: c.Locale(), Started: time.Now()}
	before, running, err := runningSeason(c)
	if err != nil {
		return chat.Reply{}, err
	} else if running {
		return chat.Reply{}, c.Refuse("season.already_on", seasonName(before))
	}
	c.Write(func(sql *session.SQL) {
		history.StartSeason(sql, channel, wanted)
		c.WakeScheduler()
	})
	// Of two that were started at once, both replies tell of the one that runs.
	season, _, err := runningSeason(c)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Reply(show.Message(gold, show.Heading(c.Say.Text("season.started", seasonName(season))),
		show.Text(whatCounts(c.Say, season), c.Say.Text("season.see_table")), show.Small(c.UndurableNote())))
}

func whatCounts(say text.Language, s history.Season) string {
	if s.Dailies {
		return say.Text("season.counts_all")
	}
	return say.Text("season.counts_rounds")
}

func seasonHeading(c *play.Call, s history.Season) show.Part {
	state := c.Say.Text("season.over")
	if s.Running {
		state = whatCounts(c.Say, s)
	}
	return append(show.Heading("🏆 "+text.Verbatim(s.Name)), show.Small(state)...)
}

// endSeason replies with the podium.
func (h Handlers) endSeason(c *play.Call) (chat.Reply, error) {
	if err := needSeasonHost(c); err != nil {
		return chat.Reply{}, err
	}
	season, running, err := runningSeason(c)
	if err != nil {
		return chat.Reply{}, err
	} else if !running {
		return chat.Reply{}, c.Refuse("season.none")
	}
	return h.announcing(c, func(tx *session.Tx) ([]scheduler.Post, error) {
		return []scheduler.Post{finishSeason(c, tx, season)}, nil
	})
}

func finishSeason(c *play.Call, tx *session.Tx, s history.Season) scheduler.Post {
	now, podium := time.Now(), scheduler.Post{Kind: championJob, Subject: strconv.FormatInt(s.Number, 10)}
	tx.Write(func(sql *session.SQL) { history.EndSeason(sql, s.Number, now) })
	scheduler.Owe(c, tx, podium)
	return podium
}

// endSeasonInTime ends a season that nobody has.
func endSeasonInTime(c *play.Call, subject string, now scheduler.Conditions) (again time.Time, err error) {
	number, _ := strconv.ParseInt(subject, 10, 64) // the history wrote it
	var s history.Season
	if err := c.Read(func(sql *session.SQL) { s, _ = history.FindSeason(sql, number) }); err != nil || !s.Running {
		return again, err
	}
	switch nextWeek := time.Now().AddDate(0, 0, 7); {
	case nextWeek.Before(s.LatestEnd()):
		return nextWeek, nil // a job that is left alone for a month expires
	case !now.Reachable || time.Now().Before(s.LatestEnd()):
		return s.LatestEnd(), nil
	case now.LeaptOver(s.Started, s.LatestEnd()):
		return time.Now().Add(time.Hour), nil
	}
	c.Visit(func(tx *session.Tx) { finishSeason(c, tx, s) })
	return time.Time{}, nil
}

func championPost(c *play.Call, number string) (chat.Message, error) {
	final, err := loadTable(c, seasonMark+number)
	if _, gone := errors.AsType[*play.Interruption](err); gone {
		err = scheduler.ErrGone
	}
	say := c.StartedIn(final.season.Locale).ToChannel
	over, champions := say.Text("season.ended", seasonName(final.season)), final.winners(say)
	if champions == nil {
		return show.Message(gold, show.Heading(over), show.Text(say.Text("night.no_points"))), err
	}
	heading := winnersLine(say, champions)
	if len(champions) == 1 {
		heading = say.Text("season.champion", text.Str("name", champions[0]))
	}
	podium := show.Message(gold, show.Heading(heading), show.Small(over), final.podium(say),
		show.Buttons(seasonControl.Button(say.Text("standings.button_table"), paging.Page{Of: seasonMark + number})))
	podium.Spotlight = true
	return podium, err
}
