package hd44780_test

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"periph.io/x/conn/v3/i2c"
	"periph.io/x/conn/v3/physic"

	"souschef/hw"
	"souschef/hw/hd44780"
	"souschef/hw/sim"
)

// model is one combination of display options.
type model struct {
	hd44780.Options
	direct, fixedLight bool
}

func everyModel() []model {
	wirings := []model{{direct: true}, {direct: true, fixedLight: true}}
	for _, wiring := range []hd44780.Wiring{hd44780.Usual, hd44780.MJKDZ, hd44780.JoyIT} {
		for _, pace := range []hd44780.Pace{hd44780.Standard, hd44780.Fast, hd44780.SingleByte} {
			wirings = append(wirings, model{Options: hd44780.Options{Wiring: wiring, Pace: pace}, fixedLight: wiring == hd44780.JoyIT})
		}
	}
	var models []model
	for _, m := range wirings {
		for _, size := range sizes {
			for _, m.ROM = range []hd44780.ROM{hd44780.A00, hd44780.A02} {
				m.Columns, m.Rows, m.Font = size.Columns, size.Rows, circled()
				models = append(models, m)
			}
		}
	}
	return models
}

func (m model) String() string {
	wiring := fmt.Sprint(m.Wiring, " ", m.Pace)
	if m.direct {
		wiring = fmt.Sprint("direct fixedLight=", m.fixedLight)
	}
	return fmt.Sprintf("%s %dx%d %s", wiring, m.Columns, m.Rows, m.ROM)
}

// build returns a new LCD, and a way to put a new driver on it.
func (m model) build(t *testing.T) (r *rig, restart func()) {
	t.Helper()
	chip := sim.LCDOptions{
		Columns: m.Columns, Rows: m.Rows, ROM: m.ROM, Font: m.Font,
		Wiring: m.Wiring, FirstByteOnly: m.Pace == hd44780.SingleByte,
	}
	r = &rig{t: t, lcd: sim.NewLCD(chip)}
	open := func() (*hd44780.Display, error) { return hd44780.New(&i2c.Dev{Bus: r.lcd, Addr: 0x27}, m.Options) }
	if m.direct {
		var pins hd44780.Pins
		r.lcd, pins = sim.NewDirectLCD(chip, !m.fixedLight)
		open = func() (*hd44780.Display, error) { return hd44780.NewDirect(pins, m.Options) }
	} else if m.Pace != hd44780.Standard {
		if err := r.lcd.SetSpeed(400 * physic.KiloHertz); err != nil {
			t.Fatal(err)
		}
	}
	restart = func() {
		var err error
		if r.display, err = open(); err != nil {
			t.Fatal(err)
		}
	}
	restart()
	return r, restart
}

// picture marks both ends of each row, and has glyphs, and characters that the
// two ROMs keep at different codes.
func (m model) picture() []string {
	var rows []string
	for row := range m.Rows {
		rows = append(rows, fmt.Sprintf("%cä°→%c%*c", 'A'+row, '①'+row, m.Columns-5, 'a'+row))
	}
	return rows
}

// everyState returns the nibbles that lead from 4-bit mode to each of the 18
// states. On the way they leave the display off, shifted, and writing backwards.
func everyState() [][]byte {
	disorder := func(then ...byte) []byte { return append([]byte{0x2, 0x0, 0x0, 0x8, 0x1, 0x8, 0x0, 0x5}, then...) }
	states := [][]byte{disorder(), disorder(0x3, 0x0)}
	for pending := range byte(16) {
		states = append(states, disorder(pending))
	}
	return states
}

// sendNibbles strobes nibbles into the instruction register.
func (r *rig) sendNibbles(nibbles []byte) {
	for _, nibble := range nibbles {
		r.lcd.ExtraStrobe(false, nibble)
	}
	time.Sleep(time.Second)
}

// conformance is what every display must do, once it shows its picture.
var conformance = map[string]func(t *testing.T, m model, r *rig, restart func()){
	"switches its light, and halts dark": func(t *testing.T, m model, r *rig, _ func()) {
		for _, on := range []bool{false, true} {
			err := r.display.Show(hw.Frame{Rows: m.picture(), Backlight: on})
			if got := r.lcd.Frame().Backlight; err != nil || got != (on || m.fixedLight) {
				t.Errorf("asked for light %t, got %t, %v", on, got, err)
			}
		}
		if err := r.display.Halt(); err != nil || r.lcd.Frame().Backlight != m.fixedLight {
			t.Errorf("Halt gave %v and left %+v", err, r.lcd.Frame())
		}
		r.expect()
	},
	"starts from every state": func(_ *testing.T, m model, r *rig, restart func()) {
		for _, state := range everyState() {
			r.sendNibbles(state)
			restart()
			r.show(m.picture()...)
			r.expect(m.picture()...)
		}
	},
	"heals from every state": func(_ *testing.T, m model, r *rig, _ func()) {
		for _, state := range everyState() {
			r.sendNibbles(state)
			r.lcd.CorruptGlyphs()
			r.heal()
			r.expect(m.picture()...)
		}
	},
	"heals from a loss of power": func(_ *testing.T, m model, r *rig, _ func()) {
		r.lcd.PlugIn(0x27)
		time.Sleep(time.Second)
		r.heal()
		r.expect(m.picture()...)
	},
	"heals without a flash": func(t *testing.T, m model, r *rig, _ func()) {
		r.lcd.CorruptGlyphs()
		r.heal()
		r.expect(m.picture()...)
		if n := r.lcd.Flashes(); n > 0 {
			t.Errorf("it flashed %d times", n)
		}
	},
}

func TestEveryDisplayConforms(t *testing.T) {
	for _, m := range everyModel() {
		for name, check := range conformance {
			t.Run(m.String()+"/"+name, func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					r, restart := m.build(t)
					r.show(m.picture()...)
					r.expect(m.picture()...)
					check(t, m, r, restart)
				})
			})
		}
	}
}
