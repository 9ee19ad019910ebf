package config

import (
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

const token = "s3cr3t.t0k3n"

func load(t *testing.T, file string, environment map[string]string) (Config, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), ".env")
	if file != "" {
		if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return Load(path, func(name string) (string, bool) {
		value, set := environment[name]
		return value, set
	})
}

func expect(t *testing.T, file string, environment map[string]string, want Config) {
	t.Helper()
	got, err := load(t, file, environment)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("file %q, environment %q (-want +got):\n%s", file, environment, diff)
	}
}

func TestEverySetting(t *testing.T) {
	expect(t, "", nil, Config{})
	expect(t, "", map[string]string{
		"DISCORD_TOKEN":    token,
		"DISCORD_GUILD_ID": "123",
		"DISCORD_API_URL":  "HTTP://127.0.0.1:8080/",
		"LOG_LEVEL":        "Warning",
		"STATE_FILE":       "my games.db",
		"SHARD_COUNT":      "8",
		"SHARD_IDS":        "6, 0-2,1",
		"METRICS_ADDR":     ":9090",
		"STATE_KEY":        "sixteen letters!", "PRIVACY_URL": "https://example.org/bot?v=2#privacy",
	}, Config{
		Token:     token,
		GuildID:   "123",
		APIURL:    &url.URL{Scheme: "http", Host: "127.0.0.1:8080"},
		LogLevel:  slog.LevelWarn,
		StateFile: "my games.db", ShardCount: 8, ShardIDs: []int{0, 1, 2, 6}, MetricsAddr: ":9090",
		StateKey: "sixteen letters!", PrivacyURL: "https://example.org/bot?v=2#privacy",
	})
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	encoder := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	wide, err := encoder.String("DISCORD_TOKEN=" + token + "\r\n")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{
		"DISCORD_TOKEN=" + token,
		"\uFEFF# note\r\nDISCORD_TOKEN=" + token + "\r\n",
		wide,
		"export DISCORD_TOKEN = '" + token + "' # note\n",
		"DISCORD_TOKEN=\"Bot " + token + "\"\n",
		"DISCORD_TOKEN=" + token + "\nDISCORD_GUILD_ID= # note\nLOG_LEVEL=\n",
	} {
		expect(t, file, nil, Config{Token: token})
	}
}

// A state file was encrypted with the key as it was read, so that must never change.
func TestAKeySavedInACodePageIsReadAsEver(t *testing.T) {
	const saved, read = "n\xe1\x9a-tajn\xfd-kl\xed\xe8-ke-stavu", "n\ufffd-tajn\ufffd-kl\ufffd\ufffd-ke-stavu"
	expect(t, "STATE_KEY="+saved, nil, Config{StateKey: read})
}

func TestValuesAsDockerPassesThem(t *testing.T) {
	for _, value := range []string{token + " ", `"` + token + `"`, "'" + token + "'\r"} {
		expect(t, "", map[string]string{"DISCORD_TOKEN": value}, Config{Token: token})
	}
}

func TestEnvironmentWinsEvenWhenEmpty(t *testing.T) {
	expect(t, "DISCORD_TOKEN=old\nSTATE_FILE=games.db\nDISCORD_GUILD_ID=7\n",
		map[string]string{"DISCORD_TOKEN": token, "STATE_FILE": ""}, Config{Token: token, GuildID: "7"})
}

func TestExampleFile(t *testing.T) {
	example, err := os.ReadFile("../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	expect(t, string(example), nil, Config{})
	for _, setting := range settings {
		if !strings.Contains(string(example), setting.name+"=") {
			t.Errorf(".env.example leaves out %s", setting.name)
		}
	}
}

func TestMistakesNameTheCauseAndQuoteNothing(t *testing.T) {
	for file, want := range map[string]string{
		"BAD NAME!=1\nDISCORD_TOKEN=" + token:           "NAME=value",
		"DISCORD_TOKEN=\"" + token:                      "never closed",
		"LOG_LEVEL=info\n" + token:                      "NAME=value",
		"DISCORD_TOKEN=token: " + token:                 "DISCORD_TOKEN must be",
		"DISCORD_GUILD_ID=" + token:                     "DISCORD_GUILD_ID must be",
		"DISCORD_API_URL=127.0.0.1:8080":                "DISCORD_API_URL must be",
		"DISCORD_API_URL=http://127.0.0.1/api/v9":       "DISCORD_API_URL must be",
		"DISCORD_API_URL=http://" + token + "@10.0.0.1": "DISCORD_API_URL must be",
		"LOG_LEVEL=loud":                                "LOG_LEVEL must be",
		"STATE_FILE=data/":                              "STATE_FILE must be",
		"STATE_KEY=" + token:                            "STATE_KEY must be",
		"STATE_KEY=žžžžžžžžžžžžžžž":                     "STATE_KEY must be",
		"PRIVACY_URL=example.org/privacy":               "PRIVACY_URL must be",
		"PRIVACY_URL=ftp://example.org":                 "PRIVACY_URL must be",
		"PRIVACY_URL=https://" + token + "@example.org": "PRIVACY_URL must be",
		"SHARD_COUNT=0":                                 "SHARD_COUNT must be",
		"SHARD_IDS=0":                                   "SHARD_IDS must be",
		"SHARD_COUNT=2\nSHARD_IDS=0-99999999999":        "SHARD_IDS must be",
		"SHARD_COUNT=2\nSHARD_IDS=-1":                   "SHARD_IDS must be",
		"SHARD_COUNT=2\nSHARD_IDS=1-0":                  "SHARD_IDS must be",
		"METRICS_ADDR=9090":                             "METRICS_ADDR must be",
	} {
		_, err := load(t, file, nil)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), token) {
			t.Errorf("%q: got %v, want %q and no token", file, err, want)
		}
	}
}

func TestCommentsThatDockerPassesOnAreRefused(t *testing.T) {
	for _, setting := range settings {
		values := []string{
			token + " # keep", token + "\t#keep", `"` + token + `" # say "keep"`, "'" + token + "'# keep",
		}
		for _, value := range values {
			_, err := load(t, "", map[string]string{setting.name: value})
			if err == nil || !strings.Contains(err.Error(), setting.name+" ends in a # comment") ||
				strings.Contains(err.Error(), token) {
				t.Errorf("%s=%s: got %v", setting.name, value, err)
			}
		}
	}
}

func TestAHashThatBelongsToTheValueIsKept(t *testing.T) {
	environment := map[string]string{"STATE_FILE": "class#2.db", "LOG_LEVEL": " # a # note"}
	expect(t, "", environment, Config{StateFile: "class#2.db"})
	expect(t, "", map[string]string{"STATE_FILE": `"class #2.db"`}, Config{StateFile: "class #2.db"})
	expect(t, "STATE_FILE='class #2.db' # keep\nSTATE_KEY= # none for the moment", nil,
		Config{StateFile: "class #2.db"})
	expect(t, "STATE_KEY='#123456789abcdef'", nil, Config{StateKey: "#123456789abcdef"})
}
