package round

import (
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/calendar"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
)

func momentReader(c *play.Call) calendar.Reader {
	return calendar.Reader{Say: c.ToUser, ZoneName: c.Settings.ZoneName, Now: time.Now()}
}

// readMoment takes a moment that is still to come, in the server's time zone. It asks about one that is not plain.
func readMoment(c *play.Call, written string) (moment time.Time, dayOnly bool, err error) {
	reader := momentReader(c)
	reading := reader.Read(written)
	if question := reader.Question(written, reading); question != nil {
		return time.Time{}, false, play.Refusal(question...)
	}
	return reading.Moments[0], reading.DayOnly, nil
}

// suggestMoments shows what has been typed as it will be read.
func suggestMoments(c *play.Call, written string) (items []chat.Item) {
	reader := momentReader(c)
	for _, moment := range reader.Coming(reader.Read(written)) {
		label := text.Facts(calendar.Words(c.ToUser, moment), calendar.ZoneLabel(c.Settings.ZoneName))
		items = append(items, chat.Item{Value: calendar.Exact(moment), Label: label})
	}
	return items
}

// zoneNote says which clock a typed time was read by.
func zoneNote(c *play.Call) string { return momentReader(c).ZoneNote() }
