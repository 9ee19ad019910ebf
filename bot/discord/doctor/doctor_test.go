package doctor_test

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pondbot/bot/discord"
	"pondbot/bot/discord/doctor"
	"pondbot/bot/discord/internal/app"
	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/bot/monitor"
	"pondbot/commands"
	"pondbot/commands/chat"
	"pondbot/config"
)

const (
	stateKey = "a key of sixteen characters"
	channel  = "21"
)

var art = sync.OnceValue(func() []app.Art { return app.NameArt(commands.Pieces()) })

// clinic is a setup with nothing wrong in it, until a test spoils something.
type clinic struct {
	*testing.T
	discord  *loopback.Server
	env      map[string]string
	stateErr error
}

func newClinic(t *testing.T, options loopback.Options) *clinic {
	t.Parallel()
	options.Complain = func(err error) { t.Error(err) }
	options.OpenAPI = os.Getenv("DISCORD_OPENAPI")
	options.IdentifyGap = time.Nanosecond
	options.Portal.PrivacyURL = "https://pond.test/privacy"
	c := &clinic{T: t, discord: loopback.Start(options)}
	t.Cleanup(c.discord.Close)
	c.env = map[string]string{
		"DISCORD_API_URL": c.discord.URL, "DISCORD_TOKEN": loopback.Token, "PRIVACY_URL": options.Portal.PrivacyURL,
		"STATE_FILE": filepath.Join(t.TempDir(), "games.db"), "STATE_KEY": stateKey,
	}
	c.check(os.WriteFile(c.env["STATE_FILE"], nil, 0o600))
	c.register(commands.Table(), "")
	for _, piece := range art() {
		c.discord.AddEmoji(piece.EmojiName)
	}
	return c
}

func (c *clinic) check(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *clinic) lookUp(name string) (string, bool) {
	value, set := c.env[name]
	return value, set
}

// register runs the bot until it has registered a table.
func (c *clinic) register(table []chat.Command, guild string) {
	settings, err := config.Load(filepath.Join(c.TempDir(), ".env"), c.lookUp)
	c.check(err)
	settings.GuildID = guild
	settings.ShardCount = 1
	bot, err := commands.Open(commands.Settings{})
	c.check(err)
	ctx, stop := context.WithTimeout(c.Context(), time.Minute)
	defer stop()
	go func() {
		defer stop()
		c.discord.Await(time.Minute, func() bool {
			registered, scope := c.discord.Commands()
			return scope == guild && len(slices.DeleteFunc(slices.Clone(registered), isEntryPoint)) == len(table)
		})
	}()
	c.check(errors.Join(discord.Serve(ctx, discord.Options{
		Config: settings, Bot: bot, Commands: table, Monitor: monitor.New(nil),
		Log: slog.New(slog.DiscardHandler), Out: io.Discard,
	}), bot.Close()))
}

func isEntryPoint(command loopback.Command) bool { return command.Type == loopback.EntryPoint }

// run also checks that the doctor gives no secret away, and does nothing that would disturb a running bot.
func (c *clinic) run(channel string) (string, error) {
	c.Helper()
	disturbances := func() int {
		registrations := c.discord.Calls(loopback.RegisterGlobal) + c.discord.Calls(loopback.RegisterInGuild)
		return c.discord.Stats().Connections + registrations
	}
	before := disturbances()
	var out strings.Builder
	err := doctor.Run(c.Context(), doctor.Options{
		Channel:      channel,
		SettingsFile: filepath.Join(c.TempDir(), ".env"), LookupEnv: c.lookUp, Out: &out,
		CheckState: func(config.Config) error { return c.stateErr },
	})
	said := out.String()
	if err != nil {
		said += err.Error()
	}
	if strings.Contains(said, loopback.Token) || strings.Contains(said, stateKey) {
		c.Errorf("a secret was given away:\n%s", said)
	}
	if disturbances() != before {
		c.Error("the doctor connected or registered")
	}
	return said, err
}

// expect wants a finding with this mark that, with its remedy, says all of the texts.
func (c *clinic) expect(said string, err error, mark string, texts ...string) {
	c.Helper()
	findings := strings.Split(strings.ReplaceAll(said, "\n  ", " "), "\n")
	found := slices.ContainsFunc(findings, func(finding string) bool {
		lacks := func(text string) bool { return !strings.Contains(finding, text) }
		return strings.HasPrefix(finding, mark) && !slices.ContainsFunc(texts, lacks)
	})
	if !found || (err != nil) != (mark == "FAIL") {
		c.Errorf("want %s with %q, got:\n%s", mark, texts, said)
	}
}

func TestAGoodSetupHasNoFindings(t *testing.T) {
	c := newClinic(t, loopback.Options{Portal: loopback.Portal{Activities: true}})
	said, err := c.run("")
	c.expect(said, err, "ok", "registered and up to date")
	if strings.Contains(said, "warn") || c.discord.Calls(loopback.ChannelPost) != 0 {
		t.Errorf("it warned or posted:\n%s", said)
	}
}

func setting(name, value string) func(*clinic) { return func(c *clinic) { c.env[name] = value } }

func failing(fault loopback.Fault) func(*clinic) { return func(c *clinic) { c.discord.Fail(fault) } }

func changeTable(c *clinic) {
	table := commands.Table()[1:]
	table[0].Subcommands = table[0].Subcommands[1:]
	table[1].Name = "toads"
	c.register(table, "")
}

func TestEachFaultIsFoundWithItsRemedy(t *testing.T) {
	t.Parallel()
	home := loopback.GuildOn(0)
	for name, test := range map[string]struct {
		options loopback.Options
		spoil   func(*clinic)
		// want is a mark, and what that finding says.
		want string
	}{
		"a bad setting": {
			spoil: setting("SHARD_COUNT", loopback.Token),
			want:  "FAIL|SHARD_COUNT must be|Correct it",
		},
		"no token":      {spoil: setting("DISCORD_TOKEN", ""), want: "FAIL|DISCORD_TOKEN is not set|.env.example"},
		"a wrong token": {spoil: setting("DISCORD_TOKEN", "wr0ng"), want: "FAIL|refused the token|Reset Token"},
		"no state file": {spoil: setting("STATE_FILE", ":memory:"), want: "ok|in memory only"},
		"the default file": {
			spoil: setting("STATE_FILE", ""), want: "ok|no state file yet|" + config.StatePath("pondbot.db"),
		},
		"a first start": {spoil: func(c *clinic) { c.env["STATE_FILE"] += ".new" }, want: "ok|no state file yet"},
		"no directory": {
			spoil: func(c *clinic) { c.env["STATE_FILE"] += ".d/games.db" }, want: "FAIL|directory|Create it",
		},
		"no key": {spoil: setting("STATE_KEY", ""), want: "warn|not encrypted|openssl"},
		"a damaged file": {
			spoil: func(c *clinic) { c.stateErr = errors.New("damaged under " + stateKey) },
			want:  "FAIL|damaged under|backup",
		},
		"no policy": {spoil: setting("PRIVACY_URL", ""), want: "warn|PRIVACY_URL|publish"},

		"an interactions URL": {
			options: loopback.Options{Portal: loopback.Portal{InteractionsURL: "https://pond.test"}},
			want:    "FAIL|Interactions Endpoint URL|Clear it",
		},
		"no server install": {
			options: loopback.Options{Portal: loopback.Portal{NoServerInstall: true}}, want: "FAIL|Guild Install",
		},
		"no user install": {
			options: loopback.Options{Portal: loopback.Portal{NoUserInstall: true}},
			want:    "ok|users cannot|User Install",
		},
		"a code grant": {
			options: loopback.Options{Portal: loopback.Portal{CodeGrant: true}}, want: "FAIL|code grant|Switch",
		},
		"few identifies": {options: loopback.Options{Allowance: 20}, want: "warn|Only 19|restarting"},
		"few shards": {
			options: loopback.Options{Shards: 2}, spoil: setting("SHARD_COUNT", "1"), want: "warn|recommends 2|Raise",
		},

		"no server": {
			spoil: func(c *clinic) { c.discord.Kick(home) }, want: "warn|no server|client_id=" + loopback.Application,
		},
		"another server": {spoil: setting("DISCORD_GUILD_ID", "5"), want: "FAIL|not in the server|client_id="},
		"a weak role": {
			options: loopback.Options{RoleLacks: loopback.AttachFiles},
			want:    "warn|Attach Files|" + home,
		},

		"no commands": {spoil: setting("DISCORD_GUILD_ID", home), want: "FAIL|No commands|restart"},
		"old commands": {
			spoil: changeTable, want: "FAIL|frogs is missing|stones is out of date|toads is unknown|restart",
		},
		"a copy left": {spoil: func(c *clinic) { c.register(commands.Table(), home) }, want: "warn|twice|" + home},
		"a global copy": {
			spoil: func(c *clinic) { c.register(commands.Table(), home); c.env["DISCORD_GUILD_ID"] = home },
			want:  "warn|twice|Unset",
		},

		"a missing emoji": {
			spoil: func(c *clinic) { c.discord.RemoveEmoji(c.discord.Emojis()[0].ID) }, want: "warn|1 of the|shard 0",
		},

		"a ban": {
			spoil: failing(loopback.Fault{
				Route: loopback.GetApplication, Status: http.StatusTooManyRequests, Page: true, RetryAfter: time.Hour,
			}),
			want: "FAIL|Cloudflare|Wait",
		},
		"a proxy that tells": {
			spoil: failing(loopback.Fault{Route: loopback.ListGuilds, Status: http.StatusForbidden, Page: true}),
			want:  "FAIL|403|HTTPS_PROXY",
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClinic(t, test.options)
			if test.spoil != nil {
				test.spoil(c)
			}
			said, err := c.run("")
			want := strings.Split(test.want, "|")
			c.expect(said, err, want[0], want[1:]...)
		})
	}
}

func TestSamplesCoverEveryKindAndCannotBeClicked(t *testing.T) {
	c := newClinic(t, loopback.Options{})
	said, err := c.run(channel)
	c.expect(said, err, "ok", "samples")
	samples := c.discord.History(channel)
	seen := map[string]bool{}
	for _, sample := range samples {
		if len(sample.Controls()) > 0 || len(sample.Pinged) > 0 {
			t.Errorf("a sample can be used, or pings:\n%s", sample.Text)
		}
		seen["emoji"] = seen["emoji"] || strings.Contains(sample.Text, "<:")
		seen["mention"] = seen["mention"] || strings.Contains(sample.Text, "</help:")
		for _, row := range sample.Rows {
			seen[map[int]string{loopback.Button: "button", loopback.Menu: "menu"}[row.Children[0].Type]] = true
		}
		for _, file := range sample.Files {
			seen[path.Ext(file.Name)] = true
		}
		for _, subject := range []string{"frogs", "stones", "kuru", "cards", "round", "night"} {
			seen[subject] = seen[subject] || strings.Contains(strings.ToLower(sample.Text), subject)
		}
	}
	for kind := range strings.FieldsSeq("emoji mention button menu .png .csv frogs stones kuru cards round night") {
		if !seen[kind] {
			t.Errorf("no sample with %s, only %v", kind, slices.Sorted(maps.Keys(seen)))
		}
	}
	// A channel takes about one post a second, and the doctor has a minute.
	if len(samples) > 50 {
		t.Errorf("%d samples", len(samples))
	}
}

func TestARefusedSampleIsReportedWithDiscordsReason(t *testing.T) {
	c := newClinic(t, loopback.Options{})
	c.discord.Fail(loopback.Fault{
		Route:  loopback.ChannelPost,
		Status: http.StatusBadRequest,
		Code:   50035,
		Errors: map[string]any{"components": "COMPONENT_LAYOUT_WIDTH_EXCEEDED"},
	})
	said, err := c.run(channel)
	c.expect(said, err, "FAIL", "/frogs start", "50035", "COMPONENT_LAYOUT_WIDTH_EXCEEDED", "Upgrade")
	posted := len(c.discord.History(channel))
	calls := c.discord.Calls(loopback.ChannelPost)
	if posted == 0 || posted != calls-1 {
		t.Errorf("%d of %d samples were posted, want all the others", posted, calls)
	}
}

func TestAMissingPermissionIsNamedOnce(t *testing.T) {
	t.Parallel()
	permissions := map[string]loopback.Permission{
		"View Channel":  loopback.ViewChannel,
		"Send Messages": loopback.SendMessages,
		"Attach Files":  loopback.AttachFiles,
	}
	for name, lacks := range permissions {
		t.Run(name, func(t *testing.T) {
			c := newClinic(t, loopback.Options{})
			c.discord.Visit(loopback.Member{Guild: loopback.GuildOn(0), Channel: channel, BotLacks: lacks})
			said, err := c.run(channel)
			c.expect(said, err, "FAIL", "403", "Allow the bot "+name)
			if strings.Count(said, "FAIL") != 1 {
				t.Errorf("more than one failure:\n%s", said)
			}
		})
	}
}
