package encode

import (
	"cmp"
	"strings"

	"pondbot/commands/chat"
)

// locales are those that Discord's documentation lists. discordgo's list is older.
var locales = strings.Fields(`bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it
	ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW`)

// translations holds a text by locale.
type translations map[string]string

// translate gives each locale the text in its own tag or else in its language, unless that is the English default.
func translate(text chat.Localised) translations {
	all := translations{}
	for _, locale := range locales {
		language, _, _ := strings.Cut(locale, "-")
		if translated := cmp.Or(text.In(locale), text.In(language)); translated != "" && translated != text.In("en") {
			all[locale] = translated
		}
	}
	return all
}
