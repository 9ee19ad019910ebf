package locale

import "golang.org/x/sys/windows"

// desktopLocale stands in for LANG, which Windows does not set.
func desktopLocale() string {
	preferred, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(preferred) == 0 {
		return ""
	}
	return preferred[0]
}
