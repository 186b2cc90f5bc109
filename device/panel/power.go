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

// power is the backlight's sleep, and switching off.
type power struct {
	active time.Time
	// waking is the key whose press woke the backlight, until it is let go.
	waking string

	// offSince is zero unless the box has been asked to switch off.
	offSince time.Time
	// saved tells whether all was on the SD card by then.
	saved bool
}

// SwitchingOff reports, after Run, whether the last frame must stay on the display.
func (p *Panel) SwitchingOff() bool { return !p.power.offSince.IsZero() }

// lit reports whether the backlight is on. It never sleeps in a round.
func (p *Panel) lit() bool {
	if p.snapshot.Clock.Started {
		return true
	}
	timeout := p.power.active.Add(backlightTimeout)
	if p.Now().Before(timeout) {
		p.RedrawAt(timeout)
	}
	return p.Now().Before(timeout)
}

// wakesBacklight reports whether a key woke the backlight, and so must do nothing else.
func (p *Panel) wakesBacklight(event hw.Event) bool {
	if event.Action == 0 {
		return false
	}
	if event.Action == hw.Down && !p.lit() {
		p.power.waking = event.Name
	}
	spent := event.Name == p.power.waking
	if spent && event.Action == hw.Up {
		p.power.waking = ""
	}
	p.power.active = p.Now()
	return spent
}

func (p *Panel) askSwitchOff() {
	p.ConfirmWith(p.Say("power.ask"), p.about("switch-off"), func() {
		p.CloseAll()
		if p.snapshot.Clock.Running {
			p.Play(game.Move(game.Pause))
		}
		p.Await(func(ctx context.Context) func() {
			if p.saved(ctx) {
				return func() { p.switchOff(true) }
			}
			return func() { p.ConfirmWith(p.Say("disk.off-anyway"), p.about("off-anyway"), func() { p.switchOff(false) }) }
		})
	})
}

// switchOff shows its last page even if the wait is closed, since the system goes down anyway.
func (p *Panel) switchOff(saved bool) {
	p.Background(func(context.Context) func(bool) {
		err := p.options.SwitchOff()
		return func(bool) {
			if err != nil {
				p.options.Log.Error("cannot switch off", "error", err)
				p.Refuse(p.Say("power.failed"))
				return
			}
			p.power.offSince, p.power.saved = p.Now(), saved
		}
	})
}

// shutdownPage gives the page that the LCD keeps once the daemon has gone.
func (p *Panel) shutdownPage() (page lcd.Page, leaving bool) {
	if !p.SwitchingOff() {
		return nil, false
	}
	if giveUp := p.power.offSince.Add(shutdownTimeout); p.Now().Before(giveUp) {
		p.RedrawAt(giveUp)
		if p.power.saved && p.snapshot.Saving {
			return lcd.Rows(p.Say("power.unplug")), true
		}
		return lcd.Rows(p.Say("disk.unplug-unsaved")), true
	}
	p.power.offSince = time.Time{}
	p.Read(p.Say("power.failed"))
	return nil, false
}
