package commands_test

import (
	"regexp"
	"slices"
	"testing"
	"testing/synctest"

	"pondbot/commands"
)

func (p person) extends(pupil string) {
	p.t.Helper()
	p.types("round extend", "due:in 3 days", "round:A", "pupil:"+pupil).isAnswered()
}

func (p person) voids(result seen, name string) {
	p.t.Helper()
	p.presses(p.picksLabel(p.presses(result, "Results"), name), "Yes, void it").isAnswered()
}

func TestASecondExtensionIsDueAgain(t *testing.T) {
	teacher, eva, _ := newRoom(t, unlimited).joinedClass()
	card := teacher.homework("count:2", "title:A")
	teacher.announces("round close")
	teacher.extends("1001")
	eva.givesUp(eva.presses(eva.cracks(eva.presses(card, "Play")), "Next task"))
	teacher.wantMoodle("ID number,#1 A", "1002,0", "1001,50", "1003,0")

	teacher.extends("1001")
	eva.types("class gradebook").says("#1 A · ⏳")
	eva.cracks(eva.presses(card, "Play").says("Task 2 of 2"))
	teacher.wantMoodle("ID number,#1 A", "1002,0", "1001,100", "1003,0")
}

func TestVoidedWorkDoesNotComeBackWithAnExtension(t *testing.T) {
	teacher, eva, borek := newRoom(t, unlimited).joinedClass()
	card := teacher.homework("count:2", "title:A")
	eva.cracks(eva.presses(card, "Play"))
	result := teacher.announces("round close")
	teacher.extends("1001")
	teacher.extends("1002")
	eva.presses(card, "Play").says("Task 2 of 2")
	borek.cracks(borek.presses(card, "Play"))

	teacher.voids(result, "eva")
	teacher.voids(result, "borek")
	eva.presses(card, "Play").says("Task 1 of 2")
	borek.presses(card, "Play").refuses("over")
	teacher.wantMoodle("ID number,#1 A", "1002,0", "1001,", "1003,0")
}

func TestEveryGameGivesFreshTasksToAPupilWhoJoinsLate(t *testing.T) {
	for _, game := range commands.Games() {
		name := game.Info().Name
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newOnFile(t)
				teacher, _, _ := r.joinedClass()
				card := r.followUp(teacher.types("round start", "game:"+name, "difficulty:easy", "count:2", "title:A"))
				teacher.announces("round close")
				teacher.extends("1003")
				jan := r.pupil("jan")
				jan.presses(card, "Play").refuses("over")
				jan.joinsAs("1003")
				jan.givesUp(jan.presses(card, "Play").says("Task 1 of 2"))

				r.restartAfter(wholeDay)
				jan.givesUp(jan.presses(jan.presses(card, "Play"), "Next task").says("Task 2 of 2"))
				teacher.wantMoodle("ID number,#1 A", "1002,0", "1001,0", "1003,0")
			})
		})
	}
}

func TestAFreshTaskIsNoneWhoseSolutionThePupilHasSeen(t *testing.T) {
	teacher, eva, _ := newRoom(t, unlimited).joinedClass()
	// This code has six versions.
	card := teacher.followUp(teacher.types("round start", "game:frogs", "task:1111", "title:A"))
	shown := eva.taskOn(eva.presses(card, "Play"))
	teacher.announces("round close")
	for range 30 {
		teacher.extends("1001")
		board := eva.presses(card, "Play")
		if eva.taskOn(board) == shown {
			t.Fatalf("%q is set again", shown)
		}
		shown = eva.taskOn(board)
		eva.givesUp(board)
	}
}

func TestAnExtensionTakesNoTimeAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		teacher, eva, borek := newRoom(t, unlimited).joinedClass()
		teacher.homework("title:A", "due:in 2 days")
		teacher.extends("1001")
		teacher.types("round extend", "due:in 9 days")
		if hers, his := dueOf(eva), dueOf(borek); hers != his {
			t.Errorf("she is told %q, and he %q", hers, his)
		}
	})
}

func dueOf(pupil person) string {
	return regexp.MustCompile("⏳.*").FindString(pupil.types("class gradebook").says("⏳").Plain().Text)
}

func TestAClosedRoundIsSuggestedBeforeThePupilIsNamed(t *testing.T) {
	teacher, _, _ := newRoom(t, unlimited).joinedClass()
	teacher.homework("title:A")
	teacher.announces("round close")
	rounds, _ := teacher.suggestions("round extend", "round", "")
	pupils, _ := teacher.suggestions("round extend", "pupil", "dvorak")
	if !slices.Equal(rounds, []string{"#1 A · Closed"}) || !slices.Equal(pupils, []string{"Jan Dvořák · 1003"}) {
		t.Errorf("the teacher is offered %q and %q", rounds, pupils)
	}
}

func TestErasingLateWorkLeavesTheOthersResults(t *testing.T) {
	teacher, eva, borek := newRoom(t, unlimited).joinedClass()
	card := teacher.homework("title:A")
	borek.cracks(borek.presses(card, "Play"))
	result := teacher.announces("round close")
	teacher.extends("1001")
	eva.presses(card, "Play")
	eva.forgetsSelf()
	teacher.presses(result, "Results").says("borek", "1 of 1")
}
