package encode

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"pondbot/commands/chat"
)

// UploadPrefix and an option's name make the ID of a form's upload.
// A text field's ID is its place among the request's Values.
const UploadPrefix = "upload:"

// FormBody is a modal.
type FormBody struct {
	ID     string  `json:"custom_id"`
	Title  string  `json:"title"`
	Labels []label `json:"components"`
}

type label struct {
	Type        discordgo.ComponentType `json:"type"`
	Text        string                  `json:"label"`
	Description string                  `json:"description,omitempty"`
	Input       input                   `json:"component"`
}

type input struct {
	Type        discordgo.ComponentType  `json:"type"`
	ID          string                   `json:"custom_id"`
	Style       discordgo.TextInputStyle `json:"style,omitempty"`
	Placeholder string                   `json:"placeholder,omitempty"`
	Required    bool                     `json:"required"`
}

// Form puts each field in a label.
func Form(form *chat.Form) FormBody {
	body := FormBody{ID: form.ID, Title: form.Title}
	texts := 0
	for _, field := range form.Fields {
		labelled := label{Type: labelComponent, Text: field.Label}
		if field.Upload != "" {
			labelled.Description = field.Placeholder // an upload has no placeholder
			labelled.Input = input{Type: uploadComponent, ID: UploadPrefix + field.Upload}
		} else {
			labelled.Input = textInput(field, texts)
			texts++
		}
		labelled.Input.Required = !field.Optional
		body.Labels = append(body.Labels, labelled)
	}
	return body
}

func textInput(field chat.Field, place int) input {
	style := discordgo.TextInputShort
	if field.Multiline {
		style = discordgo.TextInputParagraph
	}
	return input{
		Type:        discordgo.TextInputComponent,
		ID:          strconv.Itoa(place),
		Style:       style,
		Placeholder: field.Placeholder,
	}
}
