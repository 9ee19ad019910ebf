package rest

import (
	"bytes"
	"mime"
	"path"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"

	"pondbot/commands/chat"
)

// Body is an encoded request body, which can be sent any number of times.
type Body struct {
	contentType string
	data        []byte
	// Lighter, if set, makes the body to send after a 500, which is how Discord refuses too much data.
	Lighter func() Body
}

// Encode returns the payload as JSON, or as a multipart form if there are files.
// It panics on a payload that JSON cannot hold, which only a change of code can cause.
func Encode(payload any, files ...chat.File) Body {
	body := Body{contentType: "application/json"}
	var err error
	if len(files) == 0 {
		body.data, err = json.MarshalWithOption(payload, json.DisableHTMLEscape())
	} else {
		uploads := make([]*discordgo.File, len(files))
		for i, file := range files {
			uploads[i] = &discordgo.File{
				Name:        file.Name,
				ContentType: mediaType(file.Name),
				Reader:      bytes.NewReader(file.Data),
			}
		}
		body.contentType, body.data, err = discordgo.MultipartBodyWithJSON(payload, uploads)
	}
	if err != nil {
		panic(err)
	}
	return body
}

func mediaType(name string) string { return mime.TypeByExtension(path.Ext(name)) }
