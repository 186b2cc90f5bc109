package sim_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"periph.io/x/conn/v3/physic"

	"souschef/hw"
	"souschef/hw/sim"
)

// The backpack's control pins.
const rs, enable, light = 0x01, 0x04, 0x08

// pinDriver drives an LCD's pins without the real driver.
type pinDriver struct {
	t *testing.T
	*sim.LCD
}

func (h pinDriver) send(bytes ...byte) {
	h.t.Helper()
	if err := h.Tx(0x27, bytes, nil); err != nil {
		h.t.Fatal(err)
	}
}

func (h pinDriver) write(control byte, bytes ...byte) {
	h.t.Helper()
	for _, b := range bytes {
		high, low := b&0xF0|control, b<<4|control
		h.send(high, high|enable, high, low|enable, low)
	}
}

func powered(t *testing.T, opts sim.LCDOptions) pinDriver {
	h := pinDriver{t, sim.NewLCD(opts)}
	h.send(0xFF&^enable, 0)
	return h
}

func started(t *testing.T, opts sim.LCDOptions) pinDriver {
	h := powered(t, opts)
	for _, nibble := range []byte{0x30, 0x30, 0x30, 0x20} {
		time.Sleep(40 * time.Millisecond)
		h.send(nibble|enable, nibble)
	}
	h.write(0, 0x28, 0x0C)
	return h
}

func TestLCDObeysInstructions(t *testing.T) {
	for _, c := range []struct {
		name         string
		instructions []byte // sent between "ab" and "XY"
		want         string
	}{
		{"none", nil, "abXY|    "},
		{"clear", []byte{0x01, 0xC0}, "    |XY  "},
		{"home", []byte{0x18, 0x02}, "XY  |    "},
		{"end of the first line", []byte{0xA7}, "ab  |Y   "},
		{"end of the second line", []byte{0xE7}, "Yb  |    "},
		{"backwards", []byte{0x04, 0xC3}, "ab  |  YX"},
		{"shift on write", []byte{0x07}, "XY  |    "},
		{"cursor left", []byte{0x10}, "aXY |    "},
		{"display right", []byte{0x1C}, " abX|    "},
		{"display off", []byte{0x08}, "    |    "},
		{"one line", []byte{0x20, 0xC0}, "ab  |    "},
	} {
		t.Run(c.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				h := started(t, sim.LCDOptions{Columns: 4})
				h.write(rs, 'a', 'b')
				for _, instruction := range c.instructions {
					h.write(0, instruction)
					time.Sleep(3 * time.Millisecond)
				}
				h.write(rs, 'X', 'Y')
				if got := strings.Join(h.Frame().Rows, "|"); got != c.want || len(h.TimingViolations()) > 0 {
					t.Errorf("got %q with breaches %q, want %q", got, h.TimingViolations(), c.want)
				}
			})
		})
	}
}

func TestLCDRowsStartAtTheRightAddresses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for columns, starts := range map[int][]byte{16: {0x00, 0x40, 0x10, 0x50}, 20: {0x00, 0x40, 0x14, 0x54}} {
			h := started(t, sim.LCDOptions{Columns: columns, Rows: 4})
			for row, address := range starts {
				h.write(0, 0x80|address)
				h.write(rs, '#')
				if got := h.Frame().Rows[row]; got[0] != '#' {
					t.Errorf("%dx4: row %d is %q", columns, row, got)
				}
			}
		}
	})
}

func TestLCDReadsGlyphs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := started(t, sim.LCDOptions{Columns: 6, Font: hw.Font{'▁': {7: 31}}})
		h.write(0, 0x40)
		h.write(rs, 0xE0, 0, 0, 0, 0, 0, 0, 31) // the top three bits do not show
		h.write(rs, 16, 16, 16, 16, 16, 16, 16, 17)
		h.write(rs, 31, 31, 31, 31, 31, 31, 31, 31)
		h.write(0, 0x80)
		h.write(rs, 0, 1, 2, 8, 0x5C, 0xFF)
		if got, want := h.Frame().Rows[0], "▁⣇█▁¥█"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestLCDRecordsTimingViolations(t *testing.T) {
	const early = "before the chip was ready"
	for name, c := range map[string]struct {
		lcd  func(*testing.T, sim.LCDOptions) pinDriver
		act  func(pinDriver)
		want string
	}{
		"no wait for power": {powered, func(h pinDriver) { h.send(0x34, 0x30) }, early},
		"no wait after the first nibble": {powered, func(h pinDriver) {
			for _, wait := range []time.Duration{40 * time.Millisecond, 3 * time.Millisecond} {
				time.Sleep(wait)
				h.send(0x34, 0x30)
			}
		}, early},
		"no wait after clear": {started, func(h pinDriver) { h.write(0, 0x01, 0x80) }, early},
		"four bytes a character at 400 kHz": {started, func(h pinDriver) {
			if err := h.SetSpeed(400 * physic.KiloHertz); err != nil {
				h.t.Fatal(err)
			}
			h.send(0x84, 0x80, 0x04, 0x00, 0x84, 0x80, 0x04, 0x00)
		}, early},
		"RS rises with E":       {started, func(h pinDriver) { h.send(rs | enable) }, "RS or RW moved"},
		"RS moves as E falls":   {started, func(h pinDriver) { h.send(enable, rs) }, "RS or RW moved"},
		"data moves as E falls": {started, func(h pinDriver) { h.send(0x40|enable, 0) }, "data moved"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				h := c.lcd(t, sim.LCDOptions{})
				c.act(h)
				if got := h.TimingViolations(); len(got) == 0 || !strings.Contains(got[0], c.want) {
					t.Errorf("got %q, want one with %q", got, c.want)
				}
			})
		})
	}
}

func TestLCDAnswersOnlyItsAddress(t *testing.T) {
	lcd := sim.NewLCD(sim.LCDOptions{Address: 0x3F})
	if err := lcd.Tx(0x27, []byte{0}, nil); err == nil {
		t.Error("0x27 was acknowledged")
	}
	outputs := []byte{0}
	if err := lcd.Tx(0x3F, nil, outputs); err != nil || outputs[0] != 0xFF {
		t.Errorf("read %#x, %v; want every output high", outputs, err)
	}
	if got, want := lcd.BusTime(), (11+11+9)*10*time.Microsecond; got != want {
		t.Errorf("bus time is %v, want %v", got, want)
	}
}

func TestLCDReportsOnlyChanges(t *testing.T) {
	var lights []bool
	h := powered(t, sim.LCDOptions{OnChange: func(f hw.Frame) { lights = append(lights, f.Backlight) }})
	h.send(0)
	h.send(light)
	h.send(light)
	if want := []bool{false, true}; !slices.Equal(lights, want) {
		t.Errorf("was told %v, want %v", lights, want)
	}
}

func TestLCDCountsFlashes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for instruction, want := range map[byte]int{0x01: 1, 0x08: 1, 0x33: 1, 0x02: 0, 0x0C: 0, 0x38: 0} {
			h := started(t, sim.LCDOptions{})
			if h.write(0, instruction); h.Flashes() != want {
				t.Errorf("%#02x flashed %d times, want %d", instruction, h.Flashes(), want)
			}
		}
	})
}

func TestLCDIsGarbledByItsFaults(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for want, fault := range map[string]func(*sim.LCD){
			"█ab": func(*sim.LCD) {},
			"█F ": func(l *sim.LCD) { l.ExtraStrobe(true, 4) },
			"█f ": func(l *sim.LCD) { l.LoseStrobe(2) },
			"⣿ab": (*sim.LCD).CorruptGlyphs,
			"   ": func(l *sim.LCD) { l.PlugIn(0x27) },
		} {
			h := started(t, sim.LCDOptions{Columns: 3})
			h.write(0, 0x40)
			h.write(rs, 31, 31, 31, 31, 31, 31, 31, 31)
			h.write(0, 0x80)
			h.write(rs, 0)
			fault(h.LCD)
			h.write(rs, 'a', 'b')
			if got := h.Frame().Rows[0]; got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	})
}
