// Package hd44780 drives a character LCD with an HD44780 controller, either through a
// PCF8574 backpack on an I2C bus or directly on GPIO pins.
//
// It keeps a copy of the controller's memory and sends only what differs, in one bus
// transaction for each frame. Frames are Unicode: each rune becomes a custom glyph, a
// character of the ROM, or the ROM's closest match.
package hd44780

import (
	"cmp"
	"fmt"

	"periph.io/x/conn/v3"

	"souschef/hw"
)

// Options describes a display. The zero value is a 16x2 with the A00 ROM.
type Options struct {
	// Columns and Rows are the size: up to 40x2, or up to 20x4.
	Columns, Rows int
	ROM           ROM
	// Font holds the custom glyphs, which take precedence over the ROM. It may be of any
	// size, but one frame can show only eight. Beyond that, a letter falls back to the ROM,
	// and a picture to the most similar glyph on the screen.
	Font hw.Font
	// Wiring and Pace describe a backpack: by default the usual one, at 100 kHz.
	Wiring Wiring
	Pace   Pace
}

// Display is an LCD. It is not safe for concurrent use.
type Display struct {
	columns, rows int
	rom           charset
	glyphs        *glyphSlots
	chip          *controller
	started       bool
	healStep      int
}

var _ hw.Display = (*Display)(nil)

// New returns the display behind the connection. It sends nothing: the first Show
// initialises the controller, from whatever state it was left in.
func New(c conn.Conn, opts Options) (*Display, error) {
	port, err := newBackpack(c, opts.Wiring, opts.Pace)
	if err != nil {
		return nil, err
	}
	return newDisplay(port, opts)
}

// NewDirect is like [New], for a display without a backpack.
func NewDirect(pins Pins, opts Options) (*Display, error) {
	return newDisplay(&direct{pins: pins}, opts)
}

func newDisplay(port port, opts Options) (*Display, error) {
	columns, rows := cmp.Or(opts.Columns, 16), cmp.Or(opts.Rows, 2)
	if (rows != 2 && rows != 4) || columns < 1 || columns > textSize/rows {
		return nil, fmt.Errorf("an HD44780 cannot drive %dx%d: it has 2 rows of up to 40, or 4 of up to 20", columns, rows)
	}
	rom, ok := charsets[cmp.Or(opts.ROM, A00)]
	if !ok {
		return nil, fmt.Errorf("unknown character ROM %q: it is %s or %s", opts.ROM, A00, A02)
	}
	return &Display{
		columns: columns,
		rows:    rows,
		rom:     rom,
		glyphs:  newGlyphSlots(opts.Font, rom),
		chip:    &controller{port: port},
	}, nil
}

// Size reports how many cells the display has.
func (d *Display) Size() (columns, rows int) { return d.columns, d.rows }

// Show makes the display look like the frame. After an error, the next call initialises
// the controller again and sends everything.
func (d *Display) Show(frame hw.Frame) error { return d.recordResult(d.show(frame)) }

// recordResult records the result of a write. After an error the controller's state is
// unknown, so the next Show starts it again.
func (d *Display) recordResult(err error) error {
	d.started = err == nil
	if err != nil {
		d.healStep = 0
		return fmt.Errorf("writing to the LCD: %w", err)
	}
	return nil
}

// Halt blanks the display and switches its light off.
func (d *Display) Halt() error { return d.Show(hw.Frame{}) }

func (d *Display) show(frame hw.Frame) error {
	d.chip.port.setLight(frame.Backlight)
	if !d.started {
		if err := d.chip.start(); err != nil {
			return err
		}
	}
	runes := d.layOut(frame.Rows)
	d.glyphs.assign(runes, &d.chip.text)

	var text textMemory
	for i, r := range runes {
		text[i] = d.code(r)
	}
	return d.chip.update(&text, d.glyphs.memory())
}

// offScreen marks a position in the controller's memory that the display does not show.
const offScreen rune = -1

// layOut puts the rows in the order of the controller's memory. The memory has two
// lines, and a third and a fourth row are the second halves of those.
func (d *Display) layOut(rows []string) []rune {
	runes := make([]rune, textSize)
	for i := range runes {
		runes[i] = offScreen
	}
	for row := range d.rows {
		cells := runes[row%2*lineSize+row/2*d.columns:][:d.columns]
		filled := 0
		if row < len(rows) {
			filled = copy(cells, []rune(rows[row]))
		}
		for i := filled; i < len(cells); i++ {
			cells[i] = ' '
		}
	}
	return runes
}

func (d *Display) code(r rune) memoryByte {
	if r == offScreen {
		return unknown
	}
	if code, ok := d.glyphs.code(r); ok {
		return memoryByte(code)
	}
	return memoryByte(d.rom.nearest(r))
}
