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

// charset gives the code of each rune that a ROM can show.
type charset map[rune]byte

var charsets = map[ROM]charset{A00: japanese(), A02: european()}

func japanese() charset {
	c := charset{}
	c.span(' ', '}', 0x20)
	delete(c, '\\')
	c.list(0x5C, "¥")
	c.list(0x7E, "→←")
	c.span('｡', 'ﾟ', 0xA1)
	c.list(0xE0, "αäβεμσρ")
	c.list(0xE8, "√")
	c.list(0xEC, "¢")
	c.list(0xEE, "ñö")
	c.list(0xF2, "θ∞ΩüΣπ")
	c.list(0xFD, "÷")
	c.list(0xFF, "█")
	c.lookAlike("°·ßµ", "ﾟ･βμ")
	return c
}

func european() charset {
	c := charset{}
	c.list(0x10, "▶◀“”")
	c.list(0x16, "●↲↑↓→←≤≥▲▼")
	c.span(' ', '~', 0x20)
	c.list(0x80, "БДЖЗИЙЛПУЦЧШЩЪЫЭ")
	c.list(0x90, "α♪ΓπΣσ♬τ")
	c.list(0x99, "θΩδ∞♥ε∩")
	c.list(0xA1, "¡¢£¤¥¦§ƒ©ª«ЮЯ®")
	c.list(0xB0, "°±²³")
	c.list(0xB5, "µ¶·ω¹º»¼½¾¿")
	c.span('À', 'ÿ', 0xC0)
	c.lookAlike("μАВГЕЁКМНОРСТФХЬ", "µABΓEËKMHOPCTØXb")
	return c
}

// span adds the runes from first to last, at consecutive codes.
func (c charset) span(first, last rune, code byte) {
	for r := first; r <= last; r++ {
		c[r] = code + byte(r-first)
	}
}

// list adds the runes at consecutive codes.
func (c charset) list(code byte, runes string) {
	for i, r := range []rune(runes) {
		c[r] = code + byte(i)
	}
}

// lookAlike adds runes that five dots by eight cannot tell from their twins.
func (c charset) lookAlike(runes, twins string) {
	twin := []rune(twins)
	for i, r := range []rune(runes) {
		c[r] = c[twin[i]]
	}
}
