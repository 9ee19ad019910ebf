package commands_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/internal/puzzle"
)

const wholeDay = 24 * time.Hour

// onFile is a room that can be left for months at no cost.
type onFile struct {
	*room
	settings commands.Settings
}

func newOnFile(t *testing.T) onFile {
	settings := unlimited
	settings.StateFile = filepath.Join(t.TempDir(), "state.db")
	return onFile{newRoom(t, settings), settings}
}

func (r onFile) restartAfter(pause time.Duration) {
	r.stop()
	sleep(pause)
	r.open(r.settings)
	sleep(time.Second)
}

// suggestions completes an option.
func (p person) suggestions(command, option, typed string) (labels []string, items []chat.Item) {
	p.Command, p.Completing, p.Options = command, option, []chat.Option{{Name: option, Text: typed}}
	items = p.bot.Handle(p.t.Context(), p.Request).Suggestions
	for _, item := range items {
		labels = append(labels, item.Label)
	}
	return labels, items
}

func TestAPupilsRoundIsNotTheTeachersExport(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, pupil := r.moderator("teacher"), r.member("pupil")
	pupil.solves(pupil.knownRound(), 3)
	teacher.types("round export").refuses("started by a moderator")
	pupil.solves(teacher.knownRound("title:=1+1"), 1)
	impostor := pupil
	impostor.Member.Name = "teacher"
	impostor.solves(impostor.knownRound(), 2)
	for _, state := range []string{"open", "closed"} {
		got := readCSV(t, teacher.types("round export"), ',')
		if len(got) != 2 || !slices.Equal(got[1][8:], []string{"'=1+1", "teacher", ""}) {
			t.Errorf("%s: got %q", state, got)
		}
		teacher.announces("round close", "round:2")
	}
	var hosts []string
	for _, record := range readCSV(t, teacher.types("round export", "all:true"), ',') {
		hosts = append(hosts, record[10])
	}
	// All of a member's rounds have their latest name.
	if want := []string{"host", "teacher (…upil)", "teacher (…cher)", "teacher (…upil)"}; !slices.Equal(hosts, want) {
		t.Errorf("the hosts are %q, want %q", hosts, want)
	}
}

func TestEveryCardTaskThatTheBotDrawsNeedsTheReversal(t *testing.T) {
	r := newRoom(t, unlimited)
	cards, _ := commands.Games().Named("cards")
	taskOf := func(host person, started seen) (task string, telling bool) {
		b := r.bot.Board(host.Channel, boardOf(host.presses(r.followUp(started), "Play")))
		game, _ := commands.Games().Named(b.Game)
		return b.Attempt.Task, game.Instructive(b.Attempt.Task)
	}
	start := func(host person, options ...string) seen {
		return host.types("round start", append(options, "game:cards", "difficulty:easy", "variants:false")...)
	}
	for i := range 10 {
		host := r.member("host").in("", strings.Repeat("x", i+1))
		started := start(host)
		drawn, telling := taskOf(host, started)
		seed := regexp.MustCompile(`\d{6}`).FindString(started.Plain().Text)
		if again, _ := taskOf(host, start(host, "seed:"+seed)); !telling || again != drawn {
			t.Errorf("drew %q, which its seed sets as %q", drawn, again)
		}
	}
	var blunt uint64
	for cards.Instructive(cards.Set(blunt, puzzle.Easy)) {
		blunt++
	}
	host := r.member("host")
	if got, _ := taskOf(host, start(host, fmt.Sprint("seed:", blunt))); got != cards.Set(blunt, puzzle.Easy) {
		t.Errorf("the typed seed %d set %q", blunt, got)
	}
}

// choosy finds few of a game's tasks telling.
type choosy struct{ puzzle.Playable }

func (choosy) Instructive(task string) bool { return strings.HasSuffix(task, "1") }

func TestANightDrawsUntilItsTaskIsInstructive(t *testing.T) {
	frogs := &commands.Games()[0]
	released := frogs.Playable
	frogs.Playable = choosy{released}
	defer func() { frogs.Playable = released }()
	host := newRoom(t, unlimited).member("host")
	host.types("night start", "games:frogs", "difficulty:medium")
	for range 4 {
		host.announces("night next").isAnswered()
		solution := host.presses(host.announces("round close"), "Solution")
		isLarge := func(b chat.Block) bool { return b.Kind == chat.Large }
		code := solution.Blocks[slices.IndexFunc(solution.Blocks, isLarge)]
		if drawn := chat.Bare(code.Spans); !strings.HasSuffix(strings.TrimSpace(drawn), "1") {
			t.Errorf("the night drew %q", drawn)
		}
	}
}

func TestADueDateIsCheckedBeforeTheRoundOpens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		teacher := newRoom(t, unlimited).moderator("teacher")
		for options, why := range map[string]string{
			"due:3/4":                          "Which do you mean",
			"due:in 27 weeks":                  "latest deadline",
			"due:1999-12-31":                   "already passed",
			"due:soon":                         "“soon”",
			"due:friday|minutes:5":             "not both",
			"title:" + strings.Repeat("ž", 61): "60 characters",
		} {
			teacher.types("round start", append(strings.Split(options, "|"), "game:frogs")...).refuses(why)
		}
		teacher.types("round list").refuses("no rounds")
	})
}

func TestAnAssignmentLastsATermAndIsKeptThirtyDaysFromItsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newOnFile(t)
		teacher, early, late := r.moderator("teacher"), r.member("early"), r.member("late")
		card := teacher.knownRound("title:Essay", "due:in 3 days")
		early.solves(card, 2)
		board := late.guesses(late.presses(card, "Play"), "6 6 6 6")
		late.types("frogs watch", "code:1234").isAnswered()
		late.types("round extend", "due:2000-05-20 00:00").refuses("Only the host")
		teacher.types("round extend", "due:2000-05-20 00:00").says("deadline has moved", "Essay")

		const untilTheClockIsBelieved = 13 * time.Hour
		r.restartAfter(140*wholeDay - untilTheClockIsBelieved)
		late.guesses(board, "1 2 3 4").says("Cracked in 2")
		sleep(untilTheClockIsBelieved + time.Minute)
		result := r.newPosts("1", 1)[0].says("2 of 2 solved it").omits("🥇", "🏆", "early")
		late.presses(result, "Results").says("✅ late · 2 guesses").omits("🥇", "early")
		teacher.types("round extend", "due:friday", "round:essay").refuses("solution is out")

		r.restartAfter(30*wholeDay - time.Hour)
		teacher.types("standings").says("early")
		teacher.types("round export", "round:Essay").says("2 results")
		sleep(time.Hour)
		teacher.types("standings").omits("early")
		teacher.types("round list").refuses("no rounds")
	})
}

func TestADeadlineMovesEitherWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		teacher := newRoom(t, unlimited).moderator("teacher")
		teacher.knownRound("title:Race", "minutes:1")
		teacher.types("round extend", "due:in 4 minutes")
		teacher.knownRound("title:Slip", "due:in 3 weeks")
		teacher.types("round extend", "due:in 2 minutes")
		for _, want := range [][]string{{"#2 Slip", "#1 Race"}, {"#1 Race"}, nil} {
			sleep(90 * time.Second)
			if open, _ := teacher.suggestions("round close", "round", ""); !slices.Equal(open, want) {
				t.Errorf("at %v %q are open, want %q", time.Now(), open, want)
			}
		}
	})
}

func TestARoundIsNamedBySuggestionNumberOrTitle(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, pupil := r.moderator("teacher"), r.member("pupil")
	for _, title := range []string{"Žáby a hadi", "Test", "Test", "1"} {
		teacher.knownRound("title:" + title)
	}
	pupil.knownRound("title:Žáby a hadi 2")

	labels, items := teacher.suggestions("round progress", "round", "zaby")
	own, _ := pupil.suggestions("round progress", "round", "")
	if len(labels) != 2 || !slices.Equal(own, []string{"#5 Žáby a hadi 2"}) {
		t.Fatalf("the teacher is offered %q, and the pupil %q", labels, own)
	}
	for _, typed := range []string{items[0].Value, labels[0], "#1", " zaby  A HADI "} {
		teacher.types("round progress", "round:"+typed).says("Žáby a hadi").omits("hadi 2").isAnswered()
	}
	teacher.announces("round close", "round:1").refuses("several rounds")
	teacher.announces("round close", "round:test").refuses("several rounds", "2 Test", "3 Test")
	teacher.announces("round close", "round:hadi").refuses("No round here", "1 Žáby")
	pupil.announces("round close", "round:2").refuses("Only the host")
	teacher.in("", "elsewhere").announces("round close", "round:"+items[0].Value).refuses("No round here")
	teacher.announces("round close", "round:2").says("Test")
	teacher.announces("round close", "round:test").says("Test").isAnswered()
	teacher.announces("round close", "round:3").refuses("already closed")

	teacher.knownRound()
	pupil.solves(teacher.knownRound("title:Last"), 1)
	first := pupil.types("round list").says("7 Last ✅", "6 Frogs", "Host: pupil", "Page 1 of 2")
	pupil.presses(first, "More ▶").says("2 Test", "Closed")
	pupil.presses(pupil.picks(first, "round-pick", items[0].Value), "Play").isAnswered()
}
