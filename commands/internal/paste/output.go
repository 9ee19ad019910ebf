package paste

import (
	"archive/zip"
	"bytes"
	"errors"
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/show"
)

// largestFile stays under what every server may upload.
const largestFile = 8 << 20

// Output shows a contest's output. A long one goes into a file of this name, and a huge one into an archive.
func Output(name, output string) (show.Part, error) {
	file := chat.File{Name: name, Data: []byte(output)}
	switch {
	case len(output) > largestFile:
		archive, err := zipped(file)
		return show.Files(archive), err
	case len(output) > chat.MaxText:
		return show.Files(file), nil
	}
	return show.OrFile(name, show.Listing(strings.TrimSuffix(output, "\n"))), nil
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
