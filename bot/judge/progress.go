package judge

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// showProgress draws a bar if out is a terminal, until done takes it away.
func showProgress(out io.Writer, label string) (progress func(done, all int), done func()) {
	if file, isFile := out.(*os.File); !isFile || !term.IsTerminal(int(file.Fd())) {
		return nil, func() {}
	}
	bar := progressbar.NewOptions(1,
		progressbar.OptionSetWriter(out),
		progressbar.OptionSetDescription(shorten(printable(label), 24)),
		progressbar.OptionSetWidth(20),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
	// A bar that cannot be drawn is no reason to stop judging.
	return func(done, all int) {
		if all != bar.GetMax() {
			bar.ChangeMax(all)
		}
		_ = bar.Set(done)
	}, func() { _ = bar.Finish() }
}
