package commands_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/testing/playtest"
	"pondbot/commands/internal/text"
)

// sitting is one game of the conformance suite, played at random in a channel of its own.
type sitting struct {
	t      testing.TB
	game   puzzle.Game
	policy policy
	say    text.Language
	seed   uint64
	rng    *rand.Rand

	owner, guest, bystander person

	boardID string
	screen  seen
	steps   int
	// numbers is how many go into a form's field. It changes until a form is taken.
	numbers   int
	formTaken bool
	// played has the requests that changed the board.
	played []person
	// unsolved has the boards of a scored game that must keep its secret.
	unsolved []seen
}

func newSitting(r *room, game puzzle.Game, policy policy, say text.Language, seed uint64) *sitting {
	member := func(name string) person {
		p := r.member(name)
		p.Channel, p.UserLocale = fmt.Sprint(game.Info().Name, "/", policy.name, "/", say), string(say)
		p.Server = p.Channel
		return p
	}
	return &sitting{
		t: r.t, game: game, policy: policy, say: say, seed: seed, numbers: 3, rng: rand.New(rand.NewPCG(seed, 0)),
		owner: member("ann"), guest: member("bob"), bystander: member("cyd"),
	}
}

func (s *sitting) task() string { return s.game.Set(s.seed, puzzle.Easy) }

func (s *sitting) board() puzzle.Board {
	if s.policy.name == puzzle.Daily {
		return s.owner.bot.Board(string(play.OfServer(s.owner.Server)), s.boardID)
	}
	return s.owner.bot.Board(s.owner.Channel, s.boardID)
}

func (s *sitting) stored() string {
	stored, _ := json.Marshal(s.board())
	return string(stored)
}

// clicks uses a control by its ID.
func (p person) clicks(on seen, id string, values ...string) seen {
	p.t.Helper()
	p.Origin, p.Control, p.Values = on.origin, id, values
	return p.send()
}

// choice is a button, or an item of a menu.
type choice struct {
	id     string
	values []string
}

func choices(on seen) (offered []choice) {
	for _, row := range on.Plain().Rows {
		for _, button := range row.Buttons {
			if !button.Disabled {
				offered = append(offered, choice{id: button.ID})
			}
		}
		for i := 0; row.Menu != nil && i < len(row.Menu.Items); i++ {
			offered = append(offered, choice{row.Menu.ID, []string{row.Menu.Items[i].Value}})
		}
	}
	return offered
}

func (c choice) plays() bool {
	return strings.HasPrefix(c.id, "board-") && play.ControlName(c.id) != "board-review"
}

var coachControls = []string{"board-hint", "board-own-hint", "board-undo"}

func (c choice) coaches() bool { return slices.Contains(coachControls, play.ControlName(c.id)) }

func boardOf(screen seen) string {
	offered := choices(screen)
	i := slices.IndexFunc(offered, choice.plays)
	if i < 0 {
		screen.t.Fatalf("nothing to play under:\n%s", screen.Plain().Text)
	}
	return strings.Split(offered[i].id, ":")[2]
}

func (s *sitting) begin() {
	s.screen = s.policy.start(s)
	s.boardID, s.unsolved = boardOf(s.screen), []seen{s.screen}
	s.changesNothing("an early review", func() { reviewBoard(s).refuses() })
	rules := s.bystander.presses(s.screen, s.say.Text("game.button_rules"))
	if rules.Outcome != chat.Answered || rules.Placement != chat.Private {
		s.t.Errorf("want the rules in private, got:\n%s", rules.Plain().Text)
	}
}

func (s *sitting) changesNothing(what string, try func()) {
	s.t.Helper()
	before := s.stored()
	try()
	if s.stored() != before {
		s.t.Fatalf("%s changed the board from\n%s\nto\n%s", what, before, s.stored())
	}
}

func (s *sitting) playToTheEnd() { s.playUntil(func() bool { return s.board().Over }) }

func (s *sitting) playUntil(done func() bool) {
	const mostSteps = 3000
	for ; !done(); s.steps++ {
		if s.steps == mostSteps || s.t.Failed() {
			s.t.Fatalf("%s gave up after %d steps, at:\n%s", s.owner.Channel, s.steps, s.screen.Plain().Text)
		}
		s.step()
	}
}

// mover returns who moves next, and those who must be refused.
func (s *sitting) mover() (mover person, barred []person) {
	switch {
	case s.policy.Shared:
		return []person{s.bystander, s.owner}[s.board().LastMove.Player], nil
	case s.policy.Versus && s.callsOn(s.guest):
		return s.guest, []person{s.bystander, s.owner}
	}
	return s.owner, []person{s.bystander, s.guest}
}

// pick explores at first, and then leans towards whole moves so that the game ends.
func (s *sitting) pick() choice {
	offered := slices.DeleteFunc(choices(s.screen), func(c choice) bool { return !c.plays() })
	if len(offered) == 0 || !s.screen.offers(s.say.Text("game.button_rules")) {
		s.t.Fatalf("want a move and the rules under an open board:\n%s", s.screen.Plain().Text)
	}
	if !s.policy.Coached && slices.ContainsFunc(offered, choice.coaches) {
		s.t.Errorf("help is offered under:\n%s", s.screen.Plain().Text)
	}
	const exploring = 40
	for {
		picked := offered[s.rng.IntN(len(offered))]
		detour := picked.coaches() || strings.Contains(play.ControlName(picked.id), "draft")
		if !detour || s.steps < exploring || s.rng.IntN(50) == 0 {
			return picked
		}
	}
}

func (s *sitting) step() {
	picked, turn := s.pick(), s.board().Turn
	mover, barred := s.mover()
	intrude := func() {
		for _, intruder := range barred {
			intrude := func() { intruder.clicks(s.screen, picked.id, picked.values...).refuses() }
			s.changesNothing(intruder.Member.Name, intrude)
		}
	}
	intrude()
	before := s.stored()
	reply := mover.clicks(s.screen, picked.id, picked.values...)
	if reply.Form != nil {
		playtest.FormFits(s.t, reply.Form)
		picked = choice{reply.Form.ID, s.fill(reply.Form)}
		intrude()
		reply = mover.clicks(s.screen, picked.id, picked.values...)
		taken := reply.Outcome == chat.Answered && len(strings.Fields(picked.values[0])) == s.numbers
		s.formTaken = s.formTaken || taken
		if !s.formTaken {
			s.numbers = s.numbers%6 + 1
		}
	}
	if reply.Outcome != chat.Answered {
		reply.refuses()
		if s.stored() != before || reply.Plain().Text == s.say.Text("general.unknown") {
			s.t.Fatalf("%v changed the board, or was not understood: %s", picked, reply.Plain().Text)
		}
		return
	}
	mover.Origin, mover.Control, mover.Values = s.screen.origin, picked.id, picked.values
	s.screen = reply
	if len(reply.FollowUps) > 0 {
		s.screen = mover.followUp(reply)
	}
	if s.board().Turn != turn {
		s.checkMove(mover)
	}
}

// fill types what a player might: mostly a few small numbers, and sometimes junk.
// callsOn reports whether the screen says that it is this player's move.
func (s *sitting) callsOn(player person) bool {
	return strings.Contains(s.screen.Plain().Text, s.say.Text("game.your_move", text.Str("name", player.Member.Name)))
}

func (s *sitting) fill(form *chat.Form) (values []string) {
	junk := []string{
		"", " ", "-1", "0", "🐸 @everyone `", "99999999999999999999", "\ufdd2",
		strings.Repeat("1 ", 2000), strings.Repeat("ž", 4000),
	}
	for _, field := range form.Fields {
		var numbers []string
		for _, n := range s.rng.Perm(s.numbers + s.rng.IntN(5)/4)[:s.numbers] {
			numbers = append(numbers, strconv.Itoa(n+1))
		}
		switch s.rng.IntN(8) {
		case 0:
			values = append(values, junk[s.rng.IntN(len(junk))])
		case 1:
			values = append(values, field.Placeholder)
		default:
			values = append(values, strings.Join(numbers, " "))
		}
	}
	return values
}

func (s *sitting) checkMove(move person) {
	s.played = append(s.played, move)
	s.changesNothing("a doubled click", func() { move.send() })
	// On a shared board, only a move that is one public button goes stale.
	// The rest is meant to outlive other people's moves.
	stale := s.played[s.rng.IntN(len(s.played))]
	if !s.policy.Shared || (!stale.Origin.Private && strings.HasPrefix(stale.Control, "board-move")) {
		s.changesNothing("a stale click", func() { stale.send() })
	}
	b := s.board()
	if b.Attempt != nil && !b.Attempt.Solved {
		s.unsolved = append(s.unsolved, s.screen)
	}
	if mover, _ := s.mover(); !s.policy.Coached && !b.Over {
		for _, name := range coachControls {
			forged := fmt.Sprintf("%s:%s:%s:%d:", name, b.Game, b.ID, b.Turn)
			s.changesNothing(name, func() { mover.clicks(s.screen, forged).refuses(s.say.Text("game.no_coaching")) })
		}
	}
}

func (s *sitting) checkAfterwards() {
	movers := map[string]bool{}
	for _, move := range s.played {
		movers[move.Member.ID] = true
	}
	if s.policy.Versus && len(s.played) > 1 && len(movers) != 2 {
		s.t.Errorf("one player made all %d moves of a duel", len(s.played))
	}
	if s.policy.name == puzzle.Round {
		s.checkSecrecy()
	}
	if !s.screen.offers(s.say.Text("game.button_rules")) {
		s.t.Errorf("want the rules under a finished board:\n%s", s.screen.Plain().Text)
	}
	if review := s.policy.review(s); review.Outcome != chat.Answered || review.Placement != chat.Private {
		s.t.Errorf("want a private review, got:\n%s", review.Plain().Text)
	}
	for _, left := range choices(s.screen) {
		s.owner.clicks(s.screen, left.id, left.values...).omits(s.say.Text("general.unknown"))
	}
}

func (s *sitting) checkSecrecy() {
	for _, secret := range s.answer() {
		for _, board := range s.unsolved {
			if strings.Contains(wordsOf(board), secret) {
				s.t.Errorf("%q gives the answer away in:\n%s", secret, board.Plain().Text)
			}
		}
	}
}
