package cli

import (
	"os"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"pondbot/bot/contest"
)

// result is what a user sees of one run.
type result struct {
	status   int
	out, err string
}

func run(args ...string) result {
	var out, err strings.Builder
	status := Main(args, contest.Streams{In: strings.NewReader(""), Out: &out, Err: &err})
	return result{status, out.String(), err.String()}
}

// inEmptyFolder gives a test a working directory of its own, and no settings.
func inEmptyFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, setting := range []string{"DISCORD_TOKEN", "STATE_FILE", "STATE_KEY", "BACKUP_KEY", "METRICS_ADDR"} {
		t.Setenv(setting, "")
	}
}

func newParser(t *testing.T, commands *subcommands) *kong.Kong {
	t.Helper()
	parser, err := kong.New(commands, tagValues)
	if err != nil {
		t.Fatal(err)
	}
	return parser
}

// parse reads a command line and runs nothing.
func parse(t *testing.T, line string) (commands subcommands) {
	t.Helper()
	parser := newParser(t, &commands)
	if _, err := parser.Parse(respell(parser.Model.Node, strings.Fields(line))); err != nil {
		t.Errorf("%s: %v", line, err)
	}
	return commands
}

func TestEverySubcommandHasHelpOfItsOwn(t *testing.T) {
	overview := run("--help")
	for _, spelling := range []string{"help", "-help", "-h"} {
		if got := run(spelling); got != overview {
			t.Errorf("%s gives %+v", spelling, got)
		}
	}
	for _, command := range newParser(t, new(subcommands)).Model.Children {
		name := command.Name
		if !command.Hidden && !strings.Contains(overview.out, "\n  "+name+" ") {
			t.Errorf("%s is missing from %s", name, overview.out)
		}
		for _, args := range [][]string{{name, "--help"}, {name, "-help"}, {name, "-h"}, {"help", name}} {
			got := run(args...)
			if got.status != 0 || got.err != "" || !strings.HasPrefix(got.out, "Usage: pondbot "+name) {
				t.Errorf("%q gives %+v", args, got)
			}
		}
	}
}

func TestTheDocumentedSpellingsAreRead(t *testing.T) {
	for _, line := range []string{
		"serve", "chat", "health", "version", "--version", "backup backup.db",
		"doctor", "doctor --channel 123456789012345678",
		"web", "web --listen 127.0.0.1:8080 --url https://pond.example.org --state class.db",
		"frogs --pegs 8 --colours 10 --games 2 --forgive",
		"stones --jumping HRA.IN", "kuru --count KURU.IN", "kuru -", "cards --budget 5 joc.in",
		"judge kuru --time 2 --seed 5 --files -- python3 pupil1.py",
		"judge stones --jumping --each class --out marks.csv --semicolons --reports reports",
		"tests kuru --out handout --seed 5", "tests stones --out handout --jumping",
	} {
		parse(t, line)
	}
}

func TestAFlagMayHaveOneDashAndStandAnywhere(t *testing.T) {
	want := contest.Cards{File: "joc.in", Budget: 5}
	for _, args := range []string{"--budget 5 joc.in", "joc.in --budget=5", "-budget 5 joc.in", "joc.in -budget=5"} {
		if got := parse(t, "cards "+args).Cards; got != want {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}

func TestAPupilsCommandKeepsItsFlags(t *testing.T) {
	const program = "java -seed 3 --help -- Main"
	for _, line := range []string{"kuru -seed 7 -- ", "kuru -seed 7 ", "--seed 7 kuru ", "-seed 7 -files kuru -- "} {
		got := parse(t, "judge "+line+program).Judge
		if strings.TrimPrefix(strings.Join(got.Program, " "), "-- ") != program || got.Seed == nil || *got.Seed != 7 {
			t.Errorf("%s: got %+v", line, got)
		}
	}
}

func TestAnOriginIsTakenInAnyCase(t *testing.T) {
	if got := parse(t, "web --url https://Pond.example/").Web.URL.parsed.String(); got != "https://pond.example" {
		t.Errorf("got %s", got)
	}
}

func TestMisuseNamesItsCause(t *testing.T) {
	inEmptyFolder(t)
	for line, want := range map[string]string{
		"toads":                                `there is no command "toads"`,
		"serve now":                            "takes no arguments",
		"serve":                                "DISCORD_TOKEN is not set",
		"health":                               "set METRICS_ADDR",
		"frogs --colors 5":                     `did you mean "--colours"`,
		"frogs --pegs":                         "--pegs: needs a value",
		"frogs 4":                              "pondbot frogs --help",
		"kuru missing-file-of-a-pupil.in":      "missing-file-of-a-pupil.in",
		"tests kuru":                           "--out=FOLDER",
		"backup":                               "<copy>",
		"doctor --channel general":             "Copy Channel ID",
		"doctor --channel=":                    "Copy Channel ID",
		"doctor --channel":                     "--channel: needs a value",
		"web --listen 8080":                    "such as :8080",
		"web --listen :http":                   "such as :8080",
		"web --url pond.example":               "want an origin",
		"web --url https://pond.example/class": "want an origin",
		"web --url https://a@pond.example":     "want an origin",
		"web class.db":                         "unexpected argument class.db",
	} {
		if got := run(strings.Fields(line)...); got.status != 1 || got.out != "" || !strings.Contains(got.err, want) {
			t.Errorf("%s: got %+v, want %q", line, got, want)
		}
	}
	if litter, _ := os.ReadDir("."); len(litter) > 0 {
		t.Errorf("misuse left %v", litter)
	}
}

func TestMisuseOfTheJudgeIsNotTakenForAMark(t *testing.T) {
	for _, line := range []string{"judge", "judge kuru", "judge kuru --fast -- x", "judge kuru --seed many -- x"} {
		if got := run(strings.Fields(line)...); got.status != 2 {
			t.Errorf("%s: got %+v", line, got)
		}
	}
}

func TestNoErrorRepeatsASecret(t *testing.T) {
	inEmptyFolder(t)
	token := strings.Repeat("Mx", 13) + ".Gabcde." + strings.Repeat("y-", 19)
	key := strings.Repeat("0f", 32)
	notUnderstood := []string{
		"$", "serve $", "serve --token $", "serve --token=$",
		"DISCORD_TOKEN=$", "web $", "web --listen $", "web --url=$",
		"doctor $", "doctor --$", "doctor -$", "doctor --channel $", "frogs --pegs $", "kuru --count=$", "kuru a $",
		"backup copy.db $", "judge kuru --seed $ -- x", "tests $",
	}
	check := func(secret string, lines []string) {
		for _, line := range lines {
			args := strings.Fields(line)
			for i := range args {
				args[i] = strings.ReplaceAll(args[i], "$", secret)
			}
			if got := run(args...); got.status == 0 || strings.Contains(got.err+got.out, secret[:10]) {
				t.Errorf("%s: got %+v", line, got)
			}
		}
	}
	for _, secret := range []string{token, key, `My long "pass" phrase`, "QUJDREVGR0hJSktMTU5PUA=="} {
		check(secret, notUnderstood)
	}
	for _, secret := range []string{token, key} {
		check(secret, []string{"kuru $", "cards $", "stones $", "judge kuru -- $", "judge kuru --each $"})
	}
}
