package hd44780

// ROM names the character set that a controller was made with. It cannot be
// read over the bus.
type ROM string

const (
	// A00 is the usual one: ASCII, half-width katakana and a few symbols.
	A00 ROM = "A00"
	// A02 has ASCII, Western European letters and Cyrillic capitals.
	A02 ROM = "A02"
)

// charset maps each rune that a ROM can show to its code.
type charset map[rune]byte

var charsets = map[ROM]charset{A00: japanese(), A02: european()}

func japanese() charset {
	c := charset{}
	c.addRange(' ', '}', 0x20)
	delete(c, '\\')
	c.addRunes(0x5C, "¥")
	c.addRunes(0x7E, "→←")
	c.addRange('｡', 'ﾟ', 0xA1)
	c.addRunes(0xE0, "αäβεμσρ")
	c.addRunes(0xE8, "√")
	c.addRunes(0xEC, "¢")
	c.addRunes(0xEE, "ñö")
	c.addRunes(0xF2, "θ∞ΩüΣπ")
	c.addRunes(0xFD, "÷")
	c.addRunes(0xFF, "█")
	c.addAliases("°·ßµ", "ﾟ･βμ")
	return c
}

func european() charset {
	c := charset{}
	c.addRunes(0x10, "▶◀“”")
	c.addRunes(0x16, "●↲↑↓→←≤≥▲▼")
	c.addRange(' ', '~', 0x20)
	c.addRunes(0x80, "БДЖЗИЙЛПУЦЧШЩЪЫЭ")
	c.addRunes(0x90, "α♪ΓπΣσ♬τ")
	c.addRunes(0x99, "θΩδ∞♥ε∩")
	c.addRunes(0xA1, "¡¢£¤¥¦§ƒ©ª«ЮЯ®")
	c.addRunes(0xB0, "°±²³")
	c.addRunes(0xB5, "µ¶·ω¹º»¼½¾¿")
	c.addRange('À', 'ÿ', 0xC0)
	c.addAliases("μАВГЕЁКМНОРСТФХЬ", "µABΓEËKMHOPCTØXb")
	return c
}

// addRange adds the runes from first to last, at consecutive codes.
func (c charset) addRange(first, last rune, code byte) {
	for r := first; r <= last; r++ {
		c[r] = code + byte(r-first)
	}
}

// addRunes adds the runes at consecutive codes.
func (c charset) addRunes(code byte, runes string) {
	for i, r := range []rune(runes) {
		c[r] = code + byte(i)
	}
}

// addAliases maps each rune to the code of the rune at the same position in lookalikes,
// which looks the same in 5x8 dots.
func (c charset) addAliases(runes, lookalikes string) {
	targets := []rune(lookalikes)
	for i, r := range []rune(runes) {
		c[r] = c[targets[i]]
	}
}
