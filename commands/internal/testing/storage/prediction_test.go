package storage

import (
	"sync"
	"testing"

	"pondbot/commands/chat"
)

func TestAPredictionThatRacesTheResultIsCountedOrRefused(t *testing.T) {
	const crowd = 4
	p := pondOn(t, "").start()
	for range 40 {
		host := p.host("1")
		deal := host.types("cards deal", "seed:1").Message
		var outcomes [crowd]chat.Outcome
		var result chat.Reply
		var racing sync.WaitGroup
		for n := range crowd {
			if n == crowd/2 {
				racing.Go(func() { result = host.triesPressing(deal, "cards-show") })
			}
			racing.Go(func() {
				outcomes[n] = p.member(numbered("pupil", n), "1").triesPressing(deal, "cards-predict").Outcome
			})
		}
		racing.Wait()

		// The same deal, with only the accepted predictions and no race, must end in the same words.
		replay := host.types("cards deal", "seed:1").Message
		for n, outcome := range outcomes {
			if outcome != chat.Refused {
				p.member(numbered("pupil", n), "1").presses(replay, "cards-predict")
			}
		}
		if want := host.presses(replay, "cards-show").Plain().Text; result.Plain().Text != want {
			t.Fatalf("with %v, got:\n%s\nwant:\n%s", outcomes, result.Plain().Text, want)
		}
		if late := p.member("late", "1").triesPressing(deal, "cards-predict"); late.Outcome != chat.Refused {
			t.Fatalf("a late prediction was %s", late.Outcome)
		}
	}
}
