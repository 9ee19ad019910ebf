package commands_test

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
)

const newcomersRating = 1300

func (r *room) rows(table string) (count int) {
	r.t.Helper()
	err := r.bot.Store().Read(r.t.Context(), func(tx *store.Tx) {
		tx.Query(`SELECT count(*) FROM ` + table).First(&count)
	})
	if err != nil {
		r.t.Fatal(err)
	}
	return count
}

// trainsUp solves so many puzzles in a row, and returns the last screen.
func (p person) trainsUp(game string, puzzles int) (screen seen) {
	p.t.Helper()
	for range puzzles {
		screen = p.solvesPuzzle(p.trains(game))
	}
	return screen
}

func TestTrainingLeadsFromEasyToLegendInEveryGameAndLanguage(t *testing.T) {
	r := newRoom(t, unlimited)
	for i, game := range trainedGames {
		p := r.moderator(game)
		p.Channel = game
		p.types("language", "language:"+string(text.Languages[i%len(text.Languages)]))
		screen := p.types("train", "game:"+game)
		rating := newcomersRating
		for number := range 24 {
			solves := number < 18 || number%2 == 0
			screen = p.handsIn(p.learns(screen), solves)
			if rose := screen.rating() > rating; rose != solves || !screen.origin.Private {
				t.Fatalf("%s, puzzle %d, solved %v, from %d:\n%s", game, number, solves, rating, screen.Plain().Text)
			}
			rating = screen.rating()
			p.clicks(screen, screen.control("board-review"))
			screen = p.clicks(screen, screen.control("train-next"))
		}
		if rating < 2000 {
			t.Errorf("%s ended at %d", game, rating)
		}
	}
	if got := r.rows("attempts"); got != len(trainedGames) {
		t.Errorf("%d boards are kept", got)
	}
}

func TestAnyMissAtAnyLevelGetsItsStep(t *testing.T) {
	longPlay(t)
	r := newRoom(t, unlimited)
	ann := r.member("ann")
	random := rand.New(rand.NewPCG(1, 2))
	for _, game := range trainedGames {
		for rating := 800; rating < 3000; rating += 100 {
			r.setRatings(rating)
			screen := ann.trains(game)
			for screen.control("board-review") == "" {
				taps := slices.DeleteFunc(choices(screen), func(c choice) bool {
					return !c.plays() || c.coaches() || play.ControlName(c.id) == "board-ask"
				})
				tap := taps[random.IntN(len(taps))]
				screen = ann.clicks(screen, tap.id, tap.values...)
			}
			if screen.offers("Try again") {
				screen.says("The first step that you missed:\n")
			}
		}
	}
}

func (r *room) setRatings(rating int) {
	r.t.Helper()
	err := r.bot.Store().Write(r.t.Context(), func(tx *store.Tx) error {
		tx.Exec(`UPDATE ratings SET rating = ?`, rating)
		return nil
	})
	if err != nil {
		r.t.Fatal(err)
	}
}

func TestAnIdeaIsTaughtOnceAndBeforeItsPuzzle(t *testing.T) {
	ann := newRoom(t, unlimited).member("ann")
	rules := ann.presses(ann.types("train").says("Pick a game"), "🚪 Kuru").says("vault").omits("New idea")
	first := ann.presses(rules, "Got it").says("New idea: Read a clue", "2 more")
	ann.presses(first, "Got it").says("New idea: The other is taken")
	ann.types("train", "game:kuru").says("New idea: The other is taken")
	second := ann.presses(first, "Got it").says("New idea: The other is taken")
	board := ann.presses(second, "To the puzzle").says("Your first try counts")
	ann.presses(ann.missesPuzzle(board), "Next puzzle").omits("New idea")

	progress := ann.picks(ann.types("profile"), "train-progress", "kuru").says("Still learning:** One animal left")
	ann.picks(progress, "train-example", "taken").says("An animal has only one door")
	ann.picks(progress, "train-example", "suppose").refuses()
}

func TestAnIdeaIsMasteredByThreeInARow(t *testing.T) {
	ann := newRoom(t, unlimited).member("ann")
	ann.trainsUp("kuru", 2)
	ann.missesPuzzle(ann.trains("kuru"))
	ann.trainsUp("kuru", 2).omits("Mastered")
	ann.trainsUp("kuru", 1).says("Mastered:", "One animal left")
	ann.missesPuzzle(ann.trains("kuru"))
	progress := ann.picks(ann.types("profile").says("💡").omits("💡0"), "train-progress", "kuru")
	progress.says("5 solved of 7", "Mastered:** One animal left")
}

func TestWalkingAwayGainsNothing(t *testing.T) {
	settings := commands.Settings{StateFile: filepath.Join(t.TempDir(), "state.db"), NoRateLimit: true}
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, settings)
		ann := r.member("ann").in("pond", "1")
		board := ann.trains("stack")
		ann.types("game stop").refuses()
		r.stop()
		sleep(40 * oneDay)
		r.open(settings)
		sleep(13 * time.Hour)
		installed := r.member("ann").in("foreign", "3")
		installed.Invite = "https://example.org/invite"
		for _, place := range []person{ann, ann.in("lake", "2"), ann.in("", "dm"), installed} {
			if again := place.trains("stack"); boardOf(again) != boardOf(board) {
				t.Errorf("in %s she got:\n%s", place.Channel, again.Plain().Text)
			}
		}
		// The button that passes over an unrated puzzle.
		if boardOf(ann.clicks(board, "train-next:stack:"+boardOf(board))) != boardOf(board) {
			t.Error("a rated puzzle was passed over")
		}
		gaveUp := ann.presses(ann.presses(board, "Give up"), "Give up").says("The first step that you could have taken")
		if gaveUp.rating() >= newcomersRating {
			t.Errorf("giving up cost nothing:\n%s", gaveUp.Plain().Text)
		}
	})
}

func TestAMissCannotBeTakenBack(t *testing.T) {
	for _, game := range trainedGames {
		settings := commands.Settings{StateFile: filepath.Join(t.TempDir(), "state.db"), NoRateLimit: true, Seed: 1}
		r := newRoom(t, settings)
		ann := r.member("ann")
		board := ann.trains(game)
		right := ann.moveOn(board, true)
		missed := ann.clicks(board, ann.moveOn(board, false)).says("Not this time", "The first step that you missed")
		r.stop()
		r.open(settings)
		undo := "board-undo:" + game + ":" + boardOf(board) + ":1:"
		hint := "board-hint:" + game + ":" + boardOf(board) + ":1:"
		for _, dodge := range []string{right, undo, hint} {
			ann.clicks(board, dodge).says(missed.Plain().Text)
		}
		ann.solvesPuzzle(ann.presses(missed, "Try again").says("unrated")).says("Solved", "Unrated")
		ann.clicks(board, right).refuses("You have moved on")
		if after := ann.trains(game).rating(); after != missed.rating() || after >= newcomersRating {
			t.Errorf("%s: the miss left %d, and now it is %d", game, missed.rating(), after)
		}
	}
}

func TestGameShowBringsTrainingBackInPrivate(t *testing.T) {
	ann := newRoom(t, unlimited).member("ann")
	board := ann.trains("stones")
	ann.types("daily")
	shown := ann.in("pond", "2").types("game show")
	if boardOf(shown) != boardOf(board) || shown.Placement != chat.Private {
		t.Errorf("she got:\n%s", shown.Plain().Text)
	}
}

func TestTrainingHasNoUndo(t *testing.T) {
	ann := newRoom(t, unlimited).member("ann")
	board := ann.trains("stones")
	board = ann.clicks(board, ann.moveOn(board, true))
	if board.offers("Undo") {
		t.Error("Undo is offered")
	}
	ann.clicks(board, "board-undo:stones:"+boardOf(board)+":1:").refuses()
}

func TestHelpMakesThatGamesOpenPuzzleUnrated(t *testing.T) {
	solvers := map[string][]string{
		"stones": {"stones analyse", "position:2 5 9"},
		"kuru":   {"kuru solve", "puzzle:2 1 1 1 2"},
		"stack":  {"cards play", "deal:4 1 4 2 3 0 2 1 3 4 0"},
		"deduce": {"frogs deduce", "task:3x4 214=0,2 243=2,0"},
	}
	r := newRoom(t, unlimited)
	bystander := r.member("bystander")
	for _, game := range trainedGames {
		bystander.trains(game)
		ann := r.member("ann at " + game)
		hinted := ann.presses(ann.trains(game), "Hint").says("unrated")
		ann.solvesPuzzle(hinted).says("Unrated")
		for _, other := range trainedGames {
			ann.trains(other).says("Your first try counts")
		}
		ann.in("lake", "2").types(solvers[game][0], solvers[game][1])
		for _, other := range trainedGames {
			if other != game {
				ann.trains(other).says("Your first try counts")
			}
		}
		ann.missesPuzzle(ann.trains(game).says("unrated")).says("Unrated")
		next := ann.presses(ann.presses(ann.trains(game), "Hint"), "Next puzzle")
		if got := ann.learns(next).rating(); got != newcomersRating {
			t.Errorf("%s: three unrated puzzles made it %d", game, got)
		}
		bystander.trains(game).says("Your first try counts")
	}
}

func TestTrainingWaitsWhileItCouldGiveAnAnswerAway(t *testing.T) {
	r := newRoom(t, unlimited)
	admin := r.manager("pond", "1")
	admin.picks(admin.types("setup"), "games", "stones")
	ann := r.member("ann").in("pond", "1")
	atHome := ann.in("", "dm")
	missed := atHome.missesPuzzle(atHome.trains("stones"))
	daily := ann.types("daily")
	for _, label := range []string{"Next puzzle", "Try again", "Review"} {
		atHome.presses(missed, label).refuses("Not while your /daily puzzle is unfinished")
	}
	ann.givesUp(daily)

	board := atHome.trains("stones")
	attempt := ann.presses(r.followUp(admin.types("round start", "game:stones", "minutes:5")), "Play")
	atHome.types("train", "game:stones").refuses("timed round")
	atHome.presses(board, "Hint").refuses("timed round")
	atHome.clicks(board, atHome.moveOn(board, false)).refuses("timed round")
	atHome.presses(atHome.presses(board, "Give up"), "Give up").refuses("timed round")
	atHome.trains("kuru").says("Your first try counts")
	ann.givesUp(attempt)
	atHome.solvesPuzzle(board).says("Rating")
}

func TestTwoDevicesShareOnePuzzleAndOneOutcome(t *testing.T) {
	r := newRoom(t, unlimited)
	ann := r.member("ann")
	together := func(act func(device person)) {
		var devices sync.WaitGroup
		for _, channel := range []string{"1", "2"} {
			devices.Go(func() { act(ann.in("", channel)) })
		}
		devices.Wait()
	}
	const puzzles = 10
	for range puzzles {
		together(func(device person) { device.types("train", "game:kuru") })
		board := ann.trains("kuru")
		move := ann.moveOn(board, true)
		together(func(device person) { device.clicks(board, move).says("Solved") })
	}
	if r.rows("attempts") != 1 || r.rows("past_ratings") != puzzles {
		t.Errorf("%d boards and %d ratings", r.rows("attempts"), r.rows("past_ratings"))
	}
}

func TestOthersSeeOnlyTheBestRatingsOfTheirServer(t *testing.T) {
	r := newRoom(t, unlimited)
	viewer := r.member("viewer").in("pond", "1")
	best := func() seen { return viewer.presses(viewer.types("standings"), "Best in training") }
	weak := r.member("weak").in("pond", "1")
	for range 6 {
		weak.missesPuzzle(weak.trains("kuru"))
		weak.trainsUp("kuru", 1)
	}
	r.member("lucky").in("pond", "1").trainsUp("kuru", 9)
	r.member("stranger").in("lake", "2").trainsUp("kuru", 12)
	best().says("Nobody is on this list yet")

	ratings := map[string]string{}
	for i, name := range []string{"fourth", "third", "second", "first"} {
		ratings[name] = strconv.Itoa(r.member(name).in("pond", "1").trainsUp("kuru", 10+5*i).rating())
	}
	best().says("🥇 first · "+ratings["first"], "🥈 second", "🥉 third").omits("fourth", "weak", "lucky", "stranger")
	viewer.types("profile", "member:first").says(ratings["first"]).omits("±", "💡")
	for _, hidden := range []string{"fourth", "weak", "lucky", "stranger"} {
		viewer.types("profile", "member:"+hidden).says("Nothing to show")
	}
	own := weak.types("profile").says("±")
	weak.presses(own, "Show everyone").omits(strconv.Itoa(own.rating()), "±")
}

func TestForgettingTraining(t *testing.T) {
	r := newRoom(t, unlimited)
	local := r.member("local").in("pond", "1")
	roamer := r.member("roamer").in("pond", "1")
	local.trainsUp("kuru", 10)
	roamer.trainsUp("kuru", 10)
	kept := roamer.in("", "dm").trains("kuru").rating()
	admin := r.manager("pond", "1")
	admin.presses(admin.types("standings"), "Best in training").says("local", "roamer")

	admin.presses(admin.types("forget server"), "Yes, erase")
	admin.presses(admin.types("standings"), "Best in training").says("Nobody")
	local.types("profile").says("Nothing to show")
	if roamer.types("profile").rating() != kept || r.rows("members") != 1 || r.rows("names") != 0 {
		t.Errorf("%d members and %d names are left", r.rows("members"), r.rows("names"))
	}
	roamer.presses(roamer.types("forget me"), "Yes, erase")
	r.holdsNoTraining()
}

func (r *room) holdsNoTraining() {
	r.t.Helper()
	for _, table := range []string{"ratings", "past_ratings", "ideas", "trainees", "attempts", "names", "members"} {
		if count := r.rows(table); count > 0 {
			r.t.Errorf("%s has %d rows", table, count)
		}
	}
}

func TestTrainingIsThinnedAndExpires(t *testing.T) {
	longPlay(t)
	settings := commands.Settings{StateFile: filepath.Join(t.TempDir(), "state.db"), NoRateLimit: true}
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, settings)
		ann := r.member("ann").in("pond", "1")
		ann.trainsUp("stones", 5)
		sleep(oneDay)
		ann.trainsUp("stones", 40)
		if got := r.rows("past_ratings"); got != 1+30 {
			t.Errorf("%d ratings are kept, want the first day's last and the latest 30", got)
		}
		ann.picks(ann.types("profile"), "train-progress", "stones").says("1 January: ", "→ 2 January: ")
		r.stop()
		sleepUntil(play.KeptFrom(time.Now()).Add(-oneDay))
		r.open(settings)
		sleep(oneDay - time.Hour)
		ann.types("profile").says("±")
		sleep(3 * time.Hour)
		r.holdsNoTraining()
	})
}
