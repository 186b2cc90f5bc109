//go:build unix

package console

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// enableEscapes does nothing, since a Unix terminal always interprets escape sequences.
func enableEscapes(*os.File) (restore func() error, err error) {
	return func() error { return nil }, nil
}

// watchSize calls resized after each change of the window, until ctx ends.
func watchSize(ctx context.Context, _ *os.File, resized func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGWINCH)
	go func() {
		defer signal.Stop(signals)
		for {
			select {
			case <-ctx.Done():
				return
			case <-signals:
				resized()
			}
		}
	}()
}
