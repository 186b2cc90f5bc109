package hd44780

import (
	"cmp"
	"fmt"
	"slices"

	"periph.io/x/conn/v3"
)

// Wiring says how a backpack connects its PCF8574 to the LCD.
type Wiring string

// The backpacks on sale. A Joy-IT cannot switch its light.
const (
	Usual Wiring = "usual"
	MJKDZ Wiring = "mjkdz"
	JoyIT Wiring = "joy-it"
)

// Pace says how fast bytes are sent to a backpack.
type Pace string

const (
	// Standard is for a bus at up to 100 kHz, the PCF8574's rating.
	Standard Pace = "100kHz"
	// Fast is for a bus at up to 400 kHz.
	Fast Pace = "400kHz"
	// SingleByte is for a chip that accepts only the first byte of a write, at
	// either speed.
	SingleByte Pace = "byte"
)

// pinMap holds a mask for each of the PCF8574's outputs. RW has no mask, as it stays low.
type pinMap struct {
	rs, e     byte
	lit, dark byte // the outputs that are high while the light is on, and off
	dataShift int
}

var pinMaps = map[Wiring]pinMap{
	Usual: {rs: 1 << 0, e: 1 << 2, lit: 1 << 3, dataShift: 4},
	MJKDZ: {rs: 1 << 6, e: 1 << 4, dark: 1 << 7},
	JoyIT: {rs: 1 << 4, e: 1 << 7},
}

// idleBytes is how many padding bytes give an instruction time to finish. At 100 kHz
// none is needed, since the next byte takes 90 µs.
var idleBytes = map[Pace]int{Standard: 0, Fast: 2, SingleByte: 1}

// backpack is a port that turns nibbles into bytes for the PCF8574, and gathers them
// into one transaction. It never sleeps, since the time that the bytes take on the bus
// provides the delays.
type backpack struct {
	conn conn.Conn
	pins pinMap
	pace Pace

	light   byte // pins.lit or pins.dark
	outputs byte // as the last queued byte leaves them
	queue   []byte
}

func newBackpack(c conn.Conn, wiring Wiring, pace Pace) (*backpack, error) {
	pins, ok := pinMaps[cmp.Or(wiring, Usual)]
	if !ok {
		return nil, fmt.Errorf("unknown backpack %q: it is %s, %s or %s", wiring, Usual, MJKDZ, JoyIT)
	}
	pace = cmp.Or(pace, Standard)
	if _, ok := idleBytes[pace]; !ok {
		return nil, fmt.Errorf("unknown pace %q: it is %s, %s or %s", pace, Standard, Fast, SingleByte)
	}
	return &backpack{conn: c, pins: pins, pace: pace}, nil
}

func (b *backpack) setLight(on bool) {
	b.light = b.pins.dark
	if on {
		b.light = b.pins.lit
	}
}

// reset lowers E before the other outputs. All are high after power-up, so RW still
// says "read" as E falls, and nothing is written.
func (b *backpack) reset() {
	b.put(^b.pins.e)
	b.put(0)
}

func (b *backpack) strobe(to register, nibble byte) {
	outputs := nibble << b.pins.dataShift
	if to == data {
		outputs |= b.pins.rs
	}
	if (b.outputs^outputs)&b.pins.rs != 0 {
		b.put(outputs) // RS must be steady before E rises
	}
	b.put(outputs | b.pins.e)
	b.put(outputs)
}

func (b *backpack) waitReady() {
	for range idleBytes[b.pace] {
		b.put(b.outputs)
	}
}

func (b *backpack) put(outputs byte) {
	b.outputs = b.withLight(outputs)
	b.queue = append(b.queue, b.outputs)
}

func (b *backpack) withLight(outputs byte) byte {
	return outputs&^(b.pins.lit|b.pins.dark) | b.light
}

// flush sends the queued bytes. It adds one if only the backlight has changed.
func (b *backpack) flush() error {
	if b.outputs != b.withLight(b.outputs) {
		b.put(b.outputs)
	}
	queue := b.queue
	b.queue = b.queue[:0]
	size := max(len(queue), 1)
	if b.pace == SingleByte {
		size = 1
	}
	for write := range slices.Chunk(queue, size) {
		if err := b.conn.Tx(write, nil); err != nil {
			return err
		}
	}
	return nil
}
