package hd44780

import (
	"maps"
	"math/bits"
	"slices"
	"unicode"

	"souschef/hw"
)

const (
	fullBlock = '█'
	allDots   = 0b11111
)

var solid = hw.Glyph{allDots, allDots, allDots, allDots, allDots, allDots, allDots, allDots}

// glyphSlots shares the controller's eight custom characters among the runes
// of a font. A rune keeps its slot until another needs it.
type glyphSlots struct {
	font  hw.Font
	rom   charset
	slots [slotCount]slot
	frame int64 // counts from 1
}

type slot struct {
	holds    rune
	lastUsed int64 // the frame that last showed it; 0 while it is empty
}

func newGlyphSlots(font hw.Font, rom charset) *glyphSlots {
	g := &glyphSlots{font: hw.Font{}, rom: rom}
	if _, ok := rom[fullBlock]; !ok {
		g.font[fullBlock] = solid // bars need it, and A02 lacks it
	}
	maps.Copy(g.font, font)
	return g
}

// assign finds slots for the runes of the next frame, until the slots run out.
func (g *glyphSlots) assign(runes []rune, shown *textMemory) {
	g.frame++
	for i := range g.slots {
		if s := &g.slots[i]; s.lastUsed > 0 && slices.Contains(runes, s.holds) {
			s.lastUsed = g.frame
		}
	}
	for cell, r := range runes {
		if _, custom := g.font[r]; !custom || g.find(r) >= 0 {
			continue
		}
		if i := g.oldestSlot(shown[cell]); i >= 0 {
			g.slots[i] = slot{holds: r, lastUsed: g.frame}
		}
	}
}

// oldestSlot returns the least recently used slot, or -1 if this frame needs them all. A
// tie goes to the slot that the cell shows now, since that cell then needs no write.
func (g *glyphSlots) oldestSlot(shown memoryByte) int {
	best, oldest := -1, g.frame
	for i, s := range g.slots {
		if s.lastUsed < oldest || (best >= 0 && s.lastUsed == oldest && memoryByte(i) == shown) {
			best, oldest = i, s.lastUsed
		}
	}
	return best
}

func (g *glyphSlots) find(r rune) int {
	return slices.IndexFunc(g.slots[:], func(s slot) bool { return s.lastUsed > 0 && s.holds == r })
}

// code returns the character code for a rune of the font. It reports false if the ROM
// should draw the rune instead.
func (g *glyphSlots) code(r rune) (byte, bool) {
	glyph, custom := g.font[r]
	if !custom {
		return 0, false
	}
	if i := g.find(r); i >= 0 {
		return byte(i), true
	}
	if _, inROM := g.rom[r]; inROM || unicode.IsLetter(r) {
		return 0, false
	}
	return g.mostSimilar(glyph), true
}

// mostSimilar returns the code of the best substitute for a glyph that did not get a slot.
func (g *glyphSlots) mostSimilar(glyph hw.Glyph) byte {
	best, least := 0, distance(glyph, g.font[g.slots[0].holds])
	for i, s := range g.slots {
		if d := distance(glyph, g.font[s.holds]); d < least {
			best, least = i, d
		}
	}
	if block, ok := g.rom[fullBlock]; ok && distance(glyph, solid) < least {
		return block
	}
	return byte(best)
}

// distance counts the dots in which two glyphs differ.
func distance(a, b hw.Glyph) int {
	dots := 0
	for row := range a {
		dots += bits.OnesCount8((a[row] ^ b[row]) & allDots)
	}
	return dots
}

// memory returns the glyph memory that this frame needs.
func (g *glyphSlots) memory() *glyphMemory {
	var memory glyphMemory
	markUnknown(memory[:])
	for i, s := range g.slots {
		if s.lastUsed != g.frame {
			continue
		}
		for row, dots := range g.font[s.holds] {
			memory[i*glyphHeight+row] = memoryByte(dots & allDots)
		}
	}
	return &memory
}
