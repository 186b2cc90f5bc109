package panel

import (
	"context"
	"time"

	"souschef/device/panel/lcd"
	"souschef/game"
	"souschef/hw"
)

const (
	// backlightTimeout is how long the backlight stays on after the last key, move or phone.
	backlightTimeout = 10 * time.Minute
	// shutdownTimeout is far longer than any Pi needs. If the box still runs then, the shutdown has failed.
	shutdownTimeout = 2 * time.Minute
)

// power is the state of the backlight's timeout and of a shutdown.
type power struct {
	lastActivity time.Time
	// wakeKey is the key whose press turned the backlight on, until it is released.
	wakeKey string

	// shutdownAt is zero unless the box has been asked to switch off.
	shutdownAt time.Time
	// saved is set if everything had reached the SD card by then.
	saved bool
}

// SwitchingOff reports whether the box is shutting down. If so, the last frame must stay on the
// display after Run returns.
func (p *Panel) SwitchingOff() bool { return !p.power.shutdownAt.IsZero() }

// backlightOn reports whether the backlight is on. It never times out during a round.
func (p *Panel) backlightOn() bool {
	if p.snapshot.Clock.Started {
		return true
	}
	timeout := p.power.lastActivity.Add(backlightTimeout)
	if p.Now().Before(timeout) {
		p.RedrawAt(timeout)
	}
	return p.Now().Before(timeout)
}

// wakesBacklight reports whether an event belongs to the press that turned the backlight on. That
// press must do nothing else.
func (p *Panel) wakesBacklight(event hw.Event) bool {
	if event.Action == 0 {
		return false
	}
	if event.Action == hw.Down && !p.backlightOn() {
		p.power.wakeKey = event.Name
	}
	isWakeKey := event.Name == p.power.wakeKey
	if isWakeKey && event.Action == hw.Up {
		p.power.wakeKey = ""
	}
	p.power.lastActivity = p.Now()
	return isWakeKey
}

func (p *Panel) askSwitchOff() {
	p.ConfirmWith(p.Say("power.ask"), p.helpText("switch-off"), func() {
		p.CloseAll()
		if p.snapshot.Clock.Running {
			p.Play(game.Move(game.Pause))
		}
		p.Await(func(ctx context.Context) func() {
			if p.waitSaved(ctx) {
				return func() { p.switchOff(true) }
			}
			return func() {
				p.ConfirmWith(p.Say("disk.off-anyway"), p.helpText("off-anyway"), func() { p.switchOff(false) })
			}
		})
	})
}

// switchOff starts the shutdown. Its last page is shown even if the wait screen has been closed,
// since the system goes down anyway.
func (p *Panel) switchOff(saved bool) {
	p.Background(func(context.Context) func(bool) {
		err := p.options.SwitchOff()
		return func(bool) {
			if err != nil {
				p.options.Log.Error("cannot switch off", "error", err)
				p.Refuse(p.Say("power.failed"))
				return
			}
			p.power.shutdownAt, p.power.saved = p.Now(), saved
		}
	})
}

// shutdownPage returns the page that stays on the LCD after the daemon exits.
func (p *Panel) shutdownPage() (page lcd.Page, shuttingDown bool) {
	if !p.SwitchingOff() {
		return nil, false
	}
	if giveUp := p.power.shutdownAt.Add(shutdownTimeout); p.Now().Before(giveUp) {
		p.RedrawAt(giveUp)
		if p.power.saved && p.snapshot.Saving {
			return lcd.Rows(p.Say("power.unplug")), true
		}
		return lcd.Rows(p.Say("disk.unplug-unsaved")), true
	}
	p.power.shutdownAt = time.Time{}
	p.Read(p.Say("power.failed"))
	return nil, false
}
