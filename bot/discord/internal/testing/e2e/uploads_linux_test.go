package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/procfs"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/bot/discord/internal/testing/player"
)

func TestAnyNumberOfUploadsStaysUnder300MB(t *testing.T) {
	const limit = 300e6
	emptyPuzzles := func(count int) string { return fmt.Sprintln(count) + strings.Repeat("1 0\n", count) }
	for name, c := range map[string]struct {
		uploads int
		text    string
	}{
		"16 large":  {16, emptyPuzzles(2_000_000)},
		"100 small": {100, emptyPuzzles(130_000)},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t)
			s.binary = plainBinary
			s.start(stateFile, "GOMAXPROCS=16") // as many workers as any machine gets
			file := loopback.Option{Name: "file", File: loopback.File{Name: "KURU.IN", Data: []byte(c.text)}}
			var uploads []*loopback.Interaction
			for n := range c.uploads {
				uploads = append(uploads, s.discord.Slash(player.Numbered(n, lobby), "kuru solve", file))
			}
			count := func(outcome string) int {
				return int(s.bot.Metric(`pondbot_interactions_total{command="kuru solve",outcome="` + outcome + `"}`))
			}
			s.check(s.bot.Await(func() bool {
				time.Sleep(time.Second / 10)
				return count("answered")+count("limited") == len(uploads)
			}))
			process, err := procfs.NewProc(s.bot.Pid)
			s.check(err)
			status, err := process.NewStatus()
			s.check(err)
			t.Logf("%d were solved, with a peak of %d MB", count("answered"), status.VmHWM/1e6)
			if count("answered") < 16 || status.VmHWM > limit {
				t.Error("too few were solved, or the peak is too high")
			}
		})
	}
}
