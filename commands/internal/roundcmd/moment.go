package roundcmd

import (
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

// exactMoment is how a moment is written so that it reads back as nothing else.
const exactMoment = "2006-01-02 15:04"

func readCalendar(c *play.Call, written string) calendar.Reading {
	return calendar.Read(written, time.Now().In(c.Settings.Zone()))
}

// readMoment takes a moment that is still to come, in the server's time zone. It asks about one that is ambiguous.
func readMoment(c *play.Call, written string) (moment time.Time, dayOnly bool, err error) {
	say, reading := c.ToUser, readCalendar(c, written)
	switch quoted := text.Str("typed", text.Quote(written)); {
	case reading.Unknown != "":
		return moment, false, play.Refusal(say.Text("calendar.unknown_word", text.Str("word", text.Quote(reading.Unknown))), say.Text("calendar.examples"))
	case len(reading.Moments) == 0:
		return moment, false, play.Refusal(say.Text("calendar.unreadable", quoted), say.Text("calendar.examples"))
	case len(reading.Moments) > 1:
		lines := []string{say.Text("calendar.ambiguous", quoted)}
		for _, m := range reading.Moments {
			lines = append(lines, text.Facts(calendar.Words(say, m), text.Code(m.Format(exactMoment))))
		}
		return moment, false, play.Refusal(lines...)
	case !reading.Moments[0].After(time.Now()):
		return moment, false, play.Refusal(say.Text("calendar.past", text.Str("when", calendar.Words(say, reading.Moments[0]))), zoneNote(c))
	}
	return reading.Moments[0], reading.DayOnly, nil
}

// suggestMoments shows what has been typed as it will be read.
func suggestMoments(c *play.Call, written string) (items []chat.Item) {
	for _, m := range readCalendar(c, written).Moments {
		label := text.Facts(calendar.Words(c.ToUser, m), calendar.ZoneLabel(c.Settings.ZoneName))
		items = append(items, chat.Item{Value: m.Format(exactMoment), Label: label})
	}
	return items
}

// zoneNote says which clock a typed time was read by.
func zoneNote(c *play.Call) string {
	if c.Settings.ZoneName == "" {
		return c.ToUser.Text("calendar.no_zone")
	}
	return c.ToUser.Text("calendar.zone", text.Str("zone", calendar.ZoneLabel(c.Settings.ZoneName)))
}
