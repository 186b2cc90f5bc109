package hd44780

import "souschef/hw"

// Healing takes one step to get in step, then one for each piece of memory. A
// piece is all that a new frame can be kept waiting for.
const (
	pieceSize   = 4
	glyphPieces = slotCount * glyphHeight / pieceSize
	healSteps   = 1 + glyphPieces + textSize/pieceSize
)

// twoLines follows eightBitMode to make a whole instruction. As a first nibble
// it only sets an address.
const twoLines = 0x8

var _ hw.Healer = (*Display)(nil)

// Heal implements [hw.Healer]. Many LCDs cannot be read, so it asks nothing, and
// writes what should be there over what is.
func (d *Display) Heal() (done bool, err error) {
	if !d.started {
		return true, nil // the next Show sends everything
	}
	step := d.healStep
	d.healStep = (step + 1) % healSteps
	err = d.note(d.chip.heal(step))
	return d.healStep == 0, err
}

func (c *controller) heal(step int) error {
	switch piece := step - 1; {
	case step == 0:
		// The datasheet's 3, 3 would put a sound controller in one-line mode,
		// which blinks the second row. Here 3, 8 comes once at an even place
		// and once at an odd, so one of them is heard whole.
		c.port.reset()
		return c.getInStep(eightBitMode, twoLines, twoLines, eightBitMode, twoLines, fourBitMode)
	case piece < glyphPieces:
		c.rewrite(c.glyphs[:], piece*pieceSize, glyphAddress)
	default:
		c.rewrite(c.text[:], (piece-glyphPieces)*pieceSize, textAddress)
	}
	return c.port.flush()
}

// rewrite sends what is known of one piece of a memory.
func (c *controller) rewrite(memory []value, first int, address func(int) byte) {
	var doubted [pieceSize]value
	forget(doubted[:])
	c.patch(doubted[:], memory[first:][:pieceSize], func(i int) byte { return address(first + i) })
}
