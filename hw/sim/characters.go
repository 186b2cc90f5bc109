package sim

import (
	"souschef/hw"
	"souschef/hw/hd44780"
)

// The ROMs from code 0x10, sixteen codes a line. A character that Unicode lacks,
// or that is too wide for one cell of a terminal, is a ▯.
var (
	romA00 = []rune("" +
		"                " +
		` !"#$%&'()*+,-./` +
		"0123456789:;<=>?" +
		"@ABCDEFGHIJKLMNO" +
		"PQRSTUVWXYZ[¥]^_" +
		"`abcdefghijklmno" +
		"pqrstuvwxyz{|}→←" +
		"                " +
		"                " +
		" ｡｢｣､･ｦｧｨｩｪｫｬｭｮｯ" +
		"ｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿ" +
		"ﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏ" +
		"ﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝ¨°" +
		"αäßεμσρg√▯jˣ¢£ñö" +
		"pqθ∞ΩüΣπ▯y▯▯▯÷ █")
	romA02 = []rune("" +
		"▶◀“”▯▯●↲↑↓→←≤≥▲▼" +
		` !"#$%&'()*+,-./` +
		"0123456789:;<=>?" +
		"@ABCDEFGHIJKLMNO" +
		`PQRSTUVWXYZ[\]^_` +
		"`abcdefghijklmno" +
		"pqrstuvwxyz{|}~⌂" +
		"БДЖЗИЙЛПУЦЧШЩЪЫЭ" +
		"α♪ΓπΣσ♬τ▯θΩδ∞♥ε∩" +
		"‖¡¢£¤¥¦§ƒ©ª«ЮЯ®‘" +
		"°±²³₧µ¶·ω¹º»¼½¾¿" +
		"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏ" +
		"ÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß" +
		"àáâãäåæçèéêëìíîï" +
		"ðñòóôõö÷øùúûüýþÿ")
)

func romRune(code byte, rom hd44780.ROM) rune {
	if rom == hd44780.A02 {
		return romA02[code-0x10]
	}
	return romA00[code-0x10]
}

// glyphRune returns the rune that a custom character shows. If the font has the same
// picture for several runes, it returns the lowest.
func glyphRune(glyph hw.Glyph, font hw.Font) rune {
	const none, everyDot = -1, 1<<40 - 1
	found, shown := rune(none), dots(glyph)
	for r, drawn := range font {
		if dots(drawn) == shown && (found == none || r < found) {
			found = r
		}
	}
	switch {
	case found != none:
		return found
	case shown == everyDot:
		return '█'
	default:
		return braille(glyph)
	}
}

// dots packs the forty dots of a glyph, without the bits that do not show.
func dots(glyph hw.Glyph) uint64 {
	var packed uint64
	for _, row := range glyph {
		packed = packed<<5 | uint64(row&0x1F)
	}
	return packed
}

// braille shrinks a glyph to two dots by four. The middle column counts for
// both sides.
func braille(glyph hw.Glyph) rune {
	left, right := [4]rune{0x01, 0x02, 0x04, 0x40}, [4]rune{0x08, 0x10, 0x20, 0x80}
	pattern := '\u2800'
	for row, lit := range glyph {
		if lit&0b11100 != 0 {
			pattern |= left[row/2]
		}
		if lit&0b00111 != 0 {
			pattern |= right[row/2]
		}
	}
	return pattern
}
