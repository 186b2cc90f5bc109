package hd44780

import "time"

// The instructions, with their flags filled in.
const (
	returnHome      = 0x02
	moveRight       = 0x06 // after each write, and without shifting the display
	displayOn       = 0x0C // with no cursor
	fourBitTwoLines = 0x28
	setGlyphAddress = 0x40
	setTextAddress  = 0x80

	// These two are sent as single nibbles.
	eightBitMode = 0x3
	fourBitMode  = 0x2
)

// The datasheet's waits, with a margin for a controller whose clock is slow.
const (
	powerUpWait     = 50 * time.Millisecond
	firstResetWait  = 6 * time.Millisecond
	secondResetWait = 150 * time.Microsecond
	quickWait       = 61 * time.Microsecond
	homeWait        = 2200 * time.Microsecond
)

const (
	lineSize          = 40
	textSize          = 2 * lineSize
	secondLineAddress = 0x40

	slotCount   = 8
	glyphHeight = 8
)

// memoryByte is a byte of the controller's memory, or unknown. As a value to be written,
// unknown means that the byte does not matter.
type memoryByte int16

const unknown memoryByte = -1

type (
	// textMemory is the DDRAM, in the order in which the address counter runs
	// through it: the end of the first line leads into the second.
	textMemory [textSize]memoryByte
	// glyphMemory is the CGRAM.
	glyphMemory [slotCount * glyphHeight]memoryByte
)

// controller is an HD44780, with a copy of what it holds.
type controller struct {
	port   port
	text   textMemory
	glyphs glyphMemory
}

// start synchronises with the controller and sets every mode. The controller may be in
// 8-bit mode, or in 4-bit mode with or without half a byte pending. Nothing is cleared,
// so a picture that is already correct does not flash.
func (c *controller) start() error {
	markUnknown(c.text[:])
	markUnknown(c.glyphs[:])

	c.port.reset()
	if err := c.flushAndWait(powerUpWait); err != nil {
		return err
	}
	return c.resync(eightBitMode, eightBitMode, eightBitMode, fourBitMode)
}

// resync sends nibbles that leave the controller in 4-bit mode, then sets every mode.
func (c *controller) resync(nibbles ...byte) error {
	// The first nibble may complete a stray instruction, even a slow one.
	waits := []time.Duration{firstResetWait, secondResetWait}
	for i, nibble := range nibbles {
		c.port.strobe(instructions, nibble)
		c.port.waitReady()
		if i < len(waits) {
			if err := c.flushAndWait(waits[i]); err != nil {
				return err
			}
		}
	}
	for _, instruction := range []byte{fourBitTwoLines, displayOn, moveRight, returnHome} {
		c.write(instructions, instruction)
	}
	return c.flushAndWait(homeWait)
}

func (c *controller) flushAndWait(wait time.Duration) error {
	if err := c.port.flush(); err != nil {
		return err
	}
	time.Sleep(wait)
	return nil
}

// update makes the controller hold the text and the glyphs.
func (c *controller) update(text *textMemory, glyphs *glyphMemory) error {
	c.clearReusedSlots(text, glyphs)
	c.writeDiff(c.glyphs[:], glyphs[:], glyphAddress)
	c.writeDiff(c.text[:], text[:], textAddress)
	return c.port.flush()
}

// clearReusedSlots rewrites the cells that show a glyph slot which is about to be reused for
// other cells. Otherwise they would briefly show the new glyph.
func (c *controller) clearReusedSlots(text *textMemory, glyphs *glyphMemory) {
	changes := func(code memoryByte) bool {
		if code < 0 || code >= slotCount {
			return false
		}
		first := int(code) * glyphHeight
		for i := first; i < first+glyphHeight; i++ {
			if differs(c.glyphs[i], glyphs[i]) {
				return true
			}
		}
		return false
	}
	interim := c.text
	for i, shown := range c.text {
		if shown == text[i] || !changes(shown) {
			continue
		}
		interim[i] = text[i]
		if changes(text[i]) {
			interim[i] = ' '
		}
	}
	c.writeDiff(c.text[:], interim[:], textAddress)
}

// writeDiff writes the bytes of want that differ from have, and updates have.
func (c *controller) writeDiff(have, want []memoryByte, address func(int) byte) {
	const nowhere = -2
	counter := nowhere
	for i := range want {
		if !differs(have[i], want[i]) {
			continue
		}
		switch {
		case counter == i:
		case counter == i-1 && have[counter] != unknown:
			// Rewriting the byte in between costs 4 bus bytes, and setting the address costs 6.
			c.write(data, byte(have[counter]))
		default:
			c.write(instructions, address(i))
		}
		c.write(data, byte(want[i]))
		have[i], counter = want[i], i+1
	}
}

func (c *controller) write(to register, b byte) {
	c.port.strobe(to, b>>4)
	c.port.strobe(to, b&0x0F)
	c.port.waitReady()
}

func textAddress(i int) byte {
	return setTextAddress | byte(i/lineSize*secondLineAddress+i%lineSize)
}

func glyphAddress(i int) byte { return setGlyphAddress | byte(i) }

func differs(have, want memoryByte) bool { return want != unknown && want != have }

func markUnknown(memory []memoryByte) {
	for i := range memory {
		memory[i] = unknown
	}
}
