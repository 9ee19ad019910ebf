package loopback

// Type is a keystroke in an option of a command with no subcommands. It panics unless that option has autocomplete.
func (s *Server) Type(who Member, name, option, typed string) *Interaction {
	s.mu.Lock()
	defer s.mu.Unlock()
	command, _ := find(s.commands, name)
	if definition, _ := find(command.Options, option); !definition.Autocomplete {
		panic("/" + name + " does not complete " + option)
	}
	return s.interact(who, optionTyped, nil, object{
		"id": command.ID, "name": name, "type": SlashCommand,
		"options": []object{{"name": option, "type": StringOption, "value": typed, "focused": true}},
	})
}

func readSuggestions(data []byte) ([]Choice, error) {
	var body struct{ Choices []Choice }
	if err := decodeStrictly(data, &body); err != nil {
		return nil, err
	}
	var b breaches
	b.require(body.Choices != nil, "no list of choices")
	b.count("choices", len(body.Choices), 0, 25)
	for _, choice := range body.Choices {
		b.length("a choice's name", choice.Name, 1, 100)
		b.length("a choice's value", choice.Value, 0, 100)
	}
	return body.Choices, b.err()
}
