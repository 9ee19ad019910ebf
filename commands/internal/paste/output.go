package paste

import (
	"archive/zip"
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"pondbot/commands/chat"
	"pondbot/commands/internal/text"
)

const (
	// room leaves space for a notice that may be put above any reply.
	room = chat.MaxText - 200
	// largestFile stays under what every server may upload.
	largestFile = 8 << 20
)

// Block sets lines of numbers in a code block.
func Block(lines string) string { return "```\n" + strings.TrimSuffix(lines, "\n") + "\n```" }

// AddOutput ends a message with output in a code block or, if that is too long, in a file.
func AddOutput(say text.Language, message *chat.Message, name, output string) error {
	if whole := text.Lines(message.Text, Block(output)); utf8.RuneCountInString(whole) <= room {
		message.Text = whole
		return nil
	}
	file := chat.File{Name: name, Data: []byte(output)}
	if len(file.Data) > largestFile {
		var err error
		if file, err = zipped(file); err != nil {
			return err
		}
	}
	message.Text = text.Lines(message.Text, say.Text("paste.in_file", text.Str("name", file.Name)))
	message.Files = append(message.Files, file)
	return nil
}

// AddLines ends a message with lines of plain sentences or, if it would grow past limit, with a file of them.
func AddLines(say text.Language, message *chat.Message, name string, lines []string, limit int) {
	all := text.Lines(lines...)
	if utf8.RuneCountInString(message.Text)+utf8.RuneCountInString(all) > limit {
		message.Files = append(message.Files, chat.File{Name: name, Data: []byte(all + "\n")})
		all = say.Text("paste.in_file", text.Str("name", name))
	}
	message.Text = text.Paragraphs(message.Text, all)
}

func zipped(file chat.File) (chat.File, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	entry, err := archive.Create(file.Name)
	if err != nil {
		return chat.File{}, err
	}
	_, err = entry.Write(file.Data)
	err = errors.Join(err, archive.Close())
	return chat.File{Name: file.Name + ".zip", Data: packed.Bytes()}, err
}
