package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/bot/discord/internal/testing/player"
	"pondbot/bot/discord/internal/testing/process"
)

const stateFile = "STATE_FILE=games.db"

// run runs the binary to its end with no settings but the loopback's address and these.
func (s *stage) run(input string, args []string, settings ...string) (output string, ok bool) {
	command := exec.Command(plainBinary, args...)
	command.Dir = s.dir
	command.Stdin = strings.NewReader(input)
	command.Env = append([]string{"DISCORD_API_URL=" + s.discord.URL, "TMPDIR=" + s.dir}, settings...)
	printed, err := command.CombinedOutput()
	return string(printed), err == nil
}

func (s *stage) expectRun(input, args string, wantOK bool, want string, settings ...string) {
	s.Helper()
	output, ok := s.run(input, strings.Fields(args), settings...)
	if ok != wantOK || !strings.Contains(output, want) || giveaway.MatchString(output) {
		s.Errorf("pondbot %s: got success=%t and %q, want %t and %q", args, ok, output, wantOK, want)
	}
}

func (s *stage) expectExit(bot *process.Process, want string) {
	s.Helper()
	if err := bot.Wait(); err == nil || !strings.Contains(bot.Output(), want) {
		s.Errorf("got %v, want a failure that says %q", err, want)
	}
}

func TestWithoutDiscord(t *testing.T) {
	s := newStage(t)
	s.expectRun("", "", true, "DISCORD_TOKEN")
	s.expectRun("/frog\n/frogs watch code:1234\n", "", true, "🐸🐸🐸🐸")
	s.expectRun("", "serve", false, "DISCORD_TOKEN is not set")
	s.expectRun("", "serve "+loopback.Token, false, "no arguments")
	s.expectRun("", "serve --help", true, "Usage")
	s.expectRun("", "frogs --help", true, "colours")
	s.expectRun("", "toads", false, "pondbot --help")
	s.expectRun("", "version", true, "pondbot ")
	s.expectRun("", "health", false, "METRICS_ADDR")

	s.check(os.WriteFile(filepath.Join(s.dir, ".env"), []byte(`DISCORD_TOKEN="`+loopback.Token), 0o600))
	s.expectRun("", "", false, "never closed")
	s.expectRun(kuruInput, "kuru", true, kuruOutput)
	s.expectRun(cardsInput, "cards", true, cardsOutput)
	s.expectRun("1\n5\n", "stones", true, "0 5\n")
	s.expectRun("4 0\n", "frogs", true, "1 ")
}

func TestATokenInTheFileMeansServe(t *testing.T) {
	s := newStage(t)
	s.check(os.WriteFile(filepath.Join(s.dir, ".env"), []byte("DISCORD_TOKEN=wr0ng\n"), 0o600))
	s.expectRun("", "", false, "refused the token")
}

func TestAFatalCloseCodeEndsTheProcess(t *testing.T) {
	s := playing(t)
	s.discord.Strike(0, loopback.Close(4011))
	s.expectExit(s.bot, "SHARD_COUNT")
}

func TestHealthMetricsAndNeighbours(t *testing.T) {
	s := playing(t, stateFile)
	s.slash(player1, "frogs start")
	s.slash(player1, "frogs answer", "frogs:3", "snakes:1")
	s.check(s.bot.Await(func() bool {
		return s.bot.Metric(`pondbot_interactions_total{command="frogs answer",outcome="refused"}`) == 1
	}))
	s.expectRun("", "health", true, "ok", "METRICS_ADDR="+s.bot.MetricsAddr)
	s.expectRun("/help\n", "chat", true, "/frogs", stateFile)
	s.expectExit(s.launch(stateFile), "locked")

	s.discord.Script(loopback.Mishap{At: loopback.BeforeHello, Do: loopback.Silence})
	s.discord.Strike(0, loopback.Drop)
	s.awaitOutput(s.bot, "not connected")
	s.expectRun("", "health", false, "0 of 1 shards", "METRICS_ADDR="+s.bot.MetricsAddr)
}

func TestASignalFinishesTheReplyInFlight(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			s := playing(t, stateFile)
			release := make(chan struct{})
			s.discord.Fail(loopback.Fault{Route: loopback.Callback, Hold: release, Status: 500})
			start := s.discord.Slash(player1, "frogs start")
			s.check(s.bot.Await(func() bool { return s.discord.Calls(loopback.Callback) == 1 }))
			s.check(s.bot.Signal(signal))
			s.check(s.bot.Await(func() bool { return s.discord.Stats().Goodbyes == 1 }))
			close(release)
			s.expectPublic(s.await(start), "guess 1")
			s.check(s.bot.Wait())
		})
	}
}

func TestKilledInTheMiddleOfPlay(t *testing.T) {
	s := playing(t, stateFile)
	slovak := moderator
	slovak.Channel = "501"
	s.slash(slovak, "language", "language:sk")
	stones := s.slash(player1, "stones start", "position:2 5 9")
	const crowd = 20
	boards := make([]loopback.Message, crowd)
	for n := range boards {
		who := player.Numbered(n, lobby)
		boards[n] = s.press(who, s.slash(who, "frogs start"), "🐸 1")
	}

	// Everybody answers at once, and the bot is killed as the middle one is confirmed.
	clicks := make([]*loopback.Interaction, crowd)
	for n, board := range boards {
		clicks[n] = s.discord.Use(player.Numbered(n, lobby), board, s.control(board, "🐍 1"))
	}
	s.await(clicks[crowd/2])
	_ = s.bot.Stop(os.Kill)
	s.start(stateFile)

	for n, board := range boards {
		shown := s.slash(player.Numbered(n, lobby), "game show", "game:frogs")
		// An emoji may have been uploaded in between, so the texts need not be the same.
		seen, _ := s.discord.Message(board.ID)
		if seen.Edits > board.Edits &&
			(!strings.Contains(shown.Text, "guess 2") || !slices.Equal(player.Notation(seen), player.Notation(shown))) {
			t.Errorf("a confirmed move was lost:\n%s\n\nbecame\n\n%s", seen.Text, shown.Text)
		}
	}
	s.expectPublic(s.press(player1, boards[1], "🐍 1"), "guess 2")
	s.expectPublic(s.winStones(player1, stones), "player1 wins")
	s.expectPublic(s.slash(slovak, "frogs start"), "môj")
}

func TestTwoProcessesWithTwoShardsEach(t *testing.T) {
	s := newStage(t)
	launch := func(ids string) *process.Process {
		bot := s.launch("SHARD_COUNT=4", "SHARD_IDS="+ids, "STATE_FILE="+ids+".db")
		s.check(bot.Await(func() bool { return bot.Metric("pondbot_shards_connected") == 2 }))
		return bot
	}
	second := launch("2,3")
	first := launch("0-1")
	s.awaitOutput(first, "registered the commands")
	var members [4]loopback.Member
	var boards [4]loopback.Message
	for shard := range members {
		members[shard] = player.Numbered(shard, fmt.Sprint(600+shard))
		members[shard].Guild = loopback.GuildOn(shard)
		boards[shard] = s.slash(members[shard], "frogs start")
	}
	games := second.Metric("pondbot_open_games")
	calls := s.discord.Calls(loopback.RegisterGlobal)
	if games != 2 || calls != 1 {
		t.Errorf("the second process holds %v games, and there were %d registrations; want 2 and 1", games, calls)
	}

	_ = first.Stop(os.Kill)
	s.finishFrogs(members[2], boards[2])
	s.finishFrogs(members[3], boards[3])
	launch("0-1")
	s.finishFrogs(members[0], boards[0])
	s.finishFrogs(members[1], boards[1])
}
