// Package config turns the environment and a .env file into validated settings.
//
// No error quotes a value, since a token may have been pasted anywhere.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/joho/godotenv"

	"pondbot/engine/input"
)

// Config holds every setting. The zero value of each field is its default.
type Config struct {
	// Token is the bot token, without the "Bot " prefix.
	Token string
	// GuildID is the one server to register the commands in, if not everywhere.
	GuildID string
	// APIURL is an origin that replaces discord.com.
	APIURL   *url.URL
	LogLevel slog.Level
	// StateFile is as the user wrote it. StatePath says what that means.
	StateFile string
	// ShardCount is the number of shards in all processes; 0 takes Discord's advice.
	ShardCount int
	// ShardIDs are this process's shards in rising order; none means all.
	ShardIDs    []int
	MetricsAddr string
	// StateKey encrypts the state file. Like Token, it is never printed.
	StateKey string
	// BackupKey encrypts a backup in place of StateKey.
	BackupKey string
	// PrivacyURL links to the operator's privacy policy.
	PrivacyURL string
}

// Load reads the settings from lookup, which is like os.LookupEnv, and from the
// file at path, if there is one. A variable that is set wins, even when empty.
func Load(path string, lookup func(string) (string, bool)) (Config, error) {
	file, err := readFile(path)
	if err != nil {
		return Config{}, err
	}
	var config Config
	var problems []error
	for _, setting := range settings {
		value, set := lookup(setting.name)
		if !set {
			value = file[setting.name]
		}
		if set && hasComment(value) {
			problems = append(problems, fmt.Errorf("%s %s", setting.name, endsInComment))
			continue
		}
		// A key may start with any character, and dropping it would leave the state file unencrypted.
		value = clean(value, strings.HasSuffix(setting.name, "_KEY"))
		if value == "" {
			continue
		}
		if !setting.apply(&config, value) {
			problems = append(problems, fmt.Errorf("%s must be %s", setting.name, setting.want))
		}
	}
	return config, errors.Join(problems...)
}

const endsInComment = "ends in a # comment, which Docker passes on as part of the value: " +
	"move the comment to a line of its own, or put the value in quotes if the # belongs to it"

const wantedServer = "a server's ID, digits only (turn on Developer Mode, right-click the server, Copy Server ID)"

// settings are applied in order, so SHARD_IDS can be checked against SHARD_COUNT.
var settings = []struct {
	name, want string
	apply      func(*Config, string) bool
}{
	{"DISCORD_TOKEN", "the token alone, as copied from the Bot page of Discord's developer portal", (*Config).setToken},
	{"DISCORD_GUILD_ID", wantedServer, (*Config).setGuildID},
	{"DISCORD_API_URL", "an origin with no path, such as http://127.0.0.1:8080", (*Config).setAPIURL},
	{"LOG_LEVEL", "debug, info, warn or error", (*Config).setLogLevel},
	{"STATE_FILE", "a file name, or " + InMemory, (*Config).setStateFile},
	{"STATE_KEY", wantedKey, (*Config).setStateKey},
	{"BACKUP_KEY", wantedKey, (*Config).setBackupKey},
	{"PRIVACY_URL", "a link that starts with https:// or http://", (*Config).setPrivacyURL},
	{"SHARD_COUNT", "a number from 1 to " + strconv.Itoa(maxShards), (*Config).setShardCount},
	{"SHARD_IDS", "a list such as 0,1 or 0-3, with SHARD_COUNT set and every number below it", (*Config).setShardIDs},
	{"METRICS_ADDR", "an address with a port, such as 127.0.0.1:9090 or :9090", (*Config).setMetricsAddr},
}

func readFile(path string) (map[string]string, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the settings: %w", err)
	}
	values, err := godotenv.Unmarshal(input.DecodeReplacing(string(data)))
	// godotenv's own errors quote the file, token included.
	if _, nameless := values[""]; err != nil || nameless {
		return nil, fmt.Errorf("%s has a line that is neither NAME=value nor a # comment, "+
			"or a quote that is never closed", path)
	}
	return values, nil
}

// clean undoes the differences between readers of .env files: Docker keeps quotes
// and trailing spaces, and godotenv takes the comment in "NAME= # note" for a value.
func clean(value string, mayStartWithHash bool) string {
	value = strings.TrimSpace(value)
	if strings.HasPrefix(value, "# ") || strings.HasPrefix(value, "#") && !mayStartWithHash {
		return ""
	}
	if last := len(value) - 1; last > 0 && value[0] == value[last] && (value[0] == '"' || value[0] == '\'') {
		return strings.TrimSpace(value[1:last])
	}
	return value
}

// commented matches a value, in quotes or not, with a comment after it.
var commented = regexp.MustCompile(`^(?:"[^"]*"\s*|'[^']*'\s*|[^"'#].*\s)#`)

func hasComment(value string) bool { return commented.MatchString(strings.TrimSpace(value)) }

func (c *Config) setToken(value string) bool {
	c.Token = strings.TrimPrefix(value, "Bot ")
	return !strings.ContainsFunc(c.Token, func(r rune) bool { return r <= ' ' || r > '~' })
}

func (c *Config) setGuildID(value string) bool {
	c.GuildID = value
	_, err := strconv.ParseUint(value, 10, 64)
	return err == nil
}

func (c *Config) setAPIURL(value string) bool {
	c.APIURL = ParseOrigin(value)
	return c.APIURL != nil
}

// ParseOrigin reads a web address that has a scheme, a host and nothing more. For any other text it returns nil.
func ParseOrigin(text string) *url.URL {
	link, err := url.Parse(strings.TrimSuffix(text, "/"))
	if err != nil || !isWeb(link) {
		return nil
	}
	origin := &url.URL{Scheme: link.Scheme, Host: link.Host}
	if origin.String() != link.String() {
		return nil
	}
	return origin
}

func (c *Config) setLogLevel(value string) bool {
	if strings.EqualFold(value, "warning") {
		value = "warn"
	}
	return c.LogLevel.UnmarshalText([]byte(value)) == nil
}

func (c *Config) setStateFile(value string) bool {
	c.StateFile = value
	return !os.IsPathSeparator(value[len(value)-1])
}

// MinKeyLength is the fewest characters that a key has.
const MinKeyLength = 16

var wantedKey = "at least " + strconv.Itoa(MinKeyLength) + " characters, such as the output of `openssl rand -hex 32`"

func (c *Config) setBackupKey(value string) bool {
	c.BackupKey = value
	return utf8.RuneCountInString(value) >= MinKeyLength
}

func (c *Config) setStateKey(value string) bool {
	c.StateKey = value
	return utf8.RuneCountInString(value) >= MinKeyLength
}

func (c *Config) setPrivacyURL(value string) bool {
	c.PrivacyURL = value
	link, err := url.Parse(value)
	return err == nil && isWeb(link) && link.User == nil && !strings.ContainsAny(value, " <>")
}

func isWeb(link *url.URL) bool {
	return link.Hostname() != "" && (link.Scheme == "http" || link.Scheme == "https")
}

func (c *Config) setMetricsAddr(value string) bool {
	c.MetricsAddr = value
	return IsAddress(value)
}

// IsAddress reports whether the text is a place to listen, with a port number.
func IsAddress(text string) bool {
	_, port, err := net.SplitHostPort(text)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	return err == nil
}
