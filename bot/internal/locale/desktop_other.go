//go:build !windows

package locale

func desktopLocale() string { return "" }
