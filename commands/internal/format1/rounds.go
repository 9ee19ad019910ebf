package format1

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/roundcmd"
	"pondbot/engine/cards"
	"pondbot/engine/frogs"
	"pondbot/engine/round"
	"pondbot/engine/stones"
)

type oldRound struct {
	history.Round
	// Counts says that the round has not been reset from the standings.
	Counts bool `json:"counts"`
	Leg    struct {
		history.NightLeg
		// Passed says that the night's next round has begun.
		Passed bool `json:"passed"`
	} `json:"night"`
}

func (ch channel) adoptRounds() {
	owed := map[string]bool{}
	take(ch, "owed/", func(r record, _ struct{}) { owed[r.id] = true })
	take(ch, "round/", func(stored record, old oldRound) {
		r := old.Round
		r.Night, stored.owner = old.Leg.NightLeg, r.Host.ID
		if r.Night.ID != "" && !old.Leg.Passed && !r.Night.Final {
			put(ch, "night", record{id: r.Night.ID, owner: r.Host.ID, until: stored.until}, r)
		}
		var results []history.Result
		take(ch, "entry/"+r.ID+"/", func(_ record, e round.Entry) {
			state, draft, err := restate(r.Game, e.Attempt)
			ch.sql.Fail(err)
			e.Attempt.Moves, e.Attempt.Draft, e.Turn = nil, "", 0
			if results = append(results, history.Result{Entry: e, State: state}); !r.Closed {
				ch.putAttempt(&r, e, state, draft)
			}
		})
		if r.Closed {
			history.Record(ch.sql, ch.id, r, history.Rank(results, r, false), old.Counts)
		} else {
			put(ch, "open-round", stored, r)
		}
		for _, job := range []struct {
			kind   history.JobKind
			needed bool
		}{{history.ClockJob, !r.Closed}, {roundcmd.ResultJob, owed[r.ID]}, {roundcmd.PodiumJob, owed[r.ID] && r.Night.Final}} {
			if job.needed {
				history.AddJob(ch.sql, history.Job{Channel: ch.id, Kind: job.kind, Subject: r.ID, Planned: r.Clock.Opened, Due: r.Clock.Opened})
			}
		}
	})
	// Nothing could reach an entry that has no round.
	take(ch, "entry/", func(record, struct{}) {})
}

func (ch channel) putAttempt(r *history.Round, e round.Entry, state json.RawMessage, draft string) {
	a := e.Attempt
	b := puzzle.Board{
		ID: puzzle.AttemptID(r.ID, e.Player.ID), Game: r.Game, Policy: puzzle.Round, Over: a.Done, Until: r.KeptUntil().Unix(), State: state,
		Players: []chat.Member{{ID: e.Player.ID, Name: e.Player.Name}},
		Attempt: &puzzle.Attempt{Round: r.ID, Task: a.Task, Joined: e.Joined, Seconds: e.Seconds, Tries: a.Tries, Solved: a.Solved, Mistakes: a.Mistakes},
	}
	put(ch, "board", record{id: b.ID, until: b.Until}, b)
	ch.putSeat(b, e.Player.ID, seat{Draft: draft})
	if r.Tally.Players++; a.Done {
		r.Tally.Done++
	}
}

// restate turns the texts of an attempt into its game's state and draft.
func restate(game string, a round.Attempt) (state json.RawMessage, draft string, err error) {
	switch game {
	case "frogs":
		if state, err = frogsState(a); a.Draft != "" {
			draft = "," + a.Draft + ",0,0"
		}
	case "stones":
		state, err = stonesState(a)
	case "kuru":
		// A move is one base-36 digit for the cursor, and one for each door.
		state, err = triedState(a, func(move string) []int { return digits(move[1:], 0) })
		draft = a.Draft
	default:
		state, err = triedState(a, func(move string) (piles []cards.Pile) {
			for written := range strings.SplitSeq(move, "/") {
				pile, _ := cards.ParsePile(written) // the bot wrote it
				piles = append(piles, pile)
			}
			return piles
		})
	}
	return state, draft, err
}

func digits(written string, offset int) (numbers []int) {
	for _, digit := range written {
		number, _ := strconv.ParseInt(string(digit), 36, 0) // the bot wrote it
		numbers = append(numbers, int(number)+offset)
	}
	return numbers
}

func triedState[T any](a round.Attempt, read func(move string) T) (json.RawMessage, error) {
	state := struct {
		Task  string `json:"task"`
		Tried []T    `json:"tried,omitempty"`
	}{Task: a.Task}
	for _, move := range a.Moves {
		state.Tried = append(state.Tried, read(move))
	}
	return json.Marshal(state)
}

func frogsState(a round.Attempt) (json.RawMessage, error) {
	state := struct {
		Size  frogs.Size  `json:"size"`
		Mode  string      `json:"mode"`
		Turns []frogs.Row `json:"turns,omitempty"`
		Code  frogs.Code  `json:"code"`
	}{Mode: "solo"}
	size, code, _ := strings.Cut(a.Task, ": ")
	if _, err := fmt.Sscanf(size, "%dx%d", &state.Size.Pegs, &state.Size.Colours); err != nil {
		return nil, err
	}
	if err := state.Code.UnmarshalText([]byte(code)); err != nil {
		return nil, err
	}
	for _, move := range a.Moves {
		colours := digits(move, 1)
		guess, err := state.Size.NewCode(colours[:min(len(colours), state.Size.Pegs)])
		if err != nil {
			return nil, err
		}
		state.Turns = append(state.Turns, frogs.Row{Guess: guess, Answer: frogs.Score(state.Code, guess)})
	}
	return json.Marshal(state)
}

func stonesState(a round.Attempt) (json.RawMessage, error) {
	type try struct {
		Slip *stones.Slip `json:"slip,omitempty"`
	}
	rules := stones.Sliding
	squares, jumping := strings.CutSuffix(a.Task, " jumping")
	if jumping {
		rules = stones.Jumping
	}
	start, err := stones.ParsePosition(squares)
	state := struct {
		stones.Game
		Level   stones.Level `json:"level"`
		Longest int          `json:"longest"`
		Earlier []try        `json:"earlier,omitempty"`
	}{Game: stones.NewGame(rules, start), Level: stones.Perfect, Longest: 200}
	for i := 0; err == nil && i < len(a.Moves); i++ {
		var move stones.Move
		if a.Moves[i] == "again" {
			state.Earlier, state.Game = append(state.Earlier, try{state.Slips[stones.First]}), stones.NewGame(rules, start)
		} else if _, err = fmt.Sscan(a.Moves[i], &move.From, &move.To); err == nil {
			err = state.Play(move)
		}
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(state)
}
