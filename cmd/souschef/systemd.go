package main

import (
	"context"
	"os"
	"time"

	systemd "github.com/coreos/go-systemd/v22/daemon"

	"souschef/device/box"
)

// reportToSystemd tells systemd that the box is ready, and then feeds the watchdog for as long
// as the box responds. Outside systemd it does nothing.
func (d *daemon) reportToSystemd(ctx context.Context, b *box.Box) {
	notify := func(state string) {
		if _, err := systemd.SdNotify(false, state); err != nil {
			d.log.Warn("cannot reach systemd", "error", err)
		}
	}
	notify(systemd.SdNotifyReady)
	timeout, err := systemd.SdWatchdogEnabled(false)
	if err != nil || timeout == 0 {
		return
	}
	ticker := time.NewTicker(timeout / 3)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			if b.Ping() {
				notify(systemd.SdNotifyWatchdog)
			}
		}
	}
}

// requestPoweroff returns a function that asks for a power-off by creating the file at path. A
// systemd unit watches for that file and does the rest, so the daemon needs no privileges.
func requestPoweroff(path string) func() error {
	return func() error { return os.WriteFile(path, nil, 0o600) }
}
