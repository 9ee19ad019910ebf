package roundcmd

import (
	"slices"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/picture"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/round"
	"pondbot/engine/session"
)

const (
	defaultNightRounds  = 6
	maxNightRounds      = 20
	defaultNightMinutes = 4
	maxNightMinutes     = 60
)

// night ties a round into a game night. A night is nothing more than its rounds.
type night struct {
	ID     string `json:"id"`
	Number int    `json:"number"`
	Of     int    `json:"of"`
	// Passed says that the next round has begun, and Final that none will.
	Passed bool `json:"passed,omitempty"`
	Final  bool `json:"final,omitempty"`
}

// step is what a host can do with a night.
type step string

const (
	next step = "next"
	skip step = "skip"
	end  step = "end"
)

func isCurrentOfNight(s sheet) bool { return s.Night.ID != "" && !s.Night.Passed && !s.Night.Final }

func (s sheet) stepButton(say text.Language, step step) chat.Button {
	return chat.Button{ID: play.ID(nightControl, s.ID, string(step)), Label: say.Text("night.button_" + string(step))}
}

func (d *Desk) startNight(c *play.Call) (chat.Reply, error) {
	s := newSheet(c, d.games[c.Rand.IntN(len(d.games))].Name, c.Int("minutes", defaultNightMinutes))
	s.Night = night{ID: play.NewID(), Number: 1, Of: c.Int("rounds", defaultNightRounds)}
	d.setNightTask(c, &s)
	err := c.Update(func(tx *session.Tx) error {
		if err := dropIdleNight(c, tx); err != nil {
			return err
		}
		return s.add(c, tx)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	d.watch.add(c.Channel, s)
	return chat.Reply{
		Placement: chat.Private,
		Message:   chat.Message{Text: text.Lines(c.Say.Text("night.started"), uncountedNote(c))},
		FollowUps: []chat.Message{card(c.ToChannel, s, round.Summary{})},
	}, nil
}

// dropIdleNight ends a night that the caller left between rounds, and refuses if theirs is under way.
func dropIdleNight(c *play.Call, tx *session.Tx) error {
	for s := range sheets.All(tx, "") {
		if !s.hostedBy(c) || !isCurrentOfNight(s) {
			continue
		}
		if !s.Closed {
			return c.Refuse("night.already_on")
		}
		return s.leave(tx, end, false)
	}
	return nil
}

// setNightTask makes the rounds rise evenly from easy to hard.
func (d *Desk) setNightTask(c *play.Call, s *sheet) {
	rising := []round.Difficulty{round.Easy, round.Medium, round.Hard}
	s.Difficulty = rising[min((s.Night.Number-1)*len(rising)/max(1, s.Night.Of-1), len(rising)-1)]
	s.Task = d.challenge(s.Game).Set(c.Rand.Uint64(), s.Difficulty)
}

// following is the night's next round, in the next game.
func (d *Desk) following(c *play.Call, s sheet) sheet {
	game := slices.IndexFunc(d.games, func(g play.Game) bool { return g.Name == s.Game })
	after := sheet{
		Host: s.Host, Game: d.games[(game+1)%len(d.games)].Name, Variants: true, Locale: s.Locale,
		Clock:    round.StartClock(time.Now(), s.Clock.Length),
		Night:    night{ID: s.Night.ID, Number: s.Night.Number + 1, Of: s.Night.Of},
		Official: s.Official, Counts: s.Official,
	}
	d.setNightTask(c, &after)
	return after
}

func (d *Desk) stepTyped(step step) play.Handler {
	return func(c *play.Call) (chat.Reply, error) { return d.step(c, step) }
}

func (d *Desk) stepClicked(c *play.Call) (chat.Reply, error) { return d.step(c, step(c.Arg(1))) }

func (d *Desk) step(c *play.Call, step step) (chat.Reply, error) {
	s, err := hostedSheet(c, isCurrentOfNight, "night.none")
	if err != nil {
		return chat.Reply{}, err
	}
	var messages []chat.Message
	err = c.Work(play.Medium, func() (err error) {
		messages, err = d.advance(c, s, step)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return inTurn(messages), nil
}

// advance leaves a night's current round, for the next one or for the podium.
func (d *Desk) advance(c *play.Call, s sheet, step step) (messages []chat.Message, err error) {
	goesOn := step != end && s.Night.Number < s.Night.Of
	var after sheet
	if goesOn {
		after = d.following(c, s)
	}
	var wasOpen bool
	err = c.Update(func(tx *session.Tx) (err error) {
		if s, err = getSheet(c, tx, s.ID); err != nil {
			return err
		}
		if !isCurrentOfNight(s) {
			return c.Refuse("night.moved_on")
		}
		wasOpen = !s.Closed
		if err := s.leave(tx, step, goesOn); err != nil || !goesOn {
			return err
		}
		return after.add(c, tx)
	})
	if err != nil {
		return nil, err
	}

	if wasOpen {
		d.watch.add(c.Channel, s)
		messages = d.announcement(c, s)
	} else {
		messages = afterScoring(c, s, step)
	}
	if goesOn {
		d.watch.add(c.Channel, after)
		messages = append(messages, card(c.ToChannel, after, round.Summary{}))
	}
	return messages, nil
}

// afterScoring is what is left to say on leaving a round whose result is already out.
func afterScoring(c *play.Call, s sheet, step step) (messages []chat.Message) {
	if step == skip {
		messages = append(messages, chat.Message{Text: c.Say.Text("night.too_late_to_skip")})
	}
	if s.Night.Final {
		messages = append(messages, podium(c, s.Night.ID))
	}
	return messages
}

func (s *sheet) leave(tx *session.Tx, step step, goesOn bool) error {
	s.Night.Passed, s.Night.Final = goesOn, !goesOn
	if s.Closed {
		return s.save(tx)
	}
	s.Skipped = step == skip
	return s.close(tx)
}

func podium(c *play.Call, nightID string) chat.Message {
	final := table(c, nightID)
	message := tablePage(c, nightID, final)
	drawing := picture.Podium{Frame: picture.Frame{Title: c.Say.Text("night.picture_title")}}
	var top []string
	for _, row := range scorers(final) {
		score := c.Say.Count("standings.points", int64(row.Points))
		drawing.Standings = append(drawing.Standings, picture.Standing{Place: row.Place, Name: row.Player.Name, Score: score})
		if row.Place <= 3 {
			top = append(top, placeMark(row.Place)+row.Player.Name+", "+score)
		}
	}
	if len(top) > 0 {
		const longestAlt = 1024
		alt := c.Say.Text("night.picture_alt", text.Str("places", c.Say.List(top)))
		message.Files = []chat.File{{Name: "podium.png", Data: drawing.PNG(), Alt: text.Clip(alt, longestAlt)}}
	}
	return message
}
