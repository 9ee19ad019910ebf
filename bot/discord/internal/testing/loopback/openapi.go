package loopback

import (
	"bytes"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

var (
	routeSchemas = map[Route]string{
		RegisterGlobal: "ApplicationCommandUpdateRequest", RegisterInGuild: "ApplicationCommandUpdateRequest",
		WebhookPost: "IncomingWebhookRequestPartial", WebhookEdit: "IncomingWebhookUpdateRequestPartial",
		ChannelPost: "MessageCreateRequest", ChannelEdit: "MessageEditRequestPartial",
	}
	callbackSchemas = map[int]string{
		NewMessage:    "CreateMessageInteractionCallbackRequest",
		DeferMessage:  "CreateMessageInteractionCallbackRequest",
		UpdateMessage: "UpdateMessageInteractionCallbackRequest",
		DeferUpdate:   "UpdateMessageInteractionCallbackRequest",
		OpenForm:      "ModalInteractionCallbackRequest",
	}

	// One compiler serves every Server, as it keeps what it has compiled and the file is large.
	compilerMu sync.Mutex
	compiler   = jsonschema.NewCompiler()
	// conforming holds the command tables that have passed, since every test registers one and they are slow to check.
	conforming sync.Map
)

// conform checks a body against the OpenAPI file at path, if there is one.
func conform(path string, route Route, payload []byte) error {
	if path == "" {
		return nil
	}
	name := routeSchemas[route]
	if route == Callback {
		var callback struct{ Type int }
		if err := json.Unmarshal(payload, &callback); err != nil {
			return err
		}
		name = callbackSchemas[callback.Type]
	}
	if _, passed := conforming.Load(string(payload)); passed || name == "" {
		return nil
	}
	compilerMu.Lock()
	schema, err := compiler.Compile(path + "#/components/schemas/" + name)
	compilerMu.Unlock()
	if err != nil {
		return err
	}
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(payload))
	if err != nil {
		return err
	}
	items, isList := body.([]any)
	if !isList {
		items = []any{body}
	}
	for _, item := range items {
		if err := schema.Validate(item); err != nil {
			return fmt.Errorf("against %s: %w", name, err)
		}
	}
	if isList {
		conforming.Store(string(payload), true)
	}
	return nil
}
