package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/testing/playtest"
)

func TestADuelAlertsItsGuestOnce(t *testing.T) {
	r := newRoom(t, unlimited)
	ann, bob := r.member("ann"), r.member("bob")
	invitation := ann.types("stones start", "opponent:bob")
	if invitation.Notify != bob.Member.ID {
		t.Errorf("the invitation alerts %q", invitation.Notify)
	}
	for _, later := range []seen{
		ann.types("game show"),
		bob.presses(invitation, "I go second"),
		ann.types("stones start"),
	} {
		if later.Notify != "" {
			t.Errorf("%s is alerted by:\n%s", later.Notify, later.Plain().Text)
		}
	}
}

func TestATypedMoveInARoundShowsTheBoardAndIsNotPlayed(t *testing.T) {
	for game, c := range map[string]struct {
		task, command string
		move          []string
	}{
		"stones": {"3 8", "stones move", []string{"from:8", "to:4"}},
		"frogs":  {"1234", "frogs guess", []string{"code:1234"}},
	} {
		ann := typist(t)
		card := ann.followUp(ann.types("round start", "game:"+game, "task:"+c.task, "variants:false"))
		board := ann.presses(card, "Play")
		shown := ann.types(c.command, c.move...)
		shown.refuses("played on your own board", board.Plain().Text)
		if b := ann.bot.Board(ann.Channel, boardOf(shown)); b.ID != boardOf(board) || b.Turn != 0 {
			t.Errorf("%s: shown %s at turn %d, want %s untouched", game, b.ID, b.Turn, boardOf(board))
		}
	}
}

func TestNamesakesAreToldApart(t *testing.T) {
	r := newRoom(t, unlimited)
	host, first, second := r.moderator("host"), r.member("1111"), r.member("2222")
	first.Member.Name, second.Member.Name = "Max", "Max"
	both := []string{"Max (…1111)", "Max (…2222)"}

	card := host.knownRound()
	first.solves(card, 1)
	second.solves(card, 2)
	host.solves(card, 3)
	host.types("round progress").says(both...).omits("host (…")
	host.presses(host.announces("round close").says(both[0]), "Results").says(both...)
	host.types("standings").says(both...)

	first.types("frogs crack", "mode:together")
	first.types("frogs guess", "code:1111")
	second.types("frogs guess", "code:2222").says(both...)

	first.Options = []chat.Option{{Name: "opponent", Member: second.Member}}
	invitation := first.types("stones start").says(both...)
	second.presses(invitation, "I go second").says(both[0])
	second.types("stones move", "from:2", "to:1").refuses(both[0])
}

func TestARightToLeftNameIsIsolatedFromItsRow(t *testing.T) {
	r := newRoom(t, unlimited)
	host := r.moderator("host")
	r.member("علي").solves(host.knownRound(), 1)
	host.announces("round close").says("\u2068علي\u2069")
	host.types("standings").says("\u2068علي\u2069")
}

func TestAKuruPostShowsWhoOpenedIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, unlimited)
		ann := r.member("ann")
		post := ann.types("kuru new", "doors:3").omits("Opened by")
		right := ann.usesMenu("Solve Kuru puzzle", post).listing()
		wrong := map[bool]string{true: "3 2 1", false: "1 2 3"}[right == "1 2 3"]
		answers := func(p person, order string) seen {
			board := p.presses(post, "Answer")
			return p.clicks(board, p.presses(board, "Type").Form.ID, order)
		}
		answers(r.member("bob"), right).says("The vault opens")
		answers(r.member("cyd"), wrong).omits("The vault opens")
		answers(ann, right)
		answers(ann, right)
		sleep(time.Minute)
		if edited := r.lastEdit().says("Opened by bob and ann\n").omits("cyd"); !edited.offers("Answer") {
			t.Error("the post can no longer be answered")
		}
	})
}

func TestSolutionShowsEachPlayerTheirOwnVersion(t *testing.T) {
	r := newRoom(t, unlimited)
	host := r.moderator("host")
	card := r.followUp(host.types("round start", "game:stones", "task:2 5 7 13"))
	versions := map[string]string{}
	for _, name := range []string{"ann", "bob"} {
		versions[name] = codeSpan.FindString(r.member(name).presses(card, "Play").Plain().Text)
	}
	result := host.announces("round close")
	r.member("ann").presses(result, "Solution").says("your own version", versions["ann"]).omits(versions["bob"])
	r.member("bob").presses(result, "Solution").says("your own version", versions["bob"]).omits(versions["ann"])
	host.presses(result, "Solution").says("Players had different versions", "`2 5 7 13`")
}

func TestResultsShowAPlayerTheirOwnPlace(t *testing.T) {
	r := newRoom(t, unlimited)
	host, last, stuck := r.moderator("host"), r.member("last"), r.member("stuck")
	card := host.knownRound()
	const ahead = 25 // more than a page
	for i := range ahead {
		r.member(fmt.Sprint("player", i)).solves(card, 1)
	}
	last.solves(card, 2)
	stuck.presses(card, "Play")
	result := host.announces("round close")
	last.presses(result, "Results").says("26", "last · 2 guesses").omits("stuck")
	stuck.presses(result, "Results").says("❌ stuck").omits("last")
	if own := r.member("player0").presses(result, "Results"); strings.Count(own.Plain().Text, "player0 ") != 1 {
		t.Errorf("want player0 once in:\n%s", own.Plain().Text)
	}
}

func TestAnExportNamesTheGameInItsReadersLanguage(t *testing.T) {
	host := inPlainServer(newRoom(t, unlimited).moderator("host"), "cs")
	host.presses(host.followUp(host.types("round start", "game:stones")), "Hrát")
	export := host.types("round export")
	if table := playtest.File(export.Message, export.Plain().Files[0].Name); !strings.Contains(table, ";Kamínky;") {
		t.Errorf("no Czech name in:\n%s", table)
	}
}
