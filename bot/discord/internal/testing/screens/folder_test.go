package screens

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"pondbot/bot/discord/internal/encode"
	"pondbot/commands"
)

// writeScreen writes NAME.json, and NAME.FILE for each upload.
func writeScreen(t *testing.T, name string, body encode.MessageBody) {
	data, err := json.Marshal(body)
	if err != nil {
		t.Fatal(err)
	}
	write(t, name+".json", data)
	for _, file := range body.Files {
		write(t, name+"."+file.Name, file.Data)
	}
}

func writeEmojis(t *testing.T, registry encode.Registry) {
	for _, piece := range commands.Pieces() {
		write(t, "emoji."+registry.Emojis[piece.Name].Name+".png", piece.Draw())
	}
}

func write(t *testing.T, name string, data []byte) {
	if err := errors.Join(os.MkdirAll(*out, 0o755), os.WriteFile(filepath.Join(*out, name), data, 0o644)); err != nil {
		t.Fatal(err)
	}
}
