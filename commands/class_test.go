package commands_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"pondbot/commands/chat"
	"pondbot/commands/internal/class/roster"
	"pondbot/commands/internal/testing/playtest"
)

func (r *room) teacher() person { return r.moderator("teacher").in("school", "1") }

func (r *room) pupil(name string) person { return r.member(name).in("school", "1") }

func (p person) joinsAs(knownAs string) seen {
	p.t.Helper()
	return p.fills(p.types("class join"), "Join", knownAs)
}

// picksLabel picks from a menu of pupils or assignments by what the reader sees.
func (p person) picksLabel(on seen, label string) seen {
	p.t.Helper()
	for _, row := range on.Plain().Rows {
		if row.Menu == nil {
			continue
		}
		for _, item := range row.Menu.Items {
			if strings.Contains(item.Label, label) {
				return p.clicks(on, row.Menu.ID, item.Value)
			}
		}
	}
	p.t.Fatalf("no menu offers %q under:\n%s", label, on.Plain().Text)
	return on
}

func (p person) wantGradebook(sheet, moodle string) {
	p.t.Helper()
	files := p.types("class gradebook").Plain().Files
	for i, want := range []string{sheet, moodle} {
		got := strings.ReplaceAll(strings.TrimPrefix(string(files[i].Data), "\ufeff"), "\r\n", "\n")
		if diff := cmp.Diff(strings.TrimPrefix(want, "\n"), got); diff != "" {
			p.t.Errorf("%s (-want +got):\n%s", files[i].Name, diff)
		}
	}
}

func (p person) wantMoodle(lines ...string) {
	p.t.Helper()
	file := playtest.File(p.types("class gradebook").Message, "moodle.csv")
	got := strings.Split(strings.TrimSpace(strings.TrimPrefix(file, "\ufeff")), "\r\n")
	if diff := cmp.Diff(lines, got); diff != "" {
		p.t.Errorf("moodle.csv (-want +got):\n%s", diff)
	}
}

func TestOnlyModeratorsSeeWhoAPupilIs(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, pupil, idler := r.teacher(), r.pupil("pupil1"), r.pupil("pupil2")
	pupil.types("class join").refuses("no class")
	pupil.types("class open").refuses("Manage Messages")
	teacher.types("class open", "name:7B").says("7B", "boards, reviews and marks", "/forget me")
	teacher.types("class open", "name:7C").refuses("already has a class")
	idler.joinsAs("id-2222")

	card := teacher.knownRound("minutes:10")
	invitation := pupil.presses(card, "Play").says("Join first", "I keep all that for 13 months")
	welcome := pupil.fills(invitation, "Join", " id-1111 ").says("id-1111")
	if welcome.Placement != chat.Private {
		t.Error("the name was confirmed in public")
	}
	pupil.guesses(pupil.presses(welcome, "Play"), "6 6 6 6")

	progress := teacher.types("round progress").says("⏳ id-1111 · 1 guess", "1 not begun**\n-# id-2222")
	board := teacher.picksLabel(progress, "id-1111").says("id-1111", "🟣6🟣6🟣6🟣6")
	if offered := choices(board); len(offered) != 2 || !board.offers("Set mark") {
		t.Errorf("the teacher can press %v", offered)
	}
	teacher.presses(board, "Review").says("id-1111", "Review")
	teacher.picks(progress, "class-pick-work", "line-99").refuses("no longer")

	roster := teacher.types("class roster").says("**id-1111** · pupil1", "2 pupils")
	demoted := r.pupil("teacher")
	demoted.types("round progress").says("pupil1").omits("id-1111", "id-2222")
	marks := teacher.picksLabel(roster, "id-1111")
	questions := []seen{teacher.presses(roster, "Close class…"), teacher.presses(marks, "Remove…")}
	for _, screen := range append(questions, progress, board, roster, marks) {
		for _, c := range choices(screen) {
			demoted.clicks(screen, c.id, c.values...).omits("id-1111", "id-2222").refuses()
		}
	}
	pupil.types("class roster").refuses("Manage Messages")
	if own := pupil.types("class gradebook").says("id-1111").omits("id-2222"); own.Plain().Files != nil {
		t.Error("a pupil was given the gradebook")
	}
	for _, c := range choices(roster) {
		idler.clicks(roster, c.id, c.values...).omits("id-1111")
	}

	pupil.solves(card, 1)
	result := teacher.announces("round close").says("1 of 1").omits("id-1111")
	teacher.types("standings").says("pupil1").omits("id-1111")
	idler.presses(result, "Results").says("1 of 1").omits("id-1111")
	teacher.picksLabel(teacher.types("round progress", "round:1"), "id-1111").says("Cracked in 2")
}

func TestANameIsOnePupilsAndAClassHasOnlySoMany(t *testing.T) {
	r := newRoom(t, unlimited)
	card, first, second := r.teacher().types("class open"), r.pupil("pupil1"), r.pupil("pupil2")
	welcome := first.joinsAs("Žák 1")
	second.joinsAs("žÁK  1").refuses("already joined as that")
	second.joinsAs(" \u202e").refuses("need a name")
	second.joinsAs(strings.Repeat("ž", 61)).refuses("60 characters")
	first.fills(welcome, "Change name", "Žák 2").says("Žák 2")
	second.joinsAs("Žák 1").isAnswered()

	round := r.teacher().knownRound()
	var crowd sync.WaitGroup
	for i := range roster.MaxPupils {
		crowd.Go(func() {
			pupil := r.pupil("crowd" + strconv.Itoa(i))
			pupil.fills(card, "Join", fmt.Sprintf("%060d", i))
			pupil.presses(round, "Play")
		})
	}
	crowd.Wait()
	r.teacher().types("class roster").says("100 pupils")
	r.pupil("late").joinsAs("late").refuses("all it can hold")
	progress := r.teacher().types("round progress").says("0 of 98 done")
	names := progress.Plain().Text + playtest.File(progress.Message, "progress.txt")
	if len(choices(progress)) != 98 || !strings.Contains(names, "⏳ 98") || !strings.Contains(names, "Žák 1, Žák 2") {
		t.Errorf("%d boards are offered under:\n%s", len(choices(progress)), names)
	}
}

func TestTheGradebookMarksBeingRight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, unlimited)
		teacher := r.teacher()
		quick, slow, idle, leaver := r.pupil("pupil1"), r.pupil("pupil2"), r.pupil("=pupil3"), r.pupil("pupil4")
		quick.solves(teacher.knownRound("title:Before the class"), 1)
		teacher.types("class open")
		quick.joinsAs("20240117")
		slow.joinsAs("007")
		idle.joinsAs("=1+1").refuses("formula")
		idle.joinsAs("-12")
		leaver.joinsAs("Čtvrtý")

		first := teacher.knownRound("title:Loops", "minutes:5")
		quick.solves(first, 1)
		leaver.solves(first, 1)
		slow.solves(first, 4)
		teacher.announces("round close")
		sleep(time.Minute)
		r.pupil("pupil5").joinsAs("newcomer")
		idle.solves(idle.knownRound(), 1)
		idle.presses(teacher.followUp(teacher.types("night start")), "Play")
		second := teacher.knownRound()
		slow.solves(second, 2)
		quick.presses(second, "Play")
		idle.presses(idle.presses(idle.presses(second, "Play"), "Give up"), "Give up")
		leaver.presses(leaver.types("forget me"), "Yes, erase")

		teacher.wantGradebook(`
name or school id,Discord name,#2 Loops,#4 Frogs and snakes,solved,average,set by hand,name on the list
'-12,'=pupil3,0,0,0,0,,
'007,pupil2,100,100,2,100,,
20240117,pupil1,100,,1,100,,
newcomer,pupil5,,,0,,,
(records erased),,,,,,,
`, `
ID number,#2 Loops,#4 Frogs and snakes
-12,0,0
007,100,100
20240117,100,
newcomer,,
`)
	})
}

func TestARemovedPupilWhoJoinsAgainHasTheirMarks(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, pupil := r.teacher(), r.pupil("pupil")
	teacher.types("class open")
	pupil.joinsAs("first")
	card := teacher.knownRound("title:A")
	pupil.solves(card, 1)
	teacher.knownRound("title:B")
	teacher.types("round close", "round:B")
	question := teacher.presses(teacher.picksLabel(teacher.types("class roster"), "first"), "Remove…").says("first")
	teacher.presses(question, "Yes, remove").says("Nobody has joined")
	pupil.presses(card, "Play").says("Join first")
	pupil.joinsAs("second")
	teacher.wantMoodle("ID number,#1 A,#2 B", "second,100,0")
}

func TestAClassKeepsItsRoundsButTheStandingsDoNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newOnFile(t)
		teacher, pupil := r.teacher(), r.pupil("pupil")
		teacher.types("class open")
		pupil.joinsAs("known")
		pupil.solves(teacher.knownRound("title:A", "minutes:10"), 1)
		result := teacher.announces("round close")
		teacher.types("standings").says("pupil")

		r.restartAfter(31 * wholeDay)
		teacher.types("standings").omits("pupil")
		r.restartAfter(365 * wholeDay)
		pupil.presses(result, "My review").isAnswered()
		teacher.wantMoodle("ID number,#1 A", "known,100")

		sleep(14 * time.Hour) // until the clock is believed
		r.restartAfter(31 * wholeDay)
		sleep(14 * time.Hour)
		teacher.types("class gradebook").refuses("no class")
		pupil.presses(result, "My review").refuses("no longer have")
		teacher.types("class open")
		teacher.types("class roster").says("0 pupils")
	})
}

func TestClosingAClassLeavesOnlyOrdinaryRounds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newOnFile(t)
		teacher, pupil := r.teacher(), r.pupil("pupil")
		card := teacher.types("class open")
		pupil.joinsAs("school-id")
		for _, title := range []string{"Ancient", "Recent"} {
			r.restartAfter(31 * wholeDay)
			pupil.solves(teacher.knownRound("title:"+title), 1)
			teacher.announces("round close")
		}
		open := teacher.knownRound("title:Open")
		question := teacher.presses(teacher.types("class roster"), "Close class…")
		hasMarks := func(f chat.File) bool { return strings.Contains(string(f.Data), "school-id,pupil,100,100") }
		if !slices.ContainsFunc(question.Plain().Files, hasMarks) {
			t.Error("the question comes without the marks")
		}
		teacher.presses(question, "Yes, close it").says("closed")
		if fileHolds(t, r.settings.StateFile, "school-id") || fileHolds(t, r.settings.StateFile, "Ancient") {
			t.Error("the roster or an old round is still in the file")
		}
		teacher.types("class open")
		teacher.presses(question, "Yes, close it").refuses("has been closed")
		pupil.fills(card, "Join", "school-id").refuses("has been closed")
		pupil.solves(open, 1)
		teacher.announces("round close")
		teacher.types("round list").says("Recent", "Open")
		r.restartAfter(30 * wholeDay)
		teacher.types("round list").refuses("no rounds")
	})
}

func TestErasingReachesAClass(t *testing.T) {
	for _, command := range []string{"forget me", "forget channel"} {
		r := newOnFile(t)
		teacher, pupil := r.teacher(), r.pupil("secretive")
		teacher.types("class open", "name:Seven")
		pupil.fills(pupil.joinsAs("Secretive-Typo"), "Change name", "Secretive-Id")
		pupil.solves(teacher.knownRound(), 1)
		teacher.announces("round close")
		homework := teacher.programRound("kuru", "due:in 9 weeks")
		pupil.sendsOutput(pupil.presses(homework, "Play"), "secretive").says("Line 1")

		pupil.Moderator = command == "forget channel"
		pupil.presses(pupil.types(command), "Yes, erase").says("Done")
		path := r.settings.StateFile
		if fileHolds(t, path, "ecretive") || fileHolds(t, path, "Seven") == pupil.Moderator {
			t.Errorf("/%s left a trace, or took the class with one pupil", command)
		}
	}
}
