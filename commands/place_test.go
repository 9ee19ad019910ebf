package commands_test

import (
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
	"pondbot/commands/chat"
)

// inPlainServer is a member of a server that cannot choose a language.
func inPlainServer(p person, locale string) person {
	p.Server, p.UserLocale = "server", locale
	return p
}

func TestWithNoServerLocaleABoardKeepsItsStartersLanguage(t *testing.T) {
	r := newRoom(t, unlimited)
	czech, english := inPlainServer(r.member("czech"), "cs"), inPlainServer(r.member("english"), "en-US")
	board := czech.types("frogs crack", "mode:together").says("Tip 1/20")
	english.types("frogs guess", "code:1122").says("Tip 2/20")
	english.presses(board, "Pravidla").says("Frogs")

	invitation := czech.types("stones start", "opponent:english")
	english.presses(invitation, "Začne soupeř").says("Na tahu")
}

func TestWithNoServerLocaleARoundKeepsItsHostsLanguage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, unlimited)
		czech, english := inPlainServer(r.moderator("czech"), "cs"), inPlainServer(r.moderator("english"), "en-US")
		card := czech.knownRound("minutes:5").says("Kolo")
		english.guesses(english.presses(card, "Hrát"), "1 2 3 4").says("Cracked")
		sleep(time.Minute)
		r.lastEdit().says("Kolo").omits("done")
		english.announces("round close").says("english", "Kolo").omits("wins")

		czech.knownRound("minutes:5")
		sleep(6 * time.Minute)
		posts, _ := r.delivered()
		r.last(posts).says("Kolo").omits("Nobody")
	})
}

func (r *room) last(messages []chat.Message) seen {
	r.t.Helper()
	if len(messages) == 0 {
		r.t.Fatal("nothing was delivered")
	}
	return r.public(messages[len(messages)-1])
}

func (r *room) lastEdit() seen {
	r.t.Helper()
	_, edits := r.delivered()
	return r.last(edits)
}

func TestUnderAUserInstallOnlyRoundsAndNightsNeedTheBot(t *testing.T) {
	ann := newRoom(t, unlimited).moderator("ann")
	ann.Invite = "https://example.org/invite"
	ann.types("round start", "game:frogs").refuses(ann.Invite)
	ann.types("night start").refuses(ann.Invite)
	ann.announces("round close").refuses("No round is open")

	ann.answers(ann.types("frogs start"), 1, 1).says("guess 2")
	ann.types("stones start", "position:3 9").says("your move")
	ann.types("kuru solve", "puzzle:"+smallKuru).says("2 3 1")
	ann.types("cards play", "deal:"+smallDeal).says(smallDealsEnd)
}

func TestHelpSaysWhatIsKeptAndLinksThePolicy(t *testing.T) {
	typist(t).types("help").says("6 hours", "30 days", "/forget me").omits("Privacy")
	linked := newRoom(t, commands.Settings{PrivacyURL: "https://example.org/privacy"})
	linked.member("ann").types("help").says("Privacy", "https://example.org/privacy")
}
