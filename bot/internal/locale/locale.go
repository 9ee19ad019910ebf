// Package locale finds the language of whoever sits at this computer.
package locale

import (
	"cmp"
	"os"
	"strings"
)

// System is a language's code, such as "cs" for "cs_CZ.UTF-8" or "cs-CZ". It is empty if the system names none.
func System() string {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), desktopLocale())
	if end := strings.IndexAny(locale, "_-.@"); end >= 0 {
		return locale[:end]
	}
	return locale
}
