package hd44780_test

import (
	"strings"
	"testing"
	"testing/synctest"

	"souschef/hw"
	"souschef/hw/hd44780"
)

func TestOneSensibleCellACharacter(t *testing.T) {
	for _, c := range []struct{ text, a00, a02 string }{
		{"Zoe\u0308 Ångström", "Zoe Angström", "Zoë Ångström"},
		{"Łukasz Søren", "Lukasz Soren", "Lukasz Søren"},
		{"Weiß Æsa Þór İı", "Weiß Asa Tor Ii", "Weiß Æsa Þór Ii"},
		{"Nguyễn Đức", "Nguyen Duc", "Nguyen Duc"},
		{"Иван Ольга", "Ivan Ol'ga", "ИBAH OЛbΓA"},
		{"Νίκος", "Nikos", "Nikos"},
		{"さくら ガンダー", "ｻｸﾗ ｶﾝﾀｰ", "SKR GND-"},
		{"김민수 李明", "GMS LM", "GMS LM"},
		{"Ｒｅｄ 𝐁", "Red B", "Red B"},
		{"O’Neil – “hi”…", `O'Neil - "hi".`, "O'Neil - “hi”."},
		{`a\b~¥`, "a/b-¥", `a\b~¥`},
		{"█→←°÷", "█→←°÷", "█→←°÷"},
		{"▶★€\u00a0😀\ue000", ">*E ??", "▶*E ??"},
	} {
		for rom, want := range map[hd44780.ROM]string{hd44780.A00: c.a00, hd44780.A02: c.a02} {
			t.Run(string(rom)+" "+c.text, func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					r := newRig(t, hd44780.Options{ROM: rom})
					r.show(hw.Cells(c.text))
					r.expect(want)
				})
			})
		}
	}
}

// The driver and the emulator each have their own tables, so a mistake in either shows here.
func TestROMCharactersComeBackUnchanged(t *testing.T) {
	const ascii = ` !"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_` + "`abcdefghijklmnopqrstuvwxyz{|}"
	synctest.Test(t, func(t *testing.T) {
		for rom, characters := range map[hd44780.ROM]string{
			hd44780.A00: ascii + "｡｢｣､･ｦｰｱｿﾀﾏﾐﾝαäεμσρ√¢ñöθ∞ΩüΣπ",
			hd44780.A02: ascii + "◀●↲↑↓≤≥▲▼БДЖЗЙПУЦЧШЩЪЫЭЮЯα♪πΣσ♬τθΩδ∞♥ε∩¡£§©«®±³µ·ω»½¿À×Øßÿ",
		} {
			r := newRig(t, hd44780.Options{ROM: rom})
			for _, character := range characters {
				r.show(string(character))
				r.expect(string(character))
			}
		}
	})
}

func TestControlCharactersNeverPickAGlyph(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, hd44780.Options{Font: circled()})
		r.show("①\x00\x08\x1b\x7f\xff")
		r.expect("①" + strings.Repeat("?", 5))
	})
}
