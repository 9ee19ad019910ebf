package config

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func misplacedIn(t *testing.T, name, content string) error {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return MisplacedToken(filepath.Join(dir, ".env"))
}

func TestAMisnamedFileIsNamed(t *testing.T) {
	names := []string{
		".env.txt", ".env.TXT", "env", "env.txt", "_env", "pondbot.env", ".env (1)", ".env.example", ".env.local",
	}
	for _, name := range names {
		err := misplacedIn(t, name, "\uFEFFDISCORD_TOKEN="+token+"\r\n")
		if err == nil || !strings.Contains(err.Error(), strconv.Quote(name)) || strings.Contains(err.Error(), token) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestOtherFilesAreNotBlamed(t *testing.T) {
	for name, content := range map[string]string{
		".env.example": "DISCORD_TOKEN=\nSTATE_FILE=pondbot.db",
		"envelope.txt": "DISCORD_TOKEN=" + token,
		".env":         "DISCORD_TOKEN=" + token,
	} {
		if err := misplacedIn(t, name, content); err != nil {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
