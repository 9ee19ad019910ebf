package program

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/paste"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/judge"
)

// mostOutput is several times the longest right output, even in UTF-16.
const mostOutput = 256 << 10

func (p filePuzzle) Form(say text.Language, _ state, _ submission) chat.Form {
	return chat.Form{Title: say.Text("program.button_send"), Fields: []chat.Field{
		{Label: say.Text("program.field_file"), Upload: paste.FileOption, Optional: true},
		{Label: say.Text("program.field_text"), Multiline: true, Optional: true},
	}}
}

// ReadForm runs once the runner has admitted the sender to an open board, so nobody else's file is fetched.
func (p filePuzzle) ReadForm(c *play.Request, s state, _ submission) (sent submission, err error) {
	err = paste.WithRaw(c, mostOutput, func(output []byte) error {
		return c.Work(play.Medium, func() error {
			file := p.inputOf(s.Task)
			sum := digest(judge.Decode(output))
			switch sum {
			case digest(""):
				return c.Refuse("program.empty")
			case digest(file.String()):
				return c.Refuse("program.is_input")
			}
			sent.checked = &try{Digest: sum, Wrong: file.check(output)}
			return nil
		})
	})
	return sent, err
}

// digest passes over blank lines, spacing and letter case, as the check does.
func digest(output string) string {
	hash := sha256.New()
	for line := range strings.Lines(strings.ToLower(output)) {
		if words := strings.Fields(line); len(words) > 0 {
			fmt.Fprintln(hash, strings.Join(words, " "))
		}
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}
