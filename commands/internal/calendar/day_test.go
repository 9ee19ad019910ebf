package calendar

import (
	"testing"
	"time"
)

func TestEveryHourOfEveryDayFallsOnThatDayAndInOrder(t *testing.T) {
	// In Santiago and Havana the clocks change at midnight.
	names := []string{"Europe/Prague", "America/New_York", "America/Santiago", "America/Havana", "Australia/Lord_Howe"}
	for _, name := range names {
		zone := Zone(name)
		var last time.Time
		for day := dayOn(2027, time.January, 1); day < dayOn(2028, time.January, 1); day++ {
			for hour := range 24 {
				moment := day.At(hour, 0, zone)
				if DayOf(moment, zone) != day || moment.Before(last) || moment.Hour() < hour {
					t.Fatalf("%s: hour %d of %v is %v", name, hour, day, moment)
				}
				last = moment
			}
		}
	}
}
