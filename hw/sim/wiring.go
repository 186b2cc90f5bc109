package sim

import (
	"time"

	"souschef/hw/hd44780"
)

// pins are the levels at the LCD's own connector.
type pins struct {
	rs, rw, e, light bool
	nibble           byte
}

// wiring maps the levels of eight outputs to the LCD's pins.
type wiring func(outputs byte) pins

func bit(b byte, n int) bool { return b>>n&1 == 1 }

func backpackWiring(name hd44780.Wiring) wiring {
	switch name {
	case hd44780.MJKDZ:
		return func(b byte) pins {
			return pins{nibble: b & 0x0F, e: bit(b, 4), rw: bit(b, 5), rs: bit(b, 6), light: !bit(b, 7)}
		}
	case hd44780.JoyIT:
		return func(b byte) pins {
			return pins{nibble: b & 0x0F, rs: bit(b, 4), rw: bit(b, 5), e: bit(b, 7), light: true}
		}
	default:
		return func(b byte) pins {
			return pins{rs: bit(b, 0), rw: bit(b, 1), e: bit(b, 2), light: bit(b, 3), nibble: b >> 4}
		}
	}
}

// NewDirectLCD returns an LCD without a backpack, and the pins that drive it. Its
// backlight is always on unless switchedLight is set. It has no I2C address.
func NewDirectLCD(opts LCDOptions, switchedLight bool) (*LCD, hd44780.Pins) {
	l := newLCD(opts, 0, func(b byte) pins {
		return pins{rs: bit(b, 0), e: bit(b, 1), nibble: b >> 2 & 0x0F, light: bit(b, 6) || !switchedLight}
	})
	l.address = noAddress
	return l, directPins{l}
}

type directPins struct{ lcd *LCD }

// Out takes no emulated time, so that the driver must ask for every wait with Pause.
func (p directPins) Out(levels byte) error {
	p.lcd.update(func() { p.lcd.drive(levels) })
	return nil
}

func (p directPins) Pause(d time.Duration) {
	p.lcd.mu.Lock()
	defer p.lcd.mu.Unlock()
	p.lcd.busTime += d
}
