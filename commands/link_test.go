package commands_test

import "testing"

const agreeToLink = "Yes, link"

func (p person) links(pupil, member string) seen {
	p.t.Helper()
	return p.types("class link", "pupil:"+pupil, "member:"+member)
}

func TestTwoPupilsWhoJoinedAsEachOtherAreSwapped(t *testing.T) {
	teacher, eva, borek := newRoom(t, unlimited).joinedClass()
	card := teacher.homework("count:2", "title:A")
	eva.cracks(eva.presses(eva.cracks(eva.presses(card, "Play")), "Next task"))
	borek.cracks(borek.presses(card, "Play"))
	teacher.announces("round close")

	teacher.presses(teacher.links("1002", "eva").says("Eva Malá", "Bořek Novák"), agreeToLink)
	teacher.presses(teacher.links("1001", "borek").says("Eva Malá", "Bořek Novák"), agreeToLink)
	teacher.wantMoodle("ID number,#1 A", "1002,100", "1001,50", "1003,0")
}

func TestALinkAsksBeforeItMergesTwoPupils(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, eva, borek := r.teacher(), r.pupil("eva"), r.pupil("borek")
	teacher.types("class open")
	eva.joinsAs("Eva")
	borek.joinsAs("Bořek")
	borek.solves(teacher.knownRound("title:A"), 1)
	teacher.announces("round close")

	question := teacher.links("Eva", "borek").says("Bořek", "can't be undone")
	borek.presses(question, agreeToLink).refuses("Manage Messages")
	teacher.wantMoodle("ID number,#1 A", "Bořek,100", "Eva,0")
	teacher.presses(question, agreeToLink)
	teacher.wantMoodle("ID number,#1 A", "Eva,100")
}

func TestAFormerAccountTakesNoMarksAlong(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, former, _ := r.joinedClass()
	former.solves(teacher.knownRound("title:A"), 1)
	teacher.announces("round close")
	card := teacher.homework("count:2", "title:B")
	former.cracks(former.presses(card, "Play"))
	teacher.links("1001", "new")

	former.joinsAs("1003").says("Jan Dvořák")
	former.forgetsSelf()
	teacher.wantMoodle("ID number,#1 A,#2 B", "1002,0,", "1001,100,")
	teacher.announces("round close")
	teacher.wantMoodle("ID number,#1 A,#2 B", "1002,0,0", "1001,100,50")
}

func TestANewAccountCanStillDoWhatIsOpen(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, impostor, _ := r.joinedClass()
	card := teacher.homework("title:A")
	impostor.givesUp(impostor.presses(card, "Play"))
	teacher.links("1001", "new")

	eva := r.pupil("new")
	board := eva.presses(card, "Play")
	eva.types("class gradebook").says("#1 A · ⏳")
	eva.cracks(board)
	teacher.wantMoodle("ID number,#1 A", "1002,", "1001,100", "1003,")
}

func (p person) forgetsSelf() {
	p.t.Helper()
	p.presses(p.types("forget me"), "Yes, erase").isAnswered()
}
