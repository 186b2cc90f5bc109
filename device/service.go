package device

import (
	"cmp"
	"context"
	"errors"
	"os"
	"time"

	systemd "github.com/coreos/go-systemd/v22/daemon"

	"souschef/device/box"
	"souschef/device/config"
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

// Silence leaves the buzzer silent. A pin or a PWM channel keeps its state when
// a daemon is killed, so the service runs this after every exit. A fault in the
// config file is returned, but does not stop it.
func Silence(configPath string) error {
	if configPath = findConfig(configPath); configPath == "" {
		return errors.New("there is no config file, so no buzzer is known; name one with --config")
	}
	c, faults := config.Salvage(configPath, config.Default())
	silenced := box.Silence(c)
	return cmp.Or(faults, silenced)
}
