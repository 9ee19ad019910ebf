package session

import (
	"errors"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

const words = Shelf[string]("word")

func put(t testing.TB, s *Store, channel, id, value string, terms Terms) {
	t.Helper()
	if err := s.Update(channel, func(tx *Tx) error { return words.Put(tx, id, value, terms) }); err != nil {
		t.Fatal(err)
	}
}

func wantWords(t *testing.T, s *Store, channel string, want ...string) {
	t.Helper()
	var got []string
	s.Visit(channel, func(tx *Tx) { got = slices.Collect(words.All(tx, "")) })
	if !slices.Equal(got, want) {
		t.Errorf("channel %s holds %q, want %q", channel, got, want)
	}
}

func TestChannelsShelvesAndPrefixesAreApart(t *testing.T) {
	s := NewStore()
	put(t, s, "1", "b/2", "second", Terms{})
	put(t, s, "1", "b/1", "first", Terms{})
	put(t, s, "1", "c", "third", Terms{})
	put(t, s, "2", "b/1", "elsewhere", Terms{})
	s.Visit("1", func(tx *Tx) {
		if err := Shelf[int]("words").Put(tx, "b/1", 7, Terms{}); err != nil {
			t.Error(err)
		}
		if got := words.IDs(tx, "b/"); !slices.Equal(got, []string{"b/1", "b/2"}) {
			t.Errorf("IDs = %q", got)
		}
	})
	wantWords(t, s, "1", "first", "second", "third")
	wantWords(t, s, "2", "elsewhere")
}

func TestAFailedUpdateChangesNothing(t *testing.T) {
	failures := map[string]func() error{
		"error": func() error { return errors.New("no") },
		"panic": func() error { panic("no") },
	}
	for name, fail := range failures {
		s := NewStore()
		put(t, s, "1", "a", "kept", Terms{OpenGame: true})
		func() {
			defer func() { _ = recover() }()
			_ = s.Update("1", func(tx *Tx) error {
				words.Delete(tx, "a")
				return errors.Join(words.Put(tx, "b", name, Terms{}), fail())
			})
		}()
		wantWords(t, s, "1", "kept")
		if s.OpenGames() != 1 {
			t.Errorf("after a %s there are %d games", name, s.OpenGames())
		}
	}
}

func TestExpiryFreesEverything(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := NewStore()
		for _, id := range []string{"a", "b", "c"} {
			put(t, s, "1", id, id, Terms{Until: time.Now().Add(time.Hour), OpenGame: true, Owner: id})
		}
		time.Sleep(time.Hour - time.Second)
		wantWords(t, s, "1", "a", "b", "c")
		time.Sleep(time.Second)
		wantWords(t, s, "1")
		s.Sweep()
		if s.OpenGames() != 0 || len(s.Channels()) != 0 || len(s.usage.owners.holdings) != 0 {
			t.Errorf("%d games and channels %v are left", s.OpenGames(), s.Channels())
		}
	})
}

func TestCapsRefuseOnlyWhatIsNew(t *testing.T) {
	s := NewStore()
	try := func(channel, id, value string, terms Terms) error {
		return s.Update(channel, func(tx *Tx) error { return words.Put(tx, id, value, terms) })
	}
	game := Terms{OpenGame: true}
	for i := range MaxChannelGames {
		put(t, s, "1", strconv.Itoa(i), "game", game)
	}
	if err := try("1", "new", "game", game); !errors.Is(err, ErrChannelFull) {
		t.Errorf("one game too many in a channel: %v", err)
	}
	put(t, s, "2", "new", "game", game)

	s.usage.games.Store(MaxGames)
	if err := try("3", "new", "game", game); !errors.Is(err, ErrFull) {
		t.Errorf("one game too many in all: %v", err)
	}
	put(t, s, "1", "0", "a move", game)
	put(t, s, "3", "setting", "small", Terms{})
}

func TestNoUpdateIsLostWhileChannelsComeAndGo(t *testing.T) {
	const counter, writers, steps = Shelf[int]("counter"), 8, 200
	s := NewStore()
	var wraps [writers]int
	var group sync.WaitGroup
	for w := range writers {
		group.Go(func() {
			for range steps {
				s.Visit("1", func(tx *Tx) {
					if n, _ := counter.Get(tx, ""); n == 1 {
						counter.Delete(tx, "") // which empties the channel
						wraps[w]++
					} else if err := counter.Put(tx, "", 1, Terms{}); err != nil {
						t.Error(err)
					}
				})
				s.Sweep()
			}
		})
	}
	group.Wait()
	total := 0
	for _, n := range wraps {
		total += n
	}
	if total != writers*steps/2 {
		t.Errorf("%d of %d pairs of updates met", total, writers*steps/2)
	}
}
