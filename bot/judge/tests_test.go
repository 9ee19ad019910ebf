package judge_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pondbot/bot/cli"
	"pondbot/bot/contest"
)

func handOut(t *testing.T, folder string, args ...string) string {
	t.Helper()
	if _, err := run("tests", append(args, "--out", folder)...); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestAnswersAndExamplesAreThoseOfTheContestCommands(t *testing.T) {
	t.Parallel()
	example := regexp.MustCompile("(?s)```\n(.*?)```\n\n```\n(.*?)```")
	for _, game := range []string{"kuru", "cards"} {
		folder := handOut(t, t.TempDir(), game, "--seed", "5")
		inputs, _ := filepath.Glob(filepath.Join(folder, "*.in"))
		if len(inputs) < 30 {
			t.Errorf("%s has %d tests", game, len(inputs))
		}
		for _, input := range inputs {
			var out strings.Builder
			err := cli.Run([]string{game, input}, contest.Streams{Out: &out, Err: &strings.Builder{}})
			if err != nil || out.String() != read(t, strings.TrimSuffix(input, ".in")+".ans") {
				t.Errorf("%s: %v", input, err)
			}
		}
		for _, language := range []string{"en", "cs", "sk"} {
			parts := example.FindStringSubmatch(read(t, folder, "task."+language+".md"))
			out, err := run(game, filepath.Join(folderOf(t, map[string]string{"in": parts[1]}), "in"))
			if err != nil || out != parts[2] {
				t.Errorf("%s in %s: the example gives %q, %v", game, language, out, err)
			}
		}
	}
}

func TestTheTaskFollowsTheRulesAndAStarterIsKept(t *testing.T) {
	folder := handOut(t, folderOf(t, map[string]string{"starter.py": "mine"}), "stones")
	wantParts(t, read(t, folder, "task.sk.md"), "nesmie preskočiť")
	handOut(t, folder, "stones", "--jumping")
	wantParts(t, read(t, folder, "task.en.md"), "may jump", "is 0. A jump changes")
	if got := read(t, folder, "starter.py"); got != "mine" {
		t.Errorf("the starter became %q", got)
	}
}
