package input

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns a file's bytes into text: UTF-8, or UTF-16 if a byte order mark says so. The mark is dropped.
// Bytes that are neither are left as they are, for the caller to refuse or pass on.
func Decode(saved string) string { return decode(saved, transform.Nop) }

// DecodeReplacing is Decode with U+FFFD for the bad bytes of a file that has no mark.
func DecodeReplacing(saved string) string { return decode(saved, unicode.UTF8.NewDecoder()) }

func decode(saved string, unmarked transform.Transformer) string {
	text, _, _ := transform.String(unicode.BOMOverride(unmarked), saved) // none of the decoders refuses anything
	return text
}
