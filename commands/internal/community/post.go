package community

import (
	"slices"
	"strconv"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

// This file is the daily post.

// postJob posts a day's puzzle. Its subject is the day, and each one plans the next.
const postJob scheduler.Kind = "post-daily"

// mostDaysAhead is how far a change of zone can put a post ahead of today. One further off is a wrong clock's.
const mostDaysAhead = 2

// postTime is never before the day's puzzle has taken over.
func postTime(s play.Settings, day calendar.Day) time.Time {
	return slices.MaxFunc([]time.Time{day.At(s.Hour, 0, s.Zone()), s.EndOf(day - 1)}, time.Time.Compare)
}

// planPost plans the first post from some day on that has not been made.
func planPost(c *play.Call, tx *store.Tx, s play.Settings, day calendar.Day) {
	if s.Channel == "" {
		return
	}
	var posted calendar.Day
	tx.Query(`SELECT posted FROM communities WHERE id = ?`, c.Community).First(&posted)
	if posted >= day && posted <= day+mostDaysAhead {
		day = posted + 1
	}
	server, _ := c.Community.Server()
	play.AddChannel(tx, s.Channel, server)
	job := scheduler.Job{Channel: s.Channel, Kind: postJob, Subject: strconv.Itoa(int(day))}
	scheduler.Add(c, tx, job, postTime(s, day))
}

// movePost follows a change of the post's channel, hour or zone.
func movePost(c *play.Call, tx *store.Tx, before, after play.Settings) {
	tx.Exec(`DELETE FROM jobs WHERE channel = ? AND kind = ?`, before.Channel, postJob)
	first := after.Day(time.Now())
	if postTime(after, first).Before(time.Now()) {
		first++
	}
	planPost(c, tx, after, first)
}

// dailyPost words one day's post. That of a day which passed while the bot was down is left out.
func (h Handlers) dailyPost(c *play.Call, subject string) (chat.Message, error) {
	number, _ := strconv.Atoi(subject) // planPost wrote it
	day := calendar.Day(number)
	today := c.Settings.Day(time.Now())
	due := postTime(c.Settings, day)
	switch {
	case c.Settings.Channel != c.Channel:
		return chat.Message{}, scheduler.ErrGone
	case time.Now().Before(due) && day <= today+mostDaysAhead:
		return chat.Message{}, scheduler.NotYet{Due: due}
	}
	var message chat.Message
	err := c.Records.Write(func(tx *store.Tx) error {
		if day == today {
			tx.Exec(`UPDATE communities SET posted = ? WHERE id = ?`, day, c.Community)
			message = h.wordPost(c, tx, day)
		}
		planPost(c, tx, c.Settings, today)
		return nil
	})
	if err == nil && day != today {
		err = scheduler.ErrGone
	}
	return message, err
}

func (h Handlers) wordPost(c *play.Call, tx *store.Tx, day calendar.Day) chat.Message {
	s := c.Settings
	say := c.StartedIn(s.Locale).ToChannel
	stored := findDay(tx, c.Community, day)
	game := h.gameOf(s, day, stored)
	level := stored.level
	if stored.task == "" {
		level = levelOn(game.Info(), day)
	}
	var ping string
	if s.PingRole != "" {
		ping = text.Role(s.PingRole)
	}
	days := streak(tx, c.Community, everybody, day)
	message := game.Info().Message(
		game.Info().Heading(dailyTitle(say, day)),
		show.Small(text.Sentence(levelName(say, game.Info(), level))),
		show.Text(text.Join(" ", ping, say.Text(game.Goal))),
		h.howItWent(c, tx, say, day-1),
		show.If(days > 0, show.Text(say.Count("daily.server_streak", int64(days)))),
		show.Buttons(dailyButton(say), game.Info().RulesButton(say)),
	)
	message.NotifyRole = s.PingRole
	return message
}

// howItWent names those who did best on a day, a line for each number of tries.
func (h Handlers) howItWent(c *play.Call, tx *store.Tx, say text.Language, day calendar.Day) show.Part {
	record := findDay(tx, c.Community, day)
	if record.players == 0 {
		return nil
	}
	game, _ := h.Games.Named(record.game) // no release drops a game
	solved := text.Int("solved", record.solved)
	lines := []string{say.Text("daily.yesterday", solved, text.Int("players", record.players))}
	members, tries := bestOfDay(c, tx, day)
	names := play.Names(say, members, play.NameLength)
	named := 0
	for _, medal := range []string{"🥇", "🥈", "🥉"} {
		if named == len(names) {
			break
		}
		first := named
		for named < len(names) && tries[named] == tries[first] {
			named++
		}
		taken := text.Bold(game.Info().Tries(say, tries[first]))
		lines = append(lines, text.Join(" ", medal, taken, say.List(names[first:named])))
	}
	if unnamed := record.solved - named; unnamed > 0 {
		lines = append(lines, say.Count("round.and_more", int64(unnamed)))
	}
	return append(show.Divider(), show.Text(lines...)...)
}

// bestOfDay lists those who solved a day's puzzle in the fewest tries, and how many each took.
func bestOfDay(c *play.Call, tx *store.Tx, day calendar.Day) (members []chat.Member, tries []int) {
	const mostNamed = 12
	const query = `SELECT dailies.member, coalesce(name, ''), tries
		FROM dailies INDEXED BY dailies_by_day LEFT JOIN names ON names.member = dailies.member AND scope = ?
		WHERE community = ? AND day = ? AND solved = TRUE ORDER BY tries LIMIT ?`
	for row := range tx.Query(query, c.Scope, c.Community, day, mostNamed).Rows() {
		var member chat.Member
		var taken int
		row.Scan(&member.ID, &member.Name, &taken)
		members = append(members, member)
		tries = append(tries, taken)
	}
	return members, tries
}
