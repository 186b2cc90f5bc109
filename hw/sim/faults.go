package sim

// ExtraStrobe simulates a spike on E, while RS and the data lines have the given levels.
func (l *LCD) ExtraStrobe(rs bool, nibble byte) {
	l.update(func() { l.module.latch(pins{rs: rs, nibble: nibble & 0x0F}, l.now()) })
}

// LoseStrobe makes the chip miss the nth strobe from now, counted from 1.
func (l *LCD) LoseStrobe(n int) {
	l.update(func() { l.module.loseStrobeIn = n })
}

// CorruptGlyphs fills the custom characters with noise.
func (l *LCD) CorruptGlyphs() {
	l.update(func() { l.module.chip.scrambleGlyphs() })
}

// Unplug takes a backpack off the bus. Its LCD loses power, and so its memory.
func (l *LCD) Unplug() { l.PlugIn(noAddress) }

// PlugIn powers the LCD up again, with its backpack at the address.
func (l *LCD) PlugIn(address uint16) {
	l.update(func() {
		old := l.module
		l.powerUp()
		l.module.violations, l.module.flashes = old.violations, old.flashes
		l.address = address
	})
}

// Flashes counts the instructions that blanked a row or more, however briefly:
// Clear, display off, and one-line mode.
func (l *LCD) Flashes() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.module.flashes
}
