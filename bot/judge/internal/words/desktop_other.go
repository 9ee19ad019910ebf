//go:build !windows

package words

func desktopLocale() string { return "" }
