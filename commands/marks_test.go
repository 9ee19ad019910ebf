package commands_test

import (
	"strings"
	"testing"
	"testing/synctest"

	"pondbot/commands/internal/testing/playtest"
)

// homework is a round of frog codes, of which each pupil has their own.
func (p person) homework(options ...string) seen {
	p.t.Helper()
	return p.followUp(p.types("round start", append(options, "game:frogs", "difficulty:easy")...))
}

func (p person) taskOn(board seen) string {
	return p.bot.Board(p.Channel, boardOf(board)).Attempt.Task
}

func (p person) cracks(board seen) seen {
	p.t.Helper()
	task := p.taskOn(board)
	return p.fills(board, "Type", task[strings.LastIndex(task, ":")+1:]).says("Cracked")
}

func (p person) imports(table string, options ...string) seen {
	p.t.Helper()
	p.Options = fileOption(len(table), strings.NewReader(table))
	return p.types("class import", options...)
}

// joinedClass has classList, with its first two pupils joined.
func (r *room) joinedClass() (teacher, eva, borek person) {
	r.t.Helper()
	teacher, eva, borek = r.teacher(), r.pupil("eva"), r.pupil("borek")
	teacher.opensClass()
	eva.joinsAs("1001")
	borek.joinsAs("1002")
	return teacher, eva, borek
}

func TestHomeworksMarkIsTheShareSolved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newOnFile(t)
		teacher, eva, borek := r.joinedClass()
		card := teacher.homework("count:3", "title:A", "due:in 7 days").says("3 tasks")
		eva.types("class gradebook").says("#1 A · ⏳")

		first := eva.cracks(eva.presses(card, "Play").says("Task 1 of 3"))
		second := eva.presses(first, "Next task").says("Task 2 of 3")
		eva.presses(first, "Next task").says("Task 2 of 3") // a doubled tap skips nothing
		eva.givesUp(second)
		borek.cracks(borek.presses(card, "Play"))

		r.restartAfter(wholeDay)
		third := eva.presses(eva.presses(card, "Play"), "Next task").says("Task 3 of 3")
		eva.cracks(third).says("2 of 3")
		teacher.wantMoodle("ID number,#1 A", "1002,", "1001,67", "1003,")

		result := teacher.announces("round close").omits("🏆", "🥇", "eva", "borek")
		teacher.wantMoodle("ID number,#1 A", "1002,33", "1001,67", "1003,0")
		eva.types("class gradebook").says("#1 A · **67**")
		eva.presses(result, "Results").omits("🥇")
		eva.picksLabel(eva.presses(result, "Solution"), "Task 3").isAnswered()

		work := teacher.picksLabel(teacher.picksLabel(teacher.types("class roster"), "Eva"), "A").says("Eva Malá", "67")
		teacher.picksLabel(work, "Task 3").says("Cracked")
	})
}

func TestACountNeedsDrawnTasks(t *testing.T) {
	teacher := newRoom(t, unlimited).teacher()
	teacher.types("round start", "game:frogs", "task:1234", "count:2").refuses("count")
	teacher.types("round start", "game:frogs", "count:21").refuses("20")
	teacher.homework("count:20").says("20 tasks")
}

func TestAMarkIsSetByHandAndGivenBack(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, eva, _ := r.joinedClass()
	eva.solves(teacher.knownRound("title:Loops"), 1)
	teacher.announces("round close")
	mark := func(pupil, mark string) seen {
		t.Helper()
		return teacher.types("class mark", "pupil:"+pupil, "round:loops", "mark:"+mark)
	}

	eva.types("class mark", "pupil:1001", "round:1", "mark:100").refuses("Manage Messages")
	for _, bad := range []string{"101", "-1", "7.5", "A", ""} {
		mark("1001", bad).refuses()
	}
	mark("Petr", "5").refuses("Nobody in this class")
	mark("Eva Malá", "80 %").says("Set by hand", "The work earned 100")
	mark("1002", "Omluven").says("excused")
	teacher.wantGradebook(`
name or school id,Discord name,#1 Loops,solved,average,set by hand,name on the list
1002,borek,excused,0,,#1 Loops,Bořek Novák
1001,eva,80,0,80,#1 Loops,Eva Malá
1003,,0,0,0,,Jan Dvořák
`, `
ID number,#1 Loops
1002,
1001,80
1003,0
`)
	eva.types("class gradebook").says("**80** ✍️")

	teacher.fills(mark("1001", "auto").omits("by hand"), "Set mark", "0").says("The work earned 100")
	mark("1001", "auto")
	mark("1002", "auto")
	teacher.wantMoodle("ID number,#1 Loops", "1002,0", "1001,100", "1003,0")
}

func TestOnePupilGetsMoreTimeAndAFreshTask(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newOnFile(t)
		teacher, eva, borek := r.joinedClass()
		card := teacher.homework("count:2", "title:A", "due:in 2 days")
		failed := eva.presses(eva.cracks(eva.presses(card, "Play")), "Next task")
		published := eva.taskOn(failed)
		eva.givesUp(failed)
		teacher.types("round extend", "due:in 1 day", "round:A", "pupil:1001").refuses("already")
		r.restartAfter(3 * wholeDay)
		teacher.wantMoodle("ID number,#1 A", "1002,0", "1001,50", "1003,0")

		eva.types("round extend", "due:in 3 days", "round:A", "pupil:1001").refuses()
		teacher.types("round extend", "due:in 3 days", "round:A", "pupil:Eva Malá").says("Eva Malá", "fresh task")
		teacher.types("round extend", "due:in 3 days", "round:A", "pupil:1002")
		r.pupil("jan").joinsAs("1003")
		r.pupil("jan").presses(card, "Play").refuses("over")

		r.restartAfter(wholeDay)
		late := eva.presses(eva.picksLabel(eva.types("class gradebook").says("⏳"), "A"), "Play").says("Task 2 of 2")
		if eva.taskOn(late) == published {
			t.Error("the task is the one whose solution is out")
		}
		eva.cracks(late)
		unfinished := borek.presses(borek.cracks(borek.presses(card, "Play")), "Next task")
		teacher.wantMoodle("ID number,#1 A", "1002,", "1001,100", "1003,0")

		r.restartAfter(3 * wholeDay)
		borek.presses(unfinished, "🔴1").refuses("over")
		teacher.wantMoodle("ID number,#1 A", "1002,50", "1001,100", "1003,0")
	})
}

func TestADroppedRoundLeavesTheMarks(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, eva, _ := r.joinedClass()
	eva.solves(teacher.knownRound("title:Kept"), 1)
	teacher.announces("round close")
	teacher.knownRound("title:Closed")
	teacher.announces("round close")
	open := teacher.knownRound("title:Open")

	eva.types("round drop", "round:Closed").refuses("Manage Messages")
	question := teacher.types("round drop", "round:Closed").says("Closed")
	eva.presses(question, "Yes, drop it").refuses("Manage Messages")
	teacher.wantMoodle("ID number,#1 Kept,#2 Closed,#3 Open", "1002,0,0,", "1001,100,0,", "1003,0,0,")
	teacher.presses(question, "Yes, drop it")
	teacher.presses(teacher.types("round drop", "round:3").says("still open"), "Yes, drop it")
	teacher.wantMoodle("ID number,#1 Kept", "1002,0", "1001,100", "1003,0")
	eva.presses(open, "Play").refuses("over")
}

func TestTheJudgesFileBecomesAColumn(t *testing.T) {
	const judged = "pupil,score,verdict\nNovak_Borek,10,\n1001-eva,7,\nhonza,5,\nsomebody else,3,\nunread,,\n"
	r := newRoom(t, unlimited)
	teacher, eva, _ := r.joinedClass()
	eva.imports(judged).refuses("Manage Messages")

	question := teacher.imports(judged, "title:Kuru").says("2 of 3", "Who is **honza**")
	teacher.picksLabel(question, "Jan Dvořák").says("3 of 3", "no score: 1")
	eva.types("class gradebook").says("Kuru · **70**")

	// The second file replaces nothing, and needs no question about the same name.
	teacher.imports(strings.ReplaceAll(judged, ",5,", ",6,"), "title:Kuru").says("3 of 3").omits("Who is")
	teacher.wantMoodle("ID number,Kuru,Kuru (2)", "1002,100,100", "1001,70,70", "1003,50,60")
	teacher.presses(teacher.types("round drop", "round:Kuru"), "Yes, drop it")
	teacher.wantMoodle("ID number,Kuru (2)", "1002,100", "1001,70", "1003,60")
}

func TestADroppedImportTakesAWrongAnswerAlong(t *testing.T) {
	const judged = "pupil,score\nhonza,5\n"
	teacher, _, _ := newRoom(t, unlimited).joinedClass()
	teacher.picksLabel(teacher.imports(judged, "title:Kuru"), "Eva Malá")
	teacher.presses(teacher.types("round drop", "round:Kuru"), "Yes, drop it")

	teacher.picksLabel(teacher.imports(judged, "title:Kuru").says("Who is **honza**"), "Jan Dvořák")
	teacher.wantMoodle("ID number,Kuru", "1002,", "1001,", "1003,50")
}

func TestAnImportGuessesNothing(t *testing.T) {
	teacher, _, _ := newRoom(t, unlimited).joinedClass()
	for table, why := range map[string]string{
		"name,points\nEva,3\n":       "not the judge's CSV",
		"pupil,score\n1001,11\n":     "from 0 to 10",
		"pupil,score\n1001,NaN\n":    "from 0 to 10",
		"pupil,score\nMal\xe1,3\n":   "CSV UTF-8",
		"PK\x03\x04 a workbook here": "workbook",
	} {
		teacher.imports(table).refuses(why)
	}
	twice := teacher.imports("pupil;score\nEva Malá (1);10\nEva Malá;2,5\nmala eva;9\n").says("0 of 3")
	teacher.picksLabel(teacher.presses(twice, "Nobody here"), "Eva")
	file := playtest.File(teacher.types("class gradebook").Message, "moodle.csv")
	if !strings.Contains(file, "1001,25") {
		t.Errorf("want the row that was picked in:\n%s", file)
	}
}

func TestTheTeacherSeesWhichIdeasAreMissed(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, eva, borek := r.joinedClass()
	teacher.types("class gradebook").omits("hardest")
	for range 2 {
		card := r.followUp(teacher.types("round start", "game:kuru", "difficulty:master", "seed:1"))
		eva.givesUp(eva.presses(card, "Play"))
		borek.givesUp(borek.presses(card, "Play"))
		teacher.announces("round close")
	}
	teacher.types("class gradebook").says("hardest", "4 of 4 first tries missed")
}

func TestMoodlesNumberForANamesakeIsNobodysID(t *testing.T) {
	teacher, _, _ := newRoom(t, unlimited).joinedClass()
	teacher.imports("pupil,score\nJan Dvořák (79),3\nJan Dvořák (1001),10\n").says("0 of 3", "Question 1 of 2")
}
