package encode

import (
	"archive/zip"
	"bytes"
	"slices"
	"strconv"

	"pondbot/commands/chat"
)

func isFile(block chat.Block) bool    { return block.Kind == chat.Attached }
func isPicture(block chat.Block) bool { return isFile(block) && block.File.Alt != "" }

// bundle keeps a message to the files that Discord allows. The last of them becomes an archive of all the rest.
func bundle(blocks []chat.Block) []chat.Block {
	files := 0
	for _, block := range blocks {
		if isFile(block) {
			files++
		}
	}
	if files <= maxFiles {
		return blocks
	}
	var kept []chat.Block
	var surplus []chat.File
	seen := 0
	for _, block := range blocks {
		if isFile(block) {
			seen++
			if seen >= maxFiles {
				surplus = append(surplus, block.File)
				if seen < files {
					continue
				}
				block.File = archive(surplus)
			}
		}
		kept = append(kept, block)
	}
	return kept
}

// archive numbers the files, as two may have one name. Writing to memory cannot fail.
func archive(files []chat.File) chat.File {
	var data bytes.Buffer
	writer := zip.NewWriter(&data)
	for i, file := range files {
		entry, _ := writer.Create(strconv.Itoa(maxFiles+i) + "-" + file.Name)
		_, _ = entry.Write(file.Data)
	}
	_ = writer.Close()
	return chat.File{Name: "more-files.zip", Data: data.Bytes()}
}

// WithoutPictures returns the message with no picture, and whether it had one.
func WithoutPictures(message chat.Message) (_ chat.Message, had bool) {
	had = slices.ContainsFunc(message.Blocks, isPicture)
	message.Blocks = slices.DeleteFunc(slices.Clone(message.Blocks), isPicture)
	return message, had
}

// WithoutFiles returns the message without what its layout would upload, and whether there was anything.
// If there was nothing, it goes on to the text that only the plain form, being shorter, would put in a file.
func WithoutFiles(message chat.Message) (_ chat.Message, had bool) {
	blocks := spill(message, maxWeight)
	if !slices.ContainsFunc(blocks, isFile) {
		blocks = chat.Fit(blocks, chat.FitsPlainForm)
	}
	had = slices.ContainsFunc(blocks, isFile)
	message.Blocks = slices.DeleteFunc(slices.Clone(blocks), isFile)
	return message, had
}
