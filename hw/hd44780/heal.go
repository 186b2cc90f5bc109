package hd44780

import "souschef/hw"

// Healing takes one step to resynchronise, then one for each piece of memory. The
// pieces are small, since a new frame must wait for the step under way.
const (
	pieceSize   = 4
	glyphPieces = slotCount * glyphHeight / pieceSize
	healSteps   = 1 + glyphPieces + textSize/pieceSize
)

// twoLines is the nibble that completes an instruction after eightBitMode. If it is read
// as a first nibble, it only sets an address.
const twoLines = 0x8

var _ hw.Healer = (*Display)(nil)

// Heal implements [hw.Healer]. Many LCDs cannot be read, so it rewrites
// everything without checking what is there.
func (d *Display) Heal() (done bool, err error) {
	if !d.started {
		return true, nil // the next Show sends everything
	}
	step := d.healStep
	d.healStep = (step + 1) % healSteps
	err = d.recordResult(d.chip.heal(step))
	return d.healStep == 0, err
}

func (c *controller) heal(step int) error {
	switch piece := step - 1; {
	case step == 0:
		// The datasheet's sequence starts with the nibbles 3, 3. That would put a controller
		// that is already in sync in one-line mode, which makes the second row blink. Here 3, 8
		// is sent once at an even offset and once at an odd one, so one of the pairs is read as
		// a whole byte.
		c.port.reset()
		return c.resync(eightBitMode, twoLines, twoLines, eightBitMode, twoLines, fourBitMode)
	case piece < glyphPieces:
		c.rewrite(c.glyphs[:], piece*pieceSize, glyphAddress)
	default:
		c.rewrite(c.text[:], (piece-glyphPieces)*pieceSize, textAddress)
	}
	return c.port.flush()
}

// rewrite sends the known bytes of one piece of a memory again.
func (c *controller) rewrite(memory []memoryByte, first int, address func(int) byte) {
	var unknownPiece [pieceSize]memoryByte
	markUnknown(unknownPiece[:])
	c.writeDiff(unknownPiece[:], memory[first:][:pieceSize], func(i int) byte { return address(first + i) })
}
