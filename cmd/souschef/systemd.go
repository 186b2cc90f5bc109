package main

import (
	"context"
	"os"
	"time"

	systemd "github.com/coreos/go-systemd/v22/daemon"

	"souschef/device/box"
)

// reportToSystemd says that the box is ready, and then feeds the watchdog for as
// long as the box answers. Outside systemd it does nothing.
func (d *daemon) reportToSystemd(ctx context.Context, b *box.Box) {
	notify := func(state string) {
		if _, err := systemd.SdNotify(false, state); err != nil {
			d.log.Warn("cannot reach systemd", "error", err)
		}
	}
	notify(systemd.SdNotifyReady)
	patience, err := systemd.SdWatchdogEnabled(false)
	if err != nil || patience == 0 {
		return
	}
	feed := time.NewTicker(patience / 3)
	defer feed.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-feed.C:
			if b.Ping() {
				notify(systemd.SdNotifyWatchdog)
			}
		}
	}
}

// requestPoweroff only makes a file. A unit that watches for it does the rest,
// so the daemon needs no right to do anything else to the system.
func requestPoweroff(path string) func() error {
	return func() error { return os.WriteFile(path, nil, 0o600) }
}
