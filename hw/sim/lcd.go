package sim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"periph.io/x/conn/v3/i2c"
	"periph.io/x/conn/v3/physic"

	"souschef/hw"
	"souschef/hw/hd44780"
)

// Clock periods on the bus.
const (
	bitsToAddress = 10 // the start condition, the address and its acknowledgement
	bitsPerByte   = 9
	bitsToStop    = 1
)

// noAddress is the address of an LCD that is not on the bus.
const noAddress = 0xFFFF

// LCDOptions describes an emulated LCD. The zero value is a 16x2 with the A00
// ROM, at address 0x27.
type LCDOptions struct {
	Columns, Rows int
	Address       uint16
	ROM           hd44780.ROM
	Wiring        hd44780.Wiring
	// FirstByteOnly is set for a backpack that ignores the rest of a write.
	FirstByteOnly bool
	// Font maps the custom glyphs back to runes. A glyph that it lacks is shown as braille.
	Font hw.Font
	// OnChange, if set, is called with the new picture after each transaction that changes
	// it. It runs on the driver's goroutine, and blocks the driver.
	OnChange func(hw.Frame)
}

// LCD is an I2C bus with one device on it: a PCF8574 backpack on an HD44780.
//
// Transactions take no real time. The chip's clock is the time since NewLCD plus the
// time that the bytes would have taken, so a busy host can only widen the gaps that the
// chip sees, and never causes a timing violation.
type LCD struct {
	opts      LCDOptions
	poweredAt time.Time
	wiring    wiring
	atPowerUp byte // the levels of the outputs after power-up

	mu       sync.Mutex
	period   time.Duration // of the bus clock
	busTime  time.Duration
	address  uint16
	outputs  byte
	module   *module
	rendered visibleState // what frame was rendered from
	frame    hw.Frame
}

var _ i2c.Bus = (*LCD)(nil)

// NewLCD returns an LCD that has just been powered up, on a bus at 100 kHz.
func NewLCD(opts LCDOptions) *LCD { return newLCD(opts, 0xFF, backpackWiring(opts.Wiring)) }

func newLCD(opts LCDOptions, atPowerUp byte, wiring wiring) *LCD {
	opts.Columns = cmp.Or(opts.Columns, 16)
	opts.Rows = cmp.Or(opts.Rows, 2)
	opts.Font = maps.Clone(opts.Font)
	l := &LCD{
		opts:      opts,
		poweredAt: time.Now(),
		period:    (100 * physic.KiloHertz).Period(),
		wiring:    wiring,
		atPowerUp: atPowerUp,
		address:   cmp.Or(opts.Address, 0x27),
	}
	l.powerUp()
	l.refresh()
	return l
}

func (l *LCD) powerUp() {
	l.outputs = l.atPowerUp
	l.module = newModule(l.wiring(l.outputs), l.now())
}

func (l *LCD) now() time.Duration { return time.Since(l.poweredAt) + l.busTime }

// Frame returns what the LCD shows, read from the chip's memory. Every row has
// one rune for each column.
func (l *LCD) Frame() hw.Frame {
	l.mu.Lock()
	defer l.mu.Unlock()
	return hw.Frame{Rows: slices.Clone(l.frame.Rows), Backlight: l.frame.Backlight}
}

// TimingViolations describes the first hundred violations of the chip's timing rules.
func (l *LCD) TimingViolations() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.module.violations)
}

// BusTime returns the time that all transactions so far would take on a wire.
// Without a backpack, it is the sum of the pauses.
func (l *LCD) BusTime() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.busTime
}

// String names the bus.
func (l *LCD) String() string { return "emulated I2C" }

// SetSpeed sets the bus clock.
func (l *LCD) SetSpeed(f physic.Frequency) error {
	if f <= 0 {
		return fmt.Errorf("a bus cannot run at %s", f)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.period = f.Period()
	return nil
}

// Tx writes w to the backpack's outputs a byte at a time, then fills r with
// their levels. Any other address is not acknowledged.
func (l *LCD) Tx(address uint16, w, r []byte) error {
	if len(w) == 0 && len(r) == 0 {
		return nil // as on Linux, where it never reaches the bus
	}
	var err error
	l.update(func() { err = l.transact(address, w, r) })
	return err
}

func (l *LCD) transact(address uint16, w, r []byte) error {
	defer l.addBusTime(bitsToStop)

	l.addBusTime(bitsToAddress)
	if address != l.address {
		return fmt.Errorf("no acknowledgement from address %#02x", address)
	}
	for i, b := range w {
		l.addBusTime(bitsPerByte)
		if i == 0 || !l.opts.FirstByteOnly {
			l.drive(b)
		}
	}
	if len(w) > 0 && len(r) > 0 {
		l.addBusTime(bitsToAddress)
	}
	for i := range r {
		l.addBusTime(bitsPerByte)
		r[i] = l.outputs
	}
	return nil
}

func (l *LCD) drive(outputs byte) {
	l.outputs = outputs
	l.module.drive(l.wiring(outputs), l.now())
}

// update calls act under the lock, then OnChange if the picture has changed.
func (l *LCD) update(act func()) {
	l.mu.Lock()
	act()
	changed := l.refresh()
	l.mu.Unlock()
	if changed && l.opts.OnChange != nil {
		l.opts.OnChange(l.Frame())
	}
}

// refresh renders the frame again, unless the visible state is unchanged.
func (l *LCD) refresh() (changed bool) {
	before := l.frame
	if l.rendered == l.module.chip.visibleState && before.Backlight == l.module.pins.light {
		return false
	}
	l.rendered, l.frame = l.module.chip.visibleState, l.render()
	return l.frame.Backlight != before.Backlight || !slices.Equal(l.frame.Rows, before.Rows)
}

func (l *LCD) addBusTime(bits int) { l.busTime += time.Duration(bits) * l.period }

func (l *LCD) render() hw.Frame {
	frame := hw.Frame{Backlight: l.module.pins.light}
	for row := range l.opts.Rows {
		// The chip has two long lines. On four rows, each is split over two.
		line, start := row%2, row/2*l.opts.Columns
		var cells []rune
		for column := range l.opts.Columns {
			cells = append(cells, l.runeFor(l.module.chip.codeAt(line, start+column)))
		}
		frame.Rows = append(frame.Rows, string(cells))
	}
	return frame
}

func (l *LCD) runeFor(code byte) rune {
	if glyph, custom := l.module.chip.glyph(code); custom {
		return glyphRune(glyph, l.opts.Font)
	}
	return romRune(code, l.opts.ROM)
}
