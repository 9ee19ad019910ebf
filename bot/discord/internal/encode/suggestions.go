package encode

import "pondbot/commands/chat"

// SuggestionsBody answers an autocomplete. Discord wants the list even if it is empty.
type SuggestionsBody struct {
	Choices []choice `json:"choices"`
}

// Suggestions encodes the ways to complete an option.
func Suggestions(items []chat.Item) SuggestionsBody {
	body := SuggestionsBody{make([]choice, len(items))}
	for i, item := range items {
		body.Choices[i] = choice{Name: clip(item.Label, maxItemLabel), Value: item.Value}
	}
	return body
}
