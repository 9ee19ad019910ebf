package discord

import (
	"strconv"
	"strings"

	"pondbot/bot/discord/internal/encode"
	"pondbot/commands/chat"
)

const maxFormFields = 5

// formRow is a label of a form that has been sent. One that was opened before an upgrade may still have rows.
type formRow struct {
	Input  formInput   `json:"component"`
	Inputs []formInput `json:"components"`
}

type formInput struct {
	ID   string `json:"custom_id"`
	Text string `json:"value"`
	// Files are keys of the resolved attachments.
	Files []string `json:"values"`
}

// readForm puts each text in its place among the request's Values, and each file among its Options.
func (d *interactionData) readForm(request *chat.Request, downloads downloader) {
	for _, row := range d.Form {
		for _, input := range append(row.Inputs, row.Input) {
			if name, upload := strings.CutPrefix(input.ID, encode.UploadPrefix); upload && len(input.Files) > 0 {
				file := downloads.lazily(d.Resolved.Attachments[input.Files[0]])
				request.Options = append(request.Options, chat.Option{Name: name, File: file})
			} else if place, err := strconv.Atoi(input.ID); err == nil && place >= 0 && place < maxFormFields {
				for len(request.Values) <= place {
					request.Values = append(request.Values, "")
				}
				request.Values[place] = input.Text
			}
		}
	}
}
