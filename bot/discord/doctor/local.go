package doctor

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"pondbot/config"
)

func (c *checkup) reportBadSettings(err error) {
	for problem := range strings.SplitSeq(err.Error(), "\n") {
		c.fail("Settings: "+problem, "Correct it in .env or in the environment, and run the doctor again.")
	}
}

func (c *checkup) checkSettings(file string) {
	if c.settings.Token != "" {
		c.ok("The settings are valid.")
	} else if err := config.MisplacedToken(file); err != nil {
		c.fail("DISCORD_TOKEN is not set.", err.Error())
	} else {
		c.fail("DISCORD_TOKEN is not set.",
			"Copy .env.example to .env, and paste the token from the developer portal (your app, Bot, Reset Token).")
	}
	if c.settings.PrivacyURL == "" {
		c.warn("PRIVACY_URL is not set, so /help links to no privacy policy.",
			"Discord's terms ask for one: publish docs/privacy.md with your details, and set its address.")
	}
}

func (c *checkup) checkStateFile(check func(config.Config) error) {
	path := c.settings.StatePath()
	if path == "" {
		c.ok("STATE_FILE asks for state in memory only.")
		return
	}
	if c.settings.StateKey == "" {
		c.warn("STATE_KEY is not set, so the state file is not encrypted.",
			"Discord's terms ask for that: set it to the output of `openssl rand -hex 32`, and keep a copy.")
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		c.fail("The directory of STATE_FILE cannot be used: "+err.Error(), "Create it, or correct STATE_FILE.")
	} else if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		c.ok("There is no state file yet. The bot makes %s when it starts.", path)
	} else if err := check(c.settings); err != nil {
		c.fail("The state file cannot be used: "+err.Error(),
			"Check STATE_FILE, STATE_KEY and the file's owner. If it is damaged, restore a backup.")
	} else {
		c.ok("The state file %s opens.", path)
	}
}
