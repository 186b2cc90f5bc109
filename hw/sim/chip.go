package sim

import (
	"math/bits"
	"time"

	"souschef/hw"
)

// How long instructions take on a chip with the slowest clock allowed.
const (
	quickInstruction = 61 * time.Microsecond
	slowInstruction  = 2200 * time.Microsecond
)

const (
	ddramSize  = 80
	cgramSize  = 64
	lineLength = ddramSize / 2
	lineTwo    = 0x40
)

// An instruction is identified by its highest set bit.
const (
	clearDisplay = iota + 1
	returnHome
	entryModeSet
	displayControl
	cursorOrDisplayShift
	functionSet
	setCGRAMAddress
	setDDRAMAddress
)

// chip is the HD44780's memory and instruction set.
type chip struct {
	visibleState

	address int
	inCGRAM bool

	fourBit, backwards, shiftOnWrite bool
}

// visibleState is the part of the chip's state that determines the picture.
type visibleState struct {
	ddram [0x80]byte // indexed by address, so some entries are unused
	cgram [cgramSize]byte
	shift int // how far the display has moved to the left

	twoLines, displayOn bool
}

// newChip returns the state after the internal reset, which leaves CGRAM as noise.
func newChip() *chip {
	c := &chip{}
	c.execute(1)
	c.scrambleGlyphs()
	return c
}

func (c *chip) scrambleGlyphs() {
	for i := range c.cgram {
		c.cgram[i] = 0b10101 >> (i % 2)
	}
}

// blanks reports whether an instruction would hide a row or more.
func (c *chip) blanks(instruction byte) bool {
	after := *c
	after.execute(instruction)
	return c.displayOn && (bits.Len8(instruction) == clearDisplay || !after.displayOn || c.twoLines && !after.twoLines)
}

// execute carries out an instruction, and returns how long that takes.
func (c *chip) execute(instruction byte) time.Duration {
	flag := func(bit int) bool { return instruction>>bit&1 == 1 }
	switch bits.Len8(instruction) {
	case clearDisplay:
		for i := range c.ddram {
			c.ddram[i] = ' '
		}
		c.backwards = false
		fallthrough
	case returnHome:
		c.address, c.inCGRAM, c.shift = 0, false, 0
		return slowInstruction
	case entryModeSet:
		c.backwards, c.shiftOnWrite = !flag(1), flag(0)
	case displayControl:
		c.displayOn = flag(2)
	case cursorOrDisplayShift:
		if right := flag(2); flag(3) {
			c.shiftDisplay(right)
		} else {
			c.moveCursor(!right)
		}
	case functionSet:
		c.fourBit, c.twoLines = !flag(4), flag(3)
	case setCGRAMAddress:
		c.address, c.inCGRAM = int(instruction&0x3F), true
	case setDDRAMAddress:
		c.address, c.inCGRAM = int(instruction&0x7F), false
	}
	return quickInstruction
}

// store writes a byte at the address counter.
func (c *chip) store(b byte) {
	if c.inCGRAM {
		c.cgram[c.address] = b
	} else {
		c.ddram[c.address] = b
		if c.shiftOnWrite {
			c.shiftDisplay(c.backwards)
		}
	}
	c.moveCursor(c.backwards)
}

func (c *chip) moveCursor(backwards bool) {
	switch {
	case c.inCGRAM:
		c.address = ringStep(c.address, backwards, cgramSize)
	case c.twoLines:
		place := ringStep(c.address/lineTwo*lineLength+c.address%lineTwo, backwards, ddramSize)
		c.address = place/lineLength*lineTwo + place%lineLength
	default:
		c.address = ringStep(c.address, backwards, ddramSize)
	}
}

func (c *chip) shiftDisplay(right bool) { c.shift = ringStep(c.shift, right, ddramSize) }

// ringStep moves one place, wrapping round at size.
func ringStep(place int, backwards bool, size int) int {
	if backwards {
		return (place + size - 1) % size
	}
	return (place + 1) % size
}

// codeAt returns the character that shows at a position on the screen.
func (c *chip) codeAt(line, column int) byte {
	switch {
	case c.displayOn && c.twoLines:
		return c.ddram[line*lineTwo+(column+c.shift)%lineLength]
	case c.displayOn && line == 0:
		return c.ddram[(column+c.shift)%ddramSize]
	default:
		return ' '
	}
}

// glyph returns the picture of a custom character. Each custom character has two codes.
func (c *chip) glyph(code byte) (glyph hw.Glyph, custom bool) {
	if code >= 0x10 {
		return glyph, false
	}
	copy(glyph[:], c.cgram[int(code&7)*len(glyph):])
	return glyph, true
}
