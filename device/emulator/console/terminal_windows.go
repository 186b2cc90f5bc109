package console

import (
	"context"
	"os"
	"time"

	"golang.org/x/sys/windows"
)

// enableEscapes asks the console to interpret escape sequences, not to print them.
func enableEscapes(out *os.File) (restore func() error, err error) {
	handle := windows.Handle(out.Fd())
	var mode uint32
	if err := windows.GetConsoleMode(handle, &mode); err != nil {
		return nil, err
	}
	const escapes = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	if err := windows.SetConsoleMode(handle, mode|escapes); err != nil {
		return nil, err
	}
	return func() error { return windows.SetConsoleMode(handle, mode) }, nil
}

// watchSize calls resized after each change of the window, until ctx ends.
// Windows has no signal for that, so it polls.
func watchSize(ctx context.Context, out *os.File, resized func()) {
	last := windowSize(out)
	go func() {
		for ticks := time.Tick(200 * time.Millisecond); ; {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
				if now := windowSize(out); now != last {
					last = now
					resized()
				}
			}
		}
	}()
}
