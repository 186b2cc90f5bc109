package hd44780

import "time"

// Pins are the outputs that an LCD without a backpack is wired to. Its RW is
// grounded.
type Pins interface {
	// Out sets the pins from the bits of levels. From bit 0 up, they are RS, E, D4 to D7,
	// and the backlight.
	Out(levels byte) error
	// Pause waits for some microseconds, for which [time.Sleep] would take a millisecond.
	Pause(time.Duration)
}

const (
	directRS        = 1 << 0
	directE         = 1 << 1
	directDataShift = 2
	directLight     = 1 << 6
)

// edgeWait covers the longest of the set-up, pulse and hold times.
const edgeWait = time.Microsecond

// direct is a port that drives the pins itself.
type direct struct {
	pins   Pins
	light  byte // directLight or 0
	levels byte
	err    error // the first error since the last flush
}

func (d *direct) setLight(on bool) {
	d.light = 0
	if on {
		d.light = directLight
	}
}

// reset lowers E and nothing else, in case an error left it high.
func (d *direct) reset() { d.put(d.levels &^ directE) }

func (d *direct) strobe(to register, nibble byte) {
	levels := nibble << directDataShift
	if to == data {
		levels |= directRS
	}
	d.put(levels) // the lines do not change at the same instant, so set these before E
	d.put(levels | directE)
	d.put(levels)
}

func (d *direct) waitReady() { d.pins.Pause(quickWait) }

func (d *direct) put(levels byte) {
	if d.err != nil {
		return
	}
	d.levels = levels&^directLight | d.light
	d.err = d.pins.Out(d.levels)
	d.pins.Pause(edgeWait)
}

func (d *direct) flush() error {
	if d.levels&directLight != d.light {
		d.put(d.levels)
	}
	err := d.err
	d.err = nil
	return err
}
