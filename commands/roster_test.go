package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/testing/playtest"
)

const classList = "ID number\tFirst name\tSurname\n1001\tEva\tMalá\n1002\tBořek\tNovák\n1003\tJan\tDvořák\n"

func (p person) pastesList(list string) seen {
	p.t.Helper()
	return p.fills(p.types("class roster"), "Paste list", list)
}

// opensClass opens one with classList.
func (p person) opensClass() {
	p.t.Helper()
	p.types("class open")
	p.presses(p.pastesList(classList).says("I read 3 pupils"), "Save the list").says("3 pupils")
}

func TestPupilsJoinOnlyAsThoseOnTheList(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher := r.teacher()
	teacher.opensClass()
	r.pupil("stranger").joinsAs("Superman").refuses("not on the class list")
	r.pupil("eva").joinsAs("MALA eva").says("Eva Malá", "1001")
	r.pupil("borek").joinsAs(" 1002 ").says("Bořek Novák")
	r.pupil("borek").solves(teacher.knownRound("title:A"), 1)
	teacher.announces("round close")
	teacher.wantMoodle("ID number,#1 A", "1002,100", "1001,0", "1003,0")
}

func TestTypingAnIDNeverClaimsItsMarks(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, eva, thief := r.teacher(), r.pupil("eva"), r.pupil("thief")
	teacher.opensClass()
	eva.joinsAs("1001")
	eva.solves(teacher.knownRound("title:A"), 1)
	teacher.announces("round close")
	teacher.types("class mark", "pupil:1003", "round:A", "mark:70")

	for _, typed := range []string{"1001", "Eva Malá", "1003"} {
		thief.joinsAs(typed).refuses("ask your teacher")
	}
	thief.types("class gradebook").omits("100", "70")
}

func TestALinkedAccountHasTheLinesMarks(t *testing.T) {
	r := newOnFile(t)
	teacher, before, after := r.teacher(), r.pupil("old"), r.pupil("new")
	teacher.opensClass()
	before.joinsAs("1001")
	before.solves(teacher.knownRound("title:A"), 1)
	teacher.announces("round close")
	begun := teacher.knownRound("title:B")
	before.solves(begun, 1)

	after.types("class link", "pupil:1001", "member:new").refuses("Manage Messages")
	teacher.types("class link", "pupil:eva mala", "member:new").says("Eva Malá", "same marks")
	teacher.announces("round close")
	after.solves(teacher.knownRound("title:C"), 1)
	teacher.announces("round close")

	after.types("class gradebook").says("Eva Malá", "average 100")
	before.types("class gradebook").omits("Eva")
	teacher.wantMoodle("ID number,#1 A,#2 B,#3 C", "1002,0,0,0", "1001,100,100,100", "1003,0,0,0")
}

func TestAListGoesOverThoseWhoJoinedBeforeIt(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, named, joker := r.teacher(), r.pupil("eva"), r.pupil("joker")
	teacher.types("class open")
	named.joinsAs("eva mala")
	joker.joinsAs("Honzík")
	card := teacher.knownRound("title:A")
	named.solves(card, 1)
	joker.solves(card, 1)
	teacher.announces("round close")

	teacher.presses(teacher.pastesList(classList), "Save the list").says("4 pupils", "not on the list")
	teacher.types("class gradebook").says("not in moodle.csv: Honzík")
	teacher.wantMoodle("ID number,#1 A", "1002,", "1001,100", "1003,")

	teacher.presses(teacher.links("1003", "joker"), agreeToLink)
	teacher.presses(teacher.pastesList(classList), "Save the list").says("3 pupils").omits("not on the list")
	teacher.wantMoodle("ID number,#1 A", "1002,", "1001,100", "1003,100")
}

func TestAListWithAFaultIsNotSaved(t *testing.T) {
	teacher := newRoom(t, unlimited).teacher()
	teacher.types("class open")
	for list, fault := range map[string]string{
		"1001\tEva\n1001\tJan\n1003\tPetr": "is there twice",
		"1001\tEva\n\tJan\n1003\tPetr":     "has no id",
		"=1+1\tEva\n1002\tJan":             "as a formula",
		"1001\t" + strings.Repeat("ž", 61): "over 60 characters",
	} {
		if teacher.pastesList(list).says(fault).offers("Save the list") {
			t.Errorf("%q can be saved", list)
		}
	}
	var crowd strings.Builder
	for n := range 102 {
		fmt.Fprintf(&crowd, "%d\tNovák\n", 1000+n)
	}
	teacher.pastesList(crowd.String()).refuses("more than 100")
	teacher.types("class roster").says("0 pupils")
}

func TestAClassLastsFromItsLastRoundAndItsTeacherGetsTheMarksFirst(t *testing.T) {
	const untilTheClockIsBelieved = 14 * time.Hour
	synctest.Test(t, func(t *testing.T) {
		r := newOnFile(t)
		teacher, pupil := r.teacher(), r.pupil("pupil")
		teacher.types("class open")
		pupil.joinsAs("known")
		r.restartAfter(300 * wholeDay)
		pupil.solves(teacher.knownRound("title:A"), 1)
		teacher.announces("round close")

		r.restartAfter(300 * wholeDay)
		sleep(untilTheClockIsBelieved)
		r.newPosts("1", 0)

		// The bot is off for long past the class's time, and still gives a month's notice.
		r.restartAfter(300 * wholeDay)
		sleep(untilTheClockIsBelieved)
		notice := r.newPosts("1", 1)[0].says("Save the gradebook")
		letters := r.lettersTo(teacher)
		if notice.Notify != teacher.Member.ID || notice.Plain().Files != nil {
			t.Error("the notice must alert the teacher, and have no marks in it")
		}
		if len(letters) != 1 || !strings.Contains(playtest.File(letters[0], "moodle.csv"), "known,100") {
			t.Fatalf("the teacher was sent %v", letters)
		}

		r.restartAfter(28 * wholeDay)
		sleep(untilTheClockIsBelieved)
		teacher.wantMoodle("ID number,#1 A", "known,100")
		sleep(2 * wholeDay)
		teacher.types("class gradebook").refuses("no class")
	})
}

func TestAChangedListDoublesNobody(t *testing.T) {
	teacher, eva, _ := newRoom(t, unlimited).joinedClass()
	eva.solves(teacher.knownRound("title:A"), 1)
	teacher.announces("round close")
	saves := func(preview seen) seen { return teacher.presses(preview, "Save the list") }

	saves(teacher.pastesList("Eva Malá\nBořek Novák\nJan Dvořák")).says("3 pupils")
	saves(teacher.pastesList("1001\n1002\n1003")).says("3 pupils", "Eva Malá")
	teacher.wantMoodle("ID number,#1 A", "1002,0", "1001,100", "1003,0")

	const byUsername = "mala1\tEva Malá\nnovak2\tBořek Novák\n1003\tJan Dvořák\ndvorak4\tJan Dvořák"
	saves(teacher.pastesList(byUsername).says("new id", "Eva Malá", "New on the roster: Jan Dvořák")).says("4 pupils")
	teacher.wantMoodle("ID number,#1 A", "novak2,0", "mala1,100", "1003,0", "dvorak4,")
}

func TestTheTeacherCanTellNamesakesApart(t *testing.T) {
	const name = "Jan Bartoloměj Dvořák-Procházka"
	teacher := newRoom(t, unlimited).teacher()
	teacher.types("class open")
	teacher.presses(teacher.pastesList("1001\t"+name+"\n1002\t"+name+"\n1003\tEva Malá"), "Save the list")
	teacher.announces("round start", "game:kuru")

	teacher.types("round progress").says("(1001)", "(1002)").omits("1003")
	teacher.types("class mark", "pupil:1002", "round:1", "mark:50").says(name + " (1002)")
	teacher.Room = true
	var rows []string
	for _, block := range teacher.types("class gradebook").Blocks {
		if block.Kind != chat.Tabulated {
			continue
		}
		for _, row := range block.Table.Rows {
			rows = append(rows, row[0].Text)
		}
	}
	if want := []string{"Eva Malá", name + " (1001)", name + " (1002)"}; !slices.Equal(rows, want) {
		t.Errorf("the class's page has the rows %q, want %q", rows, want)
	}
}
