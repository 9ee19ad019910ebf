package config

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

// nearlyDotEnv matches what editors and file managers make of ".env", such as
// ".env.txt", "env", "pondbot.env" and ".env (1)", and the example filled in where it lies.
var nearlyDotEnv = regexp.MustCompile(`(?i)(?:^|[._ -])(?:dot)?env(?:$|[._ (-])`)

// MisplacedToken is for when Load found no token. It returns an error that names a
// file beside path that holds one under a name that is not read, or else nil.
func MisplacedToken(path string) error {
	dir, wanted := filepath.Split(path)
	entries, _ := os.ReadDir(filepath.Clean(dir)) // a hint is not worth an error of its own
	for _, entry := range entries {
		if name := entry.Name(); name != wanted && nearlyDotEnv.MatchString(name) && holdsToken(dir+name) {
			return fmt.Errorf("DISCORD_TOKEN is in %q, but settings are read from %q only: "+
				"rename the file (Windows may hide the end of its name)", name, wanted)
		}
	}
	return nil
}

func holdsToken(path string) bool {
	const largestSettings = 64 << 10
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > largestSettings {
		return false
	}
	values, err := readFile(path)
	return err == nil && clean(values["DISCORD_TOKEN"], false) != ""
}
