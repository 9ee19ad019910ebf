package commands_test

import (
	"testing"

	"pondbot/commands/chat"
)

// Whoever is missing from a list of those who solved their homework has failed it.
func TestNothingPublicTellsWhoSolvedAClassesHomework(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, eva, borek := r.joinedClass()
	teacher.Manager = true
	teacher.types("season start", "name:Autumn").isAnswered()
	eva.solves(teacher.knownRound("title:A"), 1)
	result := teacher.announces("round close")

	season := borek.types("standings").omits("eva")
	borek.picksLabel(season, "channel").omits("eva")
	borek.types("profile", "member:eva").omits("Frogs")
	teacher.presses(teacher.types("round drop", "round:A"), "Yes, drop it")
	borek.presses(result, "Results").omits("eva")
	teacher.types("round show").omits("eva")

	eva.solves(teacher.knownRound("title:Race", "minutes:5"), 1)
	teacher.announces("round close").says("eva")
	borek.types("standings").says("eva")
	borek.types("profile", "member:eva").says("Frogs")
}

func TestHomeworksStageHasNoWinners(t *testing.T) {
	r := newRoom(t, unlimited)
	teacher, eva, _ := r.joinedClass()
	eva.solves(teacher.knownRound("title:Race", "minutes:5"), 1)
	teacher.announces("round close")
	card := teacher.homework("count:2", "title:A")
	eva.cracks(eva.presses(eva.cracks(eva.presses(card, "Play")), "Next task"))
	result := teacher.announces("round close")

	view, err := r.bot.View(t.Context(), eva.Request, result.About)
	if err != nil {
		t.Fatal(err)
	}
	headline := chat.Bare(view.Stage.Headline)
	if view.Stage.Winners != nil || view.Stage.Table != nil || headline != "1 of 1 solved every task." {
		t.Errorf("the stage is %+v", view.Stage)
	}
	r.public(view).says("2 of 2 solved").omits("+10", "place")
}
